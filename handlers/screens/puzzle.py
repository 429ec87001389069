"""The daily puzzle: its board, what an answer is told, and the proof in words."""

from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from game.players import Player
from game.puzzle.board import YOU, Liars
from game.puzzle.daily import Puzzle
from game.puzzle.proof import Clue, Step
from game.puzzle.streak import DAY, Streak
from game.rules.places import SEATS, Place
from handlers.screens.parts.narrator import Narrator, deck_guide, deck_line
from handlers.screens.parts.screen import Audience, rows
from handlers.text.catalogue import Html, Texts, joined, lines
from infra.messages import Button, Message

# After /start, it asks for today's puzzle. With a day after it, for that day's proof.
START = "puzzle"


def _narrator(t: Texts, puzzle: Puzzle) -> Narrator:
    return Narrator(t, {seat: Player(id=-1, name=name) for seat, name in zip(SEATS, puzzle.names, strict=False)})


def _title(t: Texts, puzzle: Puzzle) -> Html:
    return t("puzzle-title", date=t.digits(f"{datetime.fromtimestamp(puzzle.day * DAY, UTC):%Y-%m-%d}"))


def _claims(tell: Narrator, puzzle: Puzzle) -> Html:
    return lines(
        *(
            tell.t(
                "puzzle-you" if seat == YOU else "puzzle-claim", name=tell.place(seat), claim=tell.claim(seat, claim)
            )
            for seat, claim in puzzle.board.claims.items()
        )
    )


def question(to: Audience, puzzle: Puzzle) -> list[Message]:
    t, tell, deck = to.t, _narrator(to.t, puzzle), puzzle.board.deck
    votes = [to.button(tell.label(seat), "solve", puzzle.day, seat, game=puzzle.id) for seat in puzzle.board.others]
    return to.pages(
        lines(_title(t, puzzle), t("puzzle-rule")),
        lines(
            t("puzzle-deck", cards=deck_line(t, deck)),
            *to.folded(lines(*deck_guide(t, deck))),
        ),
        _claims(tell, puzzle),
        lines(t("puzzle-question"), t("puzzle-one-try" if to.room.private else "puzzle-in-secret")),
        keyboard=[*rows(votes, (len(votes) + 1) // 2), [to.button(t("button-why"), "why", puzzle.day, game=puzzle.id)]],
    )


def verdict(t: Texts, puzzle: Puzzle, vote: Place, streak: Streak, now: float) -> Html:
    """On a tap for `vote`. Where an earlier answer counted, it is that one which is judged."""
    counted = streak.day == puzzle.day
    return lines(
        t("puzzle-first-stands") if counted and streak.vote != vote else None,
        _judged(t, puzzle, streak.vote if counted else vote),
        _run(t, streak, now) if counted else t("puzzle-old"),
        t("puzzle-see-why"),
    )


def _judged(t: Texts, puzzle: Puzzle, vote: Place) -> Html:
    tell, answer = _narrator(t, puzzle), puzzle.proof.answer
    if vote == answer:
        return t("puzzle-right", name=tell.place(answer))
    return t("puzzle-wrong", vote=tell.place(vote), name=tell.place(answer))


def _run(t: Texts, streak: Streak, now: float) -> Html | None:
    return t("puzzle-streak", count=run) if (run := streak.current(now)) else None


def stats(t: Texts, streak: Streak, now: float) -> Html | None:
    if not streak.tried:
        return None
    return t("puzzle-stats", solved=streak.solved, tried=streak.tried, now=streak.current(now), best=streak.best)


def explanation(to: Audience, puzzle: Puzzle, streak: Streak, now: float) -> list[Message]:
    t, tell, proof, counted = to.t, _narrator(to.t, puzzle), puzzle.proof, streak.day == puzzle.day
    left = (ends := (puzzle.day + 1) * DAY) - int(now)
    return to.pages(
        lines(_title(t, puzzle), _judged(t, puzzle, streak.vote) if counted else None),
        # The board may be in another chat.
        *to.folded(_claims(tell, puzzle)),
        t("puzzle-given", name=tell.place(YOU)),
        *(t("puzzle-step", number=n, step=_step(tell, puzzle, step)) for n, step in enumerate(proof.steps, 1)),
        lines(t("puzzle-cases", count=len(proof.cases)), *(_case(tell, puzzle, liars) for liars in proof.cases)),
        t("puzzle-answer", count=len(proof.cases), name=tell.place(proof.answer)),
        lines(_run(t, streak, now), to.countdown("puzzle-next", ends, left) if left > 0 else t("puzzle-next-now")),
        keyboard=[[_share(to, puzzle, streak)]] if counted else (),
    )


def _share(to: Audience, puzzle: Puzzle, streak: Streak) -> Button:
    """It names no player, so it spoils nothing."""
    result = to.t("puzzle-share", count=streak.run)
    query = urlencode({"url": to.link(START), "text": lines(_title(to.t, puzzle), result).plain}, quote_via=quote)
    return Button(to.t("button-share").plain, url=f"https://t.me/share/url?{query}")


def _step(tell: Narrator, puzzle: Puzzle, step: Step) -> Html:
    t, board, first = tell.t, puzzle.board, step.clues[0]
    claim = board.claims.get(first.place)
    but = t(
        f"puzzle-{step.kind}",
        place=tell.place(first.place),
        card=t.card(first.card),
        count=board.deck.count(first.card),
        claimed=t.card(claim.role) if claim else "",
    )
    return joined(t("puzzle-space"), [*(_clue(tell, clue) for clue in step.clues), but, _conclusion(tell, step)])


def _clue(tell: Narrator, clue: Clue) -> Html:
    t = tell.t
    details = {"name": tell.place(clue.teller), "place": tell.place(clue.place), "card": t.card(clue.card)}
    if not clue.fact:
        return t("puzzle-clue-own", **details)
    told = (
        t("puzzle-clue-moved", saw=tell.fact(clue.teller, clue.fact), who=tell.places(clue.moved_by), **details)
        if clue.moved_by
        else t("puzzle-clue-seen", **details)
    )
    supposing = t("puzzle-clue-unmoved", who=tell.places(clue.not_moved_by)) if clue.not_moved_by else None
    return joined(t("puzzle-space"), [supposing, told])


def _conclusion(tell: Narrator, step: Step) -> Html:
    def say(key: str, seats: Liars) -> Html | None:
        return tell.t(key, who=tell.places(seats), count=len(seats)) if seats else None

    if step.fewest:
        given, then = say("puzzle-honest", step.honest), tell.t("puzzle-at-most", count=step.fewest - 1)
    elif step.honest:
        given, then = say("puzzle-lie", step.lying), say("puzzle-some-lie", step.honest) or Html()
    else:
        given, then = say("puzzle-lie", step.lying[:-1]), say("puzzle-honest", step.lying[-1:]) or Html()
    return tell.t("puzzle-so-if", given=given, then=then) if given else tell.t("puzzle-so", then=then)


def _case(tell: Narrator, puzzle: Puzzle, liars: Liars) -> Html:
    t = tell.t

    def path(liar: Place) -> Html:
        stops = [
            t("puzzle-stop", place=tell.place(place), name=tell.place(mover))
            for place, mover in puzzle.board.path(liars, liar)
        ]
        return t(
            "puzzle-moved" if stops else "puzzle-kept", name=tell.place(liar), stops=joined(t("puzzle-then"), stops)
        )

    return joined(t("puzzle-space"), [t("puzzle-case", who=tell.places(liars), count=len(liars)), *map(path, liars)])
