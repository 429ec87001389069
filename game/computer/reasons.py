"""Each computer's vote, and the line that it gives for it after the reveal."""

from collections.abc import Iterable

from game.computer.ballot import Ballot
from game.computer.belief import Belief
from game.computer.board import Board
from game.computer.habits import secret_of, side_of
from game.computer.inference import Inference
from game.places import Place
from game.result import Reason
from game.roles import ROLES
from game.views import SeatView

WHYS = (
    "suspect",  # I made it {percent}% that {target} was a wolf.
    "peace",  # I made it {percent}% that none of us was a wolf, so I tried to spread the votes.
    "swapped-out",  # I worked out that my card had gone, so I changed sides: {target} was {percent}% a wolf.
    "swapped-in",  # I made it {percent}% that I had been handed a wolf, so I turned on {target}.
    "wolf",  # I was {percent}% sure that I was a wolf, and {target} made a good scapegoat.
    "minion",  # I was on the wolves' side, and {target} made a good scapegoat.
    "tanner",  # I was {percent}% sure that I won with the Tanner, so my vote was for show.
    "guard",  # I guarded {target}, who was {percent}% not a wolf.
)


def votes(board: Board, computers: Iterable[SeatView], seed: str) -> dict[Place, tuple[Place, Reason]]:
    inference = Inference(board, seed)
    ballot = Ballot(inference)
    cast = {}
    for me in computers:
        belief = inference.belief(me)
        target = ballot.vote(me.seat, belief)
        cast[me.seat] = target, reason(me, belief, target)
    return cast


def reason(me: SeatView, belief: Belief, target: Place) -> Reason:
    sides = dict.fromkeys(map(side_of, ROLES), 0.0)
    roles = belief.roles(me.seat)
    for role, chance in roles.items():
        sides[side_of(role)] += chance
    side, was = max(sides, key=sides.__getitem__), secret_of(me.seat, me.card, me.facts).side
    peace = belief.chance(lambda roles: not any(ROLES[role].wolf for role in roles.values()))
    suspicion = belief.wolves[target]
    why: str
    if side != "village":
        why, chance = "swapped-in" if side == "wolf" != was else side, sides[side]
    elif roles.get("bodyguard", 0) > 0.5:
        why, chance = "guard", 1 - suspicion
    elif peace > suspicion:
        why, chance = "peace", peace
    else:
        why, chance = "suspect" if was == "village" else "swapped-out", suspicion
    return Reason(why, round(100 * chance))
