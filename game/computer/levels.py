"""How well the computers play at each level. None of them cheats, and none goes against what it knows for sure."""

from typing import NamedTuple

from game.players import Level


class Skill(NamedTuple):
    # How far the table is led by a hunch about each player, drawn for the game: the spread of its logarithm.
    # With none, they weigh every plan, ties included. With any, they all turn on one suspect.
    hunches: float = 0
    # No hunch tells against a player whose chance of being a monster is below this share of the chief suspect's.
    # There is one for each size of table from the smallest, since hunches go further astray at a large one.
    cleared: tuple[float, ...] = (0,)
    # By what factor a person's accusation, or word for someone, moves that hunch.
    sway: float = 1
    # How often a liar owns up on hearing that its card has gone.
    owns_up: float = 0.97
    # Monsters and their helpers make up any story at all.
    careless: bool = False


SKILLS: dict[Level, Skill] = {
    "easy": Skill(hunches=5, cleared=(0.03, 0.03, 0.06, 0.1, 0.2), sway=200, careless=True),
    "normal": Skill(hunches=5, cleared=(0.14, 0.12, 0.22, 0.35, 0.35, 0.6), sway=20, owns_up=0.1),
    "hard": Skill(),
}
