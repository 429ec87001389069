"""Who votes against the village in each world, by what they can know there, and whom they spare."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from game.computer.inference.belief import LIKELY, NOTABLE, Belief, World
from game.computer.talk.secret import in_pack, secret_of
from game.facts import Fact
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim

# A liar is taken to go by its night unless the worlds that say otherwise are worth this many samples more.
CAUTION = 2

# A seat, its card and its facts.
SeatsNight = tuple[Place, str, tuple[Fact, ...]]


class Opponent(NamedTuple):
    """A seat that is against the village, and those whom it will not vote for. One that plays alone spares nobody."""

    seat: Place
    spares: tuple[Place, ...]


class Opponents:
    def __init__(self, public: Belief, swapped_in: Mapping[Place, Belief]) -> None:
        """`swapped_in` has the beliefs of those who, if they have told the truth, are no longer of the village."""
        self._public, self._swapped_in = public, swapped_in
        self._alike: dict[SeatsNight, list[World]] = defaultdict(list)
        for world in public.worlds:
            for seat in world.roles.keys() - world.honest:
                self._alike[seat, *world.view(seat)].append(world)
        self._liars: dict[SeatsNight, Opponent | None] = {}

    def of(self, world: World) -> Iterator[Opponent]:
        for seat, name in world.roles.items():
            if seat not in world.honest:
                night = seat, *world.view(seat)
                if liar := self._as_all_can_tell(night) if night in self._alike else _liar(night, [world], inf):
                    yield liar
            elif belief := self._swapped_in.get(seat):
                role = ROLES[name]
                pack = (other for other, held in world.roles.items() if in_pack(ROLES[held], role.aim, role.team))
                yield Opponent(seat, (seat, *(other for other in pack if belief.monsters[other] > LIKELY)))

    def _as_all_can_tell(self, night: SeatsNight) -> Opponent | None:
        """Only this is kept: a world of one seat's own search must not sway what another is told."""
        if night not in self._liars:
            self._liars[night] = _liar(night, self._alike[night], CAUTION * self._public.sample_weight)
        return self._liars[night]


def _liar(night: SeatsNight, worlds: list[World], caution: float) -> Opponent | None:
    """`worlds` are those that it cannot tell apart. If in most of them its card has gone, it helps the village."""
    seat, secret = night[0], secret_of(*night)
    if secret.aim is Aim.HUNT:
        return None
    whole, hunts, packs = 0.0, 0.0, dict.fromkeys(worlds[0].roles, 0.0)
    for world in worlds:
        whole += world.weight
        hunts += world.weight * (ROLES[world.roles[seat]].aim is Aim.HUNT and not world.betrays(seat))
        for other, name in world.roles.items():
            packs[other] += world.weight * in_pack(ROLES[name], secret.aim, secret.team)
    if hunts > LIKELY * (whole + caution):
        return None
    if secret.aim is Aim.ALONE:
        return Opponent(seat, ())
    met = {other for other in secret.pack if packs[other] + caution > NOTABLE * whole}
    inferred = {other for other, held in packs.items() if held > LIKELY * (whole + caution)}
    return Opponent(seat, (seat, *sorted(met | inferred)))
