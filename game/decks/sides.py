"""Which monsters a game can have, as everyone can tell from its deck and house rules."""

from collections.abc import Iterable

from game.decks.deck import roles_of
from game.roles import ROLES


def monster_teams(deck: Iterable[str], *, bonus_artifacts: bool = False) -> frozenset[str]:
    """Of its cards, of those whom its cards wake with, and of those whom a token can make."""
    called = {called for role in roles_of(deck) for called in role.wakes_as}
    names = frozenset(role.name for role in called)
    effects = (
        token.kinds[kind] for role in called for token in role.tokens for kind in token.kinds_in(names, bonus_artifacts)
    )
    made = {ROLES[effect.makes] for effect in effects if effect.makes}
    return frozenset(role.team for role in called | made if role.monster)


def may_be_epic(deck: Iterable[str], *, bonus_artifacts: bool = False) -> bool:
    return len(monster_teams(deck, bonus_artifacts=bonus_artifacts)) > 1
