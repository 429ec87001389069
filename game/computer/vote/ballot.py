"""Voting: how the others are likely to vote, and the chance that each vote of one's own then wins."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from random import Random
from typing import NamedTuple

from game.computer.inference.belief import LIKELY, Belief, World
from game.computer.inference.engine import Inference
from game.computer.vote.opponents import Opponent, Opponents
from game.computer.vote.outcomes import Outcomes, Position, foes, judged_tokens
from game.computer.vote.plans import all_on, best_plan, circle
from game.day.talk import doomed
from game.night.dawn import Deal
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim
from game.verdict import Votes

# How many worlds a vote is tried in, and how often a person does not vote as expected.
TRIALS, STRAYS = 100, 0.3
# The weight of voting for the right player even when one vote changes nothing.
CONVICTION = 0.05
# The weight against a vote that loses by itself, as one for the Diseased does, even when all others lose too.
SELF_DEFEAT = 0.08
# The weight of keeping to the plan, and how much better a plan must be to be worth explaining to a person.
LOYALTY, SIMPLICITY = 0.05, 0.015
# How much better a vote for one of the pack must be, as one that protects the Master is.
BETRAYAL = 0.2
# The most people to whom a plan gives votes of their own.
FEW_PEOPLE = 2
# A vote is tried against this many of one's own suspects, and as many of the table's.
SUSPECTS = 2
# A seat hunts whom it suspects and the table does too. This much suspicion it takes the table to have of anyone.
OWN_MIND = 0.2
# How many trials may go into improving a plan.
PLANNING = 1200
# A plan is dropped once it has lost this much more of the trials than the one that it has to beat.
BEHIND = 0.05
# At a table larger than this a vote is slower to judge and decides less, so it gets only a share of the trials.
SMALL, SHARE_IF_LARGE = 6, 0.4


class Trial(NamedTuple):
    """All that a vote's outcome turns on in one world, besides the plan."""

    outcomes: Outcomes
    opponents: tuple[Opponent, ...]
    # Each seat that does not vote as expected, with its vote.
    strays: tuple[tuple[Place, Place], ...]


