"""What a line says of its speaker's own night."""

from dataclasses import dataclass, field
from re import Match

from game.day.details import NOTHING, Detail
from game.facts import KINDS
from game.rules.places import Place, is_seat
from handlers.text.reading.talk.line import Line, form
from handlers.text.reading.talk.order import BREAK, MARK
from handlers.text.reading.talk.remarks import is_suspect
from handlers.text.reading.talk.tokens import TOKEN_FORMS, details_in, trading_verb

# The clause does not go on in words that could change its sense.
ENDS = "(?! [unknown is was or number centre suspect vote token kind lays holds])"

# Supposed, reported, guessed or asked, and so not said.
NOT_SAID = (
    form(f"[^{BREAK}]* if [^stop]*"),
    form("says [pause colon]? [^stop pause but]* | [place you they] colon [i i_am i_was got] [^stop]*"),
    form(f"[^{BREAK}]* (pause? guess (?= [{MARK}] | $) | guess [^stop pause but]*)"),
    form(f"[what why who asks] [^{MARK}]* query? | [^stop pause query]* pause? query"),
    form("then [i_am i] [^stop]*"),
)
# What comes before "I am" makes it somebody's opinion.
OPINION = form("([place they you] unknown{1,2} | not unknown? | [suspect trust]) $")
MOVED = form("[took swapped] (place and)? me | [i_was got] [took swapped]")
REASONED = form("[place they you role swapped took] .* so $")
# The subject of a clause that has none is that of the clause before.
OTHERS_DOING = form("[place they you] (?! is token) [is was took swapped looked did unknown says] [^i i_am i_was]* $")
PLACES = "(place (and? place)*)"
ROLES = "(role ([and pause]? role)*)"
IS_NOW = "now (?! [i i_am got]* role | [place they] | vote)"
NEW_CARD = f"([pause colon]? role {ENDS} (?! now | place | here))?"
SWAPPED_ME = "(swapped me? with | swapped me and)"
# In the order that they are tried. Only a form that says "I" may begin inside a clause.
FORMS = TOKEN_FORMS | {
    "together": form(f"(place and [me i] | [me i] [and with] place) [is was we_are]? role {ENDS} | we_are role {ENDS}"),
    "now": form(f"[i i_am got]* now [i i_am is got]* role here? | i? [i_am got i] role {IS_NOW}"),
    "own": form(
        f"([i_am i_was] [you but]? | it_is me pause?) role (?! [is was or]) |"
        f" (i? got | i was? | ^ was) role {ENDS} (?! not) | role here {ENDS}"
    ),
    "bare": form(
        f"^ (me | (i_am good | i_am? not role) pause)? [{BREAK}]* role (?! [is was or not here] | now (?! [role took]))"
    ),
    "swapped": form(f"i? swapped you? place (is? and | with | pause)? place {ENDS}"),
    "took": form(f"i? (took | {SWAPPED_ME}) you? place {ENDS} {NEW_CARD} | i? swapped place [with and] me"),
    "swapped_some": form(f"i? swapped (two | you and place | place and you) {ENDS}"),
    "took_some": form(f"i? (took | {SWAPPED_ME}) ([role you two] {ENDS} (?! they unknown) | centre)"),
    "gave": form(f"i? gave they? place {ENDS}"),
    "saw": form(
        f"i? looked {PLACES} [{BREAK}]* (they? [is was] | i? looked | got)? {ROLES} (?! now | here) [is was]? {ENDS}"
        f"| i? looked {ROLES} {PLACES} {ENDS}"
    ),
    "saw_centre": form(f"i? looked (number | two | {ROLES})* centre"),
    "saw_taken": form(f"i? looked role {ENDS}"),
    "did": form(f"i? [looked did] {PLACES} {ENDS}"),
    "with": form(f"([i i_am i_was]? with {PLACES} | place with) {ENDS}"),
    "was": form(f"({PLACES} | they) [is was colon]? {ROLES} (?! now) [is was]? {ENDS} | role [is was] {PLACES} {ENDS}"),
    "was_centre": form(f"(number | two)? (centre+ [is was colon got]? role | {ROLES} [is was]? centre)"),
    "pair": form(f"place and? place (?= [{MARK}] | $)"),
    "same": form("[i i_am]? same"),
    "nothing": form(f"[i i_was]? nothing {ENDS}"),
}
SAYS_I = form("[i i_am i_was]")
# After a card's name, this shows that the speaker means their own, and is not calling on its holder.
OWN_NIGHT = form(
    f"[{BREAK}]* ($ | (i? not? [night looked took swapped did got lays sensed]"
    "| [i_am i_was me same nothing now]) (?!me) [^you]*$)"
)

# "Seer saw Bob" may as well be news of somebody else.
NO_SUBJECT = form("[looked took swapped did] [^i i_am i_was me now got]* $")


@dataclass
class Story:
    role: str = ""
    # Said to be the speaker's in so many words.
    sure: bool = False
    # Said in the past tense, so that a card in the present is the one held now.
    past: bool = False
    # Only a card that meets its like can be claimed so.
    shared: bool = False
    # Two cards, or words that were not understood after a bare one.
    unclear: bool = False
    unread: bool = False
    impersonal: bool = False
    unchanged: bool = False
    # Centre cards were spoken of, but not which.
    vague: bool = False
    # Whose card the speaker has taken.
    taken: Place | None = None
    details: list[Detail] = field(default_factory=list)
    # The verbs of what the speaker did, each with places that it was or might have been done to.
    deeds: list[tuple[str, tuple[Place, ...]]] = field(default_factory=list)


