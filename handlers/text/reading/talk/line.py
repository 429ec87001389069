"""A typed line as words of known kinds, and the patterns that are matched against those."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.decks.deck import has_dusk
from game.facts import KINDS
from game.roles import ROLES
from game.rules.tokens import TOKENS
from game.table.views import GameView
from handlers.text.catalogue import Texts, texts
from handlers.text.reading.vocabulary import LONGEST_NAME, SHORTEST_SLIP, Words, less_a_letter, vocabulary
from handlers.text.reading.words import WORD, fold, fold_but

# The catalogue's lists, `talk-KIND`. A word that one language has among the first few keeps that kind in all.
DOUBTS = ("void", "if", "says", "guess", "not", "not_after")
LISTED = (
    *DOUBTS,
    *("unknown", "filler", "article", "i", "me", "we_are", "i_am", "i_was", "got", "here", "you", "they", "is", "was"),
    *("now", "and", "but", "so", "then", "or", "with", "took", "gave", "two", "centre", "seat", "same", "nothing"),
    *("night", "what", "who", "asks", "query", "tell", "bad", "good", "suspect", "trust", "vote", "spare", "it_is"),
    *("undo", "retract", "why", "compound"),
)
# Besides those, each kind of fact may have its verbs, `talk-did-VERB`.
OTHERS = ("role", "place", "looked", "swapped", "did", "number", "ordinal", "stop", "pause", "colon", "and_or_is")
# Only a game with a dusk has these. `typed_boxes.ftl` explains them.
AT_DUSK = ("token", "kind", "lays", "holds", "sensed")
SIGNS = {kind: chr(0xE000 + number) for number, kind in enumerate((*LISTED, *OTHERS, *AT_DUSK, "everyday"))}
MARKS = {
    **dict.fromkeys(".!\n。", "stop"),
    **dict.fromkeys(";、،؛—–()", "pause"),
    **dict.fromkeys(":=", "colon"),
    **dict.fromkeys("?؟", "query"),
    **dict.fromkeys("&+/⇄↔", "and"),
    "→": "now",
    "¿": "asks",
    "#": "seat",
    "🙄": "void",
}
PIECE = re.compile(rf"{WORD.pattern}|[{re.escape(''.join(MARKS))}]")
QUOTED = re.compile(r'["“«「„].*?(?:["”»」“]|$)|^>.*', re.MULTILINE)
# In letters, of a name's beginning.
SHORTEST_START = 3


class Word(NamedTuple):
    kind: str
    # A role, a place, a fact's verb or a number; of an unknown word, its letters; "own" for `talk-own-was`.
    meaning: str = ""
    # It is from a language whose verbs follow their objects.
    follows: bool = False


class Line(tuple[Word, ...]):
    @property
    def signs(self) -> str:
        """A sign for each word's kind, which is what a `form` matches."""
        return "".join(SIGNS[word.kind] for word in self)

    def part(self, start: int, end: int | None = None) -> "Line":
        return Line(self[start:end])

    def all(self, kind: str) -> list[str]:
        return [word.meaning for word in self if word.kind == kind]

    def without(self, pattern: re.Pattern[str], instead: str = "unknown") -> "Line":
        """Each match is struck out word for word, so that the others keep their positions."""
        struck = {at for match in pattern.finditer(self.signs) for at in range(*match.span())}
        return Line(Word(instead) if at in struck else word for at, word in enumerate(self))


@cache
def form(pattern: str) -> re.Pattern[str]:
    """A regular expression whose letters are the kinds of words."""
    return re.compile(re.sub(r"[a-z_]+", lambda kind: SIGNS[kind[0]], pattern).replace(" ", ""))


