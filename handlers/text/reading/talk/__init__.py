"""Reads what someone typed by day. A wrong claim in their mouth is the worst outcome, so any doubt makes it none."""

from typing import Literal, NamedTuple

from game.day.claims import Claim
from game.day.details import Detail, Teller, details_of
from game.day.talk import Act, Talk, is_aimed_well
from game.facts import KINDS
from game.refusal import Refusal
from game.roles import ROLES
from game.rules.places import CENTRE, Place, is_seat
from game.rules.tokens import shielded
from game.table.views import GameView
from handlers.text.reading.talk.line import form, read_line
from handlers.text.reading.talk.order import in_order
from handlers.text.reading.talk.remarks import UNNAMED, is_suspect, remarks_of
from handlers.text.reading.talk.stories import Story, story_of

# In characters. No claim is longer.
LONGEST = 400
MOST_REMARKS = 3
TAKEN_BACK = form("[stop pause not tell]* ((undo [stop pause tell]*)+ | (retract [stop pause tell]*)+)")
# A joke, another game, or a story that the line itself takes back.
VOID = form("void | role .* retract [^role]* $")


# With the command, a bare card is surely the speaker's own. Among people's own chat, it may be anybody's.
How = Literal["command", "to us", "overheard"]


class Reading(NamedTuple):
    acts: Talk = ()
    # What to ask, if something was left unclear.
    question: Refusal | None = None


def read_talk(
    text: str, speaker: Place, game: GameView, languages: tuple[str, ...], how: How = "to us", to: Place = ""
) -> Reading:
    """The first language counts most. `to` is whom "you" means."""
    line = in_order(read_line(text if len(text) <= LONGEST else "", game, languages))
    if how != "overheard" and TAKEN_BACK.fullmatch(line.signs):
        return Reading((Act(speaker, "retract" if line.all("retract") else "undo"),))
    if VOID.search(line.signs):
        return Reading()
    seats = tuple(game.players)
    story = story_of(line, speaker, tuple(seat for seat in seats if seat != speaker))
    teller = Teller(game.deck, game.setup, shielded(game.tokens), speaker)
    claim, question = None, None
    try:
        claim = _claim(story, teller, game.claims.get(speaker), how)
    except Refusal as refusal:
        question = refusal
    if claim and story.vague and claim.facts is None and teller.reaches(claim.role, CENTRE[0]):
        question = Refusal("claim-centre")
    remarks = list(dict.fromkeys(remarks_of(line, speaker, to)))
    if claim and any(d.places == (speaker,) and not d.topic and d.face and is_suspect(d.face) for d in story.details):
        # "I robbed Bob, and he was a wolf" says what Bob no longer is.
        remarks = [act for act in remarks if (act.kind, act.target) != ("accuse", story.taken)]
    aimed = [act for act in remarks if is_aimed_well(act, seats)]
    if not (claim or question or aimed) and any(act.target == UNNAMED for act in remarks):
        question = Refusal("remark-who")
    return Reading((*([Act(speaker, "claim", claim)] if claim else []), *aimed[:MOST_REMARKS]), question)


def _claim(story: Story, teller: Teller, standing: Claim | None, how: How) -> Claim | None:
    """Raises the question to ask, if it may have been a claim."""
    role, details, speaker = story.role, story.details, teller.seat
    announced = how == "command"
    if how == "overheard" and standing and not (story.sure or story.deeds or story.details):
        return None
    if how == "overheard" and story.impersonal:
        return None
    if story.unclear or (role and not (story.sure or announced) and is_suspect(role) and not story.deeds):
        raise Refusal("claim-unclear")
    if role and role not in teller.deck:
        raise Refusal("claim-absent", role=role)
    if story.shared and not teller.meets_its_like(role):
        return None
    if not role and not (role := _doer(story, teller, standing)):
        return None
    claim, spare = teller.claim(role, details)
    # "I'm the Villager, robbed Bob" names the new card. Any other spare detail may be only a guess.
    if any(KINDS[verb].swaps and not teller.could(role, verb, places) for verb, places in story.deeds):
        raise Refusal("claim-misfit", role=role)
    borne_out = len(spare) < len(details) or any(teller.could(role, *deed) for deed in story.deeds)
    if story.unread and not (announced or borne_out or (story.vague and teller.reaches(role, CENTRE[0]))):
        raise Refusal("claim-unclear")
    if spare and (other := teller.claim(role, spare)[0]) != Claim(role) and not other.is_part_of(claim):
        # The details tell two nights, and it is not for us to pick one.
        claim = Claim(role)
    if story.unchanged and not details:
        whole, _ = teller.claim(role, [Detail((speaker,), role)])
        claim = whole if whole.facts is not None else claim
    return _added_to(standing, claim, teller, details, named=bool(story.role or story.deeds))


def _doer(story: Story, teller: Teller, standing: Claim | None) -> str:
    """The card of someone who names none: the one that they claim already, or the only one that can do all that."""
    cards = [card for card in dict.fromkeys(teller.deck) if all(teller.could(card, *deed) for deed in story.deeds)]
    if not story.deeds:
        # What is said of another player's card may be only an accusation.
        own = all(place == teller.seat or not is_seat(place) for detail in story.details for place in detail.places)
        if own and not standing and any(detail.topic for detail in story.details):
            raise Refusal("claim-which")
        return standing.role if standing and story.details and own else ""
    if standing and standing.role in cards:
        return standing.role
    fitting = [card for card in cards if not ROLES[card].monster]
    if len(fitting) != 1:
        raise Refusal("claim-which")
    return fitting[0]


def _added_to(standing: Claim | None, claim: Claim, teller: Teller, details: list[Detail], named: bool) -> Claim | None:
    """A story may come in several lines, and to repeat a part of it takes nothing back."""
    if standing and standing.role == claim.role:
        joined, _ = teller.claim(claim.role, [*details_of(standing.some), *details])
        if joined != standing and standing.is_part_of(joined) and claim.is_part_of(joined):
            return joined
        if claim.is_part_of(standing):
            return standing if named else None
    return claim if named else None
