"""Which words are listed, how familiar each is, and which suit a puzzle's ends."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from .sources import SUBTLEX_MILLIONS, Subtlex, read_scowl, read_words
from .wordnet import WordNet, stems

STANDARD = ("english-words", "american-words", "british-words", "british_z-words")
VARIANTS = ("variant_1-words", "british_variant_1-words")
RARE_VARIANTS = ("variant_2-words", "british_variant_2-words", "variant_3-words")

FAMILIAR = 35
UNFAMILIAR = 40
UNUSUAL = 50
RAREST = 70

# Each pair is a count in SUBTLEX and a level.
NEEDED_TO_STAY = ((200, 10), (40, 20), (10, FAMILIAR), (1, UNFAMILIAR), (0, UNUSUAL))
ENOUGH_TO_RISE = ((5000, 10), (1000, 20), (25, FAMILIAR))
COUNT_TO_ADMIT = 8
COUNT_OF_AN_END = 80
# "Bill" and "Rose" owe most of their counts to people.
DISCOUNT_FOR_CAPITALS = 10


@dataclass(frozen=True)
class Word:
    level: int
    zipf: float
    """The base 10 logarithm of its uses in a billion words, or 0 if there were none."""
    is_inflected: bool
    makes_good_end: bool


def is_word(entry: str) -> bool:
    """False for stray letters, their plurals ("cs") and most abbreviations ("kb")."""
    return entry in ("a", "i") or (len(entry) > 1 and re.search("[aeiouy]", entry) is not None)


def regular_stems(word: str) -> list[str]:
    return [stem for ending in ("s", "ed", "ing") for stem in stems(word, ending)]


def admit(scowl: Path, subtlex: Subtlex, wordnet: WordNet) -> dict[str, int]:
    """Every listed word, with the level that it has before its use is weighed."""

    def read(*classes: str) -> dict[str, int]:
        return {w: level for w, level in read_scowl(scowl, *classes).items() if level <= RAREST}

    # SCOWL gives a variant the level of the usual spelling, which says little about the variant.
    levels = {word: max(level, UNFAMILIAR) for word, level in read(*VARIANTS).items()}
    for word, level in read(*STANDARD).items():
        levels[word] = min(level, levels.get(word, level))

    # The doubtful classes have misspellings ("calfs", "woful"), so a second source must agree.
    variants = {word: level for word, level in read(*RARE_VARIANTS).items() if word not in levels}
    attested = {word for word in variants if word in subtlex.counts or wordnet.senses(word)}
    for word, level in variants.items():
        if word in attested:
            levels[word] = max(level, UNUSUAL)
        elif attested.intersection(regular_stems(word)):
            levels[word] = RAREST

    # Subtitles have names and fragments ("didn", "tellin"), so the same holds for them.
    abbreviations = read_scowl(scowl, "english-abbreviations")
    spoken = {
        word
        for word, count in subtlex.counts.items()
        if count >= COUNT_TO_ADMIT and len(word) > 3 and word.isascii() and word.isalpha()
        if word not in levels and word not in subtlex.capitalised and word not in abbreviations
        if wordnet.senses(word)
    }
    levels = {word: level for word, level in levels.items() if is_word(word)}
    for word in spoken | read_words("exceptions/added.txt"):
        levels.setdefault(word, UNUSUAL)
        spoken.add(word)
    for word in read_scowl(scowl, "english-words"):
        if word not in levels and len(word) > 4 and spoken.intersection(stems(word, "s")):
            levels[word] = RAREST

    removed = read_words("exceptions/removed.txt")
    return {word: level for word, level in levels.items() if word not in removed}


def is_inflected(word: str, listed: dict[str, int], wordnet: WordNet) -> bool:
    """A word that could be a form of another is one, unless it has a life of its own."""
    bases = [(base, part) for base, part in wordnet.bases(word) if base in listed]
    if not wordnet.senses(word):
        return bool(bases) or any(len(stem) > 2 and stem in listed for stem in regular_stems(word))
    if not bases:
        return False
    base, part = bases[0]
    if part == "noun" or word.endswith("s"):  # "Arms" and "teeth", but not "gas" or "cola".
        return len(base) > 2 and (word.endswith("s") or listed[base] <= listed[word])
    if part == "verb":  # "Tired" and "felt", but not "seed" or "ground".
        if word.endswith(("ed", "ing")):
            return not wordnet.senses(word, "verb")
        return wordnet.tags(word, "noun") < 5
    return not wordnet.senses(word, "noun", "verb")  # "Older", but not "number".


def make_words(scowl: Path, subtlex: Subtlex, wordnet: WordNet) -> dict[str, Word]:
    listed = admit(scowl, subtlex, wordnet)
    familiar = read_words("exceptions/familiar.txt")
    unfamiliar = read_words("exceptions/unfamiliar.txt")
    unshown = read_words("offensive.txt") | read_words("delicate.txt")
    poor_ends = read_words("exceptions/poor-ends.txt") | unshown
    inflected = {word for word in listed if is_inflected(word, listed, wordnet)}
    inflected ^= read_words("exceptions/inflection.txt")

    # Whoever knows "eroded" knows "erode".
    counts_of_forms: Counter[str] = Counter()
    for word in inflected - subtlex.capitalised:
        for base, _ in wordnet.bases(word)[:1]:
            counts_of_forms[base] += subtlex.counts.get(word, 0)

    words = {}
    for word, level in sorted(listed.items()):
        count = subtlex.counts.get(word, 0)
        is_capitalised = word in subtlex.capitalised
        own_count = count // DISCOUNT_FOR_CAPITALS if is_capitalised else count
        # WordNet has only nouns, verbs, adjectives and adverbs: not "whom", "yeah" or "gotta".
        lemmas = [word, *(base for base, _ in wordnet.bases(word))]
        has_meaning = any(map(wordnet.senses, lemmas))
        # What is counted for a rare word is mostly something else, such as "ain" in "ain't".
        may_rise = has_meaning and level <= (UNFAMILIAR if is_capitalised else UNUSUAL)

        if may_rise:
            level = min([level, *(to for enough, to in ENOUGH_TO_RISE if own_count >= enough)])
        with_forms = count + min(counts_of_forms[word], 2 * count)
        level = max(level, next(to for needed, to in NEEDED_TO_STAY if with_forms >= needed))
        if word in familiar:
            level = min(level, FAMILIAR)
        if word in unfamiliar:
            level, own_count = max(level, UNUSUAL), min(own_count, 1)

        is_common = level <= FAMILIAR and count >= COUNT_OF_AN_END
        is_pleasant = poor_ends.isdisjoint(lemmas if word in inflected else [word])
        is_more_than_adverb = any(wordnet.senses(w, "noun", "verb", "adj") for w in lemmas)
        is_end = is_more_than_adverb and is_common and is_pleasant
        zipf = math.log10(1000 * own_count / SUBTLEX_MILLIONS) if own_count else 0
        words[word] = Word(level, zipf, word in inflected, is_end)
    return words
