"""What many simultaneous tables cost `onuw serve`: three people at each, all acting in the same instant.

The first release plays the same games straight after. `python -m tests.bench.serve 20` has only so many tables.
"""

import os
import sys
import tempfile
import time

from infra.local.playground import TOKEN, Playground
from infra.local.playground.server import Server
from tests.bench.release import HERE, heading, release, show
from tests.infra.local.process import onuw

PATIENCE = 900


def posted(chat, words):
    while not (posts := [post for post in chat.bot_posts if words in post.text]):
        yield
    return posts[-1]


def game(playground):
    """Yields whenever it has to wait for the bot."""
    people = [playground.add_user(name) for name in ("Ada", "Ben", "Cleo")]
    group = playground.add_group("Friends", people)
    playground.add_bot(group)
    for user in people:
        playground.say(user, user.chat, "/start")
    for user in people:
        yield from posted(user.chat, "Hello")
    for user, command in zip(people * 2, ("startgame", "join", "join", "go"), strict=False):
        playground.say(user, group, f"/{command}@{playground.username}")
    for user in people:
        card = yield from posted(user.chat, "You were dealt")
        while card.buttons and ":n:" in (card.buttons[0].data or ""):
            edits = card.edits
            playground.tap(user, card, card.buttons[0])
            while card.edits == edits:
                yield
    board = yield from posted(group, "Day breaks")
    for user in people[:2]:
        playground.tap(user, board, "Vote now")
    ballot = yield from posted(group, "Time to vote")
    for user, suspect in zip(people, ("Ben", "Cleo", "Ben"), strict=True):
        playground.tap(user, ballot, suspect)
    yield from posted(group, "Ben: 2")
    while not any(post.photo for post in group.bot_posts[-2:]):
        yield


def measure(tables, checkout=HERE):
    with Server(Playground(time.time)) as server, tempfile.TemporaryDirectory() as folder:
        playground, waits = server.playground, []

        def note(method, params):
            if method == "answerCallbackQuery":
                waits.append(time.time() - playground.taps[params["callback_query_id"]].at)

        playground.before = note
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url, "PYTHONPATH": str(checkout)}
        with onuw("serve", cwd=folder, log=False, **settings) as process:
            server.wait_for(lambda: server.polls, 60)
            start, games = time.time(), [game(playground) for _ in range(tables)]
            while games and time.time() < start + PATIENCE:
                with server.acting():
                    games = [each for each in games if next(each, "over") != "over"]
                time.sleep(0.25)
            seconds = time.time() - start
            process.terminate()
            usage = os.wait4(process.pid, 0)[2]
    assert not games, f"{len(games)} games did not end"
    assert not playground.mistakes, playground.mistakes[:3]
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return (usage.ru_utime + usage.ru_stime) / tables, max(waits), seconds, megabytes


def main(*sizes):
    with release() as folder:
        for tables in sizes or (500,):
            cpu, wait, seconds, megabytes = zip(measure(tables), measure(tables, folder), strict=True)
            heading(f"{tables} tables")
            show("CPU seconds for a game, with its share of the start", cpu, 0.5)
            show("Slowest answer to a tap, seconds", wait, 0.1 if tables >= 500 else None)
            show("Minutes until every game has ended", [each / 60 for each in seconds])
            show("Peak memory, GB", [each / 1024 for each in megabytes])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
