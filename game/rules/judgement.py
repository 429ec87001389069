"""A vote while it is being judged, and the steps at which a role or a token may have a say in it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.places import Place
from game.rules.questions import Choice


class Ruling(NamedTuple):
    """What a power did to a seat. `rule` names the text that tells it."""

    rule: str
    seat: Place
    # For a death: whose death brought it about.
    by: Place = ""
    becomes: str = ""
    # For a death: what the picture shows beside it.
    icon: str = ""


@dataclass(slots=True)
class Judgement:
    votes: Mapping[Place, Place]
    tokens: Mapping[str, Mapping[Place, str]]
    script: Mapping[str, Choice]
    # What each player is, their team, and for each monster its team again.
    roles: dict[Place, str]
    teams: dict[Place, str]
    monsters: dict[Place, str]
    # The monsters before anyone turned, which is what they vote as.
    monsters_at_dawn: Mapping[Place, str]
    announced: Mapping[str, str] = field(default_factory=dict)
    # Those whose vote counts twice.
    twice: set[Place] = field(default_factory=set)
    # Seat -> the rule by which votes for it are void; and those whom no shot can kill.
    void: dict[Place, str] = field(default_factory=dict)
    safe: set[Place] = field(default_factory=set)
    # Three or more sides are among the players.
    epic: bool = False
    dead: list[Place] = field(default_factory=list)
    winning_teams: set[str] = field(default_factory=set)
    # The teams that lose, whatever else holds, each with the cause.
    barred: dict[str, str] = field(default_factory=dict)
    # Where a player does not simply win with the team: whether they win.
    goals: dict[Place, "Goal"] = field(default_factory=dict)
    winners: set[Place] = field(default_factory=set)
    # Seat -> the rule that decided for it in place of its team. Those in `spoilt` lose by theirs, after all else.
    overruled: dict[Place, str] = field(default_factory=dict)
    spoilt: dict[Place, str] = field(default_factory=dict)
    rulings: list[Ruling] = field(default_factory=list)

    def voted_for_by(self, seat: Place, team: str) -> bool:
        """By a monster of that team."""
        return any(self.votes.get(voter) == seat for voter, kind in self.monsters_at_dawn.items() if kind == team)

    def holders(self, token: str, kind: str) -> list[Place]:
        return [seat for seat, held in self.tokens.get(token, {}).items() if held == kind]

    def players(self, role: str) -> list[Place]:
        return [seat for seat, name in self.roles.items() if name == role]

    def any_dead(self, seats: Iterable[Place]) -> bool:
        return any(seat in self.dead for seat in seats)

    def wins(self, seat: Place) -> bool:
        """Before any overruling."""
        goal = self.goals.get(seat)
        return goal(self, seat) if goal else self.teams[seat] in self.winning_teams

    def kill(self, seat: Place, by: Place, rule: str, icon: str) -> None:
        if seat not in self.dead:
            self.dead.append(seat)
            self.rulings.append(Ruling(rule, seat, by, icon=icon))

    @property
    def caught(self) -> set[str]:
        """The teams of the monsters who died."""
        return {self.monsters[seat] for seat in self.dead if seat in self.monsters}

    def survived(self, team: str) -> bool:
        """It has a monster and lost none, and in an epic battle another team did."""
        if team not in self.monsters.values():
            return False
        caught = self.caught
        return team not in caught and (bool(caught) or not self.epic)

    def survival(self, team: str) -> str:
        """Names the cause for which a team's monsters `survived`, or did not."""
        if team in self.caught:
            return f"caught-{team}"
        return f"survived-{team}" if not self.epic else "outlasted" if self.caught else "none-caught"


Goal = Callable[[Judgement, Place], bool]


class Power(NamedTuple):
    """Each part is called at its own step of the verdict, with its holder's seat."""

    # The role that the holder becomes before the votes are counted, if any.
    turns: Callable[[Judgement, Place], str | None] | None = None
    # Adds to `void`, `safe` and `twice`.
    protects: Callable[[Judgement, Place], None] | None = None
    # Kills others, once the holder has died.
    on_death: Callable[[Judgement, Place], None] | None = None
    # Adds to `winning_teams` and `barred`.
    sways: Callable[[Judgement, Place], None] | None = None
    # Whether the holder wins, in place of winning with the team.
    goal: Goal | None = None
    # Changes `winners` and says so in `overruled`, or adds to `spoilt`.
    overrules: Callable[[Judgement, Place], None] | None = None
    # The team that the holder is of in this game, if not the role's. It is asked after `turns`.
    joins: Callable[[Judgement, Place], str | None] | None = None

    @property
    def lasting(self) -> "Power":
        """What is left of it to a player who has been made something else."""
        return Power(protects=self.protects, on_death=self.on_death, overrules=self.overrules)
