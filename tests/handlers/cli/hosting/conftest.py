import os
import sys
import time

import pytest

from handlers import cli
from infra.local.playground import TOKEN, Playground
from infra.local.playground.server import Server
from tests.infra.aws.test_moving import ITEMS, fill


@pytest.fixture
def server():
    with Server(Playground(time.time)) as server:
        yield server


@pytest.fixture
def onuw(server, monkeypatch, tmp_path, capsys):
    """Runs a command in this process, in a folder with a bot's token and no AWS settings, and returns what it said."""

    def run(*arguments, fails=False):
        monkeypatch.setattr(sys, "argv", ["onuw", *arguments])
        code = None
        try:
            cli.main()
        except SystemExit as stop:
            code = stop.code
        said = capsys.readouterr().out + (code if isinstance(code, str) else "")
        assert bool(code) == fails, said
        return said

    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("AWS_", "ONUW_"))]:
        monkeypatch.delenv(name)
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url, "no_proxy": "127.0.0.1"}
    aws = {"AWS_CONFIG_FILE": str(tmp_path / "none"), "AWS_EC2_METADATA_DISABLED": "true"}
    for name, value in (settings | aws).items():
        monkeypatch.setenv(name, value)
    return run


@pytest.fixture
def db(tmp_path):
    fill(tmp_path / "onuw.db", {key: item for key, item in ITEMS.items() if item["format"] == 1})
    return tmp_path / "onuw.db"
