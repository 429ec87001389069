"""A computer's vote, and the line that it gives for it after the reveal."""

from typing import NamedTuple

from game.computer.inference.belief import LIKELY, NOTABLE, Belief
from game.computer.talk.secret import secret_of
from game.computer.vote.opinions import Opinions, epic, has_own_goal, peace
from game.computer.vote.outcomes import foes
from game.day.claims import truth
from game.day.talk import doomed
from game.results.result import Reason
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim
from game.table.views import SeatView
from game.verdict import Votes


class Side(NamedTuple):
    team: str
    aim: Aim

    @classmethod
    def of(cls, name: str) -> "Side":
        return cls(ROLES[name].team, ROLES[name].aim)

    @classmethod
    def likeliest(cls, seat: Place, belief: Belief) -> tuple["Side", float]:
        sides = dict.fromkeys(map(cls.of, ROLES), 0.0)
        for role, chance in belief.roles(seat).items():
            sides[cls.of(role)] += chance
        return max(sides.items(), key=lambda item: item[1])

    @property
    def why(self) -> str:
        return f"{self.team}-{self.aim.name.lower()}"


class Decision(NamedTuple):
    belief: Belief
    target: Place
    reason: Reason


def decide(me: SeatView, opinions: Opinions) -> Decision:
    belief = opinions.ballot.inference.belief(me)
    plan, (side, sure) = opinions.plan, Side.likeliest(me.seat, belief)
    truthful = opinions.board.claims.get(me.seat) == truth(me.card, me.facts)
    if side.aim is Aim.HUNT and truthful and (promised := _promise(opinions, me.seat)):
        target = promised
    else:
        target = opinions.vote(me.seat, belief, plan, _pack(me, belief) if side.aim in (Aim.HIDE, Aim.HELP) else ())
    if side.aim is Aim.HUNT and opinions.board.intricate and has_own_goal(me.seat, belief):
        why, chance = "own-goal", sure
    elif side.aim is Aim.HUNT:
        why, chance = _hunters_reason(me, belief, opinions, plan, target, truthful), belief.monsters[target]
    elif side.aim is not Aim.ALONE and foes(me.seat, belief)[target] < LIKELY:
        why, chance = "odds", belief.monsters[target]
    else:
        turned = side.aim is Aim.HIDE and not ROLES[me.card].monster
        why, chance = "swapped-in" if turned else side.why, sure
    return Decision(belief, target, Reason(why, round(100 * (peace(belief) if why == "peace" else chance))))


def _promise(opinions: Opinions, seat: Place) -> Place | None:
    """The vote that the seat has said it will cast, unless a story or the plan has changed since."""
    for act in reversed(opinions.scene.talk):
        if act.kind == "plan" and act.seat == seat:
            return opinions.votes_in(act)[seat]
        if act.is_story or act.votes:
            break
    return None


def _pack(me: SeatView, belief: Belief) -> list[Place]:
    """Those whom it woke with and may still be with, and those whom it has come to take for its own."""
    met = secret_of(me.seat, me.card, me.facts).pack
    return [
        other
        for other, foe in foes(me.seat, belief).items()
        if (other in met and belief.monsters[other] > NOTABLE) or belief.monsters[other] > LIKELY > foe
    ]


def _hunters_reason(
    me: SeatView, belief: Belief, opinions: Opinions, plan: Votes, target: Place, truthful: bool
) -> str:
    dead, suspicion = doomed((plan | {me.seat: target}).values()), belief.monsters[target]
    if sum(chance for role, chance in belief.roles(me.seat).items() if ROLES[role].hints.guards) > LIKELY > suspicion:
        return "guard"
    if not dead:
        return "odds" if epic(belief) > LIKELY else "peace"
    if suspicion >= NOTABLE:
        if secret_of(me.seat, me.card, me.facts).aim is not Aim.HUNT:
            return "swapped-out"
        ground = opinions.listener(me.seat, belief).against(target).name
        return "moved" if ground == "handed" else "caught" if truthful and ground == "same" else "suspect"
    if target == opinions.suspect(belief, me.seat):
        return "hunch"
    if target not in dead:
        return "spare"
    return "tie" if len(dead) > 1 else "plan" if target == plan[me.seat] else "odds"
