"""The day's claims in a finished game: which were true, and which were given up."""

from game.day.claims import is_true
from game.day.talk import earlier
from game.results.result import Result
from game.rules.places import Place
from handlers.screens.parts.narrator import Narrator
from handlers.screens.play.board import NAME_IN_CLAIM, story
from handlers.text.catalogue import Html, Texts, lines


def paragraph(t: Texts, result: Result) -> Html:
    tell, brief = Narrator(t, result.seated), Narrator(t, result.seated, NAME_IN_CLAIM)
    told = [
        t(_verdict(result, seat), name=tell.place(seat), claim=said)
        for seat in result.seated
        if (said := story(brief, result.talk, seat))
    ]
    return lines(t("reveal-claims"), *told) if told else Html()


def _verdict(result: Result, seat: Place) -> str:
    if seat not in result.claims:
        return "reveal-claim-withdrawn"
    dawn = result.dawn
    if not result.told_the_truth(seat):
        return "reveal-claim-false-night" if result.claims[seat].role == dawn.deal[seat] else "reveal-claim-false"
    lied = not all(is_true(claim, dawn.deal[seat], dawn.facts(seat)) for claim in earlier(result.talk, seat))
    return "reveal-claim-mended" if lied else "reveal-claim-true"
