#include "wordlist/plain_list.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "io/input.hpp"
#include "text/unicode.hpp"

namespace ladder::wordlist {
namespace {

using Place = lexicon::Entries::Place;

/// Small enough to stay in a core's cache between the two passes that reading it takes.
constexpr std::size_t chunk_bytes = std::size_t{256} << 10;
constexpr std::size_t block_bytes = 64;

constexpr std::uint8_t one_if(bool holds) { return static_cast<std::uint8_t>(holds); }

/// Bit i is set if byte i of the block is not an ASCII letter or digit.
std::uint64_t find_breaks(const char* block) {
  static_assert(std::endian::native == std::endian::little);
  std::array<std::uint8_t, block_bytes> flags;
  for (std::size_t at = 0; at < block_bytes; ++at) {  // Compilers vectorise this loop.
    flags[at] =
        static_cast<std::uint8_t>((is_letter(block[at]) ? 0 : 1) & (is_digit(block[at]) ? 0 : 1));
  }
  // The product gathers the low bits of eight bytes in its top byte.
  constexpr std::uint64_t gather = 0x0102040810204080;
  std::uint64_t breaks = 0;
  for (std::size_t at = 0; at < block_bytes; at += 8) {
    breaks |= (load<std::uint64_t>(&flags[at]) * gather >> 56) << at;
  }
  return breaks;
}

/// Calls `simple(line)` for each line of ASCII letters and digits, and `other(line)` for each other
/// line that is not empty. Either may overwrite its line.
template <class Simple, class Other>
void for_each_line(std::string_view text, Simple simple, Other other) {
  const char* start = text.data();
  bool is_simple = true;
  const auto end_line = [&](const char* end) {
    if (!is_simple) {
      other(std::string_view(start, end));
    } else if (end != start) {
      simple(std::string_view(start, end));
    }
    is_simple = true;
  };
  const auto visit = [&](const char* at) {
    if (is_line_end(*at)) {
      end_line(at);
      start = at + 1;
    } else {
      is_simple = false;
    }
  };

  const char* const end = text.data() + text.size();
  const char* block = text.data();
  for (; static_cast<std::size_t>(end - block) >= block_bytes; block += block_bytes) {
    for (std::uint64_t breaks = find_breaks(block); breaks != 0; breaks &= breaks - 1) {
      visit(block + std::countr_zero(breaks));
    }
  }
  for (; block != end; ++block) {
    if (!is_alphanumeric(*block)) visit(block);
  }
  end_line(end);
}

/// The lines of non-empty `text` that are not empty, if it has nothing but small ASCII letters,
/// digits and line ends. Counting these takes no branch, and so is several times quicker.
std::optional<std::size_t> count_normal_lines(std::string_view text) {
  const char lead = text[0];
  if (!is_line_end(lead) && (!is_alphanumeric(lead) || is_capital(lead))) return {};
  std::size_t lines = is_line_end(lead) ? 0 : 1;
  // GCC vectorises the inner loop only as separate one-byte sums, which a run cannot overflow.
  constexpr std::size_t run = 240;

  for (std::size_t first = 1; first < text.size(); first += run) {
    const std::size_t end = std::min(first + run, text.size());
    std::uint8_t letters = 0;
    std::uint8_t digits = 0;
    std::uint8_t feeds = 0;
    std::uint8_t returns = 0;
    std::uint8_t starts = 0;
    for (std::size_t at = first; at < end; ++at) {
      letters += one_if(is_between(text[at], 'a', 'z'));
      digits += one_if(is_digit(text[at]));
      feeds += one_if(text[at] == '\n');
      returns += one_if(text[at] == '\r');
      // Of the bytes allowed here, only line ends are below the space.
      starts += static_cast<std::uint8_t>(one_if(text[at - 1] < ' ') & one_if(text[at] > ' '));
    }
    if (std::size_t{letters} + digits + feeds + returns != end - first) return {};
    lines += starts;
  }
  return lines;
}

/// A trimmed line without the bullet, quotation marks or trailing comma that a list pasted from
/// code or notes has.
std::string_view strip_list_markup(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "• "}) {
    if (line.starts_with(bullet)) return trim(line.substr(bullet.size()));
  }
  while (line.ends_with(',') || line.ends_with(';')) line = trim(line.substr(0, line.size() - 1));
  return line.size() > 2 ? trim(unquote(line, double_quote)) : line;
}

/// The words of one chunk.
struct ParsedChunk {
  /// The rare word that grew when it was normalised, and no longer fits its line.
  struct Overflow {
    std::size_t index;
    std::string word;
  };

  std::span<Place> places{};
  std::vector<Overflow> overflow{};
  Skipped skipped{};
  const char* long_word = nullptr;
};

