"""The catalogue: a folder of Fluent files for each language, in `locales/`.

Texts are HTML. Whatever is put into one is escaped here, unless it is `Html` already, so users' text stays text.
A text that a language lacks is said in English.
"""

import re
from collections.abc import Iterable
from copy import copy
from functools import cache, cached_property, lru_cache
from html import escape, unescape

from game.roles import ROLES
from game.rules.places import CENTRE, FOURTH
from handlers.text.messages import LOCALES, messages
from handlers.text.names import END_ISOLATE, ISOLATE

LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/common.ftl")))
ENGLISH = "en"
LABEL = re.compile(r"\n(word|button|role)-([\w-]+) = *([^{\n]+)(?=\n)")
TAG = re.compile(r"(<[^>]*>)")
FOLD = "<blockquote expandable>"
# Where a line's text begins. A mark before a quote would be a line of its own.
LINE_START = rf"(?m)^(?:{FOLD})?"
LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
LEFT_TO_RIGHT_ISOLATE = "\u2066"


class Html(str):
    """Markup that we made."""

    __slots__ = ()

    @property
    def plain(self) -> str:
        """For buttons, pop-ups and terminals."""
        return unescape(TAG.sub("", self))


def html(text: str) -> Html:
    """A slash is escaped too, so that only our own texts hold anything that we take for a command."""
    return text if isinstance(text, Html) else Html(escape(text, quote=False).replace("/", "&#47;"))


def joined(separator: str, parts: Iterable[str | None]) -> Html:
    """Leaves out the empty parts."""
    return Html(separator.join([html(part) for part in parts if part]))


def lines(*parts: str | None) -> Html:
    return joined("\n", parts)


@lru_cache(maxsize=256)
def supported(code: str) -> str:
    """Our language for a Telegram language code such as `pt-br`, or nothing."""
    return next((name for name in (code.lower(), code.lower().partition("-")[0]) if name in LANGUAGES), "")


class Texts:
    # Where there is a text named KEY--EDITION for one of these, the first such stands in for KEY.
    editions: tuple[str, ...] = ()
    right_to_left = False

    def __init__(self, language: str) -> None:
        self.language = language
        self._own = messages(language)
        self._format = lru_cache(maxsize=4096, typed=True)(self._format_afresh)
        self.right_to_left = self("direction") == "rtl"

    def __call__(self, key: str, /, **details: str | int) -> Html:
        return self._format(key, **details)

    def edition(self, editions: tuple[str, ...]) -> "Texts":
        return _edition(self.language, editions) if editions else _load(self.language)

    def _format_afresh(self, key: str, /, **details: str | int) -> Html:
        name, dot, attribute = key.replace("_", "-").partition(".")
        # An edition that only English has still counts: the text that it stands in for may be untrue of this game.
        stand_ins = (f"{name}--{edition}{dot}{attribute}" for edition in self.editions)
        key = next(filter(self.has, stand_ins), name + dot + attribute)
        safe = {name: str(html(value)) if isinstance(value, str) else value for name, value in details.items()}
        try:
            return Html(self._own.format(key, safe))
        except LookupError:
            text = messages(ENGLISH).format(key, safe)
        if self.right_to_left:
            text = re.sub(".*[A-Za-z].*", rf"{LEFT_TO_RIGHT_ISOLATE}\g<0>{END_ISOLATE}", text)
        return Html(text)

    def has(self, key: str) -> bool:
        key = key.replace("_", "-")
        return self._own.has(key) or messages(ENGLISH).has(key)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What other buttons say, for which no name may be mistaken. Read from the source, as parsing is slow."""
        labels = [self("centre", number=int(place[1:])).plain for place in (*CENTRE, FOURTH)]
        sources = (messages(language).source for language in dict.fromkeys((ENGLISH, self.language)))
        found = {(kind, name): label for source in sources for kind, name, label in LABEL.findall(source)}
        for (kind, name), label in found.items():
            if kind != "role":
                labels += [label, re.sub(r"^\W+", "", label)]
            elif role := ROLES.get(name.replace("-", "_")):
                labels.append(role.icon + label)
        return tuple(labels)

    def digits(self, number: str | int) -> Html:
        """For a number that stands alone, or that we have laid out. One that is put into a text needs no help."""
        return html(self._own.digits(number))

    def role(self, name: str) -> Html:
        return self(f"role-{name}")

    def card(self, name: str) -> Html:
        """A role with its icon."""
        return Html(f"{ROLES[name].icon}\u00a0{self.role(name)}")

    def listed(self, parts: Iterable[str], word: str = "and") -> Html:
        *others, last = (*parts,) or ("",)
        return self(f"list-{word}", others=self.commas(others), last=last) if others else html(last)

    def commas(self, parts: Iterable[str]) -> Html:
        return joined(self("list-comma"), parts)

    def duration(self, seconds: int) -> Html:
        if seconds >= 3600 and seconds % 3600 == 0:
            return self("hours", count=seconds // 3600)
        return self("seconds", count=seconds) if seconds % 60 else self("minutes", count=seconds // 60)

    def page(self, *paragraphs: str | None) -> Html:
        """A whole message. Telegram takes a line's direction from its first letter, which may be a name's."""
        text = joined("\n\n", paragraphs)
        if self.right_to_left:
            return Html(re.sub(f"{LINE_START}(?=.)", rf"\g<0>{RIGHT_TO_LEFT_MARK}", text))
        return (
            Html(re.sub(f"{LINE_START}(?=.*{ISOLATE})", rf"\g<0>{LEFT_TO_RIGHT_MARK}", text))
            if ISOLATE in text
            else text
        )


@cache
def _load(language: str) -> Texts:
    return Texts(language)


@cache
def _edition(language: str, editions: tuple[str, ...]) -> Texts:
    t = copy(_load(language))
    t.editions, t._format = editions, lru_cache(maxsize=1024, typed=True)(t._format_afresh)
    return t


@lru_cache(maxsize=256)
def texts(*wishes: str) -> Texts:
    """The first of these languages that we have, or English."""
    return _load(next(filter(None, map(supported, wishes)), ENGLISH))
