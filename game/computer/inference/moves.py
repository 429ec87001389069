"""Where a card may have come from, given the moves that were told and the roles that may have moved unseen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from game.computer.board import Board
from game.computer.choices import odds
from game.facts import Fact, is_restless, origin
from game.night.meetings import BYSTANDER
from game.night.replay import Answers, Night
from game.role import Role
from game.rules.places import CENTRE, FEWEST, FOURTH, SEATS, Place
from game.rules.questions import Choice, Question
from game.rules.script import Instruction, Setup
from game.rules.tokens import TOKENS
from game.turn import Turn

# For each place, the chance that the card came from there.
Sources = Mapping[Place, float]


class Way(NamedTuple):
    """One way to play a turn."""

    words: Choice
    chance: float
    # Each place whose card changes, and where its new card was.
    moved: tuple[tuple[Place, Place], ...]


@dataclass(frozen=True, eq=False)
class Mover:
    """A turn that may move cards. The places that it never touches are left out."""

    hour: int
    sources: Mapping[Place, Sources]
    # By the words that they begin with. A move that was told has none.
    ways: Mapping[Choice, Sequence[Way]]


@lru_cache(maxsize=64)
def is_busy(role: Role) -> bool:
    """Whether its turn usually sees or moves a card. One that needs a script is taken to."""
    night = Night(dict.fromkeys((*SEATS[:FEWEST], *CENTRE, FOURTH), role), _Run(()))
    if role.copies_others or role.follows or any(isinstance(thing, Instruction) for thing in role.brings):
        return True
    if role.wake:
        night.acting = dict.fromkeys(night.seats, BYSTANDER)
        _wake(night, SEATS[0], role)
    return is_restless(night.facts(SEATS[0]))


@lru_cache(maxsize=1024)
def told_mover(hour: int, fact: Fact) -> Mover:
    return Mover(hour, {place: {origin(place, [fact]): 1.0} for place in fact.places}, {})


def hidden_mover(board: Board, hour: int, seat: Place, role: Role) -> Mover:
    return _hidden_mover(board.places, board.shields, tuple(board.setup.script.items()), hour, seat, role)


@lru_cache(maxsize=256)
def _hidden_mover(
    places: tuple[Place, ...],
    shields: tuple[Place, ...],
    script: tuple[tuple[str, Choice], ...],
    hour: int,
    seat: Place,
    role: Role,
) -> Mover:
    ways: dict[Choice, list[Way]] = {}
    sources: dict[Place, dict[Place, float]] = {}
    for way in _ways(dict.fromkeys(places, role), shields, Setup(False, dict(script)), seat):
        words, chance, moved = way
        for length in range(len(words)):
            ways.setdefault(words[: length + 1], []).append(way)
        for place, source in moved:
            chances = sources.setdefault(place, {place: 1.0})
            chances[place] = max(0, chances[place] - chance)
            chances[source] = chances.get(source, 0) + chance
    return Mover(hour, sources, ways)


def _wake(night: "Night[_Run]", seat: Place, role: Role) -> None:
    night.tokens = {name: dict.fromkeys(night.seats, each.at_first) for name, each in TOKENS.items() if each.at_first}
    if role.wake:
        role.wake(Turn(night, seat, role, 0))


def _ways(deal: Mapping[Place, Role], shields: Sequence[Place], setup: Setup, seat: Place) -> Iterator[Way]:
    """Plays the seat's turn by itself, once for each run of choices."""
    role, waiting = deal[seat], [_Run(())]
    while waiting and role.wake:
        night = Night(deal, run := waiting.pop(), setup)
        night.shields.update(shields)
        _wake(night, seat, role)
        waiting += map(_Run, run.others)
        moved = tuple([(place, card) for place, card in night.cards.items() if place != card])
        yield Way(sum(run.made, ()), run.chance, moved)


class _Run(Answers):
    """Begins with the given choices, then takes each first option and notes the others."""

    def __init__(self, begins: tuple[Choice, ...]) -> None:
        self.begins, self.chance = begins, 1.0
        self.made: list[Choice] = []
        self.others: list[tuple[Choice, ...]] = []

    def choose(self, night: Night[Any], question: Question) -> Choice:
        if len(self.made) < len(self.begins):
            choice = self.begins[len(self.made)]
        else:
            choice, *others = question.options
            self.others += [(*self.made, other) for other in others]
        self.made.append(choice)
        self.chance *= odds(question.options)[choice]
        return choice


@lru_cache(maxsize=4096)
def sources_of(place: Place, movers: tuple[Mover, ...]) -> Sources:
    """Where the card that is at a place after these turns lay before them."""
    if not movers:
        return {place: 1.0}
    first, before = movers[0].sources, dict[Place, float]()
    for between, chance in sources_of(place, movers[1:]).items():
        if between in first:
            for source, share in first[between].items():
                before[source] = before.get(source, 0) + chance * share
        else:
            before[between] = before.get(between, 0) + chance
    return before
