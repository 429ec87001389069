"""The practice menu, and a person's progress in words."""

from game.decks.ladder import ladder
from game.players import LEVELS
from game.results.progress import MOST_TRIES, Progress
from game.rules.places import FEWEST, MOST
from game.table.views import PublicView
from handlers.screens.parts.screen import Audience, rows
from handlers.text.catalogue import Html, Texts, lines
from infra.messages import Button, Message

PANEL, FIRST_PAGE, ANY = "practice", "all", "any"
PAGES = (FIRST_PAGE, "seats", "level", "card")


def message(to: Audience, view: PublicView, page: str) -> Message:
    t, step = to.t, view.progress.step
    choices: dict[str, dict[str, Html]] = {
        "seats": {str(seats): t.digits(seats) for seats in range(FEWEST, MOST + 1)},
        "level": {level: t(f"level-{level}") for level in LEVELS},
        "card": {ANY: t("practice-any")} | {card: t.card(card) for card in view.deck},
    }
    card = view.practice.card if view.practice.card in view.deck else None
    chosen = {"seats": str(view.seats), "level": view.settings.level, "card": card or ANY}
    if page in choices:
        buttons = (
            to.button(label, "soloset", page, word, style="primary" if word == chosen[page] else None)
            for word, label in choices[page].items()
        )
        back = to.button(t("word-back"), "solopage", FIRST_PAGE)
        keyboard = [*rows(buttons, {"seats": 5, "level": 3}.get(page, 2)), [back]]
        return to.message(t(f"practice-{page}.about"), keyboard=keyboard)
    pages = [
        to.button(t(f"practice-{name}", value=choices[name][word]), "solopage", name) for name, word in chosen.items()
    ]
    return to.message(
        lines(t("practice-title"), _rating(t, view.progress) or t("rating-none")),
        lines(_ladder(t, view.progress), step and t("ladder-how", card=t.card(step.role), most=MOST_TRIES)),
        t("practice-own"),
        keyboard=[
            [to.button(t("button-ladder", card=t.card(step.role)), "solo", 1, style="primary")] if step else (),
            [to.button(t("button-own-game"), "solo", 0, style="success")],
            pages[:2],
            pages[2:],
        ],
    )


def _rating(t: Texts, progress: Progress) -> Html | None:
    return t("rating", rating=t.digits(progress.rating), count=progress.rated) if progress.rated else None


def _ladder(t: Texts, progress: Progress) -> Html:
    if not (step := progress.step):
        return t("ladder-done")
    return t("ladder-step", step=len(progress.passed) + 1, steps=len(ladder()), card=t.card(step.role))


def stats(t: Texts, progress: Progress) -> Html:
    return lines(_rating(t, progress), _ladder(t, progress) if progress.passed else None)


def outcome(t: Texts, view: PublicView, game: str) -> Html | None:
    """For the reveal of the last practice game."""
    progress = view.progress
    if game != progress.game:
        return None
    change = None if progress.change is None else t.digits(f"{progress.change:+}".replace("-", "−"))
    return lines(
        change and t("rating-changed", rating=t.digits(progress.rating), change=change),
        _ladder(t, progress) if view.practice.on_ladder else None,
    )


def button(to: Audience) -> Button:
    return to.button(to.t("button-practice-menu"), "practice")


def elsewhere(to: Audience) -> list[Message]:
    return to.pages(to.t("practice-elsewhere"), keyboard=[to.to_private_chat("button-practise")])
