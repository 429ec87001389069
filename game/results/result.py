"""A finished game. Nothing in it is secret any more."""

from typing import Literal, NamedTuple

from game.day.claims import Claim, is_true
from game.day.talk import Talk, claims_of
from game.frozen import Frozen
from game.night.dawn import Dawn
from game.players import Level, Player, seated, without
from game.results.evening import Evening
from game.roles import ROLES
from game.rules.judgement import Ruling
from game.rules.places import Place, in_order
from game.verdict import Verdict, Votes, grounds, verdict_of

How = Literal["played", "cancelled", "expired", "deserted", "silenced", "unheard", "stopped"]


class Hunch(NamedTuple):
    seat: Place
    round: int
    guess: Place


class Reason(NamedTuple):
    """Why a computer voted as it did. `why` names a text, and `percent` is how sure it was."""

    why: str
    percent: int = 0


class Result(Frozen):
    players: tuple[Player, ...]
    dawn: Dawn
    votes: Votes
    verdict: Verdict
    rulings: tuple[Ruling, ...] = ()
    # What each player won or lost by, as `verdict.grounds` gives it.
    grounds: dict[Place, str] = {}
    # The teams of those who were not of their role's, and those whose vote counted twice.
    joined: dict[Place, str] = {}
    twice: tuple[Place, ...] = ()
    epic: bool = False
    talk: Talk = ()
    hunches: tuple[Hunch, ...] = ()
    reasons: dict[Place, Reason] = {}
    # At which the computers played, if any did.
    level: Level = "hard"

    @classmethod
    def of(cls, players: tuple[Player, ...], dawn: Dawn, votes: Votes) -> "Result":
        judged = dawn.judgement(votes)
        return cls(
            players=players,
            dawn=dawn,
            votes=votes,
            verdict=verdict_of(judged),
            rulings=tuple(judged.rulings),
            grounds=grounds(judged),
            joined={seat: team for seat, team in judged.teams.items() if team != ROLES[judged.roles[seat]].team},
            twice=in_order(judged.twice),
            epic=judged.epic,
        )

    @property
    def seated(self) -> dict[Place, Player]:
        return seated(self.players)

    @property
    def claims(self) -> dict[Place, Claim]:
        return claims_of(self.talk)

    def role(self, seat: Place) -> str:
        """What the seat was judged as."""
        return next((r.becomes for r in self.rulings if r.seat == seat and r.becomes), self.dawn.roles[seat])

    def team(self, seat: Place) -> str:
        return self.joined.get(seat, ROLES[self.role(seat)].team)

    @property
    def monsters(self) -> tuple[Place, ...]:
        return tuple(seat for seat in self.seated if ROLES[self.role(seat)].monster)

    def told_the_truth(self, seat: Place) -> bool:
        return is_true(self.claims[seat], self.dawn.deal[seat], self.dawn.facts(seat))


class Ending(Frozen):
    """How a game left the table."""

    id: str
    why: How
    at: int
    players: tuple[Player, ...]
    result: Result | None = None
    delivered: bool = False
    # The group cannot be written to, so the players are told one by one.
    private: bool = False
    # The cards were out, so the players may be waiting in their private chats.
    dealt: bool = False
    # The seats that asked for a review, and how often each has asked for it again.
    reviews: tuple[Place, ...] = ()
    resends: dict[Place, int] = {}
    # The evening's score with this game in it, and the seats that took no part.
    tonight: Evening | None = None
    idle: tuple[Place, ...] = ()
    # The achievements that each seat earned for the first time.
    firsts: dict[Place, tuple[str, ...]] = {}
    # It ended before results went to private chats too, where it would now be stale news.
    group_only: bool = False

    def __hash__(self) -> int:
        return hash(self.id)

    def without(self, user: int) -> "Ending":
        players = without(self.players, user)
        firsts = {seat: names for seat, names in self.firsts.items() if seated(players)[seat].id > 0}
        tonight = self.tonight and self.tonight.without(user)
        return self.but(
            players=players, tonight=tonight, firsts=firsts, result=self.result and self.result.but(players=players)
        )
