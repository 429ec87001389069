"""`onuw serve` in a process of its own, at a table whose ballot is out."""

import asyncio
import socket
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from infra.local.playground.server import Server
from infra.local.sqlite import SqliteStore
from tests.handlers.conversations.evening import Evening
from tests.infra.local.process import onuw


@contextmanager
def at_the_vote(db):
    e = Evening()
    e.deal()
    e.until("vote")
    # The evening's clock is in the future, which a bot that starts takes for a clock that was set back.
    e.playground.now = time.time
    with closing(SqliteStore(db)) as store:
        for key, item in e.store.items.items():
            asyncio.run(store.put(key, item.body, 0))
    with Server(e.playground) as server:
        yield server, e


@contextmanager
def serving(server, folder, **settings):
    polls, bot = server.polls, {"TELEGRAM_BOT_TOKEN": server.playground.token, "TELEGRAM_API_URL": server.url}
    with onuw("serve", cwd=folder, **bot, **settings) as process:
        server.wait_for(lambda: server.polls > polls + 1, 60)
        yield process


def vote(server, e, voter, suspect):
    with server.acting() as playground:
        tap = playground.tap(e.people[voter], e.find("Time to vote"), suspect)
    server.wait_for(lambda: tap.answered and not playground.updates, 30)


def votes(server, e):
    return server.wait_for(lambda: [post for post in e.group.bot_posts if "Votes" in post.text], 30)[-1].text


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def get(port, path, verb="GET"):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(verb, path)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
