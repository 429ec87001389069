"""The night's buttons in the group. Each is answered with a pop-up, which only the tapper sees and costs no call."""

from dataclasses import replace

from game.players import Actor
from game.refusal import Refusal
from game.table.build_views import game_view, seat_views
from game.table.phases import anytime, night
from game.table.state import Table
from game.table.views import GameView, SeatView
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb
from handlers.screens.menus import refusals
from handlers.screens.parts.pop_ups import pages
from handlers.screens.play import dawn, goals, keypad
from handlers.text.catalogue import Html


def own_views(interaction: Interaction, table: Table) -> tuple[GameView, SeatView]:
    by = Actor(interaction.user.id, game=interaction.game)
    game, views = game_view(table), seat_views(table, table.current(by).seat(by))
    if not game or not views:
        raise Refusal("stale")
    return game, views[0]


def turned_to(table: Table, view: SeatView, shown: list[Html]) -> Toast:
    """The page that the seat has just turned to."""
    game = table.current()
    return Toast(shown[(game.pages.get(game.stage, {}).get(view.seat, 1) - 1) % len(shown)], alert=True)


async def _my_card(interaction: Interaction, table: Table) -> Toast:
    """Nothing is written unless there are several pages."""
    t, (game, view) = interaction.own, own_views(interaction, table)
    shown = pages(t, (keypad.my_card if game.phase == "night" else dawn.pop_up)(t, game, view))
    if len(shown) > 1:
        table = (await interaction.play(anytime.turn_page)).table
    return turned_to(table, view, shown)


async def _card(interaction: Interaction) -> Toast:
    return await _my_card(interaction, await interaction.look())


async def _win(interaction: Interaction) -> Toast:
    t, (game, view) = interaction.own, own_views(interaction, await interaction.look())
    return Toast(goals.pop_up(t, game, view), alert=True)


async def _key(interaction: Interaction, round: int, word: str) -> Toast:
    t, keyed = interaction.own, None

    def press(table: Table, now: int, by: Actor) -> Table:
        # The last answer ends the round, and its pop-up is still about that round.
        nonlocal keyed
        keyed = night.key(table, now, by, round, word)
        return keyed

    try:
        table = (await interaction.play(press)).table
    except Refusal as refusal:
        if refusal.reason not in ("key", "key-stands") or not interaction.seen:
            raise
        game, view = own_views(interaction, interaction.seen)
        return Toast(keypad.wrong_key(t, game, view, word, refusals.explain(t, refusal)), alert=True)
    if keyed is None:
        # The update came twice.
        return await _my_card(interaction, table)
    game, view = own_views(interaction, keyed)
    over = table.game is None or table.game.stage != game.stage
    return Toast(keypad.after_key(t, game, replace(view, change=None) if over else view, word), alert=True)


async def _take_back(interaction: Interaction, round: int, serial: int) -> Toast:
    await interaction.play(night.take_back, round, serial)
    return Toast(interaction.own("toast-taken-back"))


VERBS = {
    "me": Verb(_card, anywhere=True),
    "win": Verb(_win, anywhere=True),
    "k": Verb(_key, (int, str)),
    "change": Verb(_take_back, (int, int), anywhere=True),
}