def read_line(text: str, game: GameView, languages: tuple[str, ...]) -> Line:
    lexicon = _Lexicon(languages, game)
    typed = _pieces(QUOTED.sub(" 0 ", fold_but(text, _accented(languages))))
    found = Line(word for word in lexicon.read(typed) if word.kind != "filler")
    # "Count me in" and "the leader of this group" name no card.
    found = found.without(form("everyday (?= article? [unknown me you they number two vote])"))
    found = Line(Word("role", word.meaning) if word.kind == "everyday" else word for word in found)
    # Before a card, the "e" of "Bob e lobo" is an "é" that was typed without its accent.
    found = found.without(form("(?<! role) and_or_is (?= article? [role bad good] (?! [is was]))"), "is")
    found = found.without(form("and_or_is"), "and")
    # In "Seer hunting" and "Robber-proof", the card is only a part of another word. "Robber first" calls on it.
    found = found.without(form("role? compound | ^ role ordinal stop* $"), "says")
    # Whatever stands between an article and a card only describes it.
    plain = found.without(form("article [unknown good]{0,2} (?= role)"), "article")
    # In "the Robber took it" and "Bob, who was a wolf", these stand for someone else.
    plain = plain.without(form("(?<! [i_am i_was i was got]) article role (?= [took swapped looked did lays])"), "they")
    plain = plain.without(form("((?<= place) | (?<= place pause)) who (?= was article? role [^query]* $)"), "they")
    return Line(_with_places([word for word in plain if word.kind != "article"], game))


def _pieces(folded: str) -> Words:
    # `isn't` and `isnt` are one word, and a dash or an arrow is a mark. The catalogue writes a comma as a semicolon.
    folded = re.sub(r"(?<=n)['’`´]t\b", "t", folded)
    return tuple(PIECE.findall(re.sub(r"\s-+\s|,", ";", re.sub(r"[-=]+>", "→", re.sub(r"<[-=]*>", "&", folded)))))


def _lists_at_dusk(t: Texts) -> dict[str, Word]:
    lists = {"talk-holds": Word("holds")}
    for name, token in TOKENS.items():
        lists[f"talk-token-{name}"] = Word("token", name)
        for kind in token.kinds if t.has(f"talk-token-{name}") else ():
            lists[f"{name}-{kind}"] = lists[f"talk-kind-{name}-{kind}"] = Word("kind", f"{name} {kind}")
        lists |= {f"talk-lays-{name}-{kind}": Word("lays", f"{name} {kind}") for kind in token.kinds}
    answers = ((verb, what) for verb, kind in KINDS.items() if kind.listed for what in ("yes", "no"))
    return lists | {f"talk-sensed-{verb}-{what}": Word("sensed", f"{verb} {what}") for verb, what in answers}


@cache
def _accented(languages: tuple[str, ...]) -> frozenset[str]:
    """The entries that only an accent tells from another of their language."""
    accented: set[str] = set()
    for t in map(texts, languages):
        listed = {each.strip() for kind in (*LISTED, "own_was") for each in t(f"talk-{kind}").split(",")}
        accented |= {each for each in listed if each.isalpha() and fold(each) != each and fold(each) in listed}
    return frozenset(accented)


@cache
def _listed(languages: tuple[str, ...], dusk: bool) -> dict[Words, Word]:
    known: dict[Words, Word] = {}
    accented = _accented(languages)
    for t in map(texts, reversed(languages)):
        lists = {f"talk-{kind}": Word(kind) for kind in LISTED} | (_lists_at_dusk(t) if dusk else {})
        lists["talk-own-was"] = Word("was", "own")
        for verb, kind in KINDS.items():
            lists[f"talk-did-{verb}"] = Word("swapped" if kind.swaps else "looked" if kind.looks else "did", verb)
        entries = [(t(key).plain, word) for key, word in lists.items() if t.has(key.replace("_", "-"))]
        entries += [(each, Word("ordinal", str(n))) for n, each in enumerate(t("talk-ordinals").plain.split(";"), 1)]
        doubts = {entry: word for entry, word in known.items() if word.kind in DOUBTS}
        follows = t("talk-verbs") == "last"
        spelt = [(each, word._replace(follows=follows)) for listed, word in entries for each in listed.split(",")]
        # An entry may be typed without its accent, unless that is another entry.
        known |= {_pieces(fold(each)): word for each, word in spelt}
        known |= {_pieces(fold_but(each, accented)): word for each, word in spelt} | doubts
    for each in accented:
        if (known[(fold(each),)].kind, known[(each,)].kind) == ("and", "is"):
            known[(fold(each),)] = Word("and_or_is")
    names = {name: Word("role", role) for name, role in vocabulary(languages).meanings.items() if role in ROLES}
    for each in ",".join(texts(language)("talk-everyday").plain for language in languages).split(","):
        names[_pieces(fold(each))] = names[_pieces(fold(each))]._replace(kind="everyday")
    return names | known | {(mark,): Word(kind) for mark, kind in MARKS.items()}