/// Normalises the words of `chunk` where they lie in `text`, and lists them in `room`.
ParsedChunk parse_chunk(const LineCounts::Chunk& chunk, char* text, Place* room,
                        const ReadOptions& options) {
  ParsedChunk parsed;
  WordFilter filter(options, parsed.skipped);
  Place* next = room;
  const auto writable = [&](std::string_view part) {
    return std::span(text + (part.data() - text), part.size());
  };
  const auto keep = [&](const char* word, std::size_t size) {
    *next++ = {static_cast<std::uint32_t>(word - text), static_cast<std::uint32_t>(size)};
  };
  const auto filter_line = [&](std::string_view line) {
    const std::string_view entry =
        options.keep_punctuation ? trim(line) : strip_list_markup(trim(line));
    const std::string_view word = entry.empty() ? entry : filter.apply(entry);
    if (word.empty() || parsed.long_word != nullptr) return;
    if (is_too_long(word)) {
      parsed.long_word = line.data();
      return;
    }
    if (word.size() <= line.size()) {
      word.copy(writable(line).data(), word.size());
    } else {
      parsed.overflow.push_back({static_cast<std::size_t>(next - room), std::string(word)});
    }
    keep(line.data(), word.size());
  };
  const bool capitals_matter = options.skip_capitalized || text::has_dotless_i(options.spelling);
  const std::size_t longest_unfiltered = capitals_matter ? 0 : max_word_letters;
  const auto keep_or_filter = [&](std::string_view line) {
    if (line.size() <= longest_unfiltered) [[likely]] {
      keep(line.data(), line.size());
    } else {
      filter_line(line);
    }
  };
  for_each_line(chunk.text, keep_or_filter, filter_line);

  if (!chunk.is_normal && !options.spelling.keep_case) {
    for (char& byte : writable(chunk.text)) byte = to_lower(byte);
  }
  parsed.places = {room, next};
  return parsed;
}

/// Appends the words that no longer fit their lines to the text.
void append_overflow(std::span<ParsedChunk> results, Buffer<char>& text, std::string_view name) {
  std::string extra;
  for (ParsedChunk& parsed : results) {
    for (const auto& [index, word] : parsed.overflow) {
      parsed.places[index].offset = static_cast<std::uint32_t>(text.size() + extra.size());
      extra += word;
    }
  }
  if (extra.empty()) return;
  io::check_size(name, text.size() + extra.size());
  Buffer<char> larger(text.size() + extra.size());
  std::copy(extra.begin(), extra.end(), std::copy(text.begin(), text.end(), larger.begin()));
  text = std::move(larger);
}

/// Closes the gaps that skipped lines left between the chunks' places.
void close_gaps(std::span<const ParsedChunk> results, Buffer<Place>& places,
                const Control& control) {
  std::vector<std::size_t> starts{0};
  for (const ParsedChunk& parsed : results) starts.push_back(starts.back() + parsed.places.size());
  if (starts.back() == places.size()) return;
  Buffer<Place> packed(starts.back());
  parallel_for(control, "reading", results.size(), [&](std::size_t chunk, unsigned) {
    std::copy(results[chunk].places.begin(), results[chunk].places.end(),
              packed.data() + starts[chunk]);
  });
  places = std::move(packed);
}

}  // namespace

LineCounts count_lines(std::string_view text, const Control& control) {
  struct Tally {
    std::size_t one_token = 0;
    std::size_t several_tokens = 0;
    std::size_t comments = 0;
    bool is_normal = false;
  };
  const std::vector<std::string_view> chunks = text::cut_between_lines(text, chunk_bytes);
  std::vector<Tally> tallies(chunks.size());
  parallel_for(control, "reading", chunks.size(), [&](std::size_t chunk, unsigned) {
    if (const std::optional<std::size_t> lines = count_normal_lines(chunks[chunk])) {
      tallies[chunk] = {.one_token = *lines, .is_normal = true};
      return;
    }
    Tally tally;
    const auto count_simple = [&](std::string_view) { ++tally.one_token; };
    const auto count_other = [&](std::string_view line) {
      line = trim(line);
      if (line.empty()) return;
      const std::string_view entry = strip_list_markup(line);
      if (entry.empty() || is_comment(line)) {
        ++tally.comments;
      } else {
        ++(is_one_token(entry) ? tally.one_token : tally.several_tokens);
      }
    };
    for_each_line(chunks[chunk], count_simple, count_other);
    tallies[chunk] = tally;
  });

  LineCounts counts;
  for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
    const auto [one_token, several_tokens, comments, is_normal] = tallies[chunk];
    counts.chunks.push_back({chunks[chunk], one_token + several_tokens + comments, is_normal});
    counts.content_lines += one_token + several_tokens;
    counts.one_token_lines += one_token;
  }
  return counts;
}

void read_plain_list(Buffer<char> text, std::string_view name, const LineCounts& counts,
                     const ReadOptions& options, const Control& control, Reading& reading) {
  const Document document{name, io::view_of(text)};
  std::vector<std::size_t> starts{0};
  for (const auto& chunk : counts.chunks) starts.push_back(starts.back() + chunk.filled_lines);
  document.check_entries(starts.back());

  Buffer<Place> places(starts.back());
  std::vector<ParsedChunk> results(counts.chunks.size());
  parallel_for(control, "reading", results.size(), [&](std::size_t chunk, unsigned) {
    Place* room = places.data() + starts[chunk];
    results[chunk] = parse_chunk(counts.chunks[chunk], text.data(), room, options);
  });
  for (const ParsedChunk& parsed : results) {
    if (parsed.long_word != nullptr) document.refuse_long_word(parsed.long_word);
    reading.skipped.add(parsed.skipped);
  }
  append_overflow(results, text, name);
  close_gaps(results, places, control);
  reading.entries = lexicon::Entries(std::move(text), std::move(places));
}

}  // namespace ladder::wordlist
