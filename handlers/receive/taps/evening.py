"""The buttons that arrange the seats, and a watcher's tap on the ballot."""

from game.table.build_views import game_view
from game.table.lasting import evening
from game.table.phases import seats
from handlers.receive import seating
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb
from handlers.screens.parts.editions import for_game
from handlers.screens.parts.narrator import Narrator


async def _seats(interaction: Interaction, shown: int) -> Toast:
    await interaction.play(seats.show_names, bool(shown))
    return Toast(interaction.own("toast-seats" if shown else "toast-noted"))


async def _place(interaction: Interaction, user: int) -> Toast:
    game = (await interaction.play(seats.place_next, user)).table.current()
    if not (seat := game.seat_of(user)):
        return Toast(interaction.own("toast-noted"))
    name = Narrator(interaction.own, game.seated).place(seat)
    return Toast(interaction.own("toast-placed", number=int(seat[1:]), name=name))


async def guess(interaction: Interaction, seat: str) -> Toast:
    # Only the group's own ballot shows that the watcher is one of its members.
    interaction.tapped_in = interaction.room.chat
    watcher = await seating.arrive(interaction) or interaction.player
    game = game_view((await interaction.play(evening.guess, watcher, seat)).table)
    if not game or seat not in game.players:
        return Toast(interaction.own("toast-noted"))
    t = for_game(interaction.own, game)
    return Toast(t("toast-guessed", name=Narrator(t, game.players).place(seat)), alert=True)


VERBS = {"seats": Verb(_seats, (int,)), "place": Verb(_place, (int,))}
