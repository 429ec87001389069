"""Who dies and who wins. Every win condition is here, and is judged by roles at dawn and deaths after all shots."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from game.places import Place
from game.role import Team
from game.roles import ROLES

Votes = dict[Place, Place]
Why = Literal[
    "wolf-died",
    "wolf-and-tanner-died",
    "no-wolves-no-deaths",
    "wolves-survived",
    "tanner-died",
    "tanner-and-minion",
    "minion-alone",
    "no-village",
    "nobody",
]
# The roles that count for more at the vote than their team does.
POWERS = ("hunter", "bodyguard", "prince", "cursed")


class Verdict(NamedTuple):
    why: Why
    dead: tuple[Place, ...]
    winners: tuple[Place, ...]
    # (Hunter, victim), in order.
    shots: tuple[tuple[Place, Place], ...]
    # Those whose votes against them were void, and the Cursed who turned.
    spared: tuple[Place, ...]
    turned: tuple[Place, ...]


@cache
def plainest(name: str) -> str:
    """The simplest role that is judged just as this one is."""
    role = ROLES[name]
    if name in POWERS or role.team == "tanner":
        return name
    return "werewolf" if role.wolf else "minion" if role.team == "wolves" else "villager"


def judge(roles: Mapping[Place, str], votes: Mapping[Place, Place]) -> Verdict:
    bitten = {votes[seat] for seat in votes if ROLES[roles[seat]].wolf}
    turned = tuple(seat for seat in roles if roles[seat] == "cursed" and seat in bitten)
    guarded = {votes[seat] for seat in votes if roles[seat] == "bodyguard"}
    tally = Counter(votes.values())
    spared = tuple(seat for seat in roles if tally[seat] and (seat in guarded or roles[seat] == "prince"))
    for seat in spared:
        del tally[seat]

    most = max(tally.values(), default=0)
    dead = [seat for seat in roles if tally[seat] == most > 1]
    shots = []
    for seat in dead:  # The list grows as Hunters shoot.
        if roles[seat] == "hunter" and (victim := votes.get(seat)) and victim not in dead and victim not in guarded:
            dead.append(victim)
            shots.append((seat, victim))

    why, winners = _winners({**roles, **dict.fromkeys(turned, "werewolf")}, set(dead))
    return Verdict(why, tuple(dead), winners, tuple(shots), spared, turned)


def _winners(roles: Mapping[Place, str], dead: set[Place]) -> tuple[Why, tuple[Place, ...]]:
    wolves = {seat for seat, role in roles.items() if ROLES[role].wolf}
    tanners = {seat for seat, role in roles.items() if role == "tanner"}
    tanners = tanners or {seat for seat, role in roles.items() if role == "apprentice_tanner"}
    wolf_died, tanner_died = bool(wolves & dead), bool(tanners & dead)

    def wins(seat: Place, team: Team) -> bool:
        if team == "village":
            return wolf_died or not (wolves or dead)
        if team == "wolves":
            return not (wolf_died or tanner_died) if wolves else bool(dead - {seat})
        return seat in dead if seat in tanners else tanner_died

    winners = tuple(seat for seat, role in roles.items() if wins(seat, ROLES[role].team))
    minion_won = any(ROLES[roles[seat]].team == "wolves" for seat in winners)
    village_won = any(ROLES[roles[seat]].team == "village" for seat in winners)
    if not winners and (wolf_died or not dead):
        return "no-village", winners
    if wolf_died and village_won:
        return "wolf-and-tanner-died" if tanner_died else "wolf-died", winners
    if tanner_died:
        return "tanner-and-minion" if minion_won else "tanner-died", winners
    if wolves:
        return "wolves-survived", winners
    if not dead:
        return "no-wolves-no-deaths", winners
    return "minion-alone" if minion_won else "nobody", winners
