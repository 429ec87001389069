"""Makes typed text comparable, so that the keyboard it was typed on does not matter."""

import re
import unicodedata

CHINESE = "\u4e00-\u9fff"
WORD = re.compile(rf"\d+|[{CHINESE}]|[^\W\d_{CHINESE}]+")
# The Arabic letters that Persian is often typed with, and the stroke that only stretches a word.
PERSIAN = str.maketrans("يىك", "ییک", "ـ")


def fold(text: str) -> str:
    """In lower case and plain width, without accents or invisible marks, and with digits of any script as ASCII."""
    # Styled letters, such as bold ones, have a case only once they are decomposed.
    signs = unicodedata.normalize("NFKD", text).casefold().translate(PERSIAN)
    return "".join(
        str(unicodedata.decimal(sign, sign)) for sign in signs if unicodedata.category(sign) not in ("Mn", "Cf")
    )


def fold_but(text: str, kept: frozenset[str]) -> str:
    """Folds all but the words whose accents matter."""
    parts = re.split(r"(\w+)", unicodedata.normalize("NFKC", text).lower())
    return "".join(part if part in kept else fold(part) for part in parts)


def words(text: str) -> tuple[str, ...]:
    """The folded words and numbers, without punctuation or emoji. Chinese has no spaces, so each sign is a word."""
    return tuple(WORD.findall(fold(text)))