class Ballot:
    def __init__(
        self, inference: Inference, trials: int = TRIALS, strays: float = 0, plan: Votes | None = None
    ) -> None:
        """`plan` is the one that was announced, if any."""
        self.inference, self.trials, self.plan = inference, trials, plan
        self.board, self.seats = inference.board, inference.board.seats
        self.strays = dict.fromkeys(self.seats if strays else (), strays) | dict.fromkeys(self.board.people, STRAYS)
        self._outcomes = cache(partial(Outcomes, self.seats, self.board.setup))
        self._wins: dict[tuple[Place, ...], list[int]] = {}
        # By a world's night, since the seats' beliefs share most of their worlds.
        self._by_night: dict[object, tuple[Outcomes, tuple[Opponent, ...]]] = {}
        self._judged_tokens = judged_tokens(self.board)

    @cached_property
    def expected(self) -> Votes:
        """How each seat would vote if it had told the truth. It is public, which lets the village vote together."""
        return self.plan or (self.best if self.board.computers else self.hunt)

    @cached_property
    def hunt(self) -> Votes:
        """Each seat after its own suspect."""
        return {seat: self._own_suspect(seat, belief) for seat, belief in self.as_told.items()}

    @cached_property
    def simplest(self) -> Votes:
        """The best of the plans that take one sentence to tell."""
        return max(circle(self.seats), *(all_on(seat, self.hunt) for seat in self._suspects[:3]), key=self.worth)

    @cached_property
    def best(self) -> Votes:
        people = self.board.people
        # A crowd cannot be steered vote by vote.
        fixed = (*self.swapped_in, *(people if len(people) > FEW_PEOPLE else ()))
        free = [seat for seat in reversed(self._suspects) if seat not in fixed]
        plan = best_plan(self.hunt, self._suspects, free, self._beats, PLANNING // len(self._public_trials))
        if not doomed(plan.values()):
            plan = circle(self.seats)
        return plan if self.worth(plan) > self.worth(self.simplest) + SIMPLICITY * bool(people) else self.simplest

    def worth(self, plan: Votes) -> float:
        """The village's chance with it, for all that the board shows."""
        return sum(self._won(plan)) / self.trials

    def _won(self, plan: Votes) -> list[int]:
        if (key := tuple(plan.values())) not in self._wins:
            self._wins[key] = list(self._winning(plan))
        return self._wins[key]

    def _winning(self, plan: Votes) -> Iterator[int]:
        for outcomes, votes, count in self._cast(self._public_trials, plan):
            yield count * outcomes[votes].hunters_win

    def _beats(self, plan: Votes, other: Votes) -> bool:
        # One likely world can stand for many trials, and must not end the race by coming early.
        lead, hopeless = 0, BEHIND * self.trials + 2 * (max(self._public_trials.values()) - 1)
        for won, won_by_other in zip(self._winning(plan), self._won(other), strict=True):
            if (lead := lead + won - won_by_other) < -hopeless:
                break
        return lead > 0

    @cached_property
    def _public_trials(self) -> Counter[Trial]:
        """In no order, so that the first few are a fair test of a plan."""
        trials = list(self._trials(self.inference.public, self.trials).items())
        Random(self.inference.seed).shuffle(trials)
        return Counter(dict(trials))

    def _own_suspect(self, seat: Place, belief: Belief) -> Place:
        public = self.inference.public.monsters
        return max(self._others(seat), key=lambda other: belief.monsters[other] * (public[other] + OWN_MIND))

    @cached_property
    def _suspects(self) -> list[Place]:
        monsters = self.inference.public.monsters
        return sorted(self.seats, key=lambda seat: -monsters[seat])

    @cached_property
    def as_told(self) -> dict[Place, Belief]:
        """What each seat believes if it has told the truth, or has said nothing and is of the village."""
        public = self.inference.public
        beliefs = {seat: public.given(partial(self._loyal, seat)) for seat in self.seats}
        for seat, claim in self.board.claims.items():
            beliefs[seat] = beliefs[seat].knowing(seat, claim.role, claim.facts or ())
        return {seat: belief if belief.worlds else public for seat, belief in beliefs.items()}

    def _loyal(self, seat: Place, world: World) -> bool:
        return seat in world.honest if seat in self.board.claims else _hunts(seat, world.roles)

    @cached_property
    def swapped_in(self) -> set[Place]:
        """Those who can tell from the board that, truthful or not, they are no longer of the village."""
        return {seat for seat, belief in self.as_told.items() if belief.chance(partial(_hunts, seat)) < LIKELY}

    def chances(self, seat: Place, belief: Belief, plan: Votes | None = None) -> dict[Place, float]:
        return self._chances(seat, belief, plan or self.expected, self._others(seat))

    def vote(self, seat: Place, belief: Belief, plan: Votes, spared: Collection[Place] = ()) -> Place:
        intricate = self.board.intricate
        others = [other for other in self._others(seat) if intricate or other not in spared] or self._others(seat)
        right, tally = foes(seat, belief), Counter(plan.values())
        targets = [plan[seat]] if plan[seat] in others else []
        targets += others if intricate else ()
        targets += [min(others, key=tally.__getitem__), *sorted(others, key=lambda other: -right[other])[:SUSPECTS]]
        targets += sorted(others, key=lambda other: -tally[other] * right[other])[:SUSPECTS]
        chances = self._chances(seat, belief, plan, list(dict.fromkeys(targets)), SELF_DEFEAT)
        if plan[seat] in chances:
            chances[plan[seat]] += LOYALTY * belief.chance(partial(_hunts, seat))
        return max(
            chances, key=lambda target: chances[target] + CONVICTION * right[target] - BETRAYAL * (target in spared)
        )

    def _chances(
        self, seat: Place, belief: Belief, plan: Votes, targets: Sequence[Place], self_defeat: float = 0
    ) -> dict[Place, float]:
        chances = dict.fromkeys(targets, 0.0)
        trials = self._trials(belief, round(self.trials * (1 if len(self.seats) <= SMALL else SHARE_IF_LARGE)))
        here, whole = self.seats.index(seat), trials.total()
        for outcomes, votes, count in self._cast(trials, plan):
            for target in targets:
                winners, spoilt, _ = outcomes[*votes[:here], target, *votes[here + 1 :]]
                chances[target] += ((seat in winners) - self_defeat * (seat in spoilt)) * count / whole
        return chances

    def _trials(self, belief: Belief, number: int) -> Counter[Trial]:
        chance = Random(self.inference.seed)
        trials: Counter[Trial] = Counter()
        for world, count in _spread(belief.worlds, number):
            if world.night not in self._by_night:
                outcomes = self._outcomes(Position.of(world, self._judged_tokens))
                self._by_night[world.night] = outcomes, tuple(self._opponents.of(world))
            outcomes, opponents = self._by_night[world.night]
            for _ in range(count):
                strayed = [seat for seat, rate in self.strays.items() if chance.random() < rate]
                strays = tuple((seat, chance.choice(self._others(seat))) for seat in strayed)
                trials[Trial(outcomes, opponents, strays)] += 1
        return trials

    @cached_property
    def _opponents(self) -> Opponents:
        return Opponents(self.inference.public, {seat: self.as_told[seat] for seat in self.swapped_in})

    def _cast(self, trials: Counter[Trial], plan: Votes) -> Iterator[tuple[Outcomes, tuple[Place, ...], int]]:
        """Everyone's votes. A pack joins in on whoever else has most, and one who plays alone on whoever has fewest."""
        answered: dict[tuple[Opponent, ...], Votes] = {}
        planned = dict.fromkeys(self._suspects, 0)
        for target in plan.values():
            planned[target] += 1
        for (outcomes, opponents, strays), count in trials.items():
            if not (votes := answered.get(opponents)):
                votes = answered[opponents] = _answer(plan, planned.copy(), opponents)
            yield outcomes, tuple((votes | dict(strays) if strays else votes).values()), count

    def _others(self, seat: Place) -> list[Place]:
        return [other for other in self.seats if other != seat]


def _answer(plan: Votes, tally: dict[Place, int], opponents: Sequence[Opponent]) -> Votes:
    """`tally` is the plan's, with the chief suspects first."""
    votes = plan.copy()
    for seat, _ in opponents:
        tally[plan[seat]] -= 1
    favourites = sorted(tally, key=tally.__getitem__, reverse=True)
    for seat, spared in opponents:
        for other in favourites if spared else reversed(favourites):
            if other != seat and other not in spared:
                votes[seat] = other
                break
    return votes


def _hunts(seat: Place, roles: Deal) -> bool:
    return ROLES[roles[seat]].aim is Aim.HUNT


def _spread(worlds: Iterable[World], count: int) -> Iterator[tuple[World, int]]:
    """Shares out that many trials by weight, evenly among worlds that are alike."""
    owed = 0.5
    for world in sorted(worlds, key=lambda world: world.aims):
        due, owed = divmod(owed + world.weight * count, 1)
        if due:
            yield world, int(due)
