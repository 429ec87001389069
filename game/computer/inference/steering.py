"""Which of an unseen choice's options are likeliest to make the rest of the night fit. They are tried first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import prod
from typing import Any

from game.computer.inference.clues import jointly
from game.computer.inference.deals import UNEXPLAINED, Deal
from game.computer.inference.moves import Mover, sources_of
from game.night.replay import Night
from game.role import Role
from game.roles import ROLES
from game.rules.places import Place
from game.rules.questions import Choice, Question
from game.rules.team import Aim
from game.table.views import SeatView

# How much sooner an option is tried if the night needs it, and if it would give a liar a reason to lie.
NEEDED, A_REASON = 300, 20

Faces = Callable[[Place], Sequence[str]]


def steering(deal: Deal, me: SeatView | None, night: Night[Any], question: Question, faces: Faces) -> list[float]:
    """A factor for each option, and then one for a pass. `faces` gives those that a place may have by now."""
    seat, action, options, kind, *_ = question
    board = deal.deals.options.board
    if seat in deal.copied and action == deal.cards[seat]:
        # The deal has settled what is copied.
        return [*(deal.copied[seat] in faces(option[0]) for option in options), 0]
    if kind == "chance":
        holder = night.choices.get(seat, {}).get(action, ("",))[-1]
        if me and (told := [fact.what for fact in me.facts if fact.kind.token]) and holder == me.seat:
            return _favouring(told, options, NEEDED)
        return _favouring(_suiting(deal, night, holder, action), options, A_REASON)
    if action in board.laid_by:
        return _favouring(board.laid_by[action], options, NEEDED)
    deals = deal.deals
    factors = [1.0] * (len(options) + 1)
    if action in ROLES and ROLES[action].hints.turns and seat in board.claims and seat not in deal.deals.honest:
        # It has lied, so it has probably come upon a card that is not of the village.
        reasons = deal.deals.options.reasons
        places = [place for place in night.cards if place == seat or reasons.issuperset(faces(place))]
        factors = _favouring(places, options, A_REASON)
    mover = deal.hidden.get(seat) if action == deal.copied.get(seat, deal.cards[seat]) else None
    if mover := mover if action in ROLES else deals.scripted.get(seat):
        begun = night.choices.get(seat, {}).get(action, ())
        fits = _fits(deal, mover, begun, options, faces)
        factors = [factor * fit for factor, fit in zip(factors, fits, strict=True)]
    return factors


def giving(deal: Deal, night: Night[Any], giver: Role, options: Sequence[Choice]) -> list[float]:
    """The same for a hidden token. A factor below 1 is the chance that the night still fits."""
    deals = deal.deals
    if giver.name in deals.options.givers.agreeing:
        agreed = (fact for facts in deals.facts.values() for fact in facts if fact.kind.together and fact.kind.token)
        if victims := [place for fact in agreed for place in fact.places]:
            return _favouring(victims, options, NEEDED)
    seats = {seat: deals.marks.liking(giver, seat, role) for seat, role in night.acting.items()}
    return [*(prod([seats.get(word, 1) for word in option]) for option in options), 1]


def turning(deal: Deal, card: Place, faces: Sequence[str], undealt: list[str]) -> list[float]:
    """How soon to try each face for a centre card that is turned before anyone has said what it is."""
    seen = {face for _, place, sighted in deal.sightings if place == card for face in sighted}
    return [undealt.count(face) * (A_REASON if face in seen else 1) for face in faces]


def _suiting(deal: Deal, night: Night[Any], holder: Place, action: str) -> list[str]:
    """The kinds of token that would leave their holder with a reason to lie if it has, and with none if it has not."""
    if holder not in deal.deals.options.board.claims or action not in ROLES:
        return []
    role, lies = night.acting[holder], holder not in deal.deals.honest
    kinds = {kind: effect.makes for token in ROLES[action].tokens for kind, effect in token.kinds.items()}
    # Without a change of side, one with a secret may have done either.
    either = role.aim is not Aim.HUNT or role.hints.turns
    return [
        kind
        for kind, makes in kinds.items()
        if ((ROLES[makes].aim is not Aim.HUNT) == lies if makes else either or not lies)
    ]


def _favouring(words: Collection[str], options: Sequence[Choice], factor: float) -> list[float]:
    return [*(factor if option[0] in words else 1 for option in options), 1]


def _fits(deal: Deal, mover: Mover, begun: Choice, options: Sequence[Choice], faces: Faces) -> Iterator[float]:
    """The chance that the sightings still to come are borne out, after each option and after a pass."""
    later = [sighting for sighting in deal.sightings if sighting.hour > mover.hour]
    ahead, lying = [], {place: faces(place) for place in deal.deals.options.board.places} if later else {}
    for hour, place, seen in later:
        sources = sources_of(place, tuple([each for each in deal.movers if mover.hour < each.hour < hour]))
        has = {each: sum(map(seen.__contains__, possible)) / len(possible) for each, possible in lying.items()}
        ahead.append((sources, has, sum([share * has[source] for source, share in sources.items()])))

    def fit(moved: Sequence[tuple[Place, Place]]) -> float:
        chances = []
        for sources, has, chance in ahead:
            for place, source in moved:
                if place in sources:
                    chance += sources[place] * (has[source] - has[place])
            chances.append(max(chance, UNEXPLAINED, deal.deals.options.doubt))
        return jointly(chances)

    unmoved = fit(())
    for option in options:
        if ahead and (ways := mover.ways.get(begun + option)):
            yield sum([way.chance * fit(way.moved) for way in ways]) / sum([way.chance for way in ways])
        else:
            yield unmoved
    yield unmoved
