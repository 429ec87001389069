"""What screens are made of."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from game.players import Player
from game.table.views import GameView
from handlers.rooms import Room
from handlers.screens.parts.buttons import Press
from handlers.screens.parts.limits import (
    LONGEST_CAPTION,
    LONGEST_MESSAGE,
    LONGEST_POP_UP,
    LONGEST_TIME,
    cut,
    fitted,
    length,
)
from handlers.text import names
from handlers.text.catalogue import FOLD, Html, Texts, html, joined, texts
from infra.messages import Button, File, Keyboard, Message

BARE_COMMAND = re.compile(r"(?<![<\w/])/[a-z]+(?![\w@/])", re.ASCII)
# A message with more commands than this is a list of them, in which the first serves as the example.
MOST_ADDRESSED = 6


class Need(IntEnum):
    """How much a call to Telegram matters, most first."""

    PHASE = 0
    POST = 1
    REPLY = 2
    # A claim, which goes out in the next turn whether it is a post or an edit.
    TALK = 3
    EDIT = 4
    TIDY = 5
    # A reaction to a command, and the word that there is no room even for that.
    SIGN = 6
    NOTICE = 7
    # Says that a lobby, a board or a ballot is over.
    CLOSE = 8


class Screen(NamedTuple):
    chat: int
    # A function, if it is costly to make and never changes.
    message: Message | Callable[[], Message]
    need: Need = Need.POST
    # The stage or ending that is not announced until this has been posted.
    news: str = ""
    # A new number has it posted again.
    copy: int = 0
    # The label of a link back to the group.
    back: str = ""
    # Not posted again if someone deletes it.
    final: bool = False
    # Not edited once it is out.
    fixed: bool = False
    # Replaces the text when its buttons are taken away. It is stored, so it holds no name and no secret.
    closed: str = ""
    # Seconds for which the table's other messages wait, once this has been posted.
    pause: int = 0
    # Numbered lines. Such a screen is never edited: each new copy is a post of the lines above the last copy's number.
    entries: tuple[tuple[int, str], ...] = ()


class Audience(NamedTuple):
    """For whom we are writing: a table, in a language."""

    room: Room
    bot: str
    t: Texts
    # A reply that goes to one person, away from the table where they asked.
    aside: bool = False

    def for_player(self, player: Player) -> "Audience":
        return Audience(self.room, self.bot, texts(player.language, self.t.language).edition(self.t.editions))

    def name(self, name: str) -> str:
        return names.inert(name, self.t.right_to_left)

    def names(self, listed: Sequence[str]) -> list[str]:
        """For people who are named together. A table's players are named by a Narrator."""
        return [self.name(name) for name in names.apart(listed, digits=self.t.digits)]

    def mention(self, player: Player) -> Html:
        return linked(player, self.name(player.name))

    def mentions(self, players: Sequence[Player]) -> list[Html]:
        return list(map(linked, players, self.names([player.name for player in players])))

    def closed(self, what: str) -> Html:
        return self.t.page(self.t(f"closed-{what}"))

    def covered(self, *paragraphs: str | None) -> list[Html]:
        """As a spoiler, which Telegram keeps out of notifications. A practice game has nobody to keep it from."""
        text = joined("\n\n", paragraphs)
        return [text] if self.room.private else [self.t("card-cover"), Html(f"<tg-spoiler>{text}</tg-spoiler>")]

    def heading(self, title: Html) -> Html:
        """A private message names its group, since one person can be in two games."""
        group = self.t("practice") if self.room.private else self.name(self.room.title)
        return self.t("in-group", title=title, group=group) if group else title

    @property
    def back(self) -> str:
        return self.t("button-back-to-group").plain

    def link(self, start: str = "") -> str:
        return f"https://t.me/{self.bot}" + (f"?start={start}" if start else "")

    def to_private_chat(self, key: str) -> tuple[Button, ...]:
        return () if self.room.private else (Button(self.t(key).plain, url=self.link()),)

    @lru_cache(maxsize=2048)  # noqa: B019
    def button(
        self,
        label: Html,
        verb: str,
        *words: str | int,
        game: str | None = None,
        style: Literal["primary", "success", "danger"] | None = None,
    ) -> Button:
        return Button(label.plain, Press(self.room.id, game, verb, tuple(map(str, words))).data, style=style)

    @lru_cache(maxsize=256)  # noqa: B019
    def countdown(self, key: str, ends: int, seconds: int) -> Html:
        """Clients that know `tg-time` count down by themselves. The others show roughly what was left."""
        if seconds > 90:
            unit = 60 if seconds < 2 * 3600 else 3600
            seconds = round(seconds / unit) * unit
        return self.t(key, time=live_time(ends, self.t("within", time=self.t.duration(seconds)).plain))

    def clock(self, key: str, game: GameView) -> Html:
        return self.stopped(game) or self.countdown(key, game.ends, game.left)

    def stopped(self, game: GameView) -> Html | None:
        """Why the clock stands still, if it does."""
        return self.countdown(f"stopped-{game.stop.why}", game.stop.until, game.stop.lasts) if game.stop else None

    def message(
        self, *paragraphs: str | None, keyboard: Iterable[Iterable[Button]] = (), secret: bool = False
    ) -> Message:
        return Message(fitted(self._page(*paragraphs), LONGEST_MESSAGE), _keyboard(keyboard), secret)

    def captioned(self, file: File, caption: Html) -> Message:
        return Message(fitted(self._page(caption), LONGEST_CAPTION), file=file)

    def pop_up(self, text: Html) -> str:
        """Every word matters more than an address or a line's direction."""
        page = self._page(text).plain
        return page if length(page) <= LONGEST_POP_UP else pop_up(text)

    def _page(self, *paragraphs: str | None) -> Html:
        """In privacy mode a bare command reaches only the bot that posted last, so those for a group get our name."""
        page = self.t.page(*paragraphs)
        commands = len(BARE_COMMAND.findall(page))
        if not commands:
            return page
        addressed = rf"\g<0>@{self.bot}"
        if commands > MOST_ADDRESSED:
            return Html(BARE_COMMAND.sub(addressed, page, count=1))
        # In a practice chat, a command is for a group only if its line speaks of one, perhaps in English.
        group = re.compile(f"{self.t('group-stem')}|{texts()('group-stem')}" if self.room.private else "")
        return Html(
            "\n".join(
                BARE_COMMAND.sub(addressed, line) if group.search(line.casefold()) else line
                for line in page.split("\n")
            )
        )

    def folded(self, *paragraphs: str | None) -> list[Html]:
        """Quotes that open at a tap: as few as will each fit a message."""
        return [Html(FOLD + joined("\n\n", page) + "</blockquote>") for page in self._split(paragraphs) if page]

    def pages(self, *paragraphs: str | None, keyboard: Iterable[Iterable[Button]] = ()) -> list[Message]:
        """As few messages as hold these paragraphs, with the buttons under the last."""
        pages = self._split(paragraphs)
        return [*(self.message(*page) for page in pages[:-1]), self.message(*pages[-1], keyboard=keyboard)]

    def _split(self, paragraphs: Iterable[str | None]) -> list[list[str]]:
        pages: list[list[str]] = [[]]
        for paragraph in filter(None, paragraphs):
            if pages[-1] and length(self._page(*pages[-1], paragraph).plain) > LONGEST_MESSAGE:
                pages.append([])
            pages[-1].append(paragraph)
        return pages


Write = Callable[[Audience], list[Message]]


def _keyboard(rows: Iterable[Iterable[Button]]) -> Keyboard:
    return tuple(row for row in map(tuple, rows) if row)


def linked(player: Player, name: str) -> Html:
    return Html(f'<a href="tg://user?id={player.id}">{html(name)}</a>') if player.present else html(name)


def rows(buttons: Iterable[Button], width: int = 2) -> Iterator[tuple[Button, ...]]:
    listed = tuple(buttons)
    return (listed[start : start + width] for start in range(0, len(listed), width))


def live_time(at: int, fallback: str) -> Html:
    return Html(f'<tg-time unix="{at}" format="r">{html(cut(fallback, LONGEST_TIME))}</tg-time>')


def pop_up(text: Html) -> str:
    return fitted(text, LONGEST_POP_UP).plain
