"""One step of a deduction."""

from typing import Literal, NamedTuple

from game.decks.deck import Deck
from game.rules.places import Place

Kind = Literal[
    # The seat lied. It claimed my card; or a card that it cannot have been dealt; or that `place` was dealt one that it
    # cannot have been; or a night that cannot be.
    "claimed-mine",
    "claimed-wrong",
    "saw-wrong",
    "cannot-be",
    # One of the seats lied: they all claimed the card, or their stories clash otherwise.
    "same-card",
    "clash",
    # The seat rightly said that `place` was dealt the card.
    "saw-right",
    # My false claim clashed with the seats' on the board, or the board marked no clash.
    "exposed",
    "unexposed",
    # If those `given` told the truth: the seat was dealt one of the cards; no player was dealt a monster.
    "dealt",
    "no-monster",
    # If the only moves were theirs: the seat's card ended at `place`; I ended with the card dealt to `place`.
    "moved",
    "received",
    # Neither my night nor any claim has the seat's card move.
    "unmoved",
    # The seat lied. It said that `place` had the first kind of token, where I saw the second, or knew the second to be
    # given; or that `place` was given the first, where I saw the second; or its story leaves nobody to give the kind.
    "token-wrong",
    "token-denied",
    "gift-wrong",
    "no-giver",
    # A kind that I saw shows that another player was dealt one of the cards.
    "giver",
    # If the only trades were theirs, or with none `given` for sure: the kind made `place` the card, or a traitor; it
    # ended at `place`; I ended with the token that the seat had as dusk ended.
    "turned",
    "betrays",
    "token-moved",
    "token-received",
]
Seats = tuple[Place, ...]

LIES: tuple[Kind, ...] = ("claimed-mine", "claimed-wrong", "saw-wrong", "cannot-be")
LIES += ("token-wrong", "token-denied", "gift-wrong", "no-giver")


class Step(NamedTuple):
    kind: Kind
    seats: Seats = ()
    cards: Deck = ()
    place: Place = ""
    given: Seats = ()
    # A hidden token's name, and the kinds of it that the step is about.
    token: str = ""
    kinds: tuple[str, ...] = ()
