"""Which of a deck's roles give hidden tokens, such as Marks, and when."""

from collections.abc import Sequence

from game.decks.deck import Deck
from game.night.rounds import Call
from game.role import Part, Role
from game.roles import ROLES
from game.rules.tokens import Effect


class Givers:
    def __init__(self, calls: Sequence[Call], deck: Deck) -> None:
        # For each of them, its hour and the kinds that come of its call.
        self.roles = {
            call.role: (hour, kinds)
            for hour, call in enumerate(calls)
            if call.changes & (Part.MARKS | Part.VICTIM) and not call.copy and (kinds := _kinds(call.role))
        }
        # For each kind, the cards that can give it and the last hour at which they do.
        self.cards: dict[str, set[str]] = {}
        self.last_hour: dict[str, int] = {}
        for role, (hour, kinds) in self.roles.items():
            for kind in kinds:
                self.cards.setdefault(kind, set()).update(card for card in deck if role in ROLES[card].wakes_as)
                self.last_hour[kind] = hour
        # Those whose token may give its holder a reason to lie, and the names of those that choose as a group.
        self.turning = {
            role
            for role, (_, kinds) in self.roles.items()
            if any(each.makes or each.betrays for each in kinds.values())
        }
        self.agreeing = {call.role.name for call in calls if Part.VICTIM in call.changes and call.role.then}


def _kinds(role: Role) -> dict[str, Effect]:
    """At dusk, a role with no kind of its own gives the one that all start with."""
    hidden = [token for token in role.tokens if not token.public]
    kinds = ((kind, effect) for token in hidden for kind, effect in token.kinds.items())
    own = {kind: effect for kind, effect in kinds if role.name in effect.needs or (effect.makes and not effect.needs)}
    return own or {token.at_first: token.kinds[token.at_first] for token in hidden if token.at_first and role.dusk}
