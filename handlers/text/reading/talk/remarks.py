"""The questions, accusations, vouching and plans in a line."""

from collections.abc import Iterator

from game.day.talk import Act, Remark
from game.roles import ROLES
from game.rules.places import Place, is_seat
from game.rules.team import Aim
from game.teams import TEAMS
from handlers.text.reading.talk.line import Line, Word, form

# The target of a remark about somebody whom the words do not name.
UNNAMED = "?"
SENTENCE = form("[^stop query]+ query*")
NOT_MEANT = form("if .* | not vote me | says [^but]* | [^pause and but]* or .*")
WHO = "[place you they]"
SOME = f"({WHO} (and? {WHO})*)"
IS_NOT = "[is was]? not [is was]?"
# A name that says whom "you" means, unlike that in "you lied about Bob".
CALLED = form("^ place [pause colon what why who asks] | place pause? you | (you | pause | bad) place query* $")
ASKS = form("query | (^ | [pause colon place and but so]) [what why who asks] | [what why who] $")
# Asked for its reasons, or met with a denial, a computer says whom it suspects and on what ground.
CHALLENGE = form(
    "^ [pause and but so asks]* (place pause?)? why"
    "([place me you not pause query]* $ | [asks you not]* [suspect vote trust])"
    "| ^ (i_am not bad | i_am good | not vote me | it_is not me) tell? $"
)
# Of a sentence that asks. Here and below, the first form to match counts.
QUESTIONS: tuple[tuple[Remark, str], ...] = (
    ("ask-suspect", "who .* [suspect vote bad guess] | [suspect vote bad] who | what [asks you]+ guess | asks suspect"),
    ("ask", "[what who] ([asks you place] | unknown [you place]) .* [looked took swapped did night got]"),
    ("ask", "asks [looked took swapped did night]"),
    (
        "ask",
        "[what who] [is was]* tell | tell what query | [what who] [is was] they? (query | $) | who [is was]? role",
    ),
    ("ask", "[what who] [is was]? [asks you place] (?! unknown) | [you place] [is was]? [what who] (?! unknown)"),
    ("ask", "asks [role bad] | [is was] place role | you [is was]? [role bad] | (^ | pause) and? [place you] query"),
)
STATEMENTS: tuple[tuple[Remark, str], ...] = (
    ("plan", "spare"),
    ("vouch", f"not [vote suspect] {SOME} | {SOME} {IS_NOT} bad | not [guess trust] {SOME} [is was]? bad"),
    ("accuse", f"not trust {SOME} | {SOME} {IS_NOT} [good role] | not guess {SOME} [is was]? [good role]"),
    ("plan", f"vote (me | {SOME}) (?! [is was])"),
    ("accuse", f"suspect [is colon]? {SOME} | {SOME} [is was pause]? bad | bad [is was] {SOME} (?! [is was])"),
    ("accuse", f"(?<! not) it_is {SOME} (?! unknown) | ^ guess? is {SOME} (?= pause | $)"),
    ("vouch", f"trust {SOME} (?! [is was] bad) | {SOME} [is was]? good"),
    ("ask", "place pause? tell | tell pause? place"),
)


def is_suspect(role: str) -> bool:
    """Few would own up to it, and many are called it."""
    return ROLES[role].monster or TEAMS[ROLES[role].team].aim is not Aim.HUNT


def remarks_of(line: Line, speaker: Place, addressed: Place) -> Iterator[Act]:
    line = Line(map(_judged, line))
    for match in SENTENCE.finditer(line.signs):
        sentence, earlier = line.part(*match.span()).without(NOT_MEANT), line.part(0, match.start())
        named = [place for place in sentence.all("place") if place != speaker]
        called = CALLED.search(sentence.signs)
        you = sentence.part(*called.span()).all("place")[0] if called else addressed
        if CHALLENGE.search(match[0]):
            yield Act(speaker, "ask-suspect", target=you or next(iter(named), UNNAMED))
            continue
        if asking := ASKS.search(signs := sentence.signs):
            if kind := next((kind for kind, pattern in QUESTIONS if form(pattern).search(signs)), None):
                # In "who did Bob rob?" and in "Bob, who did you rob?" alike, it is for Bob to answer.
                of_you = you and (called or form("[you asks]").search(signs))
                yield Act(speaker, kind, target=you if of_you or not named else named[0])
            # What comes before a question still stands.
            sentence = sentence.part(0, asking.start() if sentence[asking.start()].kind != "query" else 0)
        for kind, pattern in STATEMENTS:
            for found in form(pattern).finditer(sentence.signs):
                them = [*earlier.all("place"), *sentence.part(0, found.start()).all("place")][-1:] or [""]
                meant = {"you": you, "they": them[0], "me": speaker}
                part = sentence.part(*found.span())
                targets = [meant.get(w.kind, w.meaning) for w in part if w.kind in ("place", *meant)]
                yield from (Act(speaker, kind, target=target or UNNAMED) for target in targets)
                yield from [] if targets else [Act(speaker, kind)]
            sentence = sentence.without(form(pattern))


def _judged(word: Word) -> Word:
    if word.kind == "role" and (ROLES[word.meaning].monster or TEAMS[ROLES[word.meaning].team].aim is Aim.HELP):
        return Word("bad")
    return Word("centre") if word.kind == "place" and not is_seat(word.meaning) else word
