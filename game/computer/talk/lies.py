"""Crafted lies, which fit what the liar knows and what has been said. `Style` explains each weight."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from game.computer.board import Board
from game.computer.choices import odds
from game.computer.style import Targets
from game.computer.talk.habits import hearsay
from game.computer.talk.secret import Secret
from game.computer.talk.story import Story
from game.facts import origin
from game.night.knowledge import knowledge
from game.night.meetings import Sleeper, is_shown
from game.night.replay import Night
from game.role import Part, Role
from game.roles import ROLES
from game.rules.places import Place, is_seat
from game.rules.questions import Choice, Observation, Question
from game.rules.team import Aim
from game.rules.tokens import TOKENS, Token
from game.teams import TEAMS

# The weight of what anyone can see to be false, or gives the liar's own side away.
ABSURD = 0.001
# How much likelier a cover is if a friend, or someone deceived, has already said that the liar holds it.
VOUCHED = 20
# Having seen a helper or a loner, against having seen a monster; and how many slips are shared among all the faces.
LESSER_ACCUSATION, SLIPS = 0.5, 4
# Having had or seen a harmless token other than the one that fits.
OTHER_TOKEN = 0.05
# How often a made-up meeting names one of the pack: as a monster, as the cover's partner, or as anything else.
PACK_AS_MONSTER, PACK_AS_PARTNER, PACK_AS_OTHER = 0.01, 0.8, 0.3
# How often it names someone whose claim would have put them there, and someone whose claim would not.
NAMES_FITTING, NAMES_UNFITTING = 0.9, 0.03


def lie(board: Board, seat: Place, secret: Secret) -> Story:
    at_random = (board.random_liars or board.skill.careless) and secret.aim in (Aim.HIDE, Aim.HELP)
    return Story(board, seat) if at_random else Lie(board, seat, secret)


class Lie(Story):
    def __init__(self, board: Board, seat: Place, secret: Secret) -> None:
        super().__init__(board, seat)
        self.secret, self.style = secret, board.weights.styles[_manner(secret)]
        self.earlier = board.before(seat)
        # The share of the others who had yet to speak.
        self.silent = 1 - len(self.earlier) / (len(board.seats) - 1)
        # The card that the others will take each place to have been dealt, and those who say they saw this one.
        self.dealt = {place: face for place, face in secret.seen if place != seat and not ROLES[face].monster}
        self.unused = {face for place, face in secret.seen if not is_seat(place)}
        self.witnesses: dict[Place, str] = {}
        self.claimants: dict[str, list[Place]] = {}
        for other, claim in self.earlier.items():
            self.claimants.setdefault(claim.role, []).append(other)
            for fact in claim.facts or ():
                if fact.kind.looks and not is_seat(fact.places[0]):
                    self.dealt[fact.places[0]] = fact.what
                elif fact.kind.looks and fact.places[0] == seat:
                    self.witnesses[other] = fact.what
        self.dealt.update((other, claim.role) for other, claim in self.earlier.items())
        # The cards that this leaves unaccounted for.
        self.spare = Counter(board.deck)
        self.spare.subtract(self.dealt.values())

    def covers(self) -> Mapping[str, float]:
        movers = [mover for mover in hearsay(self.board, self.teller, self.secret).movers if mover in self.earlier]
        weights = {name: self._cover(ROLES[name], movers) for name in self.board.roles}
        if not any(weights.values()):
            return super().covers()
        for face in self.witnesses.values():
            if face in weights and ROLES[face].aim is Aim.HUNT:
                weights[face] *= VOUCHED
        return weights

    def _cover(self, role: Role, movers: list[Place]) -> float:
        board, secret, style, name = self.board, self.secret, self.style, role.name
        if role.monster:
            if secret.aim is Aim.HIDE and self.teller not in board.people:
                return 0
            backed = style.confess_backed if any(mover in secret.pack for mover in movers) else 1
            return backed * (style.confess_moved if movers else style.confess)
        if (role.aim is not Aim.HUNT and not TEAMS[role.team].frank) or self._left_no_token(role):
            return ABSURD
        weight, copies = self._usual_cover(role), board.deck.count(name)
        claimants = self.claimants.get(name, [])
        if len(claimants) >= copies:
            return self._clashing_cover(weight, claimants, movers)
        if name == secret.card:
            return style.own
        if name in self.unused:
            return weight * style.unused
        if self.spare[name] <= 0:
            return weight * style.denied
        weight *= self.spare[name] * (style.early**self.silent if copies == 1 else 1)
        return weight * (style.last if not self.silent and not claimants else 1)

    def _left_no_token(self, role: Role) -> bool:
        """All would have seen it. A card that was turned up may have been turned down again."""
        return self.board.laid_by.get(role.name) == () and not _turns_cards_up(role)

    def _usual_cover(self, role: Role) -> float:
        secret, style = self.secret, self.style
        weight = self.board.weights.covers.get(role.name, 1)
        if not role.wake:
            # With no night to tell of, there is little to be caught on.
            turned = secret.aim not in (Aim.HUNT, ROLES[secret.card].aim) if secret.card else False
            weight *= style.quiet_turned if turned else style.quiet_pack if secret.pack else style.quiet
            weight *= style.quiet_early**self.silent
        return weight

    def _clashing_cover(self, weight: float, claimants: list[Place], movers: list[Place]) -> float:
        style = self.style
        if set(claimants) <= set(self.secret.pack):
            weight *= style.clash_pack
        else:
            weight *= style.clash_several if len(claimants) > 1 else style.clash
        accused = any(other in self.witnesses or other in movers for other in claimants)
        return weight * (style.clash_accuser if accused else 1)

    def targets(self, question: Question) -> Mapping[Choice, float]:
        likes = self._likes(question)
        liking = dict.fromkeys(self.board.seats, likes.silent) | dict.fromkeys(self.earlier, likes.spoken)
        for other in self.secret.pack:
            liking[other] = likes.pack_spoken if other in self.earlier else likes.pack
        for place, face in self.secret.seen:
            if is_seat(place) and place != self.teller:
                liking[place] *= likes.seen_monster if ROLES[face].monster else likes.seen
        liking |= dict.fromkeys(self.board.laid_by.get(question.action, ()), 1 / ABSURD)
        return {
            option: share * liking.get(option[0], 1) * (liking.get(option[1], 1) if option[1:] else 1)
            for option, share in odds(question.options).items()
        }

    def _likes(self, question: Question) -> Targets:
        if all(len(option) > 1 for option in question.options):
            return self.style.pair
        role = ROLES.get(question.action)
        return self.style.move if role and Part.PLAYERS in role.changes else self.style.look

    def sights(self, night: Night[Any], place: Place) -> Mapping[str, float]:
        board, style = self.board, self.style
        fitting = self._expected_face(night, place)
        accusation = self._accusation(place, contradicts=bool(fitting))
        if _turns_cards_up(night.acting[self.teller]):
            # A card that did not stay up must have been a monster.
            fitting = board.face_up.get(place) or next(team.monster for team in TEAMS.values() if team.monster)
        told = [night.deal[self.teller].name, *(event.fact.what for event in night.events)]
        spare = {face: max(self.spare[face] - told.count(face), 0) for face in board.faces}
        harmless = 0 if fitting else sum(count for face, count in spare.items() if ROLES[face].aim is Aim.HUNT)
        monsters = sum(ROLES[face].monster for face in board.faces) or 1
        weights = {}
        for face, count in spare.items():
            if ROLES[face].aim is Aim.HUNT:
                weight = count / harmless * (style.common_face if count > 1 else 1) if harmless else 0
            else:
                weight = accusation * min(count, 1) / monsters * (1 if ROLES[face].monster else LESSER_ACCUSATION)
            weights[face] = 1 if face == fitting else weight + style.slip * SLIPS / len(spare)
        return weights

    def _expected_face(self, night: Night[Any], place: Place) -> str | None:
        """What the listeners would expect there at this hour, after the moves told so far."""
        moves = [move.fact for move in self.board.moves if move.hour < self.hour and move.seat in self.earlier]
        source = origin(place, moves + [fact for fact in night.facts(self.teller) if fact.kind.moves])
        if source == self.teller:
            return night.deal[self.teller].name
        return self.dealt.get(source) or self.board.fourth.get(source)

    def _accusation(self, place: Place, contradicts: bool) -> float:
        """The weight of having seen a monster there."""
        style = self.style
        if not is_seat(place):
            return style.slip if contradicts else style.monster_in_centre
        if place == self.teller or place in self.secret.pack:
            return style.slip * style.betray
        return style.accuse_spoken if contradicts else style.accuse

    def findings(self, night: Night[Any], observation: Observation, claimed: str) -> Mapping[str, float]:
        if not (token := TOKENS.get(observation.topic)) or not observation.about:
            return super().findings(night, observation, claimed)
        place, fitting = observation.about, self._expected_token(night, token, observation.about)
        own = place == self.teller
        weights = {}
        for kind in observation.options:
            effect = token.kinds[kind]
            if effect.betrays or (effect.makes and ROLES[effect.makes].monster):
                weights[kind] = ABSURD if own else self._accusation(place, contradicts=bool(fitting))
            else:
                weights[kind] = 1 if kind == (fitting or token.at_first) else OTHER_TOKEN
        return weights

    def _expected_token(self, night: Night[Any], token: Token, place: Place) -> str | None:
        """What the listeners would expect there, by the story so far and by the claims before it."""
        facts = night.facts(self.teller)
        if known := knowledge(self.teller, night.deal[self.teller].name, facts).tokens.get(token.name, {}).get(place):
            return known
        source = origin(place, [fact for fact in facts if fact.kind.trades])
        told = [
            (other, fact)
            for other, claim in self.earlier.items()
            for fact in claim.facts or ()
            if fact.kind.token == token.name and fact.what and source in fact.places
        ]
        # Its holder's word counts first.
        return next((fact.what for other, fact in sorted(told, key=lambda said: said[0] != source)), None)

    def company(self, night: Night[Any], who: str, other: Place) -> float:
        role, theirs = night.acting[self.teller], self.earlier.get(other)
        met = (fact for fact in (theirs.facts or () if theirs else ()) if fact.verb == "found" and fact.what == who)
        if any(self.teller in fact.places for fact in met):
            return NAMES_FITTING
        if other in self.secret.pack:
            return PACK_AS_MONSTER if who in TEAMS else PACK_AS_PARTNER if role.counts[0] > 1 else PACK_AS_OTHER
        if claim := self.earlier.get(other):
            shown = is_shown(role.name, Sleeper.of(claim.role, claim.facts or ()))
            return NAMES_FITTING if shown else NAMES_UNFITTING
        return super().company(night, who, other)


def _manner(secret: Secret) -> Aim:
    """One who plays alone and needs another to die lies as a helper does, with accusations."""
    return Aim.HELP if secret.aim is Aim.ALONE and not TEAMS[secret.team].seeks_death else secret.aim


def _turns_cards_up(role: Role) -> bool:
    return any(token.shows_card for token in role.tokens)
