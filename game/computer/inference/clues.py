"""What a seat's facts say about the other cards. Clues only steer the search: every night is still played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import prod, sqrt
from typing import Any, NamedTuple

from game.computer.board import Board
from game.computer.inference.moves import Mover, told_mover
from game.computer.talk.story import Truth
from game.day.claims import Claim
from game.decks.deck import Deck
from game.facts import Event, Fact, origin, own
from game.night.meetings import Sleeper, is_shown
from game.night.replay import Night
from game.night.rounds import Call
from game.role import Part
from game.roles import ROLES
from game.rules.places import Place
from game.rules.tokens import TOKENS

# How often a meeting finds a player to have done other than their role usually does.
UNUSUAL = 0.02
# How often a hidden token changes between two looks at it, and between its being given and a look.
TRADED, REPLACED = 0.003, 0.1


class Sighting(NamedTuple):
    """The card at a place was one of these as that hour began."""

    hour: int
    place: Place
    faces: frozenset[str]


class Meeting(NamedTuple):
    host: Place
    role: str
    who: str
    met: tuple[Place, ...]

    def fit(self, seat: Place, sleeper: Sleeper) -> float:
        """The chance that the meeting goes as told for such a player. It is 0 only if nothing they do would help."""
        named = seat in self.met
        if seat == self.host or is_shown(self.role, sleeper, self.who) == named:
            return 1.0
        otherwise = sleeper._replace(restless=not sleeper.restless)
        return UNUSUAL * (sleeper.card == sleeper.acting and is_shown(self.role, otherwise, self.who) == named)


class Account(NamedTuple):
    """One seat's whole night. An hour is a position among the board's calls."""

    seat: Place
    facts: tuple[Fact, ...]
    sleeper: Sleeper
    movers: list[Mover]
    sightings: list[Sighting]
    meetings: list[Meeting]
    # The kinds of hidden token that it first saw, by place; and those that it gave or saw given, with the hour.
    tokens: dict[Place, str]
    given: dict[Place, tuple[int, str]]
    # The kinds of which it has met every holder.
    holders: dict[str, tuple[Place, ...]]

    @classmethod
    def of(cls, board: Board, seat: Place, card: str, facts: tuple[Fact, ...]) -> "Account":
        account = cls(seat, facts, Sleeper.of(card, facts), [], [], [], {}, {}, {})
        moves: dict[int, list[Fact]] = defaultdict(list)
        trades: list[Fact] = []
        looked = -1, ""
        for hour, fact in _Timed(board, seat).hours(Claim(card, own(facts))):
            if fact.kind.moves:
                moves[hour].append(fact)
                account.movers.append(told_mover(hour, fact))
            elif fact.kind.looks:
                faces = _passed_round(board, hour, fact.what)
                account.sightings.append(Sighting(hour, origin(fact.places[0], moves[hour]), faces))
            elif fact.kind.trades:
                trades.append(fact)
            elif fact.kind.sees_token:
                account.tokens.setdefault(origin(fact.places[0], trades), fact.what)
                looked = hour, fact.what
            elif fact.kind.meets and looked[0] == hour:
                # A meeting that comes of a look at one's token is of all who hold that kind.
                account.holders[looked[1]] = (seat, *fact.places)
                account.tokens.update(dict.fromkeys(fact.places, looked[1]))
            elif fact.kind.meets and _goes_by_role(account.sleeper.acting, fact.what, board.roles):
                account.meetings.append(Meeting(seat, account.sleeper.acting, fact.what, fact.places))
            elif fact.kind.token and fact.what and TOKENS[fact.kind.token].at_first:
                account.given.update(dict.fromkeys(fact.places, (hour, fact.what)))
        return account

    def agreement(self, other: "Account", at_least: float) -> float:
        """How well each fits the other's meetings, and the tokens that it saw."""
        pairs = ((self, other), (other, self))
        fits = (meeting.fit(guest.seat, guest.sleeper) for host, guest in pairs for meeting in host.meetings)
        return prod(max(fit, at_least) for fit in fits) * min(self._token_fit(other), other._token_fit(self))

    def _token_fit(self, other: "Account") -> float:
        def denied(place: Place, kind: str) -> bool:
            return kind in self.holders and place not in self.holders[kind]

        if any(self.tokens.get(place, kind) != kind or denied(place, kind) for place, kind in other.tokens.items()):
            return TRADED
        return REPLACED if any(denied(place, kind) for place, (_, kind) in other.given.items()) else 1


class _Timed(Truth):
    """Plays a claim, to find the call at which each of its facts came."""

    def hours(self, claim: Claim) -> list[tuple[int, Fact]]:
        self.now, self.timed = 0, list[tuple[int, Fact]]()
        self.picks(claim)
        return self.timed + [(self.now, fact) for fact in (claim.facts or ())[len(self.timed) :]]

    def called(self, night: Night[Any], call: Call) -> None:
        super().called(night, call)
        self.now = self.board.calls.index(call)

    def noted(self, night: Night[Any], event: Event) -> None:
        super().noted(night, event)
        if not event.fact.kind.received:
            self.timed.append((self.now, event.fact))


@lru_cache(maxsize=256)
def _goes_by_role(host: str, who: str, roles: Deck) -> bool:
    """A meeting of those who hold some token says nothing of their cards."""
    return any(is_shown(host, Sleeper(role, role, True), who) for role in roles)


def _passed_round(board: Board, hour: int, face: str) -> frozenset[str]:
    """With those of any group that it has changed cards with by then, which no one seat's turn shows."""
    groups = (call.wakes for call in board.calls[:hour] if call.role.then and Part.PLAYERS in call.changes)
    return frozenset([face, *(role.name for group in groups if ROLES[face] in group for role in group)])


def is_usual(kind: str) -> bool:
    return any(kind == token.at_first for token in TOKENS.values())


def jointly(chances: Sequence[float]) -> float:
    """Roughly the chance of all the sightings. It is more than their product, since one move may explain several."""
    return sqrt(prod(chances) * min(chances, default=1))


def in_order(movers: Iterable[Mover]) -> tuple[Mover, ...]:
    """A move that a group made together comes once."""
    return tuple(sorted(dict.fromkeys(movers), key=lambda mover: mover.hour))
