"""How a player chooses at night. Computers act by these odds and reason by them too."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from game.facts import Fact
from game.role import Part, Role
from game.roles import ROLES
from game.rules.places import CENTRE
from game.rules.questions import PASS, Choice, Question
from game.table.views import Ask

# How often an optional action is let go. A computer does so only if its wake is lost.
PERSON_PASSES, COMPUTER_PASSES = 0.1, 0.002
# How much likelier a centre card is to be picked than a player, given the choice: two looks tell more than one.
CENTRE_LIKING = 4
# The house rule's action. It is only ever a look, and may be followed by the role's own move at the same place.
HOUSE_LOOK = "lone_wolf"
CARDS = Part.PLAYERS | Part.CENTRE


def act(ask: Ask, chance: Random) -> str:
    """Any word but a pass: a choice that followed a rule would tell the others where to look."""
    words = [word for word in ask.words if word != PASS]
    return chance.choices(words, list(map(_liking, words)))[0]


@lru_cache(maxsize=1024)
def odds(options: tuple[Choice, ...]) -> dict[Choice, float]:
    """The chance of each option when it is picked one word at a time."""
    uses = Counter(word for option in options for word in option)
    whole = sum(map(_liking, uses))
    return {option: sum(_liking(word) / uses[word] for word in option) / whole for option in options}


def _liking(word: str) -> float:
    return CENTRE_LIKING if word in CENTRE else 1


def may_move(role: Role, script: Mapping[str, Choice]) -> bool:
    return bool(role.timing(script).changes & CARDS)


def chosen(question: Question, facts: Sequence[Fact], script: Mapping[str, Choice]) -> Choice:
    """The option that would lead to these facts next, or () if none would."""
    # A meeting names players too, but comes of no choice.
    if not facts or (kind := facts[0].kind).meets or (question.action == HOUSE_LOOK and not kind.looks):
        return ()
    # A seat may wake as two roles, and pass as the one that moves nothing.
    role = ROLES.get(question.action)
    if kind.moves and role and not may_move(role, script):
        return ()
    # Everyone looks at their own token, and a look at another's is an action apart from the role's.
    if kind.sees_token and (facts[0].places == (question.seat,) or role):
        return ()
    # A choice of what to swap names cards, or a token in the plural.
    in_first = (*facts[0].places, facts[0].what, "cards" if kind.moves else f"{kind.token}s" if kind.trades else "")
    for option in question.options:
        if option[0] in in_first and (len(option) == 1 or set(option) <= _next_places(facts, len(option))):
            return option
    return ()


def _next_places(facts: Sequence[Fact], count: int) -> set[str]:
    return set(list(dict.fromkeys(place for fact in facts for place in fact.places))[:count])
