"""The private review of a finished game: what could be known at the time, and then what each vote would have done."""

from collections import defaultdict
from typing import TYPE_CHECKING

from game.results.other_votes import Outcome, outcomes
from game.results.result import Result
from game.rules.places import Place
from handlers.screens.parts.limits import LONGEST_MESSAGE, length
from handlers.screens.parts.narrator import Narrator
from handlers.screens.parts.screen import Audience
from handlers.text.catalogue import Html, lines
from infra.messages import Message

if TYPE_CHECKING:
    from game.computer.deduction.step import Step
    from game.computer.review import Review

LIKELIEST_ROLES, MOST_STEPS, LONGEST_NAME = 3, 8, 16


def message(to: Audience, result: Result, seat: Place) -> Message:
    # The engine is slow to load, and a tap has no use for it.
    from game.computer.review import review

    t, tell, seen = to.t, Narrator(to.t, result.seated, LONGEST_NAME), review(result, seat)
    real = outcomes(result, seat)
    night = (tell.fact(seat, fact, "you") for fact in result.dawn.facts(seat))
    proofs = [_step(tell, seat, step) for step in seen.steps[:MOST_STEPS]]
    others = result.claims.keys() - {seat}
    paragraphs = [
        to.heading(t("review-title")),
        lines(t("review-knew"), t("review-dealt", card=t.card(result.dawn.deal[seat])), *night),
        lines(*proofs or [t("review-no-proof" if others else "review-no-claims")]),
        t("review-why-lie") if seen.caught_a_lie and seen.why in ("suspect", "numbers") else None,
        lines(t("review-bet"), *_bet(tell, seen)),
        lines(t("review-really"), *_really(tell, seat, real, seen.vote), _hindsight(tell, seen, real)),
    ]
    odds = to.folded(_odds(tell, seen))
    return to.message(
        *paragraphs,
        *(odds if length(t.page(*paragraphs, *odds).plain) <= LONGEST_MESSAGE else ()),
        # In practice it lands under the reveal and its buttons. This one never goes out of date.
        keyboard=[[to.button(t("button-again"), "try", style="success")]] if to.room.private else (),
    )


def _step(tell: Narrator, me: Place, step: "Step") -> Html:
    t = tell.t
    details = {
        "who": tell.places(step.seats),
        "card": t.listed(map(t.card, step.cards), "or"),
        "place": step.place and tell.place(step.place),
        "condition": _condition(tell, me, step),
        **dict(zip(("token", "other"), (t(f"{step.token}-{kind}") for kind in step.kinds), strict=False)),
    }

    def say(key: str) -> Html:
        form = "own" if step.place == me else "self" if step.place in step.seats else ""
        return t(f"{key}-{form}" if t.has(f"{key}-{form}") else key, **details)

    if len(step.kinds) > 1:
        details["said"] = say("step-said-given" if step.kind == "gift-wrong" else "step-said-had")
    return say(f"step-{step.kind}")


def _condition(tell: Narrator, me: Place, step: "Step") -> Html:
    t, others = tell.t, [seat for seat in step.given if seat != me]
    whose = "both" if others and me in step.given else "theirs" if others else "mine"
    if step.kind in ("moved", "received"):
        return t(f"step-if-{whose}", who=tell.places(others))
    if step.token and step.given:
        return t(f"step-if-{step.token}-{whose}", who=tell.places(others))
    return t("step-if-true", who=tell.places(others)) if others else t("step-if-nothing")


def _bet(tell: Narrator, seen: "Review") -> list[Html]:
    t, best = tell.t, tell.place(seen.best)
    return [
        t(f"review-why-{seen.why}", best=best, percent=round(100 * seen.monsters[seen.best])),
        t(f"review-{seen.grade}", vote=tell.place(seen.vote or seen.best), best=best),
    ]


def _odds(tell: Narrator, seen: "Review") -> Html:
    t = tell.t
    roles = [(role, round(100 * chance)) for role, chance in seen.roles.items()][:LIKELIEST_ROLES]
    return lines(
        t("review-basis"),
        t("review-you", roles=t.commas(t("review-role", card=t.card(role), percent=n) for role, n in roles if n)),
        *(t("review-player", name=tell.place(seat), percent=round(100 * p)) for seat, p in seen.monsters.items()),
    )


def _really(tell: Narrator, me: Place, real: dict[Place, Outcome], vote: Place | None) -> list[Html]:
    """My own vote first. Others that have the same dead and the same end for me share a line."""
    alike: dict[tuple[bool, bool, tuple[Place, ...]], list[Place]] = defaultdict(list)
    for target, (won, dead) in real.items():
        alike[target != vote, not won, dead].append(target)
    t, told = tell.t, []
    for (other, lost, dead), targets in sorted(alike.items(), key=lambda item: item[0][:2]):
        names = [t("review-me") if seat == me else tell.place(seat) for seat in dead]
        told.append(
            t(
                "review-other-vote" if other else "review-own-vote",
                who=t.listed(map(tell.place, targets), "or"),
                end=t("review-lost" if lost else "review-won"),
                dead=t("review-dead", who=t.listed(names)) if dead else t("review-nobody-dead"),
            )
        )
    return told


def _hindsight(tell: Narrator, seen: "Review", real: dict[Place, Outcome]) -> Html | None:
    """Where a good bet and a good result part ways, it says so."""
    winning = [target for target, outcome in real.items() if outcome.won]
    if len(winning) in (0, len(real)):
        return tell.t("review-any-vote" if winning else "review-no-vote")
    if seen.vote in winning:
        key = "beat-odds" if seen.best not in winning else "only-vote" if len(winning) == 1 else "mattered"
    else:
        key = "was-there" if seen.best in winning else "unlucky"
    return tell.t(f"review-{key}", best=tell.place(seen.best))
