"""One language's Fluent files. Parsing them all would be a tenth of a cold start, so each text waits until needed.

So does the library, which with its locale data would be another tenth.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent / "locales"
ENTRY = re.compile(r"^([a-z][\w-]*) =(.*(?:\n(?![a-z#]).*)*)", re.MULTILINE)
ATTRIBUTE = re.compile(r"\n +\.([\w-]+) *=")
REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")
VARIABLE = re.compile(r"\{ *\$([\w-]+) *\}")
# One line with only variables to fill in, as most texts are.
PLAIN = re.compile(r" *((?:[^{}\n]|\{ *\$[\w-]+ *\})+)")
DIGITS = {"fa": str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹٬")}


@cache
def source(language: str) -> str:
    return "".join("\n" + path.read_text(encoding="utf-8") for path in sorted((LOCALES / language).glob("*.ftl")))


class Messages:
    """A key is a message's name, or `NAME.ATTRIBUTE`."""

    def __init__(self, language: str) -> None:
        self.language, self.source = language, source(language)
        self._written, self._entry, self._parse = cache(self._part), cache(self._find), cache(self._add)
        # Two threads could otherwise each make a bundle, and what was parsed into one would be lost for good.
        self._parsing = Lock()

    def has(self, key: str) -> bool:
        return bool(self._written(key))

    def digits(self, number: str | int) -> str:
        return str(number).translate(DIGITS.get(self.language, {}))

    def keys(self) -> list[str]:
        entries = ENTRY.findall(self.source)
        keys = (name + end for name, body in entries for end in ("", *(f".{a}" for a in ATTRIBUTE.findall(body))))
        return list(filter(self.has, keys))

    def format(self, key: str, details: Mapping[str, str | int]) -> str:
        """Raises a LookupError if the text, or something that it refers to, is not there."""
        if not self.has(key):
            raise KeyError(key)
        # Only larger numbers are written differently from one locale to the next.
        small = all(isinstance(value, str) or 0 <= value < 1000 for value in details.values())
        if small and (plain := PLAIN.fullmatch(self._written(key))):
            return VARIABLE.sub(lambda found: str(self._shown(details[found[1]])), plain[1])
        return self._by_fluent(key, details)

    def _by_fluent(self, key: str, details: Mapping[str, str | int]) -> str:
        name, _, attribute = key.partition(".")
        with self._parsing:
            self._parse(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(details))
        if errors:
            raise LookupError(key, *errors)
        return str(text)

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        functions: dict[str, Callable[..., Any]] = {"DIGITS": self.digits, "SHOWN": self._shown}
        return FluentBundle([self.language], functions, use_isolating=False)

    def _shown(self, value: object) -> object:
        """A number gets the language's digits. A string may be a name or an id, so it keeps its own."""
        return self.digits(f"{value:,}") if isinstance(value, int) else value

    def _part(self, key: str) -> str:
        name, _, attribute = key.partition(".")
        parts = ["", *ATTRIBUTE.split(self._entry(name))]
        return dict(zip(parts[::2], parts[1::2], strict=True)).get(attribute, "").rstrip(" \n")

    def _find(self, name: str) -> str:
        start = self.source.find(f"\n{name} =") + 1
        return entry[2] if start and (entry := ENTRY.match(self.source, start)) else ""

    def _add(self, name: str) -> None:
        from fluent.runtime import FluentResource

        if body := self._entry(name):
            shown = VARIABLE.sub(r"{ SHOWN($\1) }", body) if self.language in DIGITS else body
            self._bundle.add_resource(FluentResource(f"{name} ={shown}"))
            for reference in set(REFERENCE.findall(body)) - {name}:
                self._parse(reference)


messages = cache(Messages)
