"""The buttons that begin a practice game, and those of its menu."""

from dataclasses import replace

from game.players import LEVELS, Actor
from game.refusal import Refusal
from game.table.lasting import panels
from game.table.phases import practice
from game.table.state import Table
from handlers.receive import seating
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb, with_group
from handlers.screens.menus.practice import ANY, FIRST_PAGE, PAGES, PANEL
from handlers.storage.groups import choose_settings


async def _at_home(interaction: Interaction) -> Interaction:
    if interaction.room.id != (interaction.user.id, 0):
        raise Refusal("stale")
    return await with_group(replace(interaction, may_create=True))


async def _deal(interaction: Interaction, on_ladder: int | None = None) -> Toast:
    await seating.open_game(await _at_home(interaction), None if on_ladder is None else bool(on_ladder))
    return Toast()


async def _open(interaction: Interaction) -> Toast:
    await (await _at_home(interaction)).play(lambda table, now, by: panels.open_panel(table, now, PANEL, FIRST_PAGE))
    return Toast()


async def _turn(interaction: Interaction, page: str) -> Toast:
    if page not in PAGES:
        raise Refusal("stale")
    await (await _at_home(interaction)).play(lambda table, now, by: panels.turn_page(table, now, PANEL, page))
    return Toast()


async def _choose(interaction: Interaction, page: str, word: str) -> Toast:
    def choose(table: Table, now: int, by: Actor) -> Table:
        table = panels.turn_page(table, now, PANEL, FIRST_PAGE)
        if page == "seats" and word.isdecimal():
            return practice.set_seats(table, now, by, int(word))
        return practice.set_card(table, now, by, None if word == ANY else word) if page == "card" else table

    interaction = await _at_home(interaction)
    if page == "level" and word in LEVELS and PANEL in (await interaction.look()).panels:
        interaction.group = await choose_settings(
            interaction.services, interaction.user.id, {"level": word}, interaction.update
        )
    await interaction.play(choose)
    return Toast()


VERBS = {
    "try": Verb(_deal, of_game=False),
    "solo": Verb(_deal, (int,), of_game=False),
    "practice": Verb(_open, of_game=False),
    "solopage": Verb(_turn, (str,), of_game=False),
    "soloset": Verb(_choose, (str, str), of_game=False),
}
