"""The first release's own code, taken from git, starts games. It is then upgraded as the manual says."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests import ROOT
from tests.bench.release import RELEASE, release
from tests.formats.halfway import Halfway
from tests.infra.aws.emulator import build, ministack
from tests.infra.aws.live import Live
from tests.infra.local.process import onuw

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def released():
    if not shutil.which("git") or subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=ROOT).returncode:
        pytest.skip(f"the release {RELEASE} comes from git's history: use a full clone, or `git fetch --unshallow`")
    with release() as folder:
        Path(folder, ".venv").symlink_to(sys.prefix)
        yield Path(folder)


def test_games_under_onuw_serve_finish_after_an_upgrade(released, tmp_path):
    def items():
        with closing(sqlite3.connect(tmp_path / "onuw.db")) as db:
            rows = db.execute("SELECT key, body FROM items WHERE key != 'heard'").fetchall()
        return {key: json.loads(body) for key, body in rows}

    def serve(code):
        settings = {"TELEGRAM_BOT_TOKEN": live.playground.token, "TELEGRAM_API_URL": live.server.url}
        return onuw("serve", cwd=tmp_path, PYTHONPATH=str(code), **settings)

    live = Live()
    with live.server:
        games = Halfway(live, items)
        with serve(released):
            games.begin()
        with serve(ROOT) as process:
            games.finish()
            process.terminate()
            assert '"ERROR"' not in process.communicate()[1]


def test_games_on_a_deployed_stack_finish_after_an_upgrade(released, tmp_path_factory):
    def deploy(code):
        live.stack = emulator.deploy(built[code], "onuw", TelegramApiUrl=live.server.url)
        return live.stack.outputs

    def connect(code, typed):
        done = emulator.onuw("connect", "--stack", "onuw", typed=typed + "\n", PYTHONPATH=str(code))
        assert done.returncode == 0, done.stderr

    live, built = Live(), {code: build(tmp_path_factory.mktemp("build"), code=code) for code in (released, ROOT)}
    with ministack(tmp_path_factory.mktemp("ministack")) as emulator, live.server:
        before = deploy(released)
        connect(released, live.playground.token)
        games = Halfway(live, lambda: live.stack.items())
        games.begin()
        assert before.items() <= deploy(ROOT).items()
        connect(ROOT, "")
        games.finish()
        assert live.stack.logged("failed") == []
