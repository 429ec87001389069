"""When a player tells the truth.

Computers speak by these odds and reason by them too, so they know each other's habits and nothing more.
"""

from typing import NamedTuple

from game.computer.board import DAWN, Board
from game.computer.talk.secret import Secret
from game.day.claims import Claim
from game.day.clashes import clashes
from game.facts import origin
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim

# How often a person tells the truth with nothing to hide, and with something.
PERSON_IS_HONEST, PERSON_GIVES_AWAY = 0.9, 0.04
# How often a player owns up on seeing that its card has gone, and on hearing so from a person: it may be a trap.
OWNS_UP, OWNS_UP_TO_A_PERSON = 0.97, 0.5
# How often it then dares: as a rule, if the swap or the card that it got is in dispute, and if it saw the mover lie.
DARES, DARES_IN_DOUBT, DARES_A_LIAR = 0.97, 0.4, 0.05


class Hearsay(NamedTuple):
    """What the others say they did to a seat's card since it last knew it."""

    movers: list[Place]
    # Whose card it would now hold.
    source: Place


def hearsay(board: Board, seat: Place, secret: Secret) -> Hearsay:
    moves = [move for move in board.moves if move.hour > secret.since and move.seat != seat]
    movers = [move.seat for move in moves if seat in move.fact.places]
    return Hearsay(movers, origin(seat, [move.fact for move in moves]))


def _token_hearsay(board: Board, seat: Place, secret: Secret) -> Hearsay | None:
    """The same of a token that has made it a monster, as a bite does."""
    if secret.since != DAWN or secret.aim is not Aim.HIDE:
        return None
    trades = [trade for trade in board.trades if trade.seat != seat]
    movers = [trade.seat for trade in trades if seat in trade.fact.places]
    return Hearsay(movers, origin(seat, [trade.fact for trade in trades]))


def honesty(board: Board, seat: Place, secret: Secret) -> float:
    """The chance that a seat which knows this tells the truth."""
    person = seat in board.people
    if not secret.hides:
        return PERSON_IS_HONEST if person else 1.0
    gives_away = PERSON_GIVES_AWAY if person else 0.0
    if face := _harmless_face_up(board, seat):
        # Its own face may hide what the card has become.
        return gives_away if face == secret.card else OWNS_UP
    if _card_must_be_taken(board, seat, secret):
        return OWNS_UP_TO_A_PERSON if person else board.skill.owns_up
    movers, source = _token_hearsay(board, seat, secret) or hearsay(board, seat, secret)
    if source == seat or source in secret.pack or any(mover in secret.pack for mover in movers):
        return gives_away
    return OWNS_UP_TO_A_PERSON if person or any(mover in board.people for mover in movers) else board.skill.owns_up


def is_yardstick(board: Board, secret: Secret) -> bool:
    """A random liar owns up by habit alone. If it grew wiser with the rest, the village's progress would not show."""
    return board.random_liars and secret.aim in (Aim.HIDE, Aim.HELP)


def daring(board: Board, seat: Place, secret: Secret) -> float:
    """The chance that a computer whose habit is to own up believes enough in its change of side to do so."""
    if is_yardstick(board, secret):
        return 1
    if _card_must_be_taken(board, seat, secret):
        return DARES
    movers, source = _token_hearsay(board, seat, secret) or hearsay(board, seat, secret)
    if any(place in movers and face != board.claims[place].role for place, face in secret.seen):
        return DARES_A_LIAR
    # With a pack, it knows of a liar whom the mover may well be clashing with.
    doubted = {source, *(() if secret.pack else movers)} - {seat}
    return DARES_IN_DOUBT if any(other in doubted for clash in board.clashes for other in clash.seats) else DARES


def _harmless_face_up(board: Board, seat: Place) -> str | None:
    face = board.face_up.get(seat)
    return face if face and seat not in board.changeable and ROLES[face].aim is Aim.HUNT else None


def _card_must_be_taken(board: Board, seat: Place, secret: Secret) -> bool:
    """A monster who woke alone sees that another computer lies, and only holding its card could be the reason."""
    dealt = ROLES[secret.card]
    if secret.pack or not dealt.monster or board.changeable or board.fourth:
        return False
    for name in board.roles:
        role = ROLES[name]
        if role.hints.turns_alone or not (role.team == dealt.team if role.monster else role.aim is Aim.HUNT):
            return False
    said = {other: claim for other, claim in board.claims.items() if other not in board.people}
    return bool(clashes(board.deck, said | {seat: Claim(secret.card)}))