class _Lexicon:
    def __init__(self, languages: tuple[str, ...], game: GameView) -> None:
        self.listed, self.roles, self.deck = _listed(languages, has_dusk(game.deck)), vocabulary(languages), game.deck
        self.endings = [fold(end).strip() for each in languages for end in texts(each)("talk-name-endings").split(",")]
        self.names: dict[Words, set[str]] = {}
        for seat, player in game.players.items():
            name = tuple(WORD.findall(fold(player.name)))
            for each in filter(None, {name, *zip(name), tuple(WORD.findall(fold(player.username)))}):
                if not "".join(each).isdecimal():
                    self.names.setdefault(each, set()).add(seat)

    def read(self, typed: Words) -> Iterator[Word]:
        """The longest entry wins."""
        while typed:
            lengths = range(min(len(typed), LONGEST_NAME), 0, -1)
            length = next((n for n in lengths if typed[:n] in self.listed or typed[:n] in self.names), 0)
            length, word = (length, self._known(typed[:length])) if length else self._guessed(typed)
            yield word
            typed = typed[length:]

    def _known(self, entry: Words) -> Word:
        """A name that could as well mean a card in play, or anyone else, means nothing."""
        word, seats = self.listed.get(entry), self.names.get(entry, set())
        if word and word.kind == "everyday" and word.meaning not in self.deck:
            word = Word("unknown")
        if word and not (seats and word.kind in ("role", "everyday", "unknown", *AT_DUSK)):
            return word
        return Word("unknown") if len(seats) > 1 or (word and word.meaning in self.deck) else Word("place", min(seats))

    def _guessed(self, typed: Words) -> tuple[int, Word]:
        first = typed[0]
        if first.isdecimal():
            return 1, Word("number", first)
        for shorter in (re.sub(r"(.)\1{2,}", r"\1\1", first), re.sub(r"(.)\1{2,}|(.)\2$", r"\1\2", first)):
            if (shorter,) in self.listed:
                return 1, self._known((shorter,))
        if len(seats := self._called(first)) == 1:
            return 1, Word("place", min(seats))
        pair = len(typed) > 1 and (self.listed.get(typed[1:2], Word("role")).kind in ("role", "everyday"))
        length, role = self.roles.read(typed[: 1 + (pair and typed[1:2] not in self.names)])
        if role in self.deck and not seats and self._is_slip("".join(typed[:length]), role):
            return length, Word("role", role)
        return 1, Word("unknown", first)

    def _is_slip(self, letters: str, role: str) -> bool:
        """A word that differs only in its first letter or only in its last is more likely another word."""
        names = ["".join(name) for name, meant in self.roles.meanings.items() if meant == role]
        return not any(letters[:-1] == name[:-1] or letters[1:] == name[1:] for name in names if len(name) < 8)

    def _called(self, word: str) -> set[str]:
        """Who has a name that begins so, or is this but for an ending or a slip."""
        stems = {word.removesuffix(ending) for ending in self.endings} - {word}
        return {
            seat
            for (name, *more), seats in self.names.items()
            if not more and len(word) >= SHORTEST_START
            if name.startswith(word)
            or any(name == stem + ending for stem in stems for ending in ("", *self.endings))
            or (min(len(name), len(word)) >= SHORTEST_SLIP and less_a_letter(name) & less_a_letter(word))
            for seat in seats
        }


CENTRE_CARDS = form(
    "centre+ (number|ordinal) ([and with pause]? centre* (number|ordinal))* | ordinal (and? ordinal)* centre+"
)
SEAT = form("seat number | number seat")


def _with_places(found: Sequence[Word], game: GameView) -> Iterator[Word]:
    """`centre 1 and 3` is two places, and `seat 2` one."""
    line, at = Line(found), 0
    signs = line.signs
    while at < len(line):
        match = CENTRE_CARDS.match(signs, at) or SEAT.match(signs, at)
        letter = "c" if match and match.re is CENTRE_CARDS else "p"
        places = [letter + word.meaning for word in line[at : match.end() if match else at] if word.meaning]
        if match and (letter == "c" or places[0] in game.players):
            yield from (Word("place", place) for place in places)
            at = match.end()
        else:
            # Apart from the centre, "first" and "right" tell nothing.
            yield from [] if line[at].kind == "ordinal" else [line[at]]
            at += 1
