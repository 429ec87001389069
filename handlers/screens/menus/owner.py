"""What the bot's owner reads, and the ids by which they name people and groups."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeVar

from handlers.screens.parts.screen import Audience
from handlers.text.catalogue import Html, joined, lines
from infra.messages import Message

Work = TypeVar("Work", bound=str)
# Finished games in the last 24 hours, and in the last 7 days.
Games = tuple[int, int]

BUSIEST = 10
# A long list comes in paragraphs, since a message is split only between them.
PARAGRAPH = 25


def _code(id: int) -> Html:
    """A tap copies it. The mark keeps a minus on its left in Persian, and is ignored when it is pasted."""
    return Html(f"\u200e<code>{id}</code>")


def _who(to: Audience, id: int, name: str | None) -> Html:
    return joined(" ", ("👥" if id < 0 else "👤", _code(id), name and to.name(name)))


def _section(title: Html, rows: Iterable[str]) -> Iterator[Html]:
    listed = [*rows]
    for start in range(0, len(listed), PARAGRAPH):
        yield lines(None if start else title, *listed[start : start + PARAGRAPH])


def ids(to: Audience, user: int | None, other: tuple[int, str] | None, hint: str | None) -> list[Message]:
    rows = lines(
        to.t("id-yours", id=_code(user)) if user else None,
        None if to.room.private else to.t("id-group", id=_code(to.room.chat)),
        _who(to, *other) if other else None,
    )
    return to.pages(rows, hint and to.t(hint))


def commands(to: Audience) -> list[Message]:
    return to.pages(to.t("owner-help"))


def others(to: Audience, listed: Collection[int], closed: bool) -> Html:
    return to.t("owner-listed" if listed else "owner-closed" if closed else "owner-open")


def lists(
    to: Audience, rules: Mapping[int, str], names: Mapping[int, str], listed: Collection[int], closed: bool
) -> list[Message]:
    sections = [*_section(to.t("owner-in-settings"), (_who(to, id, None) for id in sorted(listed)))]
    for rule in sorted({*rules.values()}):
        rows = (_who(to, id, names.get(id)) for id in reversed([*rules]) if rules[id] == rule)
        sections += _section(to.t(f"owner-{rule}"), rows)
    return to.pages(others(to, listed, closed), *sections)


def ruled(to: Audience, done: Mapping[int, str], names: Mapping[int, str], private: bool) -> list[Message]:
    sections: list[Html] = []
    for what in dict.fromkeys(done.values()):
        rows = (_who(to, id, names[id] or to.t("owner-unknown").plain) for id in done if done[id] == what)
        sections += [*_section(to.t(f"owner-{what}"), rows), to.t(f"owner-{what}.means")]
    needless = not private and "allowed" in done.values()
    return to.pages(*sections, to.t("owner-open") if needless else None)


def usage(
    to: Audience,
    playing: int,
    people: int,
    games: Mapping[int, Games],
    spent: Mapping[int, Mapping[Work, int]],
    names: Mapping[int, str],
    whole: bool,
) -> list[Message]:
    """`games` and `spent` have the busiest first."""
    t = to.t
    groups, practice = ({id: games[id] for id in games if (id > 0) == own} for own in (False, True))

    def total(chats: Mapping[int, Games]) -> Html:
        return _games(to, (sum(day for day, _ in chats.values()), sum(week for _, week in chats.values())))

    heading = t(
        "owner-usage", playing=playing, people=people, chats=len(groups), groups=total(groups), practice=total(practice)
    )
    busiest = (lines(_who(to, id, names.get(id)), _games(to, games[id])) for id in [*groups][:BUSIEST])
    keenest = (lines(_who(to, id, names.get(id)), _spent(to, spent[id], {})) for id in spent)
    return to.pages(
        heading,
        *_section(t("owner-busiest"), busiest),
        *_section(t("owner-keenest"), keenest),
        t("owner-usage-note" if whole else "owner-usage-cut"),
    )


def group(
    to: Audience, id: int, name: str, rule: str | None, games: Games, players: Mapping[int, str]
) -> list[Message]:
    rows = (_who(to, user, name) for user, name in players.items())
    return to.pages(lines(_about(to, id, name, rule), _games(to, games)), *_section(to.t("owner-players"), rows))


def person(
    to: Audience,
    id: int,
    name: str,
    rule: str | None,
    games: Games,
    spent: Mapping[Work, int],
    most: Mapping[Work, int],
) -> list[Message]:
    practice = joined(": ", (to.t("practice"), _games(to, games)))
    today = _spent(to, dict.fromkeys(most, 0) | {**spent}, most)
    return to.pages(lines(_about(to, id, name, rule), practice), lines(to.t("owner-today"), today))


def _about(to: Audience, id: int, name: str, rule: str | None) -> Html:
    return lines(_who(to, id, name or to.t("owner-unknown").plain), rule and to.t(f"owner-{rule}"))


def _games(to: Audience, games: Games) -> Html:
    return to.t("owner-games", day=games[0], week=games[1])


def _spent(to: Audience, spent: Mapping[Work, int], most: Mapping[Work, int]) -> Html:
    return joined(
        "\n" if most else " · ",
        (
            joined(" / ", (to.t(f"owner-spent.{work}", used=count), to.t.digits(most[work]) if most else None))
            for work, count in spent.items()
        ),
    )
