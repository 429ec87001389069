"""The list of those who want to hear when a game opens."""

from contextlib import suppress
from functools import partial

from game.players import Actor, Player
from game.refusal import Refusal
from game.table.phases import lobby
from game.table.state import Table
from handlers.receive.interaction import Interaction
from handlers.receive.seating import note_table
from handlers.screens.menus import guide
from handlers.storage.groups import MOST_WAITING, Group, amend_group


def _could_join(table: Table, user: int) -> bool:
    with suppress(Refusal):
        lobby.check_seat(table, Actor(user))
        return True
    return False


async def wait(interaction: Interaction) -> None:
    if interaction.room.private:
        raise Refusal("groups-only")
    player = Player(id=interaction.user.id, name="", language=interaction.player.language)
    if _could_join(await interaction.look(), player.id):
        raise Refusal("now-lobby")

    def add(group: Group) -> Group:
        others = tuple(other for other in group.waiting if other.id != player.id)
        if len(others) == MOST_WAITING:
            raise Refusal("waiting-full", most=MOST_WAITING)
        return group.but(waiting=(*others, player))

    person = await note_table(interaction)
    await amend_group(interaction.services, interaction.room.id.home, add)
    await interaction.reply(partial(guide.next_game, reachable=person.reachable), privately=person.reachable)
