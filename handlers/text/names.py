"""People's names, made fit to seat: visible, short, told apart, and unable to disturb the text around them.

`regex` is imported where it is used: it is slow to load, and most taps never need it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

LONGEST = 24
# A seated namesake has a number after the name.
LONGEST_SEATED = LONGEST + 3
LONGEST_CLUSTER = 11
JOINERS = "\u200c\u200d"
INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800]"
RIGHT_TO_LEFT = ("R", "AL")
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
LOOKALIKES = Path(__file__).with_name("lookalikes.txt")


@lru_cache(maxsize=1024)
def clean(name: str) -> str:
    """Empty if nothing visible is left. Emoji sequences and Persian joiners stay whole."""
    if name.isascii() and name.isprintable():
        return shorten(" ".join(name.split()), LONGEST)
    import regex

    kept = []
    for cluster in regex.findall(r"\X", unicodedata.normalize("NFC", " ".join(name.split()))):
        if not regex.match(r"\p{Extended_Pictographic}|.\ufe0f\u20e3", cluster):
            cluster = regex.sub(rf"(?![{JOINERS}]){INVISIBLE}", "", cluster)
        if regex.match(r"[^\p{M}\u200c\u200d]", cluster):
            kept.append(cluster[:LONGEST_CLUSTER])
    return shorten(" ".join("".join(kept).strip(" " + JOINERS).split()), LONGEST)


@lru_cache(maxsize=1024)
def shorten(name: str, most: int) -> str:
    """At most that many characters, cut between whole letters or emoji."""
    if len(name) <= most:
        return name
    import regex

    end = max((match.end() for match in regex.finditer(r"\X", name) if match.end() < most), default=0)
    return name[:end].rstrip(" " + JOINERS) + "…"


@lru_cache(maxsize=1024)
def inert(name: str, right_to_left: bool) -> str:
    """For use in a message: Telegram must not make a command or link of it, nor turn the line around."""
    if name.isascii() and name.isalnum() and not right_to_left:
        return name
    name = re.sub(r"(?<=[/@#$])(?!\s)|(?<=\.)(?=[^\s.])", "\u2060", name)
    turns = right_to_left or any(unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in name)
    return ISOLATE + name + END_ISOLATE if turns else name


def apart(
    names: Sequence[str], longest: int = LONGEST_SEATED, taken: Iterable[str] = (), digits: Callable[[int], str] = str
) -> list[str]:
    """The names cut to `longest`, each with its number in the list if it could be mistaken. At 0, numbers only."""
    short = [shorten(name, longest) if longest else "" for name in names]
    return [
        numbered(digits(number), name) if unclear else name
        for number, (name, unclear) in enumerate(zip(short, alike(short, taken), strict=True), 1)
    ]


def numbered(number: str, name: str) -> str:
    return f"№{number} {name}".rstrip()


def alike(names: Sequence[str], taken: Iterable[str] = ()) -> list[bool]:
    """Which names look like another of them, like one of the `taken` words, or like a name with its number."""
    looks = [look(name) for name in names]
    seen = Counter([*looks, *map(look, taken)])
    return [seen[look] > 1 or not name or name.startswith("№") for name, look in zip(names, looks, strict=True)]


@lru_cache(maxsize=2048)
def look(name: str) -> str:
    """The same for names that differ only in case, spaces, punctuation or letters that look alike."""
    letters = (str(unicodedata.decimal(letter, letter)) for letter in unicodedata.normalize("NFKC", name))
    shown = "".join(c for c in letters if unicodedata.category(c)[0] in "LMNS" and not "\ufe00" <= c <= "\ufe0f")
    return unicodedata.normalize("NFD", shown).translate(_lookalikes()).casefold()


@cache
def _lookalikes() -> dict[int, str]:
    _, *groups = LOOKALIKES.read_text(encoding="utf-8").splitlines()
    return {ord(letter): group[0] for group in groups for letter in group[1:]}
