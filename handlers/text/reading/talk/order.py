"""Puts a line's words in the order that the forms expect: a denial, then the verb, then its objects."""

from handlers.text.reading.talk.line import DOUBTS, Line, Word, form

MARK = "stop pause query colon"
BREAK = f"{MARK} and but so then"
VERB = "looked swapped took did lays suspect trust vote"
VERB_LAST = form(f"(?! and) [place and with they centre]+ not_after? [{VERB}] (?! [place me])")
# A word of the same clause. One that supposes or asks is never struck out, since it reaches further.
WITHIN = f"([^{BREAK} {' '.join(DOUBTS)} what why who asks] | (?<= place) and (?= place))"
OBJECTS = "(with? [place you they me centre] (and? place)* i?)"
OVER = f"(?= [{BREAK}] | $)"
# "Não sou lobo não" denies only once.
REPEATED = form(f"([not not_after] {WITHIN}+) pause? not_after {OVER}")
DENIED = form(f"([{VERB} it_is is] {OBJECTS} | [role bad good]) not_after {OVER}")
# Any other denial may be of the words on either side, unless what it denies comes next.
MAYBE_DENIED = form(
    f"{WITHIN}* [{VERB} it_is role bad good] {WITHIN}* (pause not_after {OVER} | not_after (?! [{VERB} role bad good]))"
    f"| not_after (?! [suspect trust vote role bad good guess is was night]) {WITHIN}+"
)


def in_order(line: Line) -> Line:
    return _denials_first(_verbs_first(line))


def _verbs_first(line: Line) -> Line:
    moved = list(line)
    for start, end in (match.span() for match in VERB_LAST.finditer(line.signs)):
        if line[end - 1].follows:
            moved[start:end] = (line[end - 1], *line[start : end - 1])
    return Line(moved)


def _denials_first(line: Line) -> Line:
    spare = {at for match in REPEATED.finditer(line.signs) for at in range(match.end(1), match.end())}
    moved = [word for at, word in enumerate(line) if at not in spare]
    for start, end in (match.span() for match in DENIED.finditer(Line(moved).signs)):
        moved[start:end] = (Word("not"), *moved[start : end - 1])
    return Line(moved).without(MAYBE_DENIED).without(form("not_after"), "not")
