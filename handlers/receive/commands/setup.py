"""The commands that choose the deck and the settings."""

from contextlib import suppress
from dataclasses import replace

from game.players import Actor
from game.refusal import Refusal
from game.table.build_views import public_view
from game.table.lasting import decks, panels
from game.table.state import Table
from handlers.receive.admission import objection
from handlers.receive.commands import deck_words
from handlers.receive.commands.command import Typed
from handlers.receive.incoming import Said
from handlers.receive.interaction import Interaction
from handlers.receive.private_chat import RECENT_TABLES
from handlers.screens.menus import builder, guide, settings
from handlers.storage.people import load_person
from handlers.storage.tables import look, play
from handlers.text.reading.decks import read_boxes
from infra.store import Unreadable


async def _deck(interaction: Interaction, words: str, said: Said) -> None:
    boxes, seed = read_boxes(words), interaction.new_seed()
    page = boxes[0] if len(boxes) == 1 else builder.FIRST_PAGE
    there = await _group_under_edit(interaction)

    def pick_and_show(table: Table, now: int, by: Actor) -> Table:
        decks.check_may_pick(table, by)
        if there and not panels.find_panel(table, builder.PANEL, by.id):
            raise Refusal("stale-menu")
        after = deck_words.follow(table, now, by, words, seed) if words else table
        shown = builder.PRESETS if after.saved != table.saved or after.pick.boxes else page
        return panels.open_panel(after, now, builder.PANEL, shown, interaction.player if there else None)

    try:
        await (there or interaction).play_or_overrule(pick_and_show)
    except Refusal:
        if words:
            raise
        # Whoever may not change the deck now may still read it.
        view = public_view(await interaction.look())
        await interaction.reply(lambda to: guide.roles(to, view.game.deck if view.game else view.deck))


async def _group_under_edit(interaction: Interaction) -> Interaction | None:
    """The group's table whose builder is open in this private chat, if there is one."""
    if interaction.room.private:
        for table in reversed((await load_person(interaction.services, interaction.user.id)).tables[-RECENT_TABLES:]):
            with suppress(Refusal, Unreadable):
                stored = await play(interaction.services, table, look)
                open_here = panels.find_panel(stored.table, builder.PANEL, interaction.user.id)
                if open_here and not await objection(interaction.services, stored.room, interaction.user.id):
                    return replace(interaction, room=stored.room, group=None, may_create=False)
    return None


async def _settings(interaction: Interaction, words: str, said: Said) -> None:
    if await interaction.is_admin():
        await interaction.play(
            lambda table, now, by: panels.open_panel(table, now, settings.PANEL, settings.FIRST_PAGE)
        )
    else:
        deck = public_view(await interaction.look()).to_edit
        await interaction.reply(lambda to: settings.to_read(to, interaction.settings, deck))


COMMANDS: dict[str, Typed] = {
    "deck": _deck,
    "settings": _settings,
    "config": _settings,
}
