"""How likely each claim on the board is, given what its teller really was and saw."""

from dataclasses import replace

from game.computer.board import Board
from game.computer.talk.habits import daring, honesty
from game.computer.talk.lies import lie
from game.computer.talk.secret import DEALT, Secret, secret_of
from game.computer.talk.story import Story, Truth
from game.facts import Fact
from game.role import Part
from game.roles import ROLES
from game.rules.places import CENTRE, Place
from game.rules.team import Aim
from game.rules.tokens import TOKENS

# The share of people's lies that have no craft in them, and the chance of one that no story explains.
CARELESS, INEXPLICABLE = 0.4, 1e-7
# For the guesses: how often a token changes its holder's side, and how often at least one with a secret lies.
TOKEN_TURNS, LIES_AT_LEAST = 0.4, 0.4
# Nobody is less likely than this to give a secret away, and no choice that is claimed is guessed to be less likely.
TRUE_AT_LEAST = 0.01
# A lie is this much likelier than it looks from the card alone, since it is made to suit the liar's pack.
TAILORED = 1.5
# Stands for any person who bluffs with nothing to hide, so that such a lie is rated once and not for each card.
BLUFFER = Secret("", Aim.HUNT)


class Testimony:
    def __init__(self, board: Board) -> None:
        self.board = board
        # Plain dictionaries, since a cached method would hold its own object and outlive the search.
        self._lies: dict[tuple[Place, Secret], float] = {}
        self._picks: dict[tuple[Place, Secret], list[float]] = {}
        self._careless = {
            seat: Story(board, seat).rate(claim) for seat, claim in board.claims.items() if seat in board.people
        }
        self._likelihoods: dict[tuple[Place, str, tuple[Fact, ...], bool], float] = {}
        self._turning = {name for name in board.tokens if any(kind.makes for kind in TOKENS[name].kinds.values())}
        kinds = (kind for name in board.roles for token in ROLES[name].tokens for kind in token.kinds.values())
        self._traitors = any(kind.betrays and set(kind.needs) <= set(board.roles) for kind in kinds)
        self._guesses: dict[tuple[Place, str], float] = {}

    def likelihood(self, seat: Place, card: str, facts: tuple[Fact, ...], honest: bool) -> float:
        """If `honest`, the facts are known to be those claimed."""
        if (chance := self._likelihoods.get(key := (seat, card, facts, honest))) is None:
            secret = secret_of(seat, card, facts)
            if honest:
                chance = self._truthful(seat, secret)
            elif chance := 1 - _honesty(self.board, seat, secret):
                chance *= self._lie(seat, secret)
            self._likelihoods[key] = chance
        return chance

    def _truthful(self, seat: Place, secret: Secret) -> float:
        """What moved it to tell the truth may since have been contradicted, or taken back."""
        now = _honesty(self.board, seat, secret)
        if not secret.hides:
            return now
        return max(now, _honesty(replace(self.board, claims=self.board.before(seat)), seat, secret), TRUE_AT_LEAST)

    def guess_lying(self, seat: Place, card: str) -> float:
        """Roughly the claim's likelihood from the card alone. Guesses steer the search and do not alter its result."""
        if (seat, card) not in self._guesses:
            self._guesses[seat, card] = TAILORED * self._guess_lying(seat, card)
        return self._guesses[seat, card]

    def _guess_lying(self, seat: Place, card: str) -> float:
        role = ROLES[card]
        secret = Secret(card, role.aim, team=role.team)
        lies = 1 - _honesty(self.board, seat, secret)
        if role.aim is not Aim.HUNT:
            return max(LIES_AT_LEAST * secret.hides, lies, self._turned(seat)) * self._lie(seat, secret)
        weight = lies * self._lie(seat, BLUFFER) if seat in self.board.people else 0.0
        # Whoever takes a card from the centre may take the one that all know to be a monster.
        takes_fourth = bool(self.board.fourth) and Part.CENTRE in role.timing(self.board.setup.script).changes
        if turns := self._turned(seat) + role.hints.turns + takes_fourth / (len(CENTRE) + 1):
            weight += turns * self._lie(seat, Secret(card, Aim.HIDE))
        if self._traitors:
            weight += self._turned(seat) * self._lie(seat, Secret(card, Aim.ALONE, team=role.team))
        return weight

    def guess_honest(self, seat: Place) -> float:
        board, claim = self.board, self.board.claims[seat]
        truthful = self._truthful(seat, secret_of(seat, claim.role, claim.facts or ()))
        return max(truthful, self._turned(seat)) * (Truth(board, seat).rate(claim) or TRUE_AT_LEAST)

    def _turned(self, seat: Place) -> float:
        board = self.board
        if seat not in board.changeable:
            return 0
        marked = any(seat in places for name, places in board.tokens.items() if name in self._turning)
        # A token that nobody sees is given to about one of the table.
        return TOKEN_TURNS if marked else min(TOKEN_TURNS, 1 / len(board.seats))

    def _lie(self, seat: Place, secret: Secret) -> float:
        """The chance that a liar who knows this makes up the seat's claim."""
        if (seat, secret) not in self._lies:
            claim, story = self.board.claims[seat], lie(self.board, seat, secret)
            # A liar's own card and hour bear on the role that it claims, but not on the night that it makes up.
            if not (picks := self._picks.get(alike := (seat, secret._replace(card="", since=DEALT)))):
                picks = self._picks[alike] = story.picks(claim)
            chance = story.rate(claim, picks)
            if seat in self._careless:
                chance += CARELESS * (self._careless[seat] - chance)
            self._lies[seat, secret] = chance + INEXPLICABLE
        return self._lies[seat, secret]


def _honesty(board: Board, seat: Place, secret: Secret) -> float:
    chance = honesty(board, seat, secret)
    return chance * daring(board, seat, secret) if chance and secret.hides and seat not in board.people else chance