def story_of(line: Line, speaker: Place, others: tuple[Place, ...]) -> Story:
    said = line
    for pattern in NOT_SAID:
        said = said.without(pattern)
    reader, signs, at, begins = _Reader(line, speaker, others), said.signs, 0, True
    while at < len(signs):
        may_begin = begins or (SAYS_I.match(signs, at) and not OPINION.search(signs[:at]))
        matches = ((name, pattern.match(signs, at)) for name, pattern in FORMS.items() if may_begin)
        name, match = next(((name, match) for name, match in matches if match), ("", None))
        if match:
            reader.take(name, said.part(*match.span()), match)
        begins = bool(match) or said[at].kind in BREAK.split()
        at = match.end() if match else at + 1
    return reader.story


SWAP, LOOK = (next(verb for verb, kind in KINDS.items() if getattr(kind, does)) for does in ("swaps", "looks"))


class _Reader:
    def __init__(self, line: Line, speaker: Place, others: tuple[Place, ...]) -> None:
        self.line, self.speaker, self.others, self.story = line, speaker, others, Story()
        # Whom "he" or "it" means.
        self.last: list[Place] = []

    def take(self, name: str, part: Line, match: Match[str]) -> None:
        story, me, before = self.story, self.speaker, self.line.signs[: match.start()]
        places, roles, kinds = part.all("place"), part.all("role"), {word.kind for word in part}
        verb = next((word.meaning for word in part if word.kind in ("looked", "did")), "")
        if (
            name not in ("was", "gave", "held")
            and not kinds & {"i", "i_am", "i_was", "me"}
            and OTHERS_DOING.search(before)
        ):
            return
        match name:
            case _ if name in TOKEN_FORMS:
                traded = any(KINDS[verb].trades and me in among for verb, among in story.deeds)
                for detail in details_in(name, part, me, traded):
                    story.details.append(detail)
                    story.deeds += [] if detail.face else [(trading_verb(detail.topic), detail.places)]
            case "together":
                story.shared = not story.role
                self._own(roles[0], match, past=True)
                story.details += [Detail((place,), roles[0]) for place in places]
            case "now" if not REASONED.search(before) or story.taken:
                story.details.append(Detail((me,), roles[0]))
            case "own":
                self._own(roles[0], match, past=bool(kinds & {"i_was", "was"}), got="got" in kinds)
                if part[0].kind == "was" and not part[0].meaning:
                    # "Era o ladrão" is both "I was" and "he was".
                    story.sure, story.unread = False, True
            case "bare":
                story.role, story.impersonal = roles[-1], bool(NO_SUBJECT.match(self.line.signs, match.end()))
                story.unread = story.impersonal or not OWN_NIGHT.match(self.line.signs, match.end())
            case "swapped":
                self._did(SWAP, *places)
            case "took":
                self._did(SWAP, me, places[0])
                story.taken = places[0]
                story.details += [Detail((me,), role) for role in roles]
            case "swapped_some":
                story.deeds.append((SWAP, self.others[:2]))
            case "took_some":
                story.vague |= "centre" in kinds
                story.taken = "c1" if story.vague else self.others[0]
                story.deeds.append((SWAP, (me, story.taken)))
            case "gave":
                story.details.append(Detail((*(place for place in self.last[:1] if not is_seat(place)), *places)))
            case "saw_taken" if story.taken:
                story.details.append(Detail((me,), roles[0]))
            case "saw_centre":
                story.vague = True
                story.deeds.append((LOOK, ("c1",)))
            case "was_centre":
                # "Seer and Robber are in the centre" only lists cards.
                story.vague = bool(story.sure or form("[pause stop colon] $").search(before))
            case "saw" | "was":
                self._faces(verb, places or self.last, roles, past="was" in kinds)
            case "did" | "with":
                story.details += [Detail((place,)) for place in places]
                # To have seen someone is not yet to have seen their card.
                if verb and (verb != LOOK or not is_seat(places[0])):
                    story.deeds.append((verb, tuple(places)))
            case "pair" if story.role:
                story.details.append(Detail(tuple(places)))
            case "same":
                story.unchanged = True
            case "nothing":
                story.details.append(NOTHING)
        self.last = places or self.last

    def _own(self, role: str, match: Match[str], past: bool, got: bool = False) -> None:
        story, before, after = self.story, self.line.signs[: match.start()], self.line.signs[match.end() :]
        # Whoever seems to own up may only be working out what they have become.
        musing = is_suspect(role) and (form("so $").search(before) or form("[unknown with]").match(after))
        if not past and (story.taken or (story.role and (got or story.past))):
            story.details.append(Detail((self.speaker,), role))
        elif story.role not in ("", role) or (not past and (musing or MOVED.search(before) or REASONED.search(before))):
            story.unclear = True
        else:
            story.role, story.sure, story.past = role, not got, past
            story.unread = story.impersonal = False

    def _did(self, verb: str, *places: Place) -> None:
        self.story.details.append(Detail(places))
        self.story.deeds.append((verb, places))

    def _faces(self, verb: str, places: list[Place], roles: list[str], past: bool) -> None:
        if past and places == [self.story.taken]:
            places = [self.speaker]
        if len(roles) in (1, len(places)):
            faces = roles * len(places) if len(roles) == 1 else roles
            self.story.details += [Detail((place,), face) for place, face in zip(places, faces, strict=True)]
            self.story.deeds += [(verb, tuple(places))] if verb else []
