"""The buttons of a game, from Join to Play again."""

from game.players import Actor
from game.refusal import Refusal
from game.table.build_views import game_view
from game.table.lasting import queue
from game.table.phases import anytime, board, day, endings, lobby, night, vote
from handlers.receive import seating
from handlers.receive.interaction import Interaction
from handlers.receive.taps import evening
from handlers.receive.taps.verb import Toast, Verb, with_group
from handlers.screens.menus import guide
from handlers.screens.parts.narrator import Narrator
from handlers.storage.people import load_person


def _seated(interaction: Interaction, seated: bool) -> Toast:
    return Toast(interaction.own("toast-joined")) if seated else Toast(url=interaction.audience().link(guide.JOIN))


async def _join(interaction: Interaction) -> Toast:
    return _seated(interaction, await seating.join(await with_group(interaction)))


async def _again(interaction: Interaction) -> Toast:
    return _seated(interaction, await seating.open_game(await with_group(interaction)))


async def _leave(interaction: Interaction) -> Toast:
    queued = queue.place_of(await interaction.look(), interaction.user.id)
    await interaction.play(anytime.leave)
    return Toast(interaction.own("toast-left-queue" if queued else "toast-left"))


async def _go(interaction: Interaction) -> Toast:
    await (await with_group(interaction)).play(lobby.start, interaction.new_seed())
    return Toast(interaction.own("toast-dealt"))


async def _computers(interaction: Interaction, number: int) -> Toast:
    await interaction.play(lobby.set_computers, number)
    return Toast(interaction.own("toast-computers", count=number))


async def _answer(interaction: Interaction, round: int, serial: int, word: str) -> Toast:
    await interaction.play(night.answer, round, serial, word)
    return Toast(interaction.own("toast-noted"))


async def _ready(interaction: Interaction) -> Toast:
    game = game_view((await interaction.play(day.ask_to_vote)).table)
    if game and game.stop and game.stop.why == "paused":
        return Toast(interaction.own("toast-paused"))
    if game and game.phase == "day":
        return Toast(interaction.own("toast-ready", more=game.needed - len(game.ready)))
    return Toast(interaction.own("toast-voting"))


async def _extend(interaction: Interaction, number: int) -> Toast:
    game = (await interaction.play_or_overrule(anytime.extend, number)).table.game
    return (
        Toast(interaction.own("extended", time=interaction.own.duration(anytime.extension(game)))) if game else Toast()
    )


async def _read(interaction: Interaction, number: int) -> Toast:
    await interaction.play(board.mark_read, number)
    return Toast(interaction.own("toast-read"))


async def _vote(interaction: Interaction, target: str) -> Toast:
    try:
        table = (await interaction.play(vote.cast, target)).table
    except Refusal as refusal:
        if refusal.reason != "spectator":
            raise
        return await evening.guess(interaction, target)
    game = table.game
    if not game or game.phase.kind != "vote" or target not in game.seated:
        return Toast(interaction.own("toast-noted"))
    return Toast(interaction.own("toast-voted", name=Narrator(interaction.own, game.seated).place(target)))


async def _review(interaction: Interaction) -> Toast:
    if not interaction.room.private and not (await load_person(interaction.services, interaction.user.id)).reachable:
        endings.check_review(await interaction.look(), Actor(interaction.user.id, game=interaction.game))
        return Toast(url=interaction.audience().link(f"{guide.REVIEW}{interaction.game}"))
    await interaction.play(endings.ask_for_review)
    return Toast(interaction.own("toast-noted" if interaction.room.private else "toast-sent"))


VERBS = {
    "join": Verb(_join),
    "again": Verb(_again),
    "leave": Verb(_leave),
    "go": Verb(_go),
    "cpu": Verb(_computers, (int,)),
    "n": Verb(_answer, (int, int, str), anywhere=True),
    "ready": Verb(_ready),
    "more": Verb(_extend, (int,)),
    "read": Verb(_read, (int,), anywhere=True),
    "vote": Verb(_vote, (str,), anywhere=True),
    "review": Verb(_review, anywhere=True),
}
