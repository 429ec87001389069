"""Puts places, cards and facts into words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from game.day.claims import Claim
from game.decks.deck import Deck, as_called, fourth_card
from game.facts import Fact
from game.players import Player
from game.roles import ROLES
from game.rules.places import PLACES, Place, is_seat
from game.rules.questions import PASS, Choice
from game.rules.tokens import TOKENS, Token
from game.teams import TEAMS
from handlers.screens.parts.screen import linked
from handlers.text import names
from handlers.text.catalogue import Html, Texts, html, joined, lines

FITS_A_BUTTON = 16


class Narrator:
    def __init__(self, t: Texts, players: Mapping[Place, Player], longest: int = names.LONGEST_SEATED) -> None:
        """Names are cut to `longest`, and numbered where they could be mistaken. At 0 only seat numbers are left."""
        self.t, self.players, self._card = t, players, t.card if longest else t.role
        self._names = dict(zip(players, _names(t, tuple(p.name for p in players.values()), longest), strict=True))

    def label(self, word: str) -> Html:
        """For a button. A phone cuts off a long name's end, which may be all that tells two players apart."""
        if word not in self.players:
            return self.word(word)
        crowded = any(len(player.name) > FITS_A_BUTTON for player in self.players.values())
        return html(f"{self.t.digits(word[1:])}. {self.players[word].name}" if crowded else self._names[word])

    def mention(self, seat: Place) -> Html:
        return linked(self.players[seat], self.place(seat))

    def place(self, place: Place) -> Html:
        if is_seat(place):
            return html(names.inert(self._names[place], self.t.right_to_left))
        return self.t("centre", number=int(place[1:]))

    def places(self, places: Iterable[Place]) -> Html:
        return self.t.listed(map(self.place, places))

    def word(self, word: str) -> Html:
        """A word of an answer: a place, a role, or one such as `pass`."""
        if word in ROLES:
            return self.t.card(word)
        return self.place(word) if word in PLACES else self.t(f"word-{word}")

    def choice(self, words: Iterable[str]) -> Html:
        return self.t.commas(map(self.word, [word for word in words if word != PASS] or [PASS]))

    def fact(self, seat: Place, fact: Fact, voice: str = "did", *forms: str) -> Html:
        """In the voice `you`, a sentence for the seat itself. In `did`, a phrase to follow its name.

        It takes the first of these `forms` that has a text.
        """
        t, kind, (verb, places, what) = self.t, fact.kind, fact
        others = [place for place in places if place != seat]
        key = f"{voice}-{verb}-{what}" if kind.worded_apart else f"{voice}-{verb}"
        details = dict(zip(("place", "other"), map(self.place, others), strict=False))
        if kind.token and what:
            details |= {"token": t(f"{kind.token}-{what}"), "effect": t(f"{kind.token}-{what}.does")}
        elif what in ROLES:
            details["card"] = self._card(what)
        keys = (f"{key}-{form}" for form in (*forms, *["own"] * (seat in places)))
        return t(next(filter(t.has, keys), key), count=len(others), who=self.places(others), **details)

    def script(self, script: Mapping[str, Choice], announced: Mapping[str, str] = {}) -> list[Html]:
        """A line for each instruction. An announcement takes the place of the one that it answers."""
        unanswered = {name: words for name, words in script.items() if words and name not in announced}
        return [
            *(self.instruction(f"script-{name}", words) for name, words in unanswered.items()),
            *self.announcements(script, announced),
        ]

    def instruction(self, key: str, words: Choice) -> Html:
        """Its text chooses by the `first` word, and may name the `last` or a `place`."""
        said = [int(word) if word.isdigit() else word for word in words]
        place = next((self.place(word) for word in words if word in PLACES), "")
        return self.t(key, first=said[0], last=said[-1], place=place)

    def announcements(self, script: Mapping[str, Choice], announced: Mapping[str, str]) -> list[Html]:
        return [self.announcement(f"announced-{name}", script.get(name, ()), said) for name, said in announced.items()]

    def announcement(self, key: str, asked: Choice, said: str) -> Html:
        return self.t(key, first="".join(asked[:1]), said=said, team=self.t(f"team-{said}") if said in TEAMS else "")

    def phrases(self, seat: Place, facts: Iterable[Fact]) -> Iterator[Html]:
        """Of several facts with an `-all` text only the last is told, and a run with a `-too` text shares a phrase."""
        t, listed = self.t, list(facts)
        verbs = [fact.verb for fact in listed]
        several = {verb for verb in verbs if verbs.count(verb) > 1 and t.has(f"did-{verb}-all")}
        listed = [
            fact for at, fact in enumerate(listed) if fact.verb not in several or fact.verb not in verbs[at + 1 :]
        ]
        for verb, (first, *more) in groupby(listed, lambda fact: self._runs_on(seat, fact)):
            if verb:
                yield t.commas([self.fact("", first), *(self.fact("", fact, "did", "too") for fact in more)])
            else:
                yield from (self.fact(seat, fact, "did", *["all"] * (fact.verb in several)) for fact in (first, *more))

    def _runs_on(self, seat: Place, fact: Fact) -> str:
        alone = seat in fact.places and self.t.has(f"did-{fact.verb}-own")
        return fact.verb if self.t.has(f"did-{fact.verb}-too") and not alone else ""

    def doings(self, seat: Place, facts: Iterable[Fact]) -> Html:
        return joined(self.t("list-semicolon"), self.phrases(seat, facts))

    def claim(self, seat: Place, claim: Claim) -> Html:
        card = self.t.card(claim.role)
        if doings := self.doings(seat, (fact for fact in claim.some or claim.facts or () if is_news(seat, fact))):
            return self.t("claim", card=card, doings=doings)
        # A role that answers aloud has done something without a fact to show for it.
        role = ROLES[claim.role]
        idle = claim.facts is not None and role.timing({}).asks and not role.then
        return self.t("claim", card=card, doings=self.t("did-nothing")) if idle else card


