"""The night's buttons in the group, which are the same for all, and the pop-ups that answer each seat alone."""

from collections.abc import Iterable, Iterator
from itertools import chain

from game.facts import acts_as
from game.night.words import words_for
from game.roles import ROLES
from game.rules import tokens
from game.rules.places import PLACES
from game.table.views import GameView, SeatView
from handlers.screens.parts.editions import for_game
from handlers.screens.parts.narrator import Narrator, is_news
from handlers.screens.parts.pop_ups import SHORTER, bullets, first_fitting, latest
from handlers.screens.parts.screen import Audience, rows
from handlers.screens.play.questions import choice, question
from handlers.text import names
from handlers.text.catalogue import Html, Texts, html, lines
from infra.messages import Button

# Up to this many seats go two to a row, and more go three. A row has room for about this many letters of names.
FEW_SEATS, ROW = 4, 30


def buttons(to: Audience, game: GameView) -> Iterator[Iterable[Button]]:
    """A key names its round, so that one tapped late cannot answer the next round's question."""
    t, tell, width = to.t, Narrator(to.t, game.players), 2 if len(game.players) <= FEW_SEATS else 3

    def key(word: str) -> Button:
        player = game.players.get(word)
        name = player and names.shorten(player.name, ROW // width)
        label = html(f"{t.digits(word[1:])}. {name}") if player else tell.word(word)
        return to.button(label, "k", game.round, word, game=game.id)

    words = words_for(game.deck, game.settings.lone_wolf, tuple(game.script.items()))
    centre = [word for word in words if word in PLACES and word not in game.players]
    yield [to.button(t("button-my-card"), "me", game=game.id, style="primary"), how_i_win(to, game)]
    yield from rows(map(key, game.players), width)
    yield map(key, centre)
    yield from rows(key(word) for word in words if word not in PLACES)


def how_i_win(to: Audience, game: GameView) -> Button:
    return to.button(to.t("button-how-i-win"), "win", game=game.id)


def my_card(t: Texts, game: GameView, view: SeatView) -> Html:
    """The card, what it has been shown, what to tap, and what the role does unless there is no room for that."""
    t = for_game(t, game)
    does = t(f"role-{acts_as(view.card, view.facts)}.does")
    return first_fitting(t, _wordings(t, game, view, does, None, keyed=False))


def after_key(t: Texts, game: GameView, view: SeatView, word: str) -> Html:
    """A copied role is explained here, since its question comes at once."""
    t = for_game(t, game)
    role, noted = acts_as(view.card, view.facts), t("pop-up-key", choice=Narrator(t, game.players, 10).word(word))
    does = t(f"role-{role}.does") if role != view.card else None
    return first_fitting(t, _wordings(t, game, view, does, noted if view.ask and word in view.chosen else None))


def wrong_key(t: Texts, game: GameView, view: SeatView, word: str, why: Html) -> Html:
    """It has shown the seat nothing new, so the facts may go."""
    t = for_game(t, game)
    if view.ask and word in game.players and any(other in game.players for other in view.ask.words):
        if word in tokens.shielded(game.tokens):
            why = t("refusal-key-shielded")
        elif word == view.seat and word not in view.ask.chosen:
            why = t("refusal-key-self")
    barest = lines(why, _state(Narrator(t, game.players, 0), game, view, brief=True))
    return first_fitting(t, chain(_wordings(t, game, view, None, why), [barest]))


def _wordings(
    t: Texts, game: GameView, view: SeatView, does: Html | None, top: Html | None, keyed: bool = True
) -> Iterator[Html]:
    """From the fullest to the barest. Its question is in every one, and only a key's answer ever drops a fact."""
    dealt, card = t("pop-up-dealt", card=t.role(view.card)), t.role(view.card)
    shield = t("pop-up-shielded") if view.seat in tokens.shielded(game.tokens) else None
    # At first, what the card does matters more than names do.
    forms = [
        (dealt, does, shield, 30),
        *((card, does, shield, most) for most in SHORTER[1 : 2 if game.round > 1 else None]),
    ]
    forms += [(card, None, shield, most) for most in SHORTER]
    for head, about, note, longest in (*forms, (None, None, None, 0)):
        tell = Narrator(t, game.players, longest)
        told = (fact for fact in view.facts if longest or is_news(view.seat, fact))
        facts = bullets(tell.phrases(view.seat, told))
        yield lines(top, head, *facts, about, note, _state(tell, game, view, brief=head is not dealt))
    if keyed:
        yield from (lines(top, *rest, _state(tell, game, view, brief=True)) for rest in latest(t, facts))


def _state(tell: Narrator, game: GameView, view: SeatView, brief: bool) -> Html:
    t, ask = tell.t, view.ask
    if not ask:
        noted = "pop-up-hunch-noted" if view.hunch else "pop-up-noted" if brief else "night-noted"
        # Someone who wakes but has nothing to choose would wonder what became of their turn.
        waits = view.hunch and not brief and game.round == game.rounds and ROLES[view.card].wake
        return lines(
            t(noted, choice=choice(tell, view)),
            t("pop-up-change") if view.change is not None else None,
            t("pop-up-at-dawn") if waits else None,
        )
    if ask.topic == "hunch":
        return t("pop-up-hunch", question=t("hunch-question", round=game.round))
    order = t.digits(f"1–{len(game.players)}")
    return t("pop-up-ask", question=question(tell, view.seat, ask, order))
