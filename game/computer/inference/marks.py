"""Steering for hidden tokens, such as Marks: who must have been given one, and who cannot have been."""

from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter

from game.computer.inference.clues import Account, is_usual
from game.computer.inference.options import Options
from game.role import Role
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim

# What is left of a deal for each token that it needs and that nobody in it gives.
NOT_GIVEN = 0.001
# How often a token comes of a copy of its giver, where a card that copies is still to be dealt.
COPIED = 0.1
# How much sooner a seat is picked that is said to hold the token, or has lied with no other reason; one that says it
# holds another; and one of which there is only a sign that it does.
TOLD_OF, A_REASON, TOLD_OF_ANOTHER, UNLIKELY = 300, 30, 0.001, 0.05


class Marks:
    """What these honest tellers say of the hidden tokens, and what that leaves for the other seats to have done."""

    def __init__(self, options: Options, honest: Collection[Place], accounts: Sequence[Account]) -> None:
        self.board, self.givers, self.honest = options.board, options.givers, honest
        self.seen = {place: kind for account in accounts for place, kind in account.tokens.items()}
        self.seen |= {each.seat: each.tokens[each.seat] for each in accounts if each.seat in each.tokens}
        # For each seat, the last that it is known to have been given.
        self.given = dict(sorted((each for account in accounts for each in account.given.items()), key=itemgetter(1)))
        self.unexplained = {
            place: kind
            for place, kind in self.seen.items()
            if (self.given[place][1] != kind if place in self.given else not is_usual(kind))
        }
        # The chance that each of those went just there.
        self._aimed = pow(1 / len(self.board.seats), len(self.unexplained))
        self.open = [seat for seat in options.board.seats if all(seat != each.seat for each in accounts)]
        # The kinds that one of those must have given, each with the cards that can.
        self.needed = {kind: cards for kind in self.unexplained.values() if (cards := self.givers.cards.get(kind))}

    def chance(self, cards: Collection[str]) -> tuple[float, dict[str, float]]:
        """Given the cards still to be dealt: that what was seen went just there, and each card's weight if unused."""
        copied = COPIED if any(ROLES[card].copies_others for card in cards) else NOT_GIVEN
        chance, unused = self._aimed, {}
        for giving in self.needed.values():
            if not (left := giving.intersection(cards)):
                chance *= copied
            elif len(left) == 1:
                unused.update(dict.fromkeys(left, copied))
        return chance, unused

    def fit(self, cards: Mapping[Place, str], copied: Mapping[Place, str]) -> float:
        """Of a deal. Lower if nobody gives a token that was seen, or too few do to give each liar its reason."""
        if not self.givers.roles:
            return 1
        acting = {seat: ROLES[copied.get(seat, cards[seat])] for seat in self.board.seats}
        unknown = {acting[seat].name for seat in self.open}
        missing = sum([giving.isdisjoint(unknown) for giving in self.needed.values()])
        awake = {role for each in acting.values() for role in each.wakes_as}
        turned = sum([self._needs_turning(seat, acting[seat]) for seat in self.open])
        spare = max(0, turned - len(awake & self.givers.turning))
        return pow(NOT_GIVEN, missing + spare) * self._aimed

    def liking(self, giver: Role, seat: Place, acting: Role) -> float:
        """How much sooner to try giving a seat the role's token. Below 1, it is the chance that the night then fits."""
        hour, kinds = self.givers.roles[giver]
        given_at, given = self.given.get(seat, (-1, ""))
        if self.unexplained.get(seat) in kinds or (given in kinds and giver.name in self.givers.agreeing):
            return TOLD_OF
        if given_at > hour or self.givers.last_hour.get(self.unexplained.get(seat, ""), -1) > hour:
            # It would have been replaced.
            return 1
        if seat in self.seen:
            return 1 if self.seen[seat] in kinds else TOLD_OF_ANOTHER if seat in self.honest else UNLIKELY
        if giver not in self.givers.turning:
            return 1
        if seat in self.honest and acting.aim is Aim.HUNT:
            return UNLIKELY
        return A_REASON if self._needs_turning(seat, acting) else 1

    def _needs_turning(self, seat: Place, acting: Role) -> bool:
        board = self.board
        lies = seat in board.claims and seat not in self.honest and seat not in board.people
        return lies and acting.aim is Aim.HUNT and not acting.hints.turns
