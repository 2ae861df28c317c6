"""WordNet's senses, and the base forms of inflected words. wndb(5) describes its files."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est")}


@dataclass(frozen=True)
class Synset:
    part: str
    lemmas: tuple[str, ...]
    gloss: str
    topic: int
    """The lexicographer's file; see lexnames(5)."""
    is_instance: bool
    usages: tuple[str, ...]
    """Offsets of the nouns that label its use, such as "ethnic slur"."""


@dataclass(frozen=True)
class Sense:
    synset: Synset
    tags: int
    """How often the word has this sense in WordNet's tagged texts."""


def parse_synset(part: str, line: str) -> Synset:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    lemmas = tuple(re.sub(r"\(.*", "", name).replace("_", " ") for name in names)
    usages = tuple(re.findall(r" ;u (\d+)", head))
    return Synset(part, lemmas, gloss.strip(), int(fields[1]), "@i" in fields, usages)


def stems(word: str, ending: str) -> Iterator[str]:
    """What `word` may have been before English spelling added `ending`, likeliest first."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return
    if ending == "s":
        if not stem.endswith("s"):
            yield stem
        if stem.endswith("ie"):
            yield stem[:-2] + "y"
        if re.search("(s|x|z|ch|sh|o)e$", stem):
            yield stem[:-1]
        return
    if ending[0] in "aeioy":
        yield stem + "e"
    # "Hoped" is not from "hop", which would double its last letter.
    if ending[0] not in "aeioy" or not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        yield stem
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    if stem.endswith("i"):
        yield stem[:-1] + "y"


class WordNet:
    def __init__(self, folder: Path) -> None:
        if not (folder / "data.noun").exists():
            sys.exit(f"make-english: {folder} has no data.noun; install the wordnet-base package")

        def lines(name: str) -> list[str]:
            text = (folder / name).read_text(encoding="ascii")
            return [line for line in text.splitlines() if not line.startswith(" ")]

        tags = {}
        for key, number, count in map(str.split, lines("cntlist.rev")):
            lemma, rest = key.split("%")
            tags[lemma, PART_OF_SENSE_KEY[rest[0]], int(number)] = int(count)

        self.synsets: dict[tuple[str, str], Synset] = {}
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for part in PARTS_OF_SPEECH:
            for line in lines(f"data.{part}"):
                self.synsets[part, line[:8]] = parse_synset(part, line)
            for lemma, _, count, *fields in map(str.split, lines(f"index.{part}")):
                synsets = [self.synsets[part, offset] for offset in fields[-int(count) :]]
                self._senses[lemma] += [
                    Sense(synset, tags.get((lemma, part, place), 0))
                    for place, synset in enumerate(synsets, 1)
                    if lemma in synset.lemmas and not synset.is_instance
                ]
            for form, *bases in map(str.split, lines(f"{part}.exc")):
                self._irregular[form] += [(base, part) for base in bases]

    def senses(self, word: str, *parts: str) -> list[Sense]:
        """Those of the word in lower case, as one of `parts` if any is given. None is a name."""
        found = self._senses.get(word, [])
        return [sense for sense in found if not parts or sense.synset.part in parts]

    def tags(self, word: str, *parts: str) -> int:
        return sum(sense.tags for sense in self.senses(word, *parts))

    def bases(self, word: str) -> list[tuple[str, str]]:
        """Each word and part of speech that `word` could be a form of, the commonest first."""
        found = self._irregular.get(word) or [
            (stem, part)
            for part, endings in ENDINGS.items()
            for ending in endings
            for stem in stems(word, ending)
        ]
        known = [base for base in found if base[0] != word and self.senses(*base)]
        return sorted(known, key=lambda base: -self.tags(*base))
