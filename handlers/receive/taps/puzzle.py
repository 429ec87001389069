"""The buttons under a puzzle. They never write to a group, so an answer there stays secret."""

from functools import partial

from game.puzzle.daily import Puzzle, puzzle_of
from game.puzzle.streak import day_of
from game.refusal import Refusal
from handlers.receive import limits
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb
from handlers.screens import puzzle as screens
from handlers.storage.people import Person, amend_person, load_person


async def drawn(interaction: Interaction, day: int) -> Puzzle:
    """Today's and yesterday's are drawn once for everyone. Any other may have to be drawn for this person alone."""
    if day < day_of(interaction.services.clock.now()) - 1:
        await limits.spend(interaction.services, interaction.user.id, "puzzles")
    return puzzle_of(day)


async def _shown(interaction: Interaction, day: int) -> Puzzle:
    """The puzzle that the button stands under."""
    puzzle = await drawn(interaction, day) if 0 < day <= day_of(interaction.services.clock.now()) else None
    if not puzzle or puzzle.id != interaction.game:
        raise Refusal("puzzle-gone")
    return puzzle


async def _solve(interaction: Interaction, day: int, vote: str) -> Toast:
    puzzle, now, first = await _shown(interaction, day), interaction.services.clock.now(), False
    if vote not in puzzle.board.others:
        raise Refusal("puzzle-gone")

    def answer(person: Person) -> Person:
        nonlocal first
        first |= person.puzzles.may_answer(day, now)
        return person.but(puzzles=person.puzzles.answered(day, now, vote, right=vote == puzzle.proof.answer))

    streak = (await amend_person(interaction.services, interaction.user.id, answer)).puzzles
    proof = partial(screens.explanation, puzzle=puzzle, streak=streak, now=now)
    if first and interaction.room.private and await interaction.reply_privately(proof):
        return Toast()
    return Toast(screens.verdict(interaction.own, puzzle, vote, streak, now), alert=True)


async def _why(interaction: Interaction, day: int) -> Toast:
    puzzle, now = await _shown(interaction, day), interaction.services.clock.now()
    streak = (await load_person(interaction.services, interaction.user.id)).puzzles
    if streak.may_answer(day, now):
        raise Refusal("puzzle-unanswered")
    if not interaction.room.private:
        # The link takes them to where the proof is sent, and opens that chat if they never have.
        return Toast(url=interaction.audience().link(f"{screens.START}{day}"))
    await interaction.reply_privately(lambda to: screens.explanation(to, puzzle, streak, now))
    return Toast()


VERBS = {"solve": Verb(_solve, (int, str), anywhere=True), "why": Verb(_why, (int,), anywhere=True)}
