"""The board's buttons: a claim in two taps, and taking things back."""

from game.day.claims import Claim
from game.day.talk import Remark
from game.players import Actor
from game.refusal import Refusal
from game.table.phases import anytime, board, day
from game.table.state import Day, Table
from game.table.views import GameView, SeatView
from handlers.receive.interaction import Interaction
from handlers.receive.taps.keypad import own_views, turned_to
from handlers.receive.taps.verb import Toast, Verb
from handlers.screens.parts.pop_ups import pages
from handlers.screens.play import previews
from handlers.screens.play.remarks import EVERYONE, OFFERED


def _own(interaction: Interaction, table: Table) -> tuple[GameView, SeatView, Claim | None]:
    """The tapper's preview, with what it takes to word it."""
    game, me = own_views(interaction, table)
    return game, me, table.current().during(Day).previews.get(me.seat)


async def _truth(interaction: Interaction) -> Toast:
    def preview(table: Table, now: int, by: Actor) -> Table:
        return anytime.turn_page(day.preview(table, now, by), now, by)

    t, table = interaction.own, (await interaction.play(preview)).table
    game, me, _ = _own(interaction, table)
    return turned_to(table, me, pages(t, previews.truth(t, game, me)))


async def _bluff(interaction: Interaction) -> Toast:
    # Only now, since no other tap needs the computer players.
    from game.thinking import preview_bluff

    game, me, claim = _own(interaction, (await interaction.play(preview_bluff, interaction.new_seed())).table)
    if not claim:
        raise Refusal("stale")
    return Toast(previews.bluff(interaction.own, game, me.seat, claim), alert=True)


async def _post(interaction: Interaction) -> Toast:
    game, me, claim = _own(interaction, (await interaction.play(day.post)).table)
    return Toast(previews.posted(interaction.own, game, me.seat, claim)) if claim else Toast()


async def _undo(interaction: Interaction) -> Toast:
    await interaction.play(day.undo)
    return Toast(interaction.own("toast-undone"))


async def _not_yet(interaction: Interaction) -> Toast:
    await interaction.play(day.keep_talking)
    return Toast(interaction.own("toast-not-yet"))


async def _board(interaction: Interaction, copy: int) -> Toast:
    await interaction.play(board.ask_for, copy)
    return Toast()


def _kind(word: str) -> Remark:
    if word not in OFFERED:
        raise Refusal("stale")
    return word


async def _aim(interaction: Interaction, kind: str) -> Toast:
    await interaction.play(day.aim, _kind(kind))
    return Toast(interaction.own("toast-aim"))


async def _remark(interaction: Interaction, kind: str, target: str) -> Toast:
    await interaction.play(day.tap_remark, _kind(kind), "" if target == EVERYONE else target)
    return Toast(interaction.own("toast-said"))


VERBS = {
    "aim": Verb(_aim, (str,)),
    "say": Verb(_remark, (str, str)),
    "board": Verb(_board, (int,)),
    "true": Verb(_truth),
    "bluff": Verb(_bluff),
    "post": Verb(_post),
    "undo": Verb(_undo),
    "notyet": Verb(_not_yet),
}
