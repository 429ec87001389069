"""Who wins a trial vote in one world, and whom each player would like to see voted out."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.computer.board import Board
from game.computer.inference.belief import Belief, World
from game.role import Role
from game.roles import ROLES
from game.rules.judgement import Judgement
from game.rules.places import Place
from game.rules.script import Setup
from game.rules.team import Aim, Team
from game.teams import TEAMS
from game.verdict import Judge, plainest

Placed = tuple[tuple[Place, str], ...]
HUNTERS = {name for name, team in TEAMS.items() if team.aim is Aim.HUNT}


class Position(NamedTuple):
    """All that the verdict reads of a world, in its plainest form, so that worlds which are judged alike are equal."""

    roles: tuple[str, ...]
    beneath: Placed
    tokens: tuple[tuple[str, Placed], ...]

    @classmethod
    def of(cls, world: World, judged: Collection[str]) -> "Position":
        laid = world.night.tokens
        tokens = tuple((name, tuple(sorted(laid[name].items()))) for name in laid if name in judged)
        return cls(tuple(map(plainest, world.roles.values())), tuple(world.beneath.items()), tokens)


class Outcome(NamedTuple):
    winners: tuple[Place, ...]
    # Those who lose by their own vote, whatever else happens.
    spoilt: tuple[Place, ...]
    # Most of them do. One may lose by its vote, and a traitor's win is none of theirs.
    hunters_win: bool


def judged_tokens(board: Board) -> set[str]:
    """Those that the verdict may read. Any other has had all its effect once each player's role is known."""
    roles = [ROLES[name] for name in board.faces]
    tokens = [token for role in roles for token in role.tokens]
    if not any(map(_may_read_tokens, roles)):
        tokens = [token for token in tokens if any(effect.power for effect in token.kinds.values())]
    return {token.name for token in tokens}


def _may_read_tokens(role: Role) -> bool:
    power = role.power
    decides = power and (role.tokens or power.goal or power.sways or power.overrules)
    return bool(decides) or any(isinstance(thing, Team) for thing in role.brings)


class Outcomes:
    """Those of the votes that are tried in one position."""

    def __init__(self, seats: tuple[Place, ...], setup: Setup, position: Position) -> None:
        self.seats = seats
        roles, tokens = dict(zip(seats, position.roles, strict=True)), {n: dict(kinds) for n, kinds in position.tokens}
        self._judge = Judge(roles, dict(position.beneath), tokens, setup.script, setup.announced)
        self._known: dict[tuple[Place, ...], Outcome] = {}
        self._by_end: dict[tuple[str, ...], Outcome] = {}

    def __getitem__(self, votes: tuple[Place, ...]) -> Outcome:
        if not (outcome := self._known.get(votes)):
            vote = self._judge.deaths(dict(zip(self.seats, votes, strict=False)))
            outcome = self._known[votes] = self._shared(vote) if self._judge.by_deaths_alone else self._finished(vote)
        return outcome

    def _shared(self, vote: Judgement) -> Outcome:
        end = (*vote.dead, *vote.roles.values(), *vote.teams.values())
        if not (outcome := self._by_end.get(end)):
            outcome = self._by_end[end] = self._finished(vote)
        return outcome

    def _finished(self, vote: Judgement) -> Outcome:
        self._judge.winners(vote)
        hunters = [seat for seat, team in vote.teams.items() if team in HUNTERS]
        loyal = [seat in vote.winners for seat in hunters if seat not in vote.overruled or seat in vote.spoilt]
        return Outcome(tuple(vote.winners), tuple(vote.spoilt), 2 * sum(loyal) > len(loyal))


def foes(seat: Place, belief: Belief) -> dict[Place, float]:
    """For each other player, the chance that this seat would be glad to see its vote count against them."""
    chances = {other: 0.0 for other in belief.worlds[0].roles if other != seat}
    for world in belief.worlds:
        targets = _right_targets(world.roles[seat], world.betrays(seat))
        for other in chances:
            if world.roles[other] in targets:
                chances[other] += world.weight
    return chances


@cache
def _right_targets(name: str, betrays: bool) -> set[str]:
    voter = ROLES[name]
    return {
        role.name for role in ROLES.values() if (role.team == voter.team if betrays else is_right_target(voter, role))
    }


def is_right_target(voter: Role, target: Role) -> bool:
    if voter.aim is Aim.ALONE or target.aim is Aim.ALONE:
        return False
    if voter.aim is Aim.HUNT:
        return target.monster != voter.hints.guards
    # A monster loses nothing by the death of its own helper.
    return target.team != voter.team or (voter.monster and not target.monster)
