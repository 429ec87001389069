"""The words that a typed deck is made of, and which role a misspelt name stands for."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property, lru_cache

from game.roles import ROLES
from handlers.text.catalogue import texts
from handlers.text.reading.words import CHINESE, words

Words = tuple[str, ...]

# In words.
LONGEST_NAME = 8
# In letters. A shorter word is one slip away from too many others.
SHORTEST_SLIP = 5
# How alike a word must be to a name on its own, and to its counterpart in a name of several words.
ALIKE, ALIKE_IN_NAME = 0.82, 0.65


class Vocabulary:
    def __init__(self, languages: tuple[str, ...]) -> None:
        self.languages = languages
        # Words mean a role, a count, or nothing if they only join others.
        self.meanings: dict[Words, str] = {}
        for t in map(texts, languages):
            self.meanings |= {words(word): "" for word in t("deck-joining-words").split(",")}
            for count, listed in enumerate(t("deck-number-words").split(";"), 1):
                self.meanings |= {words(word): str(count) for word in listed.split(",")}
            names = {
                words(name): role
                for role in ROLES
                for name in (t.role(role).plain, *t(f"role-{role}.also").plain.split(","))
            }
            for name, role in (dict(_compounds(names)) | names).items():
                self.meanings[name] = self.meanings[("".join(name),)] = role
        self.words = {word for name in self.meanings for word in name}

    def read(self, typed: Words) -> tuple[int, str | None]:
        """How many of the first words belong together, and their meaning if they have just one.

        The longest reading wins even if it is misspelt, or the halves of `mistic wolf` would be a card each.
        """
        for length in range(min(len(typed), LONGEST_NAME), 0, -1):
            if self._cuts_a_longer_name(typed, length):
                continue
            if (start := typed[:length]) in self.meanings:
                return length, self.meanings[start]
            if _is_spelt(start) and (near := self._one_slip_from(start) or self._alike(start)):
                return length, near.pop() if len(near) == 1 else None
        return 1, None

    def looks_like_one_name(self, first: str, second: str) -> bool:
        """As `aura wolf` does, being the halves of `aura seer` and `alpha wolf`."""
        return (
            any(name[0] == first and self.meanings.get((first,)) == role for name, role in self._pairs[1])
            and any(name[1] == second for name, _ in self._pairs[1])
        ) or (
            any(name[1] == second and self.meanings.get((second,)) == role for name, role in self._pairs[0])
            and any(name[0] == first for name, _ in self._pairs[0])
        )

    @cached_property
    def _pairs(self) -> list[list[tuple[Words, str]]]:
        """The names of two words whose first, and whose second, is the name of another role."""
        pairs = [(name, role) for name, role in self._names.items() if len(name) == 2]
        return [[(name, role) for name, role in pairs if self._names.get((name[at],), role) != role] for at in (0, 1)]

    def _cuts_a_longer_name(self, typed: Words, length: int) -> bool:
        """As `vidente aprendiz` would in `vidente aprendiz de curtidor`."""
        return any(
            typed[:start] in self.meanings and typed[start:end] in self.meanings
            for start in range(1, length)
            for end in range(start + length + 1, min(len(typed), LONGEST_NAME) + 1)
        )

    def _one_slip_from(self, typed: Words) -> set[str]:
        """A letter added, dropped, changed or out of place, wherever the spaces fell."""
        letters = "".join(typed)
        if (letters,) in self.meanings and self.meanings[(letters,)] in ROLES:
            return {self.meanings[(letters,)]}
        return self._slipped(letters) if len(letters) >= SHORTEST_SLIP else set()

    def _slipped(self, letters: str) -> set[str]:
        return {role for form in less_a_letter(letters) for role in self._shortened.get(form, ())}

    def _alike(self, typed: Words) -> set[str]:
        if self.words.issuperset(typed):
            return set()
        names = {name: role for name, role in self._names.items() if len(name) == len(typed)}
        if len(typed) == 1:
            close = {names[(name,)] for name in get_close_matches(typed[0], [name[0] for name in names], cutoff=ALIKE)}
            # A short word that is like one name may be a slip from another.
            return close and close | self._slipped(typed[0])
        return {role for name, role in names.items() if all(map(_resembles, typed, name))}

    @cached_property
    def _names(self) -> dict[Words, str]:
        return {name: role for name, role in self.meanings.items() if role in ROLES and _is_spelt(name)}

    @cached_property
    def _shortened(self) -> dict[str, set[str]]:
        roles = defaultdict(set)
        for name, role in self._names.items():
            for form in less_a_letter("".join(name)):
                roles[form].add(role)
        return roles


vocabulary = lru_cache(maxsize=64)(Vocabulary)


def _compounds(names: dict[Words, str]) -> Iterator[tuple[Words, str]]:
    """A name that holds a base role's name takes any form of it: `alpha wolf` gives `alpha werewolves`."""
    for name, role in names.items():
        for at, word in enumerate(name if _is_spelt(name) else ()):
            if (inner := names.get((word,), role)) != role and ROLES[inner].box == "base":
                yield from (((*name[:at], *form, *name[at + 1 :]), role) for form in names if names[form] == inner)


def _is_spelt(typed: Words) -> bool:
    """Only letters can slip. One digit or Chinese sign more is another meaning."""
    return not re.search(rf"[\d{CHINESE}]", "".join(typed))


def less_a_letter(letters: str) -> set[str]:
    """Includes the whole, so that two words one slip apart always share a form."""
    return {letters[:at] + letters[at + 1 :] for at in range(len(letters) + 1)}


def _resembles(word: str, other: str) -> bool:
    return not set(word).isdisjoint(other) and SequenceMatcher(None, word, other).ratio() >= ALIKE_IN_NAME
