"""Tokens: whatever the night leaves on a place besides its card. A place holds at most one of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.rules.judgement import Power
from game.rules.places import Place, in_order

# A token's name -> place -> its kind, in the order in which they were laid.
Laid = dict[str, dict[Place, str]]
# The same as all can see it, in the order of the places. In place of the kind, the card that it shows, if any.
Visible = Mapping[str, Mapping[Place, str]]


class Effect(NamedTuple):
    """What one kind of a token does to its holder."""

    # The role that the holder is, whatever their card. One that `keeps_powers` gives way to one that does not.
    makes: str = ""
    keeps_powers: bool = False
    power: Power | None = None
    # It is in a game only if one of these roles is called, and with `bonus` only under that house rule.
    needs: tuple[str, ...] = ()
    bonus: bool = False
    # The holder is asked not to speak by day.
    silences: bool = False
    # For the computers: the holder wins against their own team, and so keeps it secret.
    betrays: bool = False


@dataclass(frozen=True, eq=False)
class Token:
    name: str
    icon: str
    kinds: Mapping[str, Effect] = field(default_factory=lambda: {"": Effect()})
    # All see where it lies. Its kind is known only to those who are told, or look.
    public: bool = True
    shows_card: bool = False
    # It goes wherever the card goes.
    moves: bool = False
    # The card under it cannot be seen or moved.
    shields: bool = False
    # The kind that every player starts with.
    at_first: str = ""

    @lru_cache(maxsize=64)  # noqa: B019
    def kinds_in(self, called: frozenset[str], bonus: bool) -> tuple[str, ...]:
        """Those that a game can have."""
        return tuple(
            kind
            for kind, effect in self.kinds.items()
            if effect.bonus <= bonus and (not effect.needs or any(role in called for role in effect.needs))
        )


# Filled from the roles that bring them, in wake order.
TOKENS: dict[str, Token] = {}


def visible(laid: Laid, face: Callable[[Place], str]) -> Visible:
    """In the order of the places, since the order in which they were laid would say who laid them."""
    return {
        name: {place: face(place) if token.shows_card else "" for place in in_order(laid[name])}
        for name, token in TOKENS.items()
        if token.public and laid.get(name)
    }


def shielded(tokens: Visible) -> tuple[Place, ...]:
    return tuple(place for name, places in tokens.items() if TOKENS[name].shields for place in places)


def face_up(tokens: Visible) -> dict[Place, str]:
    return {place: face for name, faces in tokens.items() if TOKENS[name].shows_card for place, face in faces.items()}


def makers(laid: Mapping[str, Mapping[Place, str]]) -> dict[Place, Effect]:
    """For each seat that a token makes something else, the effect that counts. Of equals, the token laid first."""
    made: dict[Place, Effect] = {}
    for name, kinds in laid.items():
        for seat, kind in kinds.items():
            effect = TOKENS[name].kinds[kind]
            if effect.makes and (seat not in made or made[seat].keeps_powers > effect.keeps_powers):
                made[seat] = effect
    return made
