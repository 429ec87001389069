"""What someone thinks may have happened: a set of worlds, each with its chance."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import hypot, inf
from typing import NamedTuple, TypeVar

from game.computer.inference.supposed import Supposed
from game.computer.talk.secret import secret_of
from game.facts import Fact, evidence
from game.night.dawn import Deal
from game.night.replay import Night
from game.rules.places import Place
from game.rules.team import Aim
from game.rules.tokens import TOKENS
from game.table.views import SeatView

Key = TypeVar("Key")

LIKELY = 0.5
# The least chance of being a monster that is worth stating, or that keeps one of the pack safe from its vote.
NOTABLE = 0.3
# These are fitted, so that stated chances come true: see `Belief.monsters`. How far a sample is doubted; how many
# worlds it takes to show how much they differ, and to outweigh the night; and how often a seat is what it last was.
DOUBT, FEW_WORLDS, MANY_WORLDS, UNCHANGED = 16, 3, 20, 0.85


class World(NamedTuple):
    weight: float
    # What each seat is at dawn, as `roles_at_dawn` gives it, and those that told the truth.
    roles: Deal
    beneath: Deal
    honest: frozenset[Place]
    night: Night[Supposed]
    # Those of the roles, in the order of the seats.
    aims: tuple[Aim, ...]
    # Found by luck, and weighted for the others like it that were not.
    sampled: bool = False

    def view(self, seat: Place) -> tuple[str, tuple[Fact, ...]]:
        return self.night.deal[seat].name, self.night.facts(seat)

    def betrays(self, seat: Place) -> bool:
        """A token has turned it on its own team."""
        return any(
            TOKENS[name].kinds[kinds[seat]].betrays for name, kinds in self.night.tokens.items() if seat in kinds
        )

    def fits(self, me: SeatView) -> bool:
        card, facts = self.view(me.seat)
        return card == me.card and (facts == me.facts or evidence(facts) == evidence(me.facts))


@dataclass(frozen=True)
class Belief:
    # Their weights add up to 1.
    worlds: Sequence[World]
    # The weight that one more sampled world would have: none, if every world was counted.
    sample_weight: float
    # False if no night was found to fit them, so that they were set aside.
    heeds_claims: bool = True
    # Whether a seat was a monster when the believer last knew.
    last_known: Mapping[Place, bool] = field(default_factory=dict)

    @classmethod
    def of(cls, worlds: Iterable[World], sample_weight: float) -> "Belief":
        worlds = list(worlds)
        whole = sum(world.weight for world in worlds)
        return cls(
            [World(world.weight / whole, *world[1:]) for world in worlds], sample_weight / whole if worlds else inf
        )

    def given(self, holds: Callable[[World], bool]) -> "Belief":
        return Belief.of(filter(holds, self.worlds), self.sample_weight)

    def pooled(self, other: "Belief") -> "Belief":
        """Two samples of the same thing, each counting for as much as it is worth."""
        better, worse = sorted((self, other), key=lambda belief: belief.variance)
        if better.exact or not worse.worlds:
            return better
        share = better.variance / (better.variance + worse.variance)
        parts = (better, 1 - share), (worse, share)
        worlds = [World(world.weight * part, *world[1:]) for belief, part in parts for world in belief.worlds]
        return Belief(worlds, hypot(*(belief.sample_weight * part for belief, part in parts)))

    @property
    def exact(self) -> bool:
        return not self.sample_weight

    @cached_property
    def variance(self) -> float:
        """One over the number of independent samples that this is worth."""
        return self.sample_weight**2 + sum(world.weight**2 for world in self.worlds if world.sampled)

    def chance(self, holds: Callable[[Deal], bool]) -> float:
        """Of something about the roles at dawn."""
        return sum(world.weight for world in self.worlds if holds(world.roles))

    def roles(self, seat: Place) -> dict[str, float]:
        return _added((world.roles[seat], world.weight) for world in self.worlds)

    def cards(self, place: Place) -> dict[str, float]:
        """The face at dawn."""
        faces = ((world.night.answers.possible_faces(world.night, place), world.weight) for world in self.worlds)
        return _added((face, weight / len(possible)) for possible, weight in faces for face in possible)

    def knowing(self, seat: Place, card: str, facts: tuple[Fact, ...]) -> "Belief":
        """The same, as held by a seat that had this night."""
        secret = secret_of(seat, card, facts)
        return replace(self, last_known=dict.fromkeys(secret.pack, True) | {seat: secret.aim is Aim.HIDE})

    @cached_property
    def monsters(self) -> dict[Place, float]:
        """Each seat's chance of being one.

        A few worlds that agree prove little. So it is drawn towards what the night alone would suggest, the more so the
        fewer samples they are worth and the more they differ.
        """
        chances = self._monsters((world.aims, world.weight) for world in self.worlds)
        counts, found = self._monsters((world.aims, 1) for world in self.worlds), len(self.worlds)
        others = [seat for seat in chances if seat not in self.last_known] or list(chances)
        usual = sum(chances[seat] for seat in others) / len(others)
        shares = [(counts[seat] + FEW_WORLDS * usual) / (found + FEW_WORLDS) for seat in others]
        doubt = DOUBT * min(self.variance, 1) * sum(share * (1 - share) for share in shares) / len(shares)
        suggested = dict.fromkeys(chances, usual)
        suggested |= {seat: UNCHANGED if was else 1 - UNCHANGED for seat, was in self.last_known.items()}
        return {
            seat: (chance + doubt * (counts[seat] + MANY_WORLDS * suggested[seat]) / (found + MANY_WORLDS))
            / (1 + doubt)
            for seat, chance in chances.items()
        }

    def _monsters(self, weights: Iterable[tuple[tuple[Aim, ...], float]]) -> dict[Place, float]:
        sums = dict.fromkeys(self.worlds[0].roles, 0.0)
        for aims, weight in _summed(weights).items():
            for seat, aim in zip(sums, aims, strict=True):
                if aim is Aim.HIDE:
                    sums[seat] += weight
        return sums


def _summed(weights: Iterable[tuple[Key, float]]) -> dict[Key, float]:
    sums: dict[Key, float] = defaultdict(float)
    for key, weight in weights:
        sums[key] += weight
    return sums


def _added(weights: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Likeliest first."""
    return dict(sorted(_summed(weights).items(), key=lambda item: -item[1]))
