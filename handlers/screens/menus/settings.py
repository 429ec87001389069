"""The settings menu: a first page that lists them, and a page of choices for each."""

from game.decks.deck import Deck, instructions
from game.players import LEVELS
from game.table.settings import CLOCKS, OFFSETS, PACES, Settings
from game.table.views import PublicView
from handlers.screens.parts.narrator import tokens_of
from handlers.screens.parts.screen import Audience, rows
from handlers.text.catalogue import ENGLISH, LANGUAGES, Html, Texts, lines, texts
from infra.messages import Message

PANEL, FIRST_PAGE = "settings", "all"
CHOICES: dict[str, tuple[str, ...]] = {
    "pace": tuple(PACES),
    **{clock: tuple(map(str, lengths)) for clock, lengths in CLOCKS.items()},
    "quiet": ("off", *map(str, OFFSETS)),
    "lone_wolf": ("false", "true"),
    "extra_cards": ("false", "true"),
    "bonus_artifacts": ("false", "true"),
    "ripples": ("false", "true"),
    "fixed_night": ("false", "true"),
    "listening": ("false", "true"),
    "starters": ("anyone", "admins"),
    "level": LEVELS,
    "language": tuple(sorted(LANGUAGES, key=ENGLISH.__ne__)),
}
IN_PRACTICE = ("level", "lone_wolf", "bonus_artifacts", "ripples", "language")
IN_A_ROW = {"quiet": 4, "language": 2}
PAGES = (FIRST_PAGE, *CHOICES)


def label(t: Texts, name: str, value: str) -> Html:
    if name == "language":
        return texts(value)("language-name")
    if name == "quiet" and value != "off":
        hours, minutes = divmod(abs(int(value)), 60)
        return t.digits(f"UTC{'−' if int(value) < 0 else '+'}{hours}" + f":{minutes}" * bool(minutes))
    return t.duration(int(value)) if name in CLOCKS else t(f"{'level' if name == 'level' else 'value'}-{value}")


def _current(settings: Settings, name: str) -> str:
    if name != "pace":
        return str(getattr(settings, name)).lower()
    clocks = {clock: getattr(settings, clock) for clock in CLOCKS}
    return next((pace for pace, lengths in PACES.items() if lengths == clocks), "custom")


def _offered(to: Audience, settings: Settings, deck: Deck) -> list[str]:
    """A practice game waits for its one person, so it has no use for clocks. Only a slow game has quiet hours, and a
    rule for certain cards is offered with those cards, or once it has been changed.
    """
    effects = (effect for token in tokens_of(deck) for effect in token.kinds.values())
    matters = {
        "quiet": settings.slow,
        "bonus_artifacts": settings.bonus_artifacts or any(effect.bonus for effect in effects),
        "ripples": not settings.ripples or any(() in each.options(deck) for each in instructions(deck)),
    }
    return [name for name in (IN_PRACTICE if to.room.private else CHOICES) if matters.get(name, True)]


def _listed(to: Audience, settings: Settings, deck: Deck) -> tuple[Html, ...]:
    t = to.t
    values = {name: label(t, name, _current(settings, name)) for name in _offered(to, settings, deck)}
    listed = (t("settings-line", setting=t(f"setting-{name}"), value=value) for name, value in values.items())
    return t("settings-title"), lines(*listed), t("settings-own" if to.room.private else "settings-how")


def to_read(to: Audience, settings: Settings, deck: Deck) -> list[Message]:
    """For someone who may not change them."""
    return to.pages(*_listed(to, settings, deck))


def message(to: Audience, view: PublicView, page: str) -> Message:
    t = to.t
    if page in CHOICES:
        now = _current(view.settings, page)
        choices = (
            to.button(label(t, page, value), "set", page, value, style="primary" if value == now else None)
            for value in CHOICES[page]
        )
        back = to.button(t("word-back"), "menu", FIRST_PAGE)
        text = lines(t("settings-page", setting=t(f"setting-{page}")), t(f"setting-{page}.about"))
        return to.message(text, keyboard=[*rows(choices, IN_A_ROW.get(page, 3)), [back]])
    pages = (to.button(t(f"setting-{name}"), "menu", name) for name in _offered(to, view.settings, view.to_edit))
    done = to.button(t("button-done"), "menu", "close", style="success")
    return to.message(*_listed(to, view.settings, view.to_edit), keyboard=rows([*pages, done]))
