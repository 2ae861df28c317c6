"""Word lists as people really have them, read through the command."""

import csv
import gzip
import zipfile
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parent.parent / "wordlists"
with (FIXTURES / "expected.tsv").open(encoding="utf-8", newline="") as table:
    EXPECTED = {row["file"]: row["words"].split() for row in csv.DictReader(table, delimiter="\t")}


def words(ladder, *args, **options):
    return ladder("words", "--dict", *args, **options).stdout.splitlines()


@pytest.mark.parametrize("name", EXPECTED)
def test_every_shape_gives_its_words(ladder, name):
    assert words(ladder, FIXTURES / name) == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_every_shape_is_known_without_its_name(ladder, name):
    assert words(ladder, "-", stdin=(FIXTURES / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "commonest"),
    [
        ("counts.tsv", ["café", "card"]),
        ("counts-first.txt", ["café", "card"]),
        ("scores.txt", ["café", "card"]),
        ("header.csv", ["ward", "warm"]),
        ("excel.csv", ["ward", "warm"]),
    ],
)
def test_counts_become_familiarity(ladder, name, commonest):
    assert words(ladder, FIXTURES / name, "--top", 2) == commonest


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("possessives.txt", ["skipped 3 entries", "cold-cut", "--keep-punctuation"]),
        ("stems.dic", ["inflections are missing", ".aff"]),
    ],
)
def test_what_was_skipped_or_assumed_takes_one_line(ladder, name, parts):
    (note,) = ladder("words", "--dict", FIXTURES / name).stderr.splitlines()
    assert [part for part in parts if part not in note] == []


def test_a_clean_list_has_no_notes(ladder):
    assert ladder("words", "--dict", FIXTURES / "header.csv").stderr == ""


def test_the_output_of_words_reads_back(ladder):
    printed = ladder("words", "--offensive", "allow").stdout
    again = ladder("words", "--dict", "-", stdin=printed)
    assert (again.stdout, again.stderr) == (printed, "")


def test_options_override_detection(ladder):
    table = "english;русский\ncold;холод\n".encode("cp1251")
    options = ["--encoding", "cp1251", "--dict-format", "csv", "--column", "русский"]
    assert words(ladder, "-", *options, stdin=table) == ["холод"]


def test_arguments_match_either_form_of_an_accent(ladder):
    answer = ladder.json("neighbors", "cafe\u0301", "--dict", "-", stdin="café\ncafe\u0300\n")
    assert answer["neighbors"] == ["cafè"]


def test_a_large_file_reads_the_same_on_any_number_of_threads(ladder, tmp_path):
    expected = [f"w{number:012}" for number in range(350_000)]
    path = tmp_path / "large.txt"
    path.write_bytes("\r\n".join([*expected[:9], "it's", *expected[9:]]).upper().encode())
    assert words(ladder, path, "--threads", 1) == expected
    assert words(ladder, path, "--threads", 3) == expected


def test_joined_gzip_files_read_as_one(ladder):
    packed = gzip.compress(b"cold\n") + gzip.compress(b"warm\n") + bytes(10)
    assert words(ladder, "-", stdin=packed) == ["cold", "warm"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(lambda packed: packed[:-5], "cut off"), (lambda packed: packed[:-8] + bytes(8), "damaged")],
)
def test_broken_gzip_is_refused(ladder, damage, cause):
    assert cause in ladder.error("words", "--dict", "-", stdin=damage(gzip.compress(b"cold\n")))


def test_gzip_that_swells_past_the_limit_is_refused(ladder):
    packed = gzip.compress(b"a\n" * (1 << 19)) * 1000
    assert "100 times its size" in ladder.error("words", "--dict", "-", stdin=packed)


