"""What is kept about one person. No name is: that stays with the games that they played."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from game.puzzle.streak import Streak
from game.results.stats import Tally
from handlers.rooms import TableId
from handlers.services import Services
from handlers.storage.items import Stored, amend, load
from handlers.storage.spare import or_spare
from handlers.storage.spent import Spent


class Person(Stored):
    # Their private chat with the bot is open.
    reachable: bool = False
    # When they last blocked or unblocked the bot, by Telegram's clock.
    chat_changed: int = 0
    # The lobby, by table and game, that pressing Start will seat them in.
    invitation: tuple[TableId, str] | None = None
    # Everywhere that their name may be, most recent last.
    tables: tuple[TableId, ...] = ()
    tally: Tally = Field(default_factory=Tally)
    with_computers: Tally = Field(default_factory=Tally)
    # The latest games in those tallies.
    counted: tuple[str, ...] = ()
    # Each with the game in which it was first earned.
    achievements: dict[str, str] = {}
    puzzles: Streak = Field(default_factory=Streak)
    spent: Spent = Spent()

    @property
    def newcomer(self) -> bool:
        return not self.counted

    def at(self, table: TableId) -> "Person":
        return self.but(tables=(*(other for other in self.tables if other != table), table))


def person_key(user: int) -> str:
    return f"person/{user}"


async def load_person(services: Services, user: int) -> Person:
    return await or_spare(person_key(user), partial(load, services, Person)) or Person()


async def amend_person(services: Services, user: int, decide: Callable[[Person], Person]) -> Person:
    return await or_spare(person_key(user), lambda key: amend(services, Person, key, decide))
