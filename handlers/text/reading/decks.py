"""Reads a deck as people type it: `2 wolves, Seer, robber and doppelganger`, in any of the bot's languages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from game.decks.deck import SPARE, Deck, boxes
from game.decks.presets import PRESETS
from game.refusal import Refusal
from game.role import Box
from game.roles import ROLES
from game.rules.places import MOST
from handlers.text.catalogue import ENGLISH, LANGUAGES, Texts, texts
from handlers.text.reading.vocabulary import LONGEST_NAME, Vocabulary, Words, vocabulary
from handlers.text.reading.words import CHINESE, fold, words

LONGEST = 500
RANDOM = "random"
# The other signs for "times". The Russian one is a Cyrillic letter.
TIMES = re.compile(r"[×*]|\bх(?= ?\d)")
# A count is before its role (`2 wolves`, `2x wolf`), or after it when marked (`wolf x2`) or as in `wolf 2 seer 1`.
COUNT = re.compile(r"(x?)(\d+)x?")
# The number of an item in a list: `1.`, `2)`, or on a key cap.
ITEM = re.compile(r"(?<![\d(x×])(\d+)[.)、\u20e3](?=\s*\S)")
WORD = re.compile(rf"x ?\d+|\d+(?: ?x(?! ?\d))?|[{CHINESE}]|(?:(?!x\d)[^\W\d_{CHINESE}])+")


def _words(text: str) -> Words:
    """As `words`, but a sign for "times" stays with its number."""
    return tuple(word.replace(" ", "") for word in WORD.findall(TIMES.sub("x", fold(text))))


def letters(text: str) -> str:
    """A name, wherever its spaces fall."""
    return "".join(words(text))


def _catalogues(text: str) -> Iterator[Texts]:
    """Where to look for one name: nowhere if the text is a list, as each catalogue takes a moment to load."""
    one_name = len(text) <= LONGEST and 0 < len(words(text)) <= LONGEST_NAME and "," not in text
    return map(texts, (ENGLISH, *LANGUAGES) if one_name else ())


def read_preset(text: str) -> str | None:
    """The preset with that name in any language, or RANDOM."""
    for t in _catalogues(text):
        for name in (*PRESETS, RANDOM):
            if letters(t(f"preset-{name}")) == letters(text):
                return name
    return None


def read_boxes(text: str) -> tuple[Box, ...]:
    """The box with that name in any language, or all of them. `random daybreak` names one too."""
    for t in _catalogues(text):
        named: dict[str, tuple[Box, ...]] = {t(f"tab-{box}"): (box,) for box in boxes()}
        named |= {word: boxes() for word in t("deck-all-words").split(",")}
        random = letters(t(f"preset-{RANDOM}"))
        for name, meant in named.items():
            if letters(text) in (letters(name), random + letters(name), letters(name) + random):
                return meant
    return ()


def known_for(text: str) -> Vocabulary:
    """The languages that have every word of it, since `dos` is a count in one and only joins words in another."""
    english = vocabulary((ENGLISH,))
    foreign = {word for word in _words(text) if not COUNT.fullmatch(word)} - english.words
    # Most decks are typed in plain English, and each further catalogue takes a moment to load.
    if not foreign:
        return english
    fitting = [language for language in LANGUAGES if foreign <= vocabulary((language,)).words]
    return vocabulary((ENGLISH, *fitting) if fitting else (*LANGUAGES, ENGLISH))


def read_deck(text: str) -> Deck:
    if len(text) > LONGEST:
        raise Refusal("deck-text-long", most=LONGEST)
    known, text = known_for(text), fold(text).strip()
    if (first := ITEM.match(text)) and first[1] == "1":
        text = ITEM.sub(",", text)
    found = [entry for part in _parts(text, known) for entry in _read_part(part, known)]
    named = Counter(role for role, _ in found)
    cards: list[str] = []
    for role, count in found:
        if count is None:
            # "masons" on its own means the pair.
            count = ROLES[role].counts[0] if named[role] == 1 else 1
        # The cap only keeps the refusal that follows quick.
        cards += [role] * min(count, MOST + SPARE)
    if not cards:
        raise Refusal("deck-text-empty")
    return tuple(cards)


def _parts(text: str, known: Vocabulary) -> Iterator[Words]:
    """The words between separators. A space is one after a Chinese sign, or a count that is stuck to its role."""
    for listed in re.split(r"[,;\n/+&|，、；،]", text):
        parts: list[Words] = []
        counting: Words = ()
        for piece in re.split(rf"(?<=[{CHINESE}])\s+|(?<=[^\W\d]\d)\s+", listed):
            counting += _words(piece)
            # A count on its own belongs with what follows it, or at the end with what went before.
            if not all(map(COUNT.fullmatch, _terms(counting, known))):
                parts, counting = [*parts, counting], ()
        yield from (*parts[:-1], (*(parts[-1] if parts else ()), *counting))


def _read_part(part: Words, known: Vocabulary) -> list[tuple[str, int | None]]:
    terms = list(_terms(part, known))
    # In `wolf 2 seer 1` every count follows its role.
    after = bool(terms) and terms[0] in ROLES and terms[-1][0].isdigit()
    found: list[tuple[str, int | None]] = []
    count: int | None = None
    for term in terms:
        if number := COUNT.fullmatch(term):
            if count is not None:
                raise Refusal("deck-text-count", count=str(count))
            count = int(number[2])
            if (after or number[1]) and found and found[-1][1] is None:
                found[-1], count = (found[-1][0], count), None
        else:
            found.append((term, count))
            count = None
    if count is not None:
        raise Refusal("deck-text-count", count=str(count))
    return found


def _terms(part: Words, known: Vocabulary) -> Iterator[str]:
    """The roles and counts that these words stand for."""
    before: Words = ()
    while part:
        length, meaning = (1, part[0]) if COUNT.fullmatch(part[0]) else known.read(part)
        if meaning is None:
            # An unknown Chinese word is quoted whole.
            chinese = "".join(takewhile(re.compile(f"[{CHINESE}]").fullmatch, part))
            raise Refusal("deck-text-word", word=(chinese or " ".join(part[:length]))[:30])
        if len(before) == length == 1 and known.looks_like_one_name(*before, part[0]):
            raise Refusal("deck-text-pair", word=f"{before[0]} {part[0]}")
        if meaning:
            yield meaning
        before, part = part[:length], part[length:]