def test_a_file_past_the_limit_is_refused_unread(ladder, tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as sparse:
        sparse.truncate(3 << 30)
    assert "more than 2 GiB" in ladder.error("words", "--dict", path)


def test_wrong_files_are_named_with_a_remedy(ladder, tmp_path):
    workbook = tmp_path / "words.xlsx"
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    empty = tmp_path / "empty.txt"
    empty.touch()
    for path, remedy in [
        (workbook, "save it as CSV"),
        (tmp_path, "is a folder"),
        (tmp_path / "absent.txt", "check its path"),
        (empty, "has no words"),
    ]:
        message = ladder.error("words", "--dict", path)
        assert str(path) in message
        assert remedy in message


def test_avoid_files_are_decoded_too_and_may_be_empty(ladder, tmp_path):
    path = tmp_path / "avoid.txt"
    path.write_bytes("CAFÉ\r\ncold\r\n".encode("utf-16"))
    assert words(ladder, FIXTURES / "plain.txt", "--avoid-file", path) == [
        "card",
        "cord",
        "ward",
        "warm",
    ]
    path.write_bytes(b"")
    assert words(ladder, FIXTURES / "plain.txt", "--avoid-file", path) == EXPECTED["plain.txt"]


@pytest.mark.parametrize(
    "typed",
    [
        *('["hot", "dot"]', "['hot','dot']", "[hot,dot]", '"hot","dot"', "hot，dot", '"hot", dot'),
        *(
            "HOT; dot",
            "hot;dot",
            "hot ; dot;",
            "hot | dot",
            "hot, dot;",
            '"hot";"dot"',
            "(hot dot)",
        ),
        *("[“hot”, “dot”]", "‘hot’, ‘dot’", '“hot","dot”', "„hot“ „dot“", "【「hot」、「dot」】"),
        *('{"hot", "dot"};', 'wordList = ["hot",\n "dot",\n]', '[]string{"hot", "dot"}'),
        *('"wordList": ["hot", "dot"]', '{ "words":["hot","dot"] }', "words: [hot, dot]"),
        *('["hot","dot"', '"hot, dot"', "{hot; dot}"),
    ],
)
def test_a_list_may_be_pasted_from_code(ladder, typed):
    assert ladder.json("words", "--words", typed)["words"] == ["dot", "hot"]
    assert ladder.json("words", "--words", "hot,dot,lot", "--avoid", typed)["words"] == ["lot"]


@pytest.mark.parametrize(
    "typed", ["a;b,a;c", "'n',ann", "'tis,dogs'", "&gt;,&lt;", ":-),;-)", "(a),(b)", ";,|", "a|b,c"]
)
def test_marks_that_belong_to_the_words_of_a_list_are_kept(ladder, typed):
    assert ladder.json("words", "--words", typed)["words"] == sorted(typed.split(","))


def test_an_avoided_entry_that_may_be_several_words_is_pointed_out(ladder):
    assert "'cord/card' is avoided as one word" in ladder("words", "--avoid", "cord/card").stderr


def test_an_avoid_files_remedy_names_no_option_that_it_lacks(ladder):
    message = ladder.error("lock", "0202", "--avoid-file", "-", stdin="0201 0101\n0102 1212\n")
    assert message.endswith(
        "'0201 0101'; save the words for --avoid-file one to a line, with no title"
    )


@pytest.mark.parametrize("other", ["cp1251", "utf-8", "utf-16"])
def test_the_lists_encoding_does_not_garble_other_input(ladder, tmp_path, other):
    path = tmp_path / "list.txt"
    path.write_bytes("дома\nдама\n".encode("cp1251"))
    options = ["--dict", path, "--encoding", "cp1251"]
    pairs = ladder("batch", "-", *options, stdin="дома дама\n".encode(other))
    assert pairs.stdout == "дома\tдама\t1\n"
    left = ladder("words", *options, "--avoid-file", "-", stdin="дома\n".encode(other))
    assert left.stdout == "дама\n"


def test_an_encoding_for_the_pairs_does_not_garble_the_list(ladder):
    options = ["--dict", FIXTURES / "plain.txt", "--encoding", "windows-1252"]
    assert ladder("batch", "-", *options, stdin=b"cafe caf\xe9\n").stdout == "cafe\tcafé\t1\n"


def test_pairs_lose_invisible_marks_as_lists_do(ladder):
    pairs = "cold warm\u00a0\n\ufeff# more\n\ufeffcold \u200bwarm\n"
    assert ladder("batch", "-", stdin=pairs).stdout == "cold\twarm\t4\n" * 2


def test_knuths_weights_pick_his_commonest_words(ladder, public_list):
    by_weight = public_list("sgb-words.txt").read_text().split()
    assert words(ladder, public_list("words.dat")) == sorted(by_weight)
    assert words(ladder, public_list("words.dat"), "--top", 100) == sorted(by_weight[:100])


def test_chinese_idioms_with_counts(ladder, public_list):
    path = public_list("THUOCL_chengyu.txt")
    rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
    assert words(ladder, path) == sorted({idiom for idiom, _ in rows if idiom.isalnum()})
    assert words(ladder, path, "--top", 1) == [max(rows, key=lambda row: int(row[1]))[0]]
