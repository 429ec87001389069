"""What each seat may have been dealt, taken by itself, and roughly how likely that is to leave this board."""

from collections.abc import Mapping
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from game.computer.board import DAWN
from game.computer.choices import COMPUTER_PASSES, PERSON_PASSES, may_move
from game.computer.inference.clues import Account, Meeting, Sighting
from game.computer.inference.givers import Givers
from game.computer.inference.moves import Mover, hidden_mover, is_busy
from game.computer.inference.testimony import Testimony
from game.night.meetings import Sleeper
from game.role import Copy, Step
from game.roles import ROLES
from game.rules.places import Place, is_seat
from game.rules.team import Aim

# How often a card that is turned up has to be turned down again.
TURNED_DOWN = 0.3
# The weight of a claim to have laid a token where there is none.
NO_SUCH_TOKEN = 1e-5
# See `Options.doubt`.
DOUBT = 1e-3


class Row(NamedTuple):
    """The weights for a seat whose night is not known."""

    cards: Mapping[str, float]
    # For each card that copies: by the role that it copied.
    copying: Mapping[str, Mapping[str, float]]


class Options:
    """It depends on the board alone, so all the searches of a board share it."""

    def __init__(self, testimony: Testimony) -> None:
        self.testimony = testimony
        board = self.board = testimony.board
        # What is left of a night that the clues rule out. They are sure only where each seat's turn is all its own.
        plain = not any(isinstance(role, Step) or role.then or role.stands_in for role, *_ in board.calls)
        self.doubt = 0 if plain else DOUBT
        self._hours = {(call.role.name, call.copy): hour for hour, call in enumerate(board.calls)}
        self.accounts = {
            seat: Account.of(board, seat, claim.role, claim.facts)
            for seat, claim in board.claims.items()
            if claim.facts is not None
        }
        self.seen_by_all = [Sighting(DAWN, seat, frozenset([face])) for seat, face in board.face_up.items()]
        self.reasons = frozenset(face for face in board.faces if ROLES[face].aim is not Aim.HUNT)
        self._copiers = [card for card in board.roles if ROLES[card].copies_others]
        # The roles that have laid more tokens than they have cards.
        laying = () if any(ROLES[card].stands_in for card in self._copiers) else board.surely_seated
        self._copied = [name for name in laying if sum(map(is_seat, board.laid_by[name])) > board.deck.count(name)]
        self.seated = {*laying, *(self._copiers if self._copied else ())}
        self._rows: dict[tuple[Place, bool, tuple[Meeting, ...]], Row] = {}
        self._movers: dict[tuple[Place, str, str], Mover] = {}
        self.moving = {card for card in board.roles if may_move(ROLES[card], board.setup.script)}
        # The moves that the script gives to a seat, whatever its card.
        steps = [role for role, *_ in board.calls if isinstance(role, Step) and may_move(role, board.setup.script)]
        movers = [
            (seat, hidden_mover(board, self.hour(step.name), seat, step)) for step in steps for seat in board.seats
        ]
        self.scripted = {seat: mover for seat, mover in movers if mover.sources}
        self.touches = {card: self._touches(card) for card in board.roles if card in self.moving}
        for card in self._copiers:
            others = list(self.touches.items())
            self.touches[card] = {
                place: sum(board.deck.count(name) * touches[place] for name, touches in others) / len(board.deck)
                for place in board.places
            }
        self.givers = Givers(board.calls, board.roles)
        self.honest = {seat: self._honest(seat) for seat in board.claims}
        pairs = combinations(self.accounts.values(), 2)
        fits = (((one.seat, other.seat), one.agreement(other, self.doubt)) for one, other in pairs)
        self.disagreements = {seats: fit for seats, fit in fits if fit < 1}

    def _honest(self, seat: Place) -> float:
        weight, account = self.testimony.guess_honest(seat), self.accounts.get(seat)
        if account and account.facts and (laid := self.board.laid_by.get(account.sleeper.acting)) is not None:
            named = {place for fact in account.facts if not fact.kind.looks for place in fact.places}
            return weight if named <= set(laid) else weight * NO_SUCH_TOKEN
        return weight

    def needs_reason(self, seat: Place) -> bool:
        """A computer that only looks at its own card lies only if it was handed one of the `reasons`."""
        return seat in self.board.claims and seat not in self.board.people and seat not in self.board.changeable

    def row(self, seat: Place, honest: bool, meetings: tuple[Meeting, ...]) -> Row:
        """For a seat that lies, keeps silent or has truly named only its role, if these meetings took place."""
        if not (row := self._rows.get(key := (seat, honest, meetings))):
            row = self._rows[key] = self._met(seat, honest, meetings) if meetings else self._alone(seat, honest)
        return row

    def _alone(self, seat: Place, honest: bool) -> Row:
        board = self.board

        def weight(card: str, acting: str) -> float:
            if honest:
                said = self.honest[seat] * (card == board.claims[seat].role)
            else:
                said = self.testimony.guess_lying(seat, acting) if seat in board.claims else 1
            return said * self._tokens_fit(seat, card, acting)

        # One that has copied nothing is listed as having copied itself.
        models = self._copied or board.faces
        copying = {card: {model: weight(card, model) for model in models} for card in self._copiers}
        return self._row({card: weight(card, card) for card in board.roles if card not in copying}, copying)

    def _met(self, seat: Place, honest: bool, meetings: tuple[Meeting, ...]) -> Row:
        before, meeting = self.row(seat, honest, meetings[:-1]), meetings[-1]

        def fit(card: str, acting: str, weight: float) -> float:
            return weight and weight * max(meeting.fit(seat, Sleeper(card, acting, is_busy(ROLES[card]))), self.doubt)

        return self._row(
            {card: fit(card, card, weight) for card, weight in before.cards.items() if card not in before.copying},
            {
                card: {model: fit(card, model, weight) for model, weight in models.items()}
                for card, models in before.copying.items()
            },
        )

    def _row(self, plain: dict[str, float], copying: Mapping[str, Mapping[str, float]]) -> Row:
        deck = self.board.deck
        for card, models in copying.items():
            shares = {model: deck.count(model) / (len(deck) - 1) for model in deck if model != card}
            plain[card] = sum(weight * shares.get(model, self.doubt) for model, weight in models.items())
        return Row(plain, copying)

    def _tokens_fit(self, seat: Place, card: str, acting: str) -> float:
        """The chance that such a turn lays no token but one that is there."""
        board = self.board
        if (laid := board.laid_by.get(acting)) is None:
            return 1
        if len(laid) > (card != acting) * board.deck.count(acting):
            return len(laid) / len(board.seats)
        if any(token.shows_card for token in ROLES[acting].tokens):
            return TURNED_DOWN
        return PERSON_PASSES if seat in board.people else COMPUTER_PASSES

    def mover(self, seat: Place, card: str, acting: str) -> Mover:
        if not (mover := self._movers.get(key := (seat, card, acting))):
            mover = self._movers[key] = hidden_mover(self.board, self.hour(card, acting), seat, ROLES[acting])
        return mover

    def hour(self, card: str, acting: str = "") -> int:
        """When its holder acts, perhaps as a role that it has copied."""
        acting = acting or card
        double = card != acting and not ROLES[card].stands_in
        if double and ROLES[acting].copy is Copy.AT_ONCE:
            return self._hours[card, False]
        return self._hours.get((acting, double), self._hours.get((acting, False), 0))

    def _touches(self, card: str) -> dict[Place, float]:
        """The chance that the role changes the card at each place, if it is not known who holds it."""
        board = self.board
        sources = self.mover(next(seat for seat in board.seats if seat not in board.shields), card, card).sources
        chances = {place: 1 - sources[place][place] if place in sources else 0 for place in board.places}
        usual = fmean(chances[seat] for seat in board.seats)
        return {place: usual if is_seat(place) else chance for place, chance in chances.items()}
