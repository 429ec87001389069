"""The lobby, the private news of it, and who comes and goes."""

from collections.abc import Iterable, Mapping

from game.decks.deck import missing
from game.players import Player
from game.rules.places import FEWEST, MOST, Place
from game.table.views import GameView, PublicView
from handlers.screens.menus import builder
from handlers.screens.parts.narrator import Narrator, deck_block
from handlers.screens.parts.screen import Audience, Screen, rows
from handlers.text import names
from handlers.text.catalogue import Html, html, lines
from infra.messages import Button, Message


def screens(to: Audience, view: PublicView, game: GameView) -> dict[str, Screen]:
    lobby = Screen(to.room.chat, _lobby(to, view, game), news=game.stage, copy=game.reposts, closed=to.closed("lobby"))
    slots = {game.stage: lobby}
    called, queued = {player.id for player in game.called}, {player.id for player in view.queue}
    news = dict.fromkeys(game.waiting, "lobby-news")
    news |= {player: "lobby-news-queued" for player in game.waiting if player.id in queued}
    news |= {player: "lobby-made-way" for player in game.made_way if player.id in queued and player.private_chat}
    notes = {f"{player.id}": (player, key) for player, key in news.items() if player.id not in called}
    notes |= {f"{player.id}/seat": (player, "lobby-news-seated") for player in game.called if player.private_chat}
    for slot, (player, key) in notes.items():
        own = to.for_player(player)
        # A link and not a Join button: whoever asked may have been banned from the group since.
        note = own.message(own.heading(own.t("lobby-news-title")), own.t(key, who=own.name(player.name)))
        slots[f"{game.stage}/{slot}"] = Screen(player.id, note, back=own.t("button-to-game").plain, final=True)
    return slots


def _lobby(to: Audience, view: PublicView, game: GameView) -> Message:
    t, players = to.t, list(game.players.values())
    seated, tell = {player.id for player in players}, Narrator(t, game.players)
    # Whoever was seated without a tap of their own must hear of it.
    told = seated if game.again and not game.reposts else {player.id for player in game.called}
    queued = {player.id for player in view.queue}
    made_way = to.mentions([player for player in game.made_way if player.id in queued])
    full = len(players) == MOST and not any(player.computer for player in players)
    seats = [
        t(
            "lobby-host" if player.id == game.host else "lobby-seat",
            number=number,
            name=tell.mention(seat) if player.id in told else tell.place(seat),
        )
        for number, (seat, player) in enumerate(game.players.items(), 1)
    ]
    regulars = to.mentions([player for player in game.regulars if player.id not in seated])
    computers, short = sum(player.computer for player in players), FEWEST - len(players)
    # Among three, everyone is everyone's neighbour.
    arrangeable = len(players) - computers > FEWEST and game.placed is None
    start = to.button(t("button-start"), "go", game=game.id, style="primary")
    unfit = missing(view.deck, view.seats)
    return to.message(
        lines(t("lobby-title"), None if game.again else t("lobby-pitch")),
        lines(t("lobby-players", count=len(players), most=MOST), *seats),
        t("lobby-arranging", number=game.placed + 1) if game.placed is not None else None,
        lines(
            t("lobby-again") if game.again else None,
            t("lobby-regulars", who=t.listed(regulars)) if regulars and not full else None,
            t("lobby-made-way", who=t.listed(made_way)) if made_way else None,
            t("lobby-queue", who=t.commas(to.names([player.name for player in view.queue]))) if queued else None,
            t("lobby-full") if full and not queued else None,
        ),
        lines(
            deck_block(t, view.deck),
            *builder.notes(t, view),
            builder.fit_note(t, view) if unfit else None,
            *builder.cautions(t, view),
        ),
        lines(
            t("lobby-short", count=short) if short > 0 else t("lobby-unfit" if unfit else "lobby-ready"),
            t("lobby-first-time") if game.settings.slow else None,
        ),
        to.clock("lobby-clock", game),
        keyboard=[
            *_seat_buttons(to, game),
            [
                to.button(t("button-join"), "join", game=game.id, style="success"),
                to.button(t("button-sit-out" if game.again else "button-leave"), "leave", game=game.id),
            ],
            [
                *([] if full else [to.button(t("button-add-computer"), "cpu", computers + 1, game=game.id)]),
                *([to.button(t("button-drop-computer"), "cpu", computers - 1, game=game.id)] if computers else []),
            ],
            [to.button(t("button-new-role"), "newrole", game=game.id)] if view.offers_role else [],
            [
                to.button(t("button-deck"), "build", game=game.id),
                *([to.button(t("button-seats"), "seats", 1, game=game.id)] if arrangeable else []),
                *([] if arrangeable else [start]),
            ],
            [start] if arrangeable else [],
        ],
    )


def _seat_buttons(to: Audience, game: GameView) -> list[Iterable[Button]]:
    """In an order that no tap changes, since the message may be edited just before the next."""
    if game.placed is None:
        return []
    players = sorted(game.players.values(), key=lambda player: player.id)
    labels = names.apart([player.name for player in players], digits=to.t.digits)
    buttons = (
        to.button(html(label), "place", player.id, game=game.id) for player, label in zip(players, labels, strict=True)
    )
    return [*rows(buttons), [to.button(to.t("button-done"), "seats", 0, game=game.id)]]


def about_player(to: Audience, key: str, players: Mapping[Place, Player], seat: Place) -> list[Message]:
    return to.pages(to.t(key, name=Narrator(to.t, players).place(seat)))


def numbered(to: Audience, players: Mapping[Place, Player], seats: Iterable[Place]) -> Html:
    """These players, a line each, numbered as in the lobby."""
    return lines(*(to.t("lobby-seat", number=int(seat[1:]), name=to.name(players[seat].name)) for seat in seats))
