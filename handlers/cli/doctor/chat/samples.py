"""The messages that the check sends: real screens, each the largest of its kind in any language."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle.daily import puzzle_of
from game.puzzle.streak import Streak, day_of
from game.roles import ROLES
from game.table.build_views import public_view, seat_views
from game.table.state import Table
from handlers.cli.doctor.chat.games import MadeUpGame
from handlers.rooms import Room, TableId
from handlers.screens import puzzle, screens
from handlers.screens.menus import builder, guide, settings
from handlers.screens.parts.limits import LONGEST_CAPTION, LONGEST_MESSAGE, length
from handlers.screens.parts.screen import Audience
from handlers.screens.results import reveal
from handlers.text.catalogue import FOLD, LANGUAGES, Html, texts
from infra.messages import Button, Message

# Games whose screens run long.
SEEDS = ("1", "7")
# Each is too long, and most try to be markup, a command or a link, or to turn their line around.
NAMES = (
    "Alexandria Featherstonehaugh",
    "<b>Bold</b> & <i>Slanted</i> Sam",
    "/start /help and other commands",
    "@someone_else is not mentioned",
    "example.com is not a link at all",
    "#hashtag $USD me@example.com",
    "عبدالرحمن بن عبدالعزيز الطويل",
    "אברהם בן יצחק הארוך מאוד מאוד",
    "Александра Преображенская",
    "欧阳修远" * 7,
    "👨‍👩‍👧‍👦🐺🌙" * 4,
    "𝐅𝐚𝐧𝐜𝐲 𝐋𝐞𝐭𝐭𝐞𝐫𝐬 " * 2,
)
# Its ids make the longest button data.
FAR_TABLE = TableId(-1_009_999_999_999, 999_999)
LONGEST_DATA = 64
SPOILER = "<tg-spoiler>"


class Sample(NamedTuple):
    name: str
    message: Message
    # What only an eye can check in it.
    look: str = ""


class Samples(NamedTuple):
    texts: tuple[Sample, ...]
    # The votes, and the picture that is edited into them.
    votes: Message
    picture: Sample
    files: tuple[Sample, ...]
    # The one that makes a sound.
    secret: Sample


def samples(room: Room, bot: str, user: int, now: int, back: int) -> Samples:
    """Every mention is of that user, since Telegram drops one of a stranger. `back` is a message to link to."""
    english = Audience(room._replace(id=FAR_TABLE), bot, texts())
    tables = [table for seed in SEEDS for table in MadeUpGame(seed, now).moments(NAMES)]
    written = {to: [*_screens(to, tables)] for to in (english._replace(t=texts(code)) for code in LANGUAGES)}
    every = [message for messages in written.values() for message in messages]
    right_to_left = [message for to, messages in written.items() if to.t.right_to_left for message in messages]
    ending = tables[-1].endings[-1]
    picture = reveal.extras(english, ending)[reveal.picture_slot(ending.id)].make()

    def sample(name: str, message: Message, look: str = "", *, silent: bool = True) -> Sample:
        return Sample(name, _harmless(message, user)._replace(silent=silent), look)

    def longest(messages: list[Message], having: str = "") -> Message:
        return max((message for message in messages if having in message.html), key=size)

    def most(measure: Callable[[Message], int]) -> Message:
        return max(every, key=measure)

    full = Message(
        _filled("The longest text allowed", LONGEST_MESSAGE), ((Button("Longest data", "-" * LONGEST_DATA),),)
    )
    return Samples(
        texts=(
            sample(
                "Lobby",
                written[english][0],
                "its time counts down by itself, Join and Start are coloured, and no name is bold, a link or a command",
            ),
            sample("Commands", guide.commands(english)[0]),
            sample("Longest screen", longest(every)),
            sample("Heaviest screen", most(lambda message: len(message.html.encode()))),
            sample("Most formatting", most(lambda message: message.html.count("</"))),
            sample("Largest keyboard", most(_keyboard_bytes), "on a phone, the buttons can be told apart"),
            sample(
                "Right to left",
                longest(right_to_left, "tg://user"),
                "every line starts at the right, even one that begins with a Latin name",
            ),
            sample("Folded story", longest(written[english], FOLD), "the story is folded, and opens at a tap"),
            sample("Links", _links(english, room.link(back), now), "each link opens what it says"),
            sample("Limits", full),
        ),
        votes=sample("Votes", Message(picture.html)).message,
        picture=sample("Picture in an edit", picture, "the picture is sharp, and no name in it is a row of boxes"),
        files=(
            sample("Picture", picture._replace(html=_filled("The longest caption allowed", LONGEST_CAPTION))),
            sample("Record", reveal.record(english, ending)[0]),
        ),
        secret=sample(
            "Secret card",
            longest(written[english], SPOILER),
            "its notification hid the card, the card is covered until you tap it, and it cannot be forwarded",
            silent=False,
        ),
    )


def size(message: Message) -> int:
    return length(Html(message.html).plain)


def _keyboard_bytes(message: Message) -> int:
    return sum(len(f"{button.label}{button.data or button.url}".encode()) for row in message.keyboard for button in row)


def _screens(to: Audience, tables: list[Table]) -> Iterator[Message]:
    """The first is a lobby."""
    for table in tables:
        seats = seat_views(table, *(table.game.seated if table.game else ()))
        for screen in screens(to, public_view(table), seats).values():
            if isinstance(screen.message, Message) and not screen.entries:
                yield screen.message
    lobby = public_view(tables[0])
    yield from (builder.message(to, lobby, page) for page in builder.pages())
    yield from (settings.message(to, lobby, page) for page in settings.PAGES)
    yield from guide.roles(to, tuple(ROLES))


def _links(to: Audience, back: str | None, now: int) -> Message:
    """Each kind of link, and the one colour that the other samples lack."""
    today = puzzle_of(day_of(now))
    solved = Streak().answered(today.day, now, today.proof.answer, right=True)
    messages = (
        *guide.welcome(to),
        *guide.next_game(to, reachable=False),
        *guide.seated(to, back),
        *puzzle.explanation(to, today, solved, now),
    )
    links = [(button,) for message in messages for row in message.keyboard for button in row if button.url]
    return to.message("Buttons that are links, and a red one.", keyboard=[*links, *guide.forget_me(to)[0].keyboard])


def _filled(title: str, most: int) -> str:
    return f"<b>{title}</b> ".ljust(most + len("<b></b>"), "…")


def _harmless(message: Message, user: int) -> Message:
    """The data keeps its length, but a running bot takes it for an old button's and does nothing."""
    return message._replace(
        html=re.sub(r'(?<=<a href="tg://user\?id=)\d+', str(user), message.html),
        keyboard=tuple(
            tuple(button._replace(data=button.data and f"?{button.data[1:]}") for button in row)
            for row in message.keyboard
        ),
    )
