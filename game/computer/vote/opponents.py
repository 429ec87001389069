"""Who votes against the village in each world, by what they can know there, and whom they spare."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.computer.inference.belief import Belief, World
from game.computer.talk.secret import in_pack, secret_of
from game.facts import Fact
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim

LIKELY = 0.5
# The least chance of being a monster that is worth stating, or that keeps one of the pack safe from its vote.
NOTABLE = 0.3
# A liar is taken to go by its night unless the worlds that say otherwise are worth this many samples more.
CAUTION = 2


class Opponent(NamedTuple):
    """A seat that is against the village, and those whom it will not vote for. One that plays alone spares nobody."""

    seat: Place
    spares: tuple[Place, ...]


class Opponents:
    def __init__(self, public: Belief, swapped_in: Mapping[Place, Belief]) -> None:
        """`swapped_in` has the beliefs of those who, if they have told the truth, are no longer of the village."""
        self._public, self._swapped_in = public, swapped_in
        self._alike: dict[tuple[Place, str, tuple[Fact, ...]], list[World]] = defaultdict(list)
        for world in public.worlds:
            for seat in world.roles.keys() - world.honest:
                self._alike[seat, *world.view(seat)].append(world)
        self._liars: dict[tuple[Place, str, tuple[Fact, ...]], Opponent | None] = {}

    def of(self, world: World) -> Iterator[Opponent]:
        for seat, name in world.roles.items():
            if seat not in world.honest:
                if (night := (seat, *world.view(seat))) not in self._liars:
                    self._liars[night] = self._liar(*night, self._alike.get(night, [world]))
                if liar := self._liars[night]:
                    yield liar
            elif belief := self._swapped_in.get(seat):
                role = ROLES[name]
                pack = (other for other, held in world.roles.items() if in_pack(ROLES[held], role.aim, role.team))
                yield Opponent(seat, (seat, *(other for other in pack if belief.monsters[other] > LIKELY)))

    def _liar(self, seat: Place, card: str, facts: tuple[Fact, ...], worlds: list[World]) -> Opponent | None:
        """`worlds` are those that it cannot tell apart. If in most of them its card has gone, it helps the village."""
        secret = secret_of(seat, card, facts)
        if secret.aim is Aim.HUNT:
            return None
        whole, hunts, packs = 0.0, 0.0, dict.fromkeys(worlds[0].roles, 0.0)
        for world in worlds:
            whole += world.weight
            hunts += world.weight * (ROLES[world.roles[seat]].aim is Aim.HUNT)
            for other, name in world.roles.items():
                packs[other] += world.weight * in_pack(ROLES[name], secret.aim, secret.team)
        if hunts > LIKELY * (whole + CAUTION * self._public.sample_weight):
            return None
        if secret.aim is Aim.ALONE:
            return Opponent(seat, ())
        spared = (
            other for other, held in packs.items() if held > whole * (NOTABLE if other in secret.pack else LIKELY)
        )
        return Opponent(seat, (seat, *spared))
