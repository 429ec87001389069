"""`onuw serve` and `onuw demo` as their users meet them: as processes."""

import signal
import time

import pytest

from infra.local.playground import TOKEN, Refusal
from tests.infra.local.process import onuw


@pytest.fixture
def serve(server, tmp_path):
    def serve(**settings):
        return onuw("serve", cwd=tmp_path, **{"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url} | settings)

    return serve


def last_words(process):
    _, complaint = process.communicate(timeout=30)
    assert process.returncode == 1
    (line,) = complaint.splitlines()
    return line


def posted(server, chat, words):
    return server.wait_for(lambda: [post for post in chat.bot_posts if words in post.text], 40)[-1]


@pytest.mark.parametrize("token", ["", "nonsense", "1:wrong"])
def test_a_missing_or_wrong_token_gets_one_line_on_how_to_get_one(serve, token):
    with serve(TELEGRAM_BOT_TOKEN=token) as process:
        assert "@BotFather" in last_words(process)


def test_a_database_that_cannot_be_opened_gets_one_line(serve):
    with serve(ONUW_DB="missing/onuw.db") as process:
        assert "ONUW_DB" in last_words(process)


def test_a_webhook_is_named_and_left_alone(server, serve):
    server.playground.call("setWebhook", {"url": "http://127.0.0.1:1/"})
    with serve() as process:
        assert "has a webhook" in last_words(process)
    assert server.playground.webhook_url == "http://127.0.0.1:1/"


def test_a_second_copy_leaves_and_the_first_goes_on(server, serve):
    with serve() as first:
        server.wait_for(lambda: server.polls, 30)
        time.sleep(3)
        with serve() as second:
            assert "already running" in second.communicate(timeout=30)[1].splitlines()[-1]
        with server.acting() as playground:
            ada = playground.add_user("Ada")
            playground.say(ada, ada.chat, "/start")
        assert posted(server, ada.chat, "Hello")
        assert first.poll() is None


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_quietly(server, serve, stop):
    with serve() as process:
        server.wait_for(lambda: server.polls, 30)
        process.send_signal(stop)
        said, complaint = process.communicate(timeout=30)
    assert (process.returncode, complaint) == (0, "")
    assert f"@{server.playground.username} is running" in said


def test_it_starts_through_an_outage_and_without_menus(server, serve):
    outage = [Refusal(502)] * 2

    def weather(method, params):
        if outage or method == "setMyCommands":
            raise outage.pop() if outage else Refusal(500)

    with server.acting() as playground:
        playground.before, ada = weather, playground.add_user("Ada")
        playground.say(ada, ada.chat, "/start")
    with serve() as process:
        assert posted(server, ada.chat, "Hello")
        process.terminate()
        assert TOKEN not in "".join(process.communicate())


def test_a_game_goes_on_through_a_kill_in_every_phase(server, serve):
    """Each step has a process of its own. Dawn comes from a timer that an earlier one armed."""
    with server.acting() as playground:
        people = [playground.add_user(name) for name in ("Ada", "Ben", "Cleo")]
        group = playground.add_group("Friends", people)
        playground.add_bot(group)
        for user in people:
            playground.say(user, user.chat, "/start")

    def say(users, command):
        with server.acting():
            for user in users:
                playground.say(user, group, f"/{command}@{playground.username}")

    def gather():
        for user in people:
            posted(server, user.chat, "Hello")
        say(people[:1], "startgame")
        say(people[1:], "join")
        posted(server, group, "Cleo")

    def deal():
        say(people[:1], "go")
        posted(server, group, "Night falls")

    def answer():
        for user in people:
            card = posted(server, user.chat, "You were dealt")
            while "✅" not in card.text:
                with server.acting():
                    edits = card.edits
                    playground.tap(user, card, card.buttons[0])
                server.wait_for(lambda card=card, edits=edits: card.edits > edits, 30)

    def dawn():
        posted(server, people[0].chat, "Dawn")

    def open_the_vote():
        say(people[:2], "vote")
        posted(server, group, "Time to vote")

    def vote():
        ballot = posted(server, group, "Time to vote")
        with server.acting():
            for user, suspect in zip(people, ("Ben", "Cleo", "Ben"), strict=True):
                playground.tap(user, ballot, suspect)
        assert "Ben: 2" in posted(server, group, "Votes").text

    for step in (gather, deal, answer, dawn, open_the_vote, vote):
        with serve() as process:
            step()
            process.kill()
    assert not playground.mistakes


def test_the_demo_says_when_its_port_is_taken(server):
    with onuw("demo", "--no-browser", "--port", str(server.server_port)) as process:
        assert "in use" in last_words(process)


def test_the_owners_ban_needs_no_restart_and_moves_with_an_export(server, serve, tmp_path):
    olga, zed = (server.playground.add_user(name) for name in ("Olga", "Zed"))

    def say(user, text, answer):
        with server.acting() as playground:
            playground.say(user, user.chat, text)
        return posted(server, user.chat, answer)

    with serve(ONUW_OWNER=str(olga.id)):
        say(zed, "/startgame", "You were dealt")
        assert "games alone: 1" in say(olga, "/usage", "Usage").text
        say(olga, f"/ban {zed.id}", "Banned")
        posted(server, zed.chat, "My owner has stopped this game")
    for command, db in (("export", "onuw.db"), ("import", "moved.db")):
        with onuw(command, "all.jsonl", cwd=tmp_path, ONUW_DB=db) as process:
            assert process.wait(30) == 0
    with serve(ONUW_OWNER=str(olga.id), ONUW_DB="moved.db"):
        assert "Banned" in say(olga, f"/usage {zed.id}", "games alone: 1 / 100").text