def is_news(seat: Place, fact: Fact) -> bool:
    """That a seat had the token that all start with goes without saying."""
    token = TOKENS.get(fact.kind.token)
    return not (token and fact.places == (seat,) and fact.what == token.at_first)


@lru_cache(maxsize=512)
def _names(t: Texts, seated: tuple[str, ...], longest: int) -> list[str]:
    return names.apart(seated, longest, t.labels, t.digits)


def deck_line(t: Texts, deck: Deck) -> Html:
    return t.commas(_counted(t, card, count) for card, count in Counter(as_called(deck)).items())


def deck_guide(t: Texts, deck: Deck) -> list[Html]:
    """A line for each role, saying what it does."""
    counts = Counter(as_called(deck)).items()
    return [t("role-line", card=_counted(t, card, count), does=t(f"role-{card}.does")) for card, count in counts]


@lru_cache(maxsize=256)
def deck_block(t: Texts, deck: Deck) -> Html:
    return lines(t("deck", count=len(deck), cards=deck_line(t, deck)), extra_card(t, deck))


def role_notes(t: Texts, deck: Deck, attribute: str) -> list[Html]:
    """That text of each role in the deck that has one."""
    return [t(key) for card in dict.fromkeys(deck) if t.has(key := f"role-{card}.{attribute}")]


def tokens_of(deck: Deck) -> list[Token]:
    return list(dict.fromkeys(token for card in deck for token in ROLES[card].tokens))


def extra_card(t: Texts, deck: Deck) -> Html | None:
    return t("deck-fourth", card=t.card(fourth)) if (fourth := fourth_card(deck)) else None


def _counted(t: Texts, card: str, count: int) -> Html:
    return t("card-times", card=t.card(card), count=count) if count > 1 else t.card(card)


def goal(t: Texts, role: str, *, at_dawn: bool = False) -> Html:
    """How a role wins: for whoever is about to act as it, or for whoever ends up holding its card."""
    keys = (f"role-{role}.dealt", f"role-{role}.goal", f"goal-{ROLES[role].team}")
    return t(next(filter(t.has, keys[at_dawn:])))
