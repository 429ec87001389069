"""Stats for a person and for a group, and the list of past games."""

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime

from game.players import Player
from game.results.stats import Score, Standings, Tally
from handlers.rooms import TableId
from handlers.screens.parts.screen import Audience, live_time, rows
from handlers.screens.results import achievements
from handlers.text.catalogue import Html, Texts, lines
from infra.messages import Message

LEADERS = 10
RECENT = 10


def _score(t: Texts, name: str, score: Score) -> Html:
    return t(
        "stats-score", name=name, wins=score.wins, games=score.games, percent=round(100 * score.wins / score.games)
    )


def _tally(t: Texts, title: str, tally: Tally) -> list[Html]:
    roles = sorted(tally.roles.items(), key=lambda role: -role[1].games)
    return [
        lines(
            _score(t, t(title), tally.total),
            *(_score(t, t(f"team-{team}"), score) for team, score in tally.teams.items()),
            t("stats-streak", now=tally.streak, best=tally.best_streak),
            t("stats-lies", wins=tally.lies.wins, games=tally.lies.games) if tally.lies.games else None,
            t("stats-hunts", wins=tally.hunts.wins, games=tally.hunts.games) if tally.hunts.games else None,
        ),
        lines(t("stats-roles"), *(_score(t, t.card(role), score) for role, score in roles)),
    ]


def personal(
    to: Audience,
    player: Player,
    tally: Tally,
    with_computers: Tally,
    earned: Collection[str] = (),
    puzzles: Html | None = None,
) -> list[Message]:
    t, title = to.t, lines(to.t("stats-title", name=to.name(player.name)), puzzles)
    if not tally.total.games and not with_computers.total.games:
        return to.pages(title, t("stats-none"))
    if not tally.total.games:
        return to.pages(title, *_tally(t, "stats-with-computers", with_computers), *achievements.listed(to, earned))
    return to.pages(
        title,
        *_tally(t, "stats-all", tally),
        _score(t, t("stats-with-computers"), with_computers.total) if with_computers.total.games else None,
        *achievements.listed(to, earned),
    )


def group(to: Audience, standings: Standings) -> list[Message]:
    t = to.t
    ranked = sorted(standings.members.values(), key=lambda member: (-member.tally.total.wins, member.tally.total.games))
    members = list(zip(to.names([member.name for member in ranked]), (member.tally for member in ranked), strict=True))

    def best(key: str, count: Callable[[Tally], int], least: int = 1) -> Html | None:
        most = max((count(tally) for _, tally in members), default=0)
        who = [name for name, tally in members if count(tally) == most][:3]
        return t(key, who=t.listed(who), count=most) if most >= least else None

    teams = (t("stats-team", team=t(f"team-{team}"), count=count) for team, count in standings.team_wins.items())
    ranks = (
        _score(t, t("lobby-seat", number=n, name=name), tally.total)
        for n, (name, tally) in enumerate(members[:LEADERS], 1)
    )
    return to.pages(
        None if standings.games or standings.with_computers else t("stats-none"),
        lines(t("stats-group", count=standings.games), *teams) if standings.games else None,
        lines(t("stats-leaders"), *ranks) if members else None,
        lines(
            best("stats-best-liar", lambda tally: tally.lies.wins),
            best("stats-best-hunter", lambda tally: tally.hunts.wins),
            best("stats-best-streak", lambda tally: tally.best_streak, least=2),
        ),
        t("stats-group-computers", count=standings.with_computers) if standings.with_computers else None,
        keyboard=[[to.button(t("button-my-stats"), "stats")]],
    )


def history(to: Audience, games: Sequence[tuple[int, str, int, int, str]]) -> list[Message]:
    """Each game is its home, its id, when it ended, how many played and its verdict. The oldest comes first."""
    t, listed, buttons = to.t, [], []
    for number, (home, id, at, players, why) in enumerate(games[: -RECENT - 1 : -1], 1):
        when = live_time(at, t.digits(f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d}"))
        listed.append(t("history-line", number=number, when=when, players=players, title=t(f"verdict-{why}.title")))
        there = to if home == to.room.id.home else to._replace(room=to.room._replace(id=TableId(home)))
        buttons.append(there.button(t.digits(number), "past", game=id))
    return to.pages(t("history-title"), lines(*listed), t("history-how"), keyboard=rows(buttons, 5))
