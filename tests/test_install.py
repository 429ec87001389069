"""Installed away from the checkout, from a wheel and from a git URL, the commands work."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from infra.local.playground import TOKEN
from tests import ROOT
from tests.handlers.cli.test_replay import RECORD
from tests.infra.aws.live import Live
from tests.infra.aws.party import Party

UV = Path(sys.executable).with_name("uv")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module", params=["wheel", "git"])
def onuw(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
        source = next(folder.glob("*.whl"))
    elif shutil.which("git") and (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout, or git is missing")
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    run(UV, "tool", "install", "--python", sys.executable, source, env=os.environ | places)
    return folder / "bin" / "onuw"


def test_replay_tells_and_draws(onuw, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(RECORD))
    assert "The village wins!" in run(onuw, "replay", "game.json", "--picture", cwd=tmp_path)
    assert (tmp_path / "game.png").stat().st_size > 10_000


def test_demo_serves_its_page(onuw, tmp_path):
    with subprocess.Popen([onuw, "demo", "--no-browser"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", demo.stdout.readline())[0]
            page = urlopen(address).read().decode()
            assert urlopen(f"{address}/page.js").status == 200
        finally:
            demo.terminate()
    assert "page.js" in page


def test_serve_hosts_a_game_whose_record_replays(onuw, tmp_path):
    live = Live()
    settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": live.server.url, "ONUW_DB": "games.db"}
    with live.server, subprocess.Popen([onuw, "serve"], cwd=tmp_path, env=os.environ | settings) as serve:
        try:
            party = Party(live, 3)
            party.gather()
            party.deal()
            party.answer_the_night()
            party.call_the_vote()
            party.vote()
            record = party.check_the_record()
            live.wait_for("the picture", lambda: any(post.photo for post in party.chat.bot_posts))
        finally:
            serve.terminate()
    assert live.playground.mistakes == []
    (tmp_path / "game.json").write_text(json.dumps(record))
    told = run(onuw, "replay", "game.json", cwd=tmp_path)
    assert all(user.name in told for user in party.users)


def test_it_runs_from_no_file_in_the_checkout(onuw, tmp_path):
    where = run(onuw.resolve().with_name("python"), "-c", "import handlers; print(handlers.__file__)", cwd=tmp_path)
    assert Path(where.strip()).is_relative_to(onuw.parent.parent)
