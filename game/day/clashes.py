"""Which claims on the board cannot all be true."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from game.day.assertions import Assertion, can_be_dealt, conflicts
from game.day.claims import Claim
from game.day.token_clashes import disputes
from game.decks.deck import SPARE, Deck, faces_of, roles_of
from game.facts import RESTLESS
from game.night.knowledge import knowledge
from game.night.meetings import Sleeper, is_shown, sleepers
from game.night.rounds import Call, calls
from game.role import Part
from game.rules.places import FOURTH, SEATS, Place, in_order, is_seat
from game.rules.questions import Choice


class Clash(NamedTuple):
    """Claims that cannot all be true, for one of four reasons."""

    seats: tuple[Place, ...]
    # They differ about the card dealt to this place.
    place: Place = ""
    # They need more of this role than there is.
    role: str = ""
    # A meeting with these, such as wolves, does not fit the other seats' claims, or with one seat alone the deck.
    met: str = ""
    # They differ about this token of the seat at `place`.
    token: str = ""


def clashes(deck: Deck, claims: Mapping[Place, Claim], script: Mapping[str, Choice] = {}) -> tuple[Clash, ...]:
    """Never marks claims that could be true together, though it may miss some that could not."""
    said: dict[Place, dict[str, set[Place]]] = defaultdict(lambda: defaultdict(set))
    for seat, claim in claims.items():
        for place, role in _dealt(deck, script, seat, claim):
            said[place][role].add(seat)
    found = [
        Clash(in_order(set().union(*roles.values())), place=place) for place, roles in said.items() if len(roles) > 1
    ]
    for role, count in Counter(deck).items():
        tellers = [roles[role] for place, roles in said.items() if role in roles and place != FOURTH]
        if len(tellers) > count:
            found.append(Clash(in_order(set().union(*tellers)), role=role))
    for clash in sorted(_meeting_clashes(deck, script, claims), key=lambda clash: len(clash.seats)):
        if not any(set(known.seats) <= set(clash.seats) for known in found):
            found.append(clash)
    for teller, seat, token in disputes(calls(roles_of(deck), script), claims):
        found.append(Clash(in_order({teller, seat}), place=seat, token=token))
    return tuple(found)


def _meeting_clashes(deck: Deck, script: Mapping[str, Choice], claims: Mapping[Place, Claim]) -> Iterator[Clash]:
    if not any(fact.kind.meets for claim in claims.values() for fact in claim.facts or ()):
        return
    assertions = [assertion for seat, claim in claims.items() for assertion in assertions_of(deck, seat, claim, script)]
    if can_be_dealt(deck, assertions):
        return
    for meeting in assertions:
        if meeting.met:
            others = [other for other in assertions if other is not meeting]
            others.sort(key=lambda other: other.teller != meeting.teller)
            for conflict in conflicts(deck, meeting, others):
                yield Clash(in_order({assertion.teller for assertion in conflict}), met=meeting.met)


def assertions_of(deck: Deck, seat: Place, claim: Claim, script: Mapping[str, Choice] = {}) -> Iterator[Assertion]:
    faces = faces_of(deck)
    anyone = frozenset(sleepers(set(deck), faces))
    for place, card in _dealt(deck, script, seat, claim):
        if place != FOURTH:
            yield Assertion(seat, {place: frozenset(sleepers([card], faces))})
    if claim.facts is None:
        return
    teller = Sleeper.of(claim.role, claim.facts)
    yield Assertion(seat, {seat: frozenset([teller])})
    may_sleep = any(Part.AWAKE in call.changes for call in calls(roles_of(deck), script))
    for verb, named, who in claim.facts:
        # Under a script, who is restless depends on more than their role.
        if verb == "met" and not (script and who == RESTLESS):
            shown = frozenset(sleeper for sleeper in anyone if is_shown(teller.acting, sleeper, who))
            unseen = anyone if may_sleep else anyone - shown
            others = (other for other in SEATS[: len(deck) - SPARE] if other != seat)
            yield Assertion(seat, {other: shown if other in named else unseen for other in others}, who)


def _dealt(deck: Deck, script: Mapping[str, Choice], seat: Place, claim: Claim) -> Iterator[tuple[Place, str]]:
    """The cards that a claim says were dealt: its own, and those it saw before anyone else could have moved them."""
    yield seat, claim.role
    if any(seat in words for words in script.values()):
        # The script may give it a look at another hour.
        return
    earlier = list(takewhile(lambda call: call.role.name != claim.role, calls(roles_of(deck), script)))
    for place, fact in knowledge(seat, claim.role, claim.facts or ()).sightings:
        if not any(_may_move(call, place) for call in earlier):
            yield place, fact.what
        if fact.kind.copies:
            return


def _may_move(call: Call, place: Place) -> bool:
    if is_seat(place):
        return Part.PLAYERS in call.changes
    # A role that brings a fourth centre card moves no other.
    return Part.CENTRE in call.changes and (place == FOURTH or not call.role.fourth)
