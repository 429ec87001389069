"""What each seat thinks if its story is true, and the plan. All of it comes from what everyone can see.

A truthful seat's story is its night, so these are its own opinions. A liar's are those of the seat that it plays.
"""

from collections.abc import Collection
from functools import cached_property
from math import exp
from random import Random

from game.computer.agent import Scene
from game.computer.inference.belief import LIKELY, Belief, World
from game.computer.talk.grounds import Listener
from game.computer.vote.ballot import Ballot
from game.computer.vote.plans import all_on, circle
from game.day.talk import Act, doomed
from game.roles import ROLES
from game.rules.places import FEWEST, Place
from game.rules.team import Aim
from game.verdict import Votes

# No hunch turns a seat away from someone who is this likely to be a monster.
PROVEN = 0.9
# How much of the village's chance may be given up to keep a plan that was proposed.
GOOD_ENOUGH = 0.05


class Opinions:
    def __init__(self, scene: Scene, ballot: Ballot, seed: str) -> None:
        self.scene, self.board, self.ballot, self.seed = scene, scene.board, ballot, seed
        self.skill = self.board.skill

    def belief(self, seat: Place) -> Belief:
        return self.ballot.as_told[seat]

    def listener(self, seat: Place, belief: Belief | None = None) -> Listener:
        worlds = (belief or self.belief(seat)).worlds
        believed = [other for other in self.board.claims if sum(w.weight for w in worlds if other in w.honest) > LIKELY]
        return Listener(self.board, self.scene.talk, seat, believed)

    def suspicions(self, belief: Belief, but: Place = "") -> dict[Place, float]:
        """Shares of 1, the chief suspect first."""
        chances = {seat: chance for seat, chance in belief.monsters.items() if seat != but}
        if self.skill.hunches:
            chief, cleared = max(chances.values()), self.skill.cleared[: len(self.board.seats) - FEWEST + 1][-1]
            least = PROVEN if chief >= PROVEN else cleared * chief
            chances = {seat: chance * self._hunches[seat] * (chance >= least) for seat, chance in chances.items()}
        whole = sum(chances.values()) or 1
        return {seat: chances[seat] / whole for seat in sorted(chances, key=lambda seat: -chances[seat])}

    def suspect(self, belief: Belief, but: Place = "") -> Place:
        return next(iter(self.suspicions(belief, but)))

    @cached_property
    def _by_hunch(self) -> bool:
        """An epic battle is never won by turning on one suspect."""
        return bool(self.skill.hunches) and epic(self.ballot.inference.public) <= LIKELY

    @cached_property
    def _hunches(self) -> dict[Place, float]:
        chance = Random(f"{self.seed}/hunches")
        hunches = {seat: exp(chance.gauss(0, self.skill.hunches)) for seat in self.board.seats}
        heeded = [seat for seat in self.board.people if self.ballot.inference.public.monsters[seat] < LIKELY]
        said = (act for act in self.scene.talk if act.seat in heeded and act.target)
        # Saying it again does not make it truer.
        for act in {(act.seat, act.target): act for act in said if act.kind in ("accuse", "plan", "vouch")}.values():
            hunches[act.target] *= self.skill.sway ** (-1 if act.kind == "vouch" else 1)
        return hunches

    @cached_property
    def plan(self) -> Votes:
        """The last that anyone proposed, if it will do, or else the one before it, or else their own."""
        own = self._own_plan()
        proposed = [
            act for act in self.scene.talk if act.votes or (act.kind == "plan" and act.seat in self.board.people)
        ]
        for plan in map(self.votes_in, reversed(proposed[-2:])):
            if self._by_hunch and doomed(own.values()):
                if doomed(plan.values()) == doomed(own.values()):
                    return plan
            elif self.ballot.worth(plan) >= self.ballot.worth(own) - GOOD_ENOUGH:
                return plan
        return own

    def votes_in(self, act: Act) -> Votes:
        if act.votes:
            return dict(zip(self.board.seats, act.votes, strict=True))
        return all_on(act.target, self.ballot.hunt) if act.target else circle(self.board.seats)

    def _own_plan(self) -> Votes:
        if not self._by_hunch:
            return self.ballot.best
        if not doomed(self.ballot.simplest.values()):
            return self.ballot.simplest
        hunt = {seat: self.suspect(self.belief(seat), seat) for seat in self.board.seats}
        # Someone has to be willing to propose it.
        views = [self.suspicions(self.belief(s), s) for s in self.board.computers if s not in self.ballot.swapped_in]
        suspects = self.suspicions(self.ballot.inference.public)
        return all_on(max(suspects, key=lambda seat: (any(view.get(seat) for view in views), suspects[seat])), hunt)

    def vote(self, seat: Place, belief: Belief, plan: Votes, spared: Collection[Place] = ()) -> Place:
        roles = belief.roles(seat).items()
        hunts = sum(chance for name, chance in roles if ROLES[name].aim is Aim.HUNT and not ROLES[name].hints.guards)
        if self._by_hunch and hunts > LIKELY and doomed(plan.values()):
            target = plan[seat] if self.suspicions(belief, seat)[plan[seat]] else self.suspect(belief, seat)
            # No hunch leads it to a vote that cannot win, as one for the Diseased cannot.
            if not self.board.intricate or (
                self.ballot.chances(seat, belief, plan)[target] and not has_own_goal(seat, belief)
            ):
                return target
        return self.ballot.vote(seat, belief, plan, spared)


def has_own_goal(seat: Place, belief: Belief) -> bool:
    """It is of the village by its card, but need not win with it."""

    def has_one(world: World) -> bool:
        power = ROLES[world.roles[seat]].power
        return bool(power and power.goal) or world.betrays(seat)

    return sum(world.weight for world in belief.worlds if has_one(world)) > LIKELY


def epic(belief: Belief) -> float:
    """The chance of monsters of two kinds, which all but makes the vote an epic battle."""
    return belief.chance(lambda roles: len({ROLES[role].team for role in roles.values() if ROLES[role].monster}) > 1)


def peace(belief: Belief) -> float:
    """The chance that no player is a monster."""
    return belief.chance(lambda roles: not any(ROLES[role].monster for role in roles.values()))
