"""What everyone knows by day, and where the claims say that cards went."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.computer.levels import SKILLS, Skill
from game.computer.style import Weights
from game.computer.weights import TRAINED
from game.day.claims import Claim
from game.day.clashes import Clash, clashes
from game.decks.deck import SPARE, Deck, deck_of, fourth_card, in_wake_order, roles_of
from game.facts import Fact
from game.night.dawn import Dawn
from game.night.rounds import Call, calls
from game.players import Level
from game.role import Copy
from game.roles import HOURS, ROLES
from game.rules.places import CENTRE, FOURTH, SEATS, Place
from game.rules.script import USUAL_SETUP, Setup, silenced
from game.rules.tokens import Effect, Visible, face_up, shielded
from game.table.views import GameView

# An hour after every role's.
DAWN = 1000


class Move(NamedTuple):
    """Cards that someone says they moved. `hour` is a position in the wake order."""

    hour: int
    seat: Place
    fact: Fact


@dataclass(frozen=True)
class Board:
    deck: Deck
    setup: Setup = field(default=USUAL_SETUP, hash=False)
    tokens: Visible = field(default_factory=dict, hash=False)
    # Oldest first.
    claims: Mapping[Place, Claim] = field(default_factory=dict, hash=False)
    # People are less predictable than computers.
    people: tuple[Place, ...] = ()
    # The yardstick in simulations: monsters and helpers are known to claim a random village role, with a random story.
    random_liars: bool = False
    level: Level = "hard"
    # How everyone lies, and is known to. Only training changes them.
    weights: Weights = field(default=TRAINED, hash=False, repr=False)

    @classmethod
    def of(cls, view: GameView) -> "Board":
        people = tuple(seat for seat, player in view.players.items() if not player.computer)
        return cls(view.deck, view.setup, view.tokens, view.claims, people, level=view.settings.level)

    @classmethod
    def after(cls, dawn: Dawn) -> "Board":
        """What all could see of a night, for a game that is over or was never at a table."""
        return cls(deck_of(dawn.deal), dawn.setup, dawn.visible)

    @property
    def skill(self) -> Skill:
        return SKILLS[self.level]

    @cached_property
    def shields(self) -> tuple[Place, ...]:
        return shielded(self.tokens)

    @cached_property
    def face_up(self) -> Mapping[Place, str]:
        return face_up(self.tokens)

    @cached_property
    def changeable(self) -> tuple[Place, ...]:
        """The seats with a token that may have made them something else."""
        return self._may_be_under(lambda effect: bool(effect.makes or effect.betrays))

    @cached_property
    def maybe_mute(self) -> tuple[Place, ...]:
        """The seats that have made no claim, and that the script forbids to speak, or a token may."""
        seats = (*self.silenced, *self._may_be_under(lambda effect: effect.silences))
        return tuple(seat for seat in seats if seat not in self.claims)

    @cached_property
    def silenced(self) -> set[Place]:
        return silenced(self.setup.script)

    @cached_property
    def intricate(self) -> bool:
        """Something in the game can make a good vote of one that hits a friend, or a bad one of one that hits a foe."""
        powers = [power for name in self.faces if (power := ROLES[name].power)]
        hidden = any(not token.public for name in self.faces for token in ROLES[name].tokens)
        return hidden or any(power.sways or power.goal or power.overrules or power.joins for power in powers)

    def _may_be_under(self, wanted: Callable[[Effect], bool]) -> tuple[Place, ...]:
        tokens = (token for name in self.faces for token in ROLES[name].tokens)
        called = frozenset(call.role.name for call in self.calls)
        able = (each for each in tokens if any(wanted(each.kinds[kind]) for kind in each.kinds_in(called, True)))
        return tuple(
            seat for token in able for seat in (self.tokens.get(token.name, ()) if token.public else self.seats)
        )

    @cached_property
    def computers(self) -> tuple[Place, ...]:
        return tuple(seat for seat in self.seats if seat not in self.people)

    @cached_property
    def unheard(self) -> tuple[Place, ...]:
        """The computers that are sure to make a claim, and have yet to."""
        return tuple(seat for seat in self.computers if seat not in (*self.claims, *self.maybe_mute))

    @cached_property
    def seats(self) -> tuple[Place, ...]:
        return SEATS[: len(self.deck) - SPARE]

    @cached_property
    def fourth(self) -> dict[Place, str]:
        return {FOURTH: card} if (card := fourth_card(self.deck)) else {}

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return (*self.seats, *CENTRE, *self.fourth)

    @cached_property
    def roles(self) -> Deck:
        return tuple(dict.fromkeys(self.deck))

    @cached_property
    def faces(self) -> Deck:
        return in_wake_order({*self.deck, *self.fourth.values()})

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        return calls(roles_of(self.deck), self.setup.script)

    @cached_property
    def laid_by(self) -> dict[str, tuple[Place, ...]]:
        """For each role that lays tokens for all to see, the places where they lie."""
        return {
            name: tuple(place for token in laid for place in self.tokens.get(token.name, ()))
            for name in self.roles
            if (laid := [token for token in ROLES[name].tokens if token.public and not token.at_first])
        }

    @cached_property
    def surely_seated(self) -> Deck:
        """The roles that alone can have laid a token which is there."""
        tokens = [token for name in self.roles for token in ROLES[name].tokens]
        laid = (name for name, places in self.laid_by.items() if places)
        return tuple(name for name in laid if all(tokens.count(token) == 1 for token in ROLES[name].tokens))

    @cached_property
    def moves(self) -> list[Move]:
        return [move for move in self._told if move.fact.kind.moves]

    @cached_property
    def trades(self) -> list[Move]:
        """Of tokens."""
        return [move for move in self._told if move.fact.kind.trades]

    @cached_property
    def _told(self) -> list[Move]:
        """In the order of the night."""
        told = (
            Move(hour, seat, fact)
            for seat, claim in self.claims.items()
            for hour, fact in timed(claim.role, claim.facts or ())
        )
        return sorted(move for move in told if move.fact.kind.moves or move.fact.kind.trades)

    @cached_property
    def clashes(self) -> tuple[Clash, ...]:
        return clashes(self.deck, self.claims, self.setup.script)

    def with_claim(self, seat: Place, claim: Claim) -> "Board":
        others = {other: said for other, said in self.claims.items() if other != seat}
        return replace(self, claims=others | {seat: claim})

    def before(self, seat: Place) -> dict[Place, Claim]:
        """The claims that were on the board when this seat made its own."""
        tellers = list(self.claims)
        return {other: self.claims[other] for other in tellers[: tellers.index(seat) if seat in tellers else None]}


def timed(card: str, facts: Iterable[Fact]) -> Iterator[tuple[int, Fact]]:
    hour = HOURS[card]
    for fact in facts:
        yield hour, fact
        if fact.kind.copies and (ROLES[fact.what].copy is Copy.AFTERWARDS or ROLES[card].stands_in):
            hour = HOURS[fact.what]
