"""How a game's end is told: the reveal, or a line that says why there is none.

The votes come first, and after a pause the cards, the winners and Play again. The picture is put into the message with
the votes, so however late it comes, it lands on top of nothing.
"""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.results.record import record_of
from game.results.result import Ending, Result
from handlers.screens.menus import practice
from handlers.screens.parts.editions import for_result
from handlers.screens.parts.screen import Audience, Need, Screen
from handlers.screens.results import achievements, causes, review, story, tonight
from handlers.text.catalogue import Html, joined, lines
from infra.messages import Button, File, Keyboard, Message

# Seconds between the votes and the cards.
PAUSE = 3
# Further new achievements are folded away with the story.
MOST_ANNOUNCED = 1
# The votes become a caption, which has to hold each name twice.
NAME_IN_VOTES = 20


class Extra(NamedTuple):
    chat: int
    make: Callable[[], Message]
    # Sent instead, if it cannot be made.
    apology: Message | None = None


@lru_cache(maxsize=256)
def screens(to: Audience, ending: Ending, progress: Html | None = None) -> dict[str, Screen]:
    slots, to = {}, _told(to, ending)
    result, chat, id = ending.result, to.room.chat, ending.id
    if ending.private:
        for player in ending.players:
            own = to.for_player(player)
            note = own.heading(own.t("ended-title")), own.t("reveal-privately" if result else "ended-silenced")
            for page, message in enumerate(messages(own, ending, *note) if player.present else ()):
                slots[f"{id}/end/{player.id}/{page}"] = Screen(player.id, message, news=id, final=True)
    elif not result:
        need = Need.PHASE if ending.dealt else Need.POST
        slots[f"{id}/end"] = Screen(chat, to.message(to.t(f"ended-{ending.why}")), need, news=id, final=True)
    else:
        # Once it is out it is left alone, since the picture takes the message over.
        if not ending.delivered:
            slots[votes_slot(id)] = Screen(
                chat, to.message(_votes(to, result)), Need.PHASE, id, final=True, fixed=True, pause=PAUSE
            )
        for page, message in enumerate(_outcome(to, ending, result, progress)):
            slots[f"{id}/end/{page}"] = Screen(chat, message, Need.PHASE, id, final=True)
        if not to.room.private and not ending.group_only:
            slots |= _privately(to, id, result)
    costly = extras(to, ending)
    if not ending.private and (picture := costly.get(slot := picture_slot(id))):
        slots[slot] = Screen(chat, picture.make, news=id, final=True)
    for seat in ending.reviews:
        if asked := costly.get(slot := f"{id}/review/{seat}"):
            slots[slot] = Screen(asked.chat, asked.make, copy=ending.resends.get(seat, 0), final=True)
    return slots


def extras(to: Audience, ending: Ending) -> dict[str, Extra]:
    """The picture, and each review that could be asked for, by slot."""
    if not (result := ending.result):
        return {}
    to = _told(to, ending)
    slots = {picture_slot(ending.id): Extra(to.room.chat, partial(_picture, to, result))}
    for seat, player in result.seated.items():
        if player.id > 0:
            own = to.for_player(player)
            make, apology = partial(review.message, own, result, seat), own.message(own.t("review-failed"))
            slots[f"{ending.id}/review/{seat}"] = Extra(player.id, make, apology)
    return slots


def _told(to: Audience, ending: Ending) -> Audience:
    return to._replace(t=for_result(to.t, ending.result))


def game_of(slot: str) -> str:
    return slot.partition("/")[0]


def votes_slot(game: str) -> str:
    return f"{game}/votes"


def picture_slot(game: str) -> str:
    return f"{game}/picture"


def _votes(to: Audience, result: Result) -> Html:
    return joined("\n\n", [story.votes(to.t, result, NAME_IN_VOTES), to.t("reveal-drumroll")])


def _outcome(to: Audience, ending: Ending, result: Result, progress: Html | None) -> list[Message]:
    t, firsts = to.t, achievements.announced(to.t, ending)
    return to.pages(
        story.headline(t, result),
        story.cards(t, result),
        causes.paragraph(t, result),
        *_story(to, result, lines(*firsts[MOST_ANNOUNCED:])),
        lines(*firsts[:MOST_ANNOUNCED]),
        progress,
        tonight.score(to, ending),
        keyboard=_keyboard(to, ending),
    )


def _story(to: Audience, result: Result, *more: Html) -> list[Html]:
    t = to.t
    return to.folded(*story.night_and_day(t, result), story.reasons(t, result), story.hunches(t, result), *more)


def _privately(to: Audience, id: str, result: Result) -> dict[str, Screen]:
    """Not as news, so that one person's chat cannot hold up the table."""
    slots = {}
    for seat, player in result.seated.items():
        if player.present and player.private_chat:
            own = to.for_player(player)
            t = own.t
            told = own.pages(
                own.heading(t("reveal-private-title")),
                story.fate(t, result, seat),
                story.headline(t, result),
                story.cards(t, result),
                causes.paragraph(t, result),
                *own.folded(story.votes(t, result), *story.night_and_day(t, result)),
            )
            for page, message in enumerate(told):
                slots[f"{id}/result/{seat}/{page}"] = Screen(player.id, message, back=own.back, final=True)
    return slots


def _keyboard(to: Audience, ending: Ending) -> Keyboard:
    buttons: tuple[Button, ...] = (
        to.button(to.t("button-review"), "review", game=ending.id),
        to.button(to.t("button-again"), "again", game=ending.id, style="success"),
    )
    return ((practice.button(to),), buttons) if to.room.private else (buttons,)


def messages(to: Audience, ending: Ending, *opening: str) -> list[Message]:
    """The whole story, with nothing folded."""
    t, result = for_result(to.t, ending.result), ending.result
    told = [*story.paragraphs(t, result), story.reasons(t, result), story.hunches(t, result)] if result else []
    return to.pages(*opening, *told, tonight.score(to, ending))


def _picture(to: Audience, result: Result) -> Message:
    # Pillow is slow to load, and only this needs it.
    from handlers.picture import draw

    # Telegram keeps every photo as a JPEG, and a PNG takes far longer to write.
    return to.captioned(File("night.jpg", draw(result, to.t, "JPEG")), _votes(to, result))


def record(to: Audience, ending: Ending) -> list[Message]:
    assert ending.result
    content = json.dumps(record_of(ending.result), ensure_ascii=False, indent=1).encode()
    return [to.captioned(File(f"onuw-{ending.id}.json", content), to.t("record-caption"))]
