"""One seat's opinions as acts. Each tone has a text, `say-…`, and each ground one too, `ground-…`."""

from game.computer.agent import Scene
from game.computer.inference.belief import LIKELY
from game.computer.talk.grounds import Ground, Listener
from game.computer.talk.secret import secret_of
from game.computer.vote.opinions import Opinions, epic, peace
from game.day.claims import Claim
from game.day.talk import Act, Remark, doomed, plan_of
from game.roles import ROLES
from game.rules.places import Place
from game.teams import TEAMS

# Chances of being a monster: above the first a seat is sure, and below the second it trusts.
SURE, TRUSTED = 0.85, 0.2
# The chance of an epic battle that is worth a warning.
POSSIBLE = 0.1
# How many acts are still in everyone's ears.
RECENT = 3


def claiming(scene: Scene, seat: Place, claim: Claim) -> Act:
    listener, earlier = Listener(scene.board.with_claim(seat, claim), (), seat, ()), list(scene.board.claims)
    rivals = tuple(other for other in earlier if other != seat and listener.clash(other).name in ("same", "clash"))
    tone = "own-up" if seat in earlier else "counter" if rivals else "claim"
    confesses = secret_of(seat, claim.role, claim.facts or ()).hides
    return Act(seat, "claim", claim, tone=tone, ground="gone" if confesses else "", about=rivals[-1:])


class Speaker:
    def __init__(self, opinions: Opinions, seat: Place) -> None:
        self.opinions, self.seat = opinions, seat
        self.belief, self.listener = opinions.belief(seat), opinions.listener(seat)
        self.chances, self.suspicions = self.belief.monsters, opinions.suspicions(self.belief, seat)
        self.suspect = next(iter(self.suspicions))
        self.at_peace = peace(self.belief) > LIKELY
        # By its own story it is no longer of the village.
        self.cornered = seat in opinions.ballot.swapped_in
        self.said = [act for act in opinions.scene.talk if act.seat == seat]

    def says(self, kind: Remark, tone: str, target: Place = "", ground: Ground | None = None) -> Act:
        name, about = ground or Ground()
        # A ground that has just been given is not given again.
        if any((act.target, act.ground) == (target, name) for act in self.opinions.scene.talk[-RECENT:]):
            name, about = Ground()
        return Act(self.seat, kind, target=target, tone=tone, ground=name, about=about)

    def suspects(self, other: Place) -> bool:
        return not self.at_peace and (self.chances[other] > LIKELY or self.suspicions[other] > LIKELY)

    @property
    def accused(self) -> Place:
        """Whom it last accused, unless it has taken that back."""
        stances = (act for act in reversed(self.said) if act.kind == "accuse" or act.tone == "cleared")
        return next((act.target if act.kind == "accuse" else "" for act in stances), "")

    @property
    def announced(self) -> Place:
        """The vote that it last said it would cast."""
        return next((self.opinions.votes_in(a)[self.seat] for a in reversed(self.said) if a.kind == "plan"), "")

    def accusation(self, other: Place, tone: str = "") -> Act:
        chance = self.chances[other]
        tone = tone or ("sure" if chance > SURE else "likely" if chance > LIKELY else "maybe")
        return self.says("accuse", tone, other, self.listener.against(other))

    def suspicion(self) -> Act:
        """The answer to being asked for one."""
        if change := self.change_of_mind():
            return change
        if self.at_peace:
            return self.says("answer", "peace")
        if self.cornered and self.chances[self.suspect] < TRUSTED:
            return self.says("answer", "unsure")
        return self.accusation(self.accused or self.suspect)

    def change_of_mind(self) -> Act | None:
        if not (before := self.accused) or self.suspects(before):
            return None
        if self.at_peace or (self.cornered and self.chances[before] < TRUSTED):
            return self.says("vouch", "cleared", before, self.listener.in_favour(before))
        return (
            self.accusation(self.suspect, "turned")
            if self.suspicions[self.suspect] > 2 * self.suspicions[before]
            else None
        )

    def view_of(self, other: Place, *, accused: bool) -> Act:
        """In answer to someone who accuses the other, or vouches for them."""
        if self.suspects(other):
            return self.accusation(other, "agree" if accused else "doubt")
        if self.chances[other] < TRUSTED:
            return self.says("vouch", "disagree" if accused else "trust", other, self.listener.in_favour(other))
        return self.says("answer", "open", other)

    def defence(self) -> list[Act]:
        if self.cornered and not TEAMS[ROLES[self.opinions.board.claims[self.seat].role].team].frank:
            return [self.says("answer", "cornered")]
        again = any(act.tone in ("defend", "insist") for act in self.said)
        defence = self.says("answer", "insist" if again else "defend")
        if not again and (ground := self.listener.in_favour(self.seat)).name == "backed":
            defence = defence._replace(ground="backs-me", about=ground.about)
        news = self.change_of_mind() or (not self.accused and self.suspects(self.suspect))
        return [defence, self.suspicion()] if news else [defence]

    def agrees(self) -> bool:
        plan = self.opinions.plan
        return self.seat not in doomed(plan.values()) and not self.cornered and self.vote() == plan[self.seat]

    def vote(self) -> Place:
        return self.opinions.vote(self.seat, self.belief, self.opinions.plan)

    def proposing(self) -> list[Act]:
        """The plan, and first its change of mind if it has been accusing someone whom the plan spares."""
        dead = doomed(self.opinions.plan.values())
        turned = self.accused and dead and self.accused not in dead and self.suspects(dead[0])
        return [self.accusation(dead[0], "turned"), self.proposal()] if turned else [self.proposal()]

    def proposal(self) -> Act:
        plan = self.opinions.plan
        dead = doomed(plan.values())
        act = self.says("plan", "plan", dead[0] if dead else "")
        # A tie has no runner-up.
        warns = len(dead) == 1 and epic(self.belief) > POSSIBLE
        return act._replace(votes=tuple(plan.values()), ground="epic" if warns else "")

    def own_vote(self) -> Act:
        announced = plan_of(self.opinions.scene.talk) or {}
        return self.says("plan", "object" if self.seat in doomed(announced.values()) else "mine", self.vote())
