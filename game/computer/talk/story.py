"""Making up a night, and how likely someone was to make up a given one.

A story is the claimed role's own code, played for one seat, with a weighted pick wherever it would have chosen or
seen something. The same picks serve the liar and whoever listens.
"""

from collections.abc import Callable, Mapping, Sequence
from math import prod
from random import Random
from typing import Any, TypeVar

from game.computer.board import Board
from game.computer.choices import chosen, odds
from game.day.claims import Claim, truth
from game.facts import RESTLESS, Event, Fact
from game.night.alone import before_shields, faces_for, night_alone
from game.night.replay import Answers, Night
from game.night.rounds import Call
from game.role import Part, Role
from game.roles import HOURS, ROLES
from game.rules.places import Place
from game.rules.questions import Choice, Observation, Question
from game.rules.team import Aim
from game.teams import TEAMS

Picked = TypeVar("Picked")


# How many players a made-up meeting shows: of the restless, of a team's monsters, and of anyone else.
RESTLESS_MET, MONSTERS_MET, OTHERS_MET = 2.5, 0.3, 1
# Nobody is named in one more often than this.
MET_AT_MOST = 0.5
# How seldom a story has its teller pass.
PASSES = 0.01


class Unlike(Exception):
    """The story has parted from the claim."""


class Story(Answers):
    """A story with no craft in it: any village role, any choice, any face."""

    def __init__(self, board: Board, seat: Place) -> None:
        self.board, self.teller = board, seat
        self.chance: Random | None = None
        self.ahead: tuple[Fact, ...] = ()
        self.hour = 0
        self._picks: list[float] = []

    def invent(self, chance: Random) -> Claim:
        self.chance = chance
        role = self._pick(self.covers(), "")
        return truth(role, self._tell(role))

    def rate(self, claim: Claim, picks: Sequence[float] = ()) -> float:
        """The chance of inventing this claim. `picks` saves playing its night, if they are known."""
        covers = self.covers()
        cover = covers.get(claim.role, 0) / sum(covers.values())
        return cover and prod(picks or self.picks(claim), start=cover)

    def picks(self, claim: Claim) -> list[float]:
        """The chance of each pick in the claim's night, once its role is chosen."""
        self._picks, self.ahead = [1.0], claim.facts or ()
        try:
            if claim.facts is not None:
                self._tell(claim.role)
        except Unlike:
            return [0.0]
        return [0.0] if self.ahead else self._picks

    def covers(self) -> Mapping[str, float]:
        village = [role for role in self.board.roles if ROLES[role].aim is Aim.HUNT]
        return dict.fromkeys(village or self.board.roles, 1.0)

    def targets(self, question: Question) -> Mapping[Choice, float]:
        return odds(question.options)

    def sights(self, night: Night[Any], place: Place) -> Mapping[str, float]:
        return dict.fromkeys(self.board.faces, 1.0)

    def findings(self, night: Night[Any], observation: Observation, claimed: str) -> Mapping[str, float]:
        return dict.fromkeys(observation.options, 1.0)

    def company(self, night: Night[Any], who: str, other: Place) -> float:
        """The chance that a meeting names this player."""
        usual = RESTLESS_MET if who == RESTLESS else MONSTERS_MET if who in TEAMS else OTHERS_MET
        return min(MET_AT_MOST, usual / (len(night.seats) - 1))

    def _tell(self, role: str) -> tuple[Fact, ...]:
        board = self.board
        return night_alone(board.deck, board.setup, self.teller, ROLES[role], self).play(board.calls).facts(self.teller)

    def called(self, night: Night[Any], call: Call) -> None:
        self.hour = HOURS.get(call.role.name, self.hour)
        if self.board.shields and not before_shields(night, call):
            self._lay_shields(night, call.role)

    def _lay_shields(self, night: Night[Any], role: Role) -> None:
        """For whoever lays one, the shields that are there now were not there yet."""
        night.shields = set() if Part.SHIELDS in role.changes else set(self.board.shields)
        if role.copies_others and len(self.ahead) > 1:
            # She may have shielded the very card that she copied.
            copied, then, *_ = self.ahead
            if copied.kind.copies and Part.SHIELDS in ROLES[copied.what].changes and then.places == copied.places:
                night.shields -= set(copied.places)

    def choose(self, night: Night[Any], question: Question) -> Choice:
        if question.kind == "chance":
            return question.options[0]
        if question.idle:
            return ()
        choice = chosen(question, self.ahead, night.script)
        if not self.chance and not choice and question.kind == "may":
            self._picks.append(PASSES)
            return ()
        return self._pick(self.targets(question), choice)

    def show(self, night: Night[Any], seat: Place, place: Place) -> Role:
        sights = self.sights(night, place)
        if (role := night.acting[seat]).copies_others:
            sights = {face: sights[face] for face in faces_for(night, seat, list(sights))}
        seen = ROLES[self._pick(sights, self._next_seen())]
        if role.copies_others and Part.SHIELDS in seen.changes:
            self._lay_shields(night, seen)
        return seen

    def observe(self, night: Night[Any], observation: Observation) -> str:
        first = self.ahead[0] if self.ahead else Fact("")
        claimed = first.what if first.what in observation.options else "".join(first.places[:1])
        return self._pick(self.findings(night, observation, claimed), claimed)

    def _next_seen(self) -> str:
        return self.ahead[0].what if self.ahead else ""

    def find(self, night: Night[Any], seat: Place, who: str, wanted: Callable[[Place], bool]) -> tuple[Place, ...]:
        named = self.ahead[0].places if self.ahead else ()
        shares = {other: self.company(night, who, other) for other in night.seats if other != seat}
        return tuple(
            other for other, share in shares.items() if self._pick({True: share, False: 1 - share}, other in named)
        )

    def noted(self, night: Night[Any], event: Event) -> None:
        if not self.chance and not event.fact.kind.received:
            if self.ahead[:1] != (event.fact,):
                raise Unlike
            self.ahead = self.ahead[1:]

    def _pick(self, weights: Mapping[Picked, float], claimed: Picked) -> Picked:
        if self.chance:
            return self.chance.choices(list(weights), list(weights.values()))[0]
        if claimed not in weights:
            raise Unlike
        self._picks.append(weights[claimed] / sum(weights.values()))
        return claimed


class Truth(Story):
    """Rates only the choices in a claim: the chance that its role would have made them."""

    def covers(self) -> Mapping[str, float]:
        return dict.fromkeys(self.board.roles, 1.0)

    def rate(self, claim: Claim, picks: Sequence[float] = ()) -> float:
        return super().rate(claim, picks) * len(self.board.roles)

    def sights(self, night: Night[Any], place: Place) -> Mapping[str, float]:
        return {fact.what: 1.0 for fact in self.ahead[:1] if fact.kind.looks}

    def findings(self, night: Night[Any], observation: Observation, claimed: str) -> Mapping[str, float]:
        return {claimed: 1.0} if claimed in observation.options else {}

    def find(self, night: Night[Any], seat: Place, who: str, wanted: Callable[[Place], bool]) -> tuple[Place, ...]:
        return self.ahead[0].places if self.ahead else ()
