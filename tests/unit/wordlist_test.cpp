#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <ladder/wordlist.hpp>

#include "api/reading.hpp"
#include "base/fail.hpp"

namespace ladder {
namespace {

using namespace std::string_view_literals;

/// The words in order, each with its rank if the list has counts: "cold:0 warm:1".
std::string spell_out(const Lexicon& lexicon) {
  std::string text;
  for (std::size_t index = 0; index < lexicon.size(); ++index) {
    text.append(index > 0 ? " " : "").append(lexicon[index]);
    if (lexicon.has_familiarity()) text += fmt::format(":{}", lexicon.rank(index));
  }
  return text;
}

/// The words, or the error's message.
std::string outcome(std::string_view name, std::string_view bytes,
                    const ReadOptions& options = {}) {
  try {
    return spell_out(parse_word_list(bytes, name, options).lexicon);
  } catch (const Error& error) {
    return std::string("error: ") + error.what();
  }
}

std::string notes(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) {
  std::string text;
  for (const std::string& note : parse_word_list(bytes, name, options).notes) text += note + "\n";
  return text;
}

std::string repeat(std::string_view text, std::size_t times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

struct Sample {
  std::string_view name;
  std::string_view bytes;
  std::string_view expected;
  ReadOptions options{};
};

void expect_words(const std::vector<Sample>& cases) {
  for (const auto& [name, bytes, words, options] : cases) {
    EXPECT_EQ(outcome(name, bytes, options), words) << name << ": " << bytes;
  }
}

void expect_refusals(const std::vector<Sample>& cases) {
  for (const auto& [name, bytes, part, options] : cases) {
    const std::string result = outcome(name, bytes, options);
    EXPECT_TRUE(result.starts_with("error: ") && result.find(part) != std::string::npos)
        << name << ": " << bytes.substr(0, 80) << " gave " << result.substr(0, 200);
  }
}

TEST(WordList, DecodesBytes) {
  expect_words({
      {"a", "\xfe\xff\0c\0\xe9\0\n"sv, "cé"},
      {"a", "c\0o\0\n\0a\0\xe9\0\n\0"sv, "aé co", {.encoding = "utf-16le"}},
      {"a", "\xff\xfe\0\0a\0\0\0"sv, "a"},
      {"a", "\xfe\xff\0a"sv, "a", {.encoding = "utf-16"}},
      {"a", "c\x9cur\n", "cœur", {.encoding = "windows-1252"}},
      {"a", "\xec\xe8\xf0\n", "мир", {.encoding = "windows-1251"}},
      {"a", "caf\xe9", "café", {.encoding = "latin-1"}},
      {"a", "cold\u2028warm\u0085", "cold warm"},
      {"a", "\ufeffcold\n\ufeffwarm\u00a0\r\n\x1a", "cold warm"},
  });
}

TEST(WordList, RefusesDoubtfulBytes) {
  expect_refusals({
      {"a", "cold\nwa\0rm\n"sv, "line 2: a zero byte"},
      {"a", "\x89PNG\r\n\x1a\n\0"sv, "binary"},
      {"a", "c\0o\0\n\0"sv, R"(`encoding = "utf-16le"`)"},
      {"a.xlsx", "PK\x03\x04", "save it as CSV"},
      {"a", "café\nna\xefve\n", "line 2: this is not UTF-8"},
      {"a", "\xf1\xeb\xee\xe2\xee\n\xe4\xe5\xeb\xee\n", "line 1: this is not UTF-8"},
      {"a", "cold\r\ncaf\xe9\r\n", "line 2: this is not UTF-8", {.encoding = "utf8"}},
      {"a", "\xff\xfe\x61\0\n\0b"sv, "line 2: not valid UTF-16LE"},
      {"a", "\ufeffcafé", "marked as UTF-8", {.encoding = "latin1"}},
      {"a", "cold", "not a known encoding", {.encoding = "klingon"}},
      {"a", "<!DOCTYPE html>\n<p>\ncold\n", "HTML"},
      {"a", "@r1\nACGT\n+\nIIII\n", "FASTQ"},
  });
}

TEST(WordList, FindsALatin1ByteFarIn) {
  expect_refusals({{"a", repeat("cold\n", 300'000) + "caf\xe9\n", "line 300001: this is not"}});
}

TEST(WordList, DecidesWhatIsAWord) {
  expect_words({
      {"a", "word\nnull\nnan\n0201\n", "0201 nan null word"},
      {"a", "STRAßE\nΟΔΟΣ\nहिन्दी\n冷\n", "straße οδος हिन्दी 冷"},
      {"a", "Café\ncafe\u0301\n", "cafe", {.spelling = {.fold_accents = true}}},
      {"a", "Polish\npolish\n", "Polish polish", {.spelling = {.keep_case = true}}},
      {"a", "KIR\nKİR\n", "kir kır", {.spelling = {.language = "tr"}}},
      {"a", "Paris\nÉmile\niPod\n", "ipod", {.skip_capitalized = true}},
      {"a", "# mine\n#tag\nit's\nice cream\n", "#tag ice cream it's", {.keep_punctuation = true}},
      {"a", "a\x1b[0m\nb\u202ec\nd\te\nok\n", "ok", {.keep_punctuation = true}},
      {"a", R"(["a\u0000b", "c\nd", "ok"])", "ok", {.keep_punctuation = true}},
      {"a", "# nothing\n", "", {.allow_empty = true}},
      {"a.json", "", "", {.allow_empty = true}},
      {"a.csv", "word,count\n", "", {.allow_empty = true}},
  });
  EXPECT_EQ(notes("a", "# mine\ncold\nit's\nwarm\n"),
            "a: skipped 1 comment ('# mine') and 1 entry with punctuation or spaces ('it's'); "
            "`keep_punctuation` keeps such entries\n");
}

TEST(WordList, ReadsLinesAndRuns) {
  expect_words({
      {"a", "[Nouns]\ncold\nwarm 3\ncard\n", "card cold"},
      {"a", ">my list\ncold\nwarm\n", "cold warm"},
      {"a", "\"cold\",\n- warm\n", "cold warm"},
      {"a", "```json\n[\"cold\"]\n```\n", "cold"},
      {"a", "0201 0101\n", "0101 0201"},
      {"a", "ice cream, 'cold', warm", "cold warm"},
      {"a", "冷，热", "冷 热"},
      {"a", "cold, cord,\nwarm\t, ward\n", "cold cord ward warm", {.format = "words"}},
      {"a", "cold, cord,\nwarm, ward\n", "cold cord ward warm"},
      {"a.csv", "word,ward,warm\n", "ward warm word"},
      {"a", "word\ta unit\ncold\tnot warm\n", "cold word"},
      {"a", "cold\tnote\nwarm\thot\n", "cold warm"},
      {"a", "My list\nCOLD below 0\nWARM: over 20\nHOT\u00a0over 30\n", "cold hot warm"},
      {"a", "cold not warm\nwarm not cold\n", "cold warm", {.format = "definitions"}},
  });
  expect_refusals({
      {"a", "# mine\ncold cord\nwarm ward\n", "line 2: cannot tell which words"},
      {"a", "COLD CORD\nWARM WARD\n", R"(`format = "words"`)"},
      {"a", "0201 0101\n0102 1212\n", R"(`format = "words"`)"},
      {"a", "", "has no words"},
      {"a", "it's\n", "`keep_punctuation`"},
      {"a", "COLD\n", "leave out `skip_capitalized`", {.skip_capitalized = true}},
      {"a", "cold\n", "not a word list format", {.format = "xml"}},
      {"a", "cold\n", "leave out `column`", {.format = "lines", .column = "1"}},
      {"a", "cold\nwarm\n", "not a word and a count", {.format = "counts"}},
  });
}

TEST(WordList, ReadsCounts) {
  for (const std::string_view bytes : {
           "cold 4294967297\nwarm 2\n",
           "1.85e-09 cold\n9e-10 warm\n",
           "cold 0,15\nwarm 0,1\n",
           "cold １２\nwarm ９．５\n",
           "0,15 cold\n0,1 warm\n",
           "COLD;50\nWARM;45\ncold;20\n",
           "cold: -3.5\nwarm: -4\n",
           "cold\t1,234\nwarm\t987\n",
           "cold;1.234,5\nwarm;987\n",
           "cold\t1\u00a0234\nwarm\t987\n",
           "cold 3\nice cream 9\nwarm 1\n",
           "My best words\ncold 3\nwarm 1\n",
           "word rank\nwarm 2\ncold 1\n",
           "warm\t#REF!\ncold\t3\ncold\t2\n",
           "\"\t5\ncold\t4\n\"\t3\nwarm\t2\n",
           "\",5\ncold,4\n\",3\nwarm,2\n",
           "1 cold 30\n2 warm 20\n3 warm 10\n",
           "cold,5\nwarm,3\nTotal,8\n",
       }) {
    EXPECT_EQ(outcome("a.txt", bytes), "cold:0 warm:1") << bytes;
  }
  expect_words({
      {"a.csv", "word,100\nthe,500\ntotal,3\n", "the:0 total:2 word:1"},
      {"a", "nan 3\n1984 2\nnull 1\n", "1984:1 nan:0 null:2"},
      {"a", "1. cold\n2. warm\n", "cold warm"},
      {"a", "1 cold\n2 warm\n3 card\n", "card cold warm"},
      {"a", "cold 1\nwarm 2\ncard 3\n", "card:0 cold:2 warm:1"},
  });
}

TEST(WordList, DoesNotTakeRanksForCounts) {
  std::string after, before, shuffled, sparse;
  for (int row = 1; row <= 100; ++row) {
    after += fmt::format("w{},{}\n", row, row);
    if (row != 70) before += fmt::format("{}\tw{}\n", row, row);
    shuffled += fmt::format("w{} {}\n", row, row * 37 % 101);
    sparse += fmt::format("w{} {}\n", row, row * row);
  }
  for (const std::string& bytes : {after, before, shuffled, "Word,Position\n" + after}) {
    EXPECT_FALSE(parse_word_list(bytes, "a").lexicon.has_familiarity()) << bytes;
    EXPECT_NE(notes("a", bytes).find("only numbers the rows"), std::string::npos);
  }
  EXPECT_NE(notes("a", sparse).find("if it holds ranks, head it 'rank'"), std::string::npos);
}

TEST(WordList, ReadsTables) {
  expect_words({
      {"a.csv", ",guess\n0,cold\n1,cord\n2,card\n", "card cold cord"},
      {"a.csv", "\"\",\"x\"\n\"1\",\"cold\"\n\"2\",\"cord\"\n\"3\",\"card\"\n", "card cold cord"},
      {"a.csv",
       "date,answer\n2021-06-19,cigar\n2021-06-20,rebut\n",
       "cigar rebut",
       {.column = "2"}},
      {"a.csv", "English,French\ncold,froid\nwarm,chaud\n", "cold warm", {.column = "1"}},
      {"a.csv", "Cold,Froid\nWarm,Chaud\nHot,Chaud\n", "cold hot warm", {.column = "1"}},
      {"a.txt", "entry\ta note\nwarm\tnot cold\n", "entry warm"},
      {"a.tsv", "cold\tnot warm\n\ntoken\ta sign\nwarm\tnot cold\n", "cold token warm"},
      {"a.csv", "word,Frequency (per day)\ncold,1\nwarm,9\n", "cold:1 warm:0"},
      {"a.csv", "word,letter_count\ncold,4\nhot,3\n", "cold hot"},
      {"a.csv", "word\ncold\n", "cold"},
      {"a.tsv.gz", "My list\n\nWord\ncold\n", "cold"},
      {"a.txt", "word\ncold\n", "cold word"},
      {"a.csv", "cold\nword\n", "cold word"},
      {"a.tsv", "word\ta unit of language\ncold\tnot warm\n", "cold word"},
      {"a.csv", "def,word\n\"not\nwarm, \"\"x\"\"\",cold\n,,\nhot,warm\n", "cold warm"},
      {"a.csv", "word,note\ncold,not warm, chilly\nwarm,hot\n", "cold warm"},
      {"a.csv", "sep=;\nRows;2\nword;n\ncold;5\nwarm;1\n", "cold:0 warm:1"},
      {"a.csv", "#,word,length\n1,cold,4\n2,hot,3\n", "cold hot"},
      {"a.csv", "word,count\n0201,5\nword,count\n0101,3\n", "0101:1 0201:0"},
      {"a.csv", "adj,cold\nadj,warm\nadj,hot\nnoun,card\n", "card cold hot warm"},
      {"a", "english,french\ncold,froid\n", "froid", {.column = "French"}},
      {"a.csv", "cold,froid\nwarm,chaud\n", "chaud froid", {.column = "2"}},
  });
  expect_refusals({
      {"a.csv", "cold,froid\nwarm,chaud\n", "give `column` one of 1, 2"},
      {"a.csv", "word,note\ncold,\"not\nwarm,hot\n", "line 2: a quotation mark is never closed"},
      {"a.csv", "word,count\nwarm,3\ncold,1,234\n", "line 3: 3 cells under a header of 2"},
      {"a.csv", "word,count\ncold,1\n", "no column 'lemma'", {.column = "lemma"}},
      {"a.csv", "word,count\ncold,1\n", "one of 'word', 'count'", {.column = "3"}},
  });
}

TEST(WordList, ReadsJson) {
  expect_words({
      {"a", R"(["cold", null, 201])", "201 cold"},
      {"a", R"({"cold": "3", "word": 1.234, "words": 2})", "cold:0 word:2 words:1"},
      {"a", R"({"cold": "not warm", "word": "a unit"})", "cold word"},
      {"a", R"({"cold": {"freq": 3}, "words": {"freq": 5}})", "cold:1 words:0"},
      {"a", R"({"v": 1, "data": {"words": [{"word": "cold"}]}})", "cold"},
      {"a", R"({"3": ["cat"], "4": ["warm"]})", "cat warm"},
      {"a", R"({"3": {"cat": 1}, "4": {"cold": 2, "warm": 3}})", "cat:2 cold:1 warm:0"},
      {"a", R"({"C": {"cat": "a pet"}, "W": {"warm": "not cold"}})", "cat warm"},
      {"a", R"({"a": {"count": 9}, "c": {"count": 1}})", "a:0 c:1"},
      {"a", R"([{"letter": "c", "words": ["cold"]}, {"letter": "w", "words": ["warm"]}])",
       "cold warm"},
      {"a.py", "'''Mine.'''\nW = ('cold', 'warm')", "cold warm"},
      {"a.py", "W = [('cold', 3), ('warm', 1)]", "cold:0 warm:1"},
      {"a", R"({"0": "cold", "1": "warm"})", "cold warm"},
      {"a", R"([["word", "count"], ["cold", 3], ["warm", 1]])", "cold:0 warm:1"},
      {"a", "{\"word\": \"cold\", \"count\": 3}\n{\"count\": 1, \"word\": \"warm\"}",
       "cold:0 warm:1"},
      {"a", R"({"word": "cold", "id": 3})", "cold"},
      {"a", R"({"easy": ["cold"], "hard": ["wyrm"]})", "wyrm", {.column = "hard"}},
      {"a", R"({"cold": ["x y"], "word": ["y z"]})", "cold word", {.format = "json-keys"}},
      {"a", "['cold', 'caf\\xe9',]", "café cold"},
      {"a.ts", "/* [x] */\nexport const W: string[] = [ // c\n`warm`];\nexport { W };", "warm"},
      {"a", "export default [{word: 'cold', count: 1.5e3}, {word: 'hot', count: 2}]",
       "cold:0 hot:1"},
      {"a.js", "const A = ['cold']\nconst B = ['warm']", "warm", {.column = "B"}},
  });
  expect_refusals({
      {"a", "[\"cold\",\n\"warm\"\n\"x\"]", "line 3: broken JSON"},
      {"a", "[\"cold\",\n", "line 1: broken JSON"},
      {"a", R"(["cold"] x)", "broken JSON"},
      {"a.json", "cold\nwarm\n", "broken JSON"},
      {"a", R"({"easy": ["cold"], "hard": ["wyrm"]})", "`column` 'easy'"},
      {"a", R"([{"en": "cold", "fr": "froid"}])", "`column` one of 'en', 'fr'"},
      {"a", R"(["cold"])", "leave out `column`", {.column = "word"}},
      {"a.js", "const A = ['cold']\nconst B = ['warm']", "line 2: there are several lists"},
      {"a.py", "W = ('cold', 'warm')\nX = ['foo']", "there are several lists"},
      {"a", R"([["cat", "cot"], ["cold", "cord", "card"]])", "join the arrays"},
      {"a.js", "\nconst A = ['cold',\n...B]", "line 3: broken JSON"},
  });
}

TEST(WordList, ReadsCodeThatHasOnlyPlainValues) {
  for (const std::string_view code : {
           "'use strict';\nconst W = Object.freeze(['cold', 'warm']);\nmodule.exports = { W };",
           "export const W = new Set(['cold', 'warm']), N = 2\nexport default W",
           "import type { Word } from './types';\nconst W: Array<Word> = ['cold', 'warm'] as "
           "const;",
           "var W = ['cold', 'warm']; exports.W = W;",
           "module.exports = { words: ['cold', 'warm'] };",
           "from typing import Final\n__all__ = ['W']\nSIZE = 4\nW: Final = frozenset(['cold', "
           "'warm'])",
       }) {
    EXPECT_EQ(outcome("a.js", code), "cold warm") << code;
  }
}

TEST(WordList, RefusesCodeThatCouldChangeItsWords) {
  for (const std::string_view code : {
           "W = ['cold'] + ['warm']",
           "W = ['cold'].concat(['warm'])",
           "W = ['cold']; W.push('warm')",
           "W = ['cold']; W += ['warm']",
           "W = ['cold']; W[0] = 'warm'",
           "W = ['cold']; W.length = 0",
           "W = ['cold']; W = OTHER",
           "W = ['cold']; del W[0]",
           "W = ['cold']; f({ W })",
           "W = ['cold']; N = [W.pop()]",
           "W = ['cold']; N = `${W.pop()}`",
           "W = ['cold']; from more import *",
           "W = ['cold'] if X else ['warm']",
           "W = 'cold warm'.split()",
           "W = [w + 's' for w in ('cold', 'warm')]",
           "if X: W = ['cold']",
           "W = ['cold'",
       }) {
    EXPECT_TRUE(outcome("a.py", code).starts_with("error: a.py, line 1: ")) << code;
  }
}

TEST(WordList, KeepsItsOwnMeanings) {
  for (const std::string_view bytes : {
           "word,count,Definition\nCold,3,\"not warm, chilly\"\nwarm,1,\n",
           "word,clue\ncold,not warm, chilly\nwarm\n",
           "cold\tnot warm, chilly\nwarm\ta little hot\n",
           "COLD: not warm, chilly\nWARM a little hot\n",
           R"({"cold": "not warm, chilly", "warm": "a little hot"})",
           R"([{"word": "cold", "meaning": "not warm, chilly"}])",
       }) {
    EXPECT_EQ(read_list(io::from_memory("a", bytes), {}, {}).meanings["cold"], "not warm, chilly")
        << bytes;
  }
  EXPECT_TRUE(read_list(io::from_memory("a", "cold\tadj\nwarm\tverb\n"), {}, {}).meanings.empty());
}

TEST(WordList, ReadsSpecialFormats) {
  expect_words({
      {"a", "* File \"words.dat\"\naaaaa\nbbbbb+\nccccc*\nddddd 25,1\neeeee ,,,,,,11\n",
       "aaaaa:4 bbbbb:3 ccccc:1 ddddd:0 eeeee:2"},
      {"a", ">a\nAC GT\nAA\n>b\n>c\nMKV*\n", "acgtaa mkv"},
      {"a", "2\n\ta remark\ncold/S po:adj\nwarm\tst:warm\nhot/S\n", "cold hot warm"},
      {"custom.dic", "cold\nwarm\n", "cold warm"},
  });
  expect_refusals({{"a", "* File \"words.dat\"\nabase+x\n", "line 2: 'abase+x' is not a line"}});
}

TEST(WordList, KeepsToItsLimits) {
  const std::string longest = repeat("é", 65'535);
  EXPECT_EQ(outcome("a", longest), longest);
  EXPECT_EQ(outcome("a", "ok\na" + repeat("\u0301\u0316", 100'000)), "ok");
  expect_refusals({
      {"a", "ok\n" + repeat("a", 65'536), "line 2: a word is longer than the limit"},
      {"a", "ok 1\n" + longest + "e 2\nno 3", "line 2: a word is longer than the limit"},
      {"a", repeat("[", 100'000), "limit of 64 levels"},
      {"a.csv", repeat(repeat("a,", 5000) + "a\n", 2), "limit of 4096 columns"},
  });
}

/// A plain list is read in place and in pieces; a JSON array, an entry at a time.
TEST(WordList, PlainListsReadAsTheGeneralPathDoes) {
  const auto plain = std::to_array<std::string_view>({"a", "b", "z", "0", "9", "abcdefgh"});
  // Ⱥ grows in lower case, and क़ when normalised.
  const auto odd = std::to_array<std::string_view>(
      {"A", "Z", "é", "E\u0301", "Ⱥ", "\u0958", "'", "@", "`", "~", "я", "冷"});
  const auto ends = std::to_array<std::string_view>({"\n", "\r\n", "\r", "\n\n", " \n"});
  std::mt19937 random(1);
  for (unsigned round = 0; round < 192; ++round) {
    const bool is_large = round % 64 == 3;  // Several pieces, most of them with no odd letter.
    const std::size_t odd_one_in = is_large ? 100'000 : round % 3 == 0 ? 1'000 : 8;
    std::string lines = "first\n";
    std::string json = "[\"first\"";
    for (std::size_t left = is_large ? 60'000 : random() % 40; left > 0; --left) {
      std::string word;
      for (std::size_t parts = 1 + random() % 8; parts > 0; --parts) {
        word += random() % odd_one_in == 0 ? odd[random() % odd.size()]
                                           : plain[random() % plain.size()];
      }
      lines += word;
      if (left > 1 || round % 2 == 0) lines += ends[random() % (is_large ? 4 : ends.size())];
      json += ",\"" + word + "\"";
    }
    const auto flags = random();
    const ReadOptions options{.spelling = {(flags & 1) != 0, (flags & 2) != 0},
                              .skip_capitalized = (flags & 12) == 12,
                              .keep_punctuation = (flags & 16) != 0};
    const WordList fast = parse_word_list(lines, "a", options, {.threads = 1 + round % 3});
    const WordList general = parse_word_list(json + "]", "a", options);
    ASSERT_TRUE(spell_out(fast.lexicon) == spell_out(general.lexicon)) << "round " << round;
    ASSERT_EQ(fast.notes, general.notes) << "round " << round;
  }
}

/// The reader normalises the commonest letters by a short cut.
TEST(WordList, NormalisesEveryLetterAsArgumentsAre) {
  std::string lines;
  std::set<std::string> expected;
  for (unsigned point = 0xC0; point < 0x482; ++point) {
    const std::string word{'A', static_cast<char>(0xC0 | point >> 6),
                           static_cast<char>(0x80 | (point & 0x3F))};
    lines += word + "\n";
    expected.insert(normalize(word));
  }
  const Lexicon lexicon = parse_word_list(lines, "a", {.keep_punctuation = true}).lexicon;
  std::set<std::string> found;
  for (std::size_t index = 0; index < lexicon.size(); ++index) found.emplace(lexicon[index]);
  EXPECT_EQ(found, expected);
}

TEST(AvoidList, HasItsOwnRemedyInErrorsAndNotes) {
  const auto read = [](std::string_view bytes) {
    return read_words_for("avoid-file", io::from_memory("a", bytes), {}, {});
  };
  EXPECT_EQ(read("").lexicon.size(), 0U);
  const std::vector<Message> said = read("cold\tfroid\nwarm\tchaud\n").notes;
  ASSERT_EQ(said.size(), 1U);
  EXPECT_EQ(said[0].english(library_style),
            "a: the words are taken from column 1; save the words for `avoid_file` one to a line, "
            "with no title");
  try {
    read("COLD CORD\nWARM WARD\n");
    FAIL() << "the lines are ambiguous";
  } catch (const Refusal& refusal) {
    EXPECT_EQ(refusal.message().key, "unclear_lines");
    EXPECT_EQ(refusal.message().parameter(), "avoid-file");
    EXPECT_TRUE(std::string_view(refusal.what())
                    .ends_with("; save the words for `avoid_file` one to a line, with no title"));
  }
}

TEST(WordList, TakesASharedEncodingOnlyIfItIsNotUtf8) {
  const auto read = [](std::string_view bytes, bool is_shared) {
    io::Input input = io::from_memory("a", bytes);
    input.encoding = {"windows-1251", is_shared};
    return spell_out(read_list(std::move(input), {}, {}).lexicon);
  };
  EXPECT_EQ(read("дом\n", true), "дом");
  EXPECT_EQ(read("\xe4\xee\xec\n", true), "дом");
  EXPECT_NE(read("дом\n", false), "дом");
}

TEST(WordList, CountsLinesAcrossTheBlocksOfAConvertedFile) {
  // The first 1 MiB block ends between a CR and its LF.
  const std::string bytes = "ab" + repeat("a\r\n", 400'000) + "\x98";
  ASSERT_EQ(bytes.substr((1 << 20) - 1, 2), "\r\n");
  expect_refusals(
      {{"a", bytes, "line 400001: not valid windows-1251", {.encoding = "windows-1251"}}});
}

}  // namespace
}  // namespace ladder
