"""Case, accents and letters in other languages."""

import csv

import pytest
from serving import serving


@pytest.mark.parametrize(
    ("options", "given", "expected"),
    [
        ("--language tr", "KIR KİR SIR KAR", "kar kir kır sır"),
        ("--language AZ-Latn --fold-accents", "KÂĞIT İŞ", "iş kağıt"),
        ("--language tr --fold-accents --keep-case", "İş Iş", "Iş İş"),
        ("--language ru --fold-accents", "мой мои ЙОД ёж", "еж йод мои мой"),
        ("--language en --fold-accents", "мой мои", "мои"),
        ("--language vi --fold-accents", "đường mặt", "măt đương"),
        ("--fold-accents", "ŁÓDŹ mały smør đường", "duong lodz maly smor"),
        ("", "ΠΑΣ πασ παςα σ", "πας πασα σ"),
    ],
)
def test_spelling_is_the_same_in_files_and_arguments(ladder, options, given, expected):
    for source in (["--dict", "-"], ["--words", ",".join(given.split())]):
        done = ladder("words", *source, *options.split(), stdin="\n".join(given.split()))
        assert (done.stdout.split(), done.stderr) == (expected.split(), "")


def test_turkish_letters_get_a_note_without_a_language(ladder):
    for source in (["--dict", "-"], ["--words", "KIR,KİR"]):
        done = ladder("words", *source, stdin="KIR\nKİR\n")
        assert done.stdout == "kir\n"
        assert "--language tr" in done.stderr


def test_an_unknown_language_is_refused(ladder):
    assert "give --language two letters" in ladder.error("words", "--language", "turkish")


def test_the_language_applies_to_questions_and_is_kept_in_a_pack(ladder):
    turkish = ["--words", "kız,kış,kuş,kaz", "--language", "tr"]
    assert ladder.json("solve", "KIZ", "KUŞ", *turkish)["ladder"] == ["kız", "kış", "kuş"]
    assert ladder("batch", "-", *turkish, stdin="KIZ KAZ").stdout == "kız\tkaz\t1\n"
    assert ladder.json("puzzle", *turkish)["options"]["language"] == "tr"
    for form in ("text", "csv"):
        assert "--language tr" in ladder("puzzle", *turkish, "--format", form).stdout
    assert '"language":"tr"' in ladder("puzzle", *turkish, "--format", "html").stdout


def test_a_final_sigma_is_a_sigma(ladder):
    greek = ["--words", "ΠΑΣ,ΠΑΣΑ,ΣΑΠ", "--moves", "add-drop,anagram"]
    assert ladder.json("solve", "ΣΑΠ", "ΠΑΣΑ", *greek)["ladder"] == ["σαπ", "πας", "πασα"]
    assert "+ α" in ladder("solve", "πασ", "πασα", *greek).stdout
    assert ladder.json("check", "πασα", "πας", *greek)["valid"]
    unlisted = ladder("batch", "-", *greek, stdin="ΠΑΣΟ ΠΑΣ\n" * 300).stdout
    assert unlisted == "πασο\tπας\t1\n" * 300
    lesson = ladder("explain", "ΦΩΣ", "ΠΑΣ", "--words", "ΦΩΣ,ΠΩΣ,ΠΑΣ").stdout
    assert "πως" in lesson
    assert "πωσ" not in lesson


def test_the_two_sigmas_are_one_letter_to_an_unlisted_end_and_to_a_cost(ladder):
    # An unlisted end is found by a scan at first, and later by an index.
    options = ["--words", "σ", "--moves", "add-drop", "--threads", 1]
    assert ladder("batch", "-", *options, stdin="ΑΣ Σ\n" * 20).stdout == "ας\tσ\t1\n" * 20
    options = ["--words", "ασβα", "--keep-punctuation", "--cost", "alphabet"]
    assert ladder.json("solve", "ας-α", "ασβα", *options)["cost"] == ord("β") - ord("-")


def test_the_page_gets_its_letters_from_the_engine(ladder):
    expected = {
        "पत्ता": ["प", "त्ता"],
        "स्त्री": ["स्त्री"],
        "क्\u200cष": ["क्\u200c", "ष"],
        "பக்கம்": ["ப", "க்", "க", "ம்"],  # The rule leaves Tamil out.
        "น้ำ": ["น้ำ"],
    }
    with serving(ladder) as server:
        for word, letters in expected.items():
            assert server.json("/api/letters", {"word": word}) == {"letters": {word: letters}}


def test_degrees_match_jiwars_published_column(ladder, public_list):
    path = public_list("jiwar_kk_density.tsv")
    with path.open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    found = ladder("stats", "--per-word", "--dict", path, "--moves", "change,add-drop").stdout
    degrees = {
        row["word"]: row["degree"] for row in csv.DictReader(found.splitlines(), delimiter="\t")
    }
    assert degrees == {row["word"]: row["orth_density"] for row in rows}
