"""`onuw doctor --chat` as it is typed, over HTTP, with the token from where the bot keeps it."""

import signal
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from handlers.cli import main
from infra.aws.vault import Bot
from infra.local.playground import TOKEN, USERNAME
from infra.local.playground.server import Server
from tests.handlers.cli.chat_check.stage import Stage, made
from tests.infra.local.process import onuw


@pytest.fixture
def stage():
    stage = Stage()
    with Server(stage.playground) as stage.server:
        yield stage


def doctor(stage, cwd, chat, token=TOKEN):
    settings = {"TELEGRAM_BOT_TOKEN": token, "TELEGRAM_API_URL": stage.server.url}
    return onuw("doctor", "--local", "--chat", str(chat), cwd=cwd, **settings)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_nothing_behind(stage, tmp_path, stop):
    with doctor(stage, tmp_path, stage.group.id) as process:
        stage.server.wait_for(lambda: stage.group.bot_posts, 60)
        process.send_signal(stop)
        printed, complaint = process.communicate()
    assert (process.returncode, complaint, stage.group.bot_posts) == (130, "", [])
    assert printed.endswith("The check's messages are removed.\n")
    assert not [*tmp_path.iterdir()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chat", "token", "status", "words"),
    [
        (-5, TOKEN, 1, "is in no group with the id -5"),
        ("Test", TOKEN, 2, "--chat: that is not a group's id."),
        (-5, "1000:old", 1, "Telegram refused the token. Get the current one from @BotFather"),
        (-5, "", 1, "TELEGRAM_BOT_TOKEN"),
    ],
)
def test_a_refusal_is_a_message_and_a_status(stage, tmp_path, chat, token, status, words):
    with doctor(stage, tmp_path, chat, token) as process:
        _, complaint = process.communicate()
    assert process.returncode == status
    assert words in complaint.splitlines()[-1]
    assert "1000:" not in complaint


def test_on_aws_the_token_and_the_server_are_the_stacks(stage, capsys, monkeypatch):
    vault = SimpleNamespace(read=lambda: Bot(USERNAME, TOKEN, ["secret"]))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "2:another")
    monkeypatch.setattr(sys, "argv", ["onuw", "doctor", "--stack", "test", "--chat", str(stage.group.id)])
    with (
        patch("handlers.cli.doctor.aws.Stack", return_value=SimpleNamespace(vault=vault, api_url=stage.server.url)),
        patch.multiple("handlers.cli.doctor.chat", Clock=lambda: stage.clock, LOOK_MINUTES=0, STOPS=()),
        patch("handlers.cli.doctor.chat._listen"),
        patch("handlers.cli.doctor.chat.trials.samples", lambda *_: made()),
    ):
        main()
    assert capsys.readouterr().out.endswith("Telegram did all that was tried as the bot assumes.\n")
    assert stage.group.bot_posts == []
