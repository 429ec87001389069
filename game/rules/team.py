"""What a team declares about itself. The teams are in `game/teams/`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto

from game.rules.judgement import Goal, Judgement
from game.rules.places import Place


class Aim(IntEnum):
    """What a player wants of the vote. It is all that the stats, the decks and the computers know of a team."""

    # To keep the team's monsters alive.
    HELP = auto()
    # Something of their own.
    ALONE = auto()
    # To catch a monster.
    HUNT = auto()
    # Not to be caught, being one.
    HIDE = auto()


@dataclass(frozen=True, eq=False)
class Team:
    name: str
    # Of those in it who are no monsters.
    aim: Aim
    # This and `player_wins` may read who died, but not the votes: a rule about those is a `Power`.
    wins: Callable[[Judgement], bool]
    # Names the headline, when it is the first team with a winner.
    why: Callable[[Judgement], str]
    # In the picture, as red, green and blue: one for each of its roles, in turn.
    colours: tuple[tuple[int, int, int], ...]
    # Whether one of its players wins, where that is not simply when the team does.
    player_wins: Goal | None = None
    # Its simplest monster and its simplest other role. Those with no power of their own are judged just as these.
    monster: str = ""
    member: str = ""
    # Names the cause for which a player of it won or lost, where there can be more than one of each.
    cause: Callable[[Judgement, Place], str] | None = None
    # For the computers, of those who play alone: they gain nothing by lying, or they lie so as to be voted out.
    frank: bool = False
    seeks_death: bool = False


def own_team(
    role: str, goal: Goal, colour: tuple[int, int, int], *, frank: bool = False, seeks_death: bool = False
) -> Team:
    """The team of a role whose players each win by themselves."""
    return Team(
        role, Aim.ALONE, lambda vote: False, lambda vote: role, (colour,), goal, frank=frank, seeks_death=seeks_death
    )
