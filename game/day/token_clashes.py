"""Claims that differ about a token: one player says what it was made, and its holder that they saw another."""

from collections.abc import Iterator, Mapping, Sequence

from game.day.claims import Claim
from game.night.rounds import Call
from game.role import Role
from game.roles import ROLES
from game.rules.places import Place
from game.rules.tokens import TOKENS, Token


def disputes(order: Sequence[Call], claims: Mapping[Place, Claim]) -> Iterator[tuple[Place, Place, str]]:
    """Who says that it was laid, its holder, and the token. A copier's hour is not its card's, so it is left out."""
    # Everyone's first look at their own comes at the end of dusk, before any can be moved.
    seen = {
        (seat, fact.kind.token): fact.what
        for seat, claim in claims.items()
        for fact in reversed(claim.facts or ())
        if fact.kind.sees_token and fact.places == (seat,)
    }
    for teller, claim in claims.items():
        role = ROLES[claim.role]
        told = () if role.copies_others else claim.facts or claim.some
        lays = (fact for fact in told if fact.kind.token and not (fact.kind.sees_token or fact.kind.trades))
        for (seat, name), kind in {(seat, fact.kind.token): fact.what for fact in lays for seat in fact.places}.items():
            if seen.get((seat, name), kind) not in (kind, *laid_later(order, role, TOKENS[name])):
                yield teller, seat, name


def laid_later(order: Sequence[Call], role: Role, token: Token) -> list[str]:
    """The kinds that could replace it by the end of dusk. A role that has no kind of its own may lay the plain one."""
    first = next(at for at, call in enumerate(order) if role in call.wakes)
    later = {call.role.name for call in order[first + 1 :] if call.role.dusk and token in call.role.tokens}
    kinds = [kind for kind, effect in token.kinds.items() if later & set(effect.needs)]
    plain = later - {name for effect in token.kinds.values() for name in effect.needs}
    return [*kinds, token.at_first] if plain else kinds
