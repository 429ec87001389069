"""How much the bot is used. It is counted from the store when the owner asks, so that no game pays for it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from game.puzzle.streak import DAY
from game.table.state import Table
from handlers.services import Services
from handlers.storage.archive import Stats
from handlers.storage.items import read
from handlers.storage.people import Person
from handlers.storage.spent import Work
from handlers.storage.tables import StoredTable
from infra.store import Item, Unreadable

WEEK = 7 * DAY
# Seconds. Telegram repeats an update that takes much longer.
LONGEST_COUNT = 10


@dataclass
class Usage:
    playing: int = 0
    people: int = 0
    # Finished games by home, in the last 24 hours and the last 7 days.
    day: Counter[int] = field(default_factory=Counter)
    week: Counter[int] = field(default_factory=Counter)
    spent: dict[int, dict[Work, int]] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    whole: bool = True

    def add(self, key: str, item: Item, now: float) -> None:
        match key.split("/"):
            case ["table", *_]:
                stored = read(StoredTable, key, item)
                self.playing += stored.table.game is not None
                self.names |= names_at(stored.table)
                if stored.room.title:
                    self.names[stored.room.id.home] = stored.room.title
            case ["stats", home]:
                stats = read(Stats, key, item)
                self.names |= {user: member.name for user, member in stats.standings.members.items()}
                self.day[int(home)], self.week[int(home)] = finished(stats, now - DAY), finished(stats, now - WEEK)
            case ["person", user]:
                self.people += 1
                if today := read(Person, key, item).spent.today(now):
                    self.spent[int(user)] = today


def finished(stats: Stats, since: float) -> int:
    return sum(entry.at > since for entry in stats.history)


def names_at(table: Table) -> dict[int, str]:
    past = (player for ending in table.endings for player in ending.players)
    return {player.id: player.name for player in (*past, *(table.game.players if table.game else ())) if player.id > 0}


async def count_usage(services: Services) -> Usage:
    usage, now = Usage(), services.clock.now()
    async for key, item in services.store.scan():
        with suppress(Unreadable, ValueError):
            usage.add(key, item, now)
        if services.clock.now() - now > LONGEST_COUNT:
            usage.whole = False
            break
    return usage
