"""The systemd unit and the Containerfile, as far as they can be tried without systemd running or an image registry."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from tests import ROOT
from tests.handlers.cli.hosting.running import at_the_vote, free_port, get, vote

UNIT = ROOT / "infra/local/onuw.service"
CONTAINERFILE = (ROOT / "infra/local/Containerfile").read_text()
WRITES = r"O_WRONLY|O_RDWR|^\d+ +(mkdir|rename|unlink|link|symlink|chmod|fchmodat|truncate)"

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is missing")


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", "--no-pager", *arguments], capture_output=True, text=True)


def setting(name):
    return re.findall(rf"^{name}=(.*)", UNIT.read_text(), re.MULTILINE)


def calls_in(names):
    calls = {name for name in names if not name.startswith("@")}
    for group in set(names) - calls:
        calls |= calls_in(re.findall(r"^ +([@\w-]+)$", analyze("syscall-filter", group).stdout, re.MULTILINE))
    return calls


@needs_systemd
def test_systemd_finds_no_fault_in_the_unit_and_little_exposed(tmp_path):
    (unit := tmp_path / UNIT.name).write_text(UNIT.read_text().replace("/opt/onuw", sys.prefix))
    verified = analyze("verify", unit)
    assert (verified.returncode, UNIT.name in verified.stderr) == (0, False), verified.stderr
    rated = analyze("security", "--offline=true", "--threshold=15", unit)
    assert rated.returncode == 0, rated.stdout


@needs_systemd
@pytest.mark.skipif(not shutil.which("strace"), reason="strace is missing")
def test_serve_does_nothing_that_the_unit_forbids(tmp_path):
    """From its start, through a vote, the picture and a health check, to its stop."""
    (state := tmp_path / "state").mkdir()
    log, port = tmp_path / "calls", free_port()
    with at_the_vote(state / "onuw.db") as (server, e):
        settings = {"TELEGRAM_BOT_TOKEN": e.playground.token, "TELEGRAM_API_URL": server.url, "ONUW_HEALTH": str(port)}
        settings |= {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [shutil.which("strace"), "-f", "-o", log, Path(sys.executable).with_name("onuw"), "serve"]
        with subprocess.Popen(command, cwd=state, env=settings) as traced:
            try:
                server.wait_for(lambda: server.polls > 1, 120)
                for voter, suspect in enumerate(("Bob", "Ann", "Bob")):
                    vote(server, e, voter, suspect)
                server.wait_for(lambda: any(post.photo for post in e.group.bot_posts), 120)
                assert get(port, "/metrics")[0] == 200
            finally:
                os.kill(int(log.read_text().split(maxsplit=1)[0]), signal.SIGTERM)
    assert traced.returncode == 0
    trace, (allowed, denied) = log.read_text(), setting("SystemCallFilter")
    made = set(re.findall(r"^\d+ +(\w+)\(", trace, re.MULTILINE))
    # SQLite calls fchown only as root, which the service is not.
    made -= {"fchown"} if os.geteuid() == 0 else set()
    assert "connect" in made
    assert made <= calls_in(allowed.split()) - calls_in(denied.removeprefix("~").split())
    assert set(re.findall(r"socket(?:pair)?\((AF_\w+)", trace)) <= set(setting("RestrictAddressFamilies")[0].split())
    assert not re.findall(r"PROT_WRITE\|PROT_EXEC|mprotect\(.*PROT_EXEC|CLONE_NEW", trace)
    written = {re.search(r'"(.*?)"', line)[1] for line in trace.splitlines() if re.search(WRITES, line)}
    assert {(state / path).parent for path in written} == {state}


def test_the_image_is_given_all_that_the_wheel_is_built_from():
    copied = [name for line in re.findall(r"^COPY (\w.*)", CONTAINERFILE, re.MULTILINE) for name in line.split()[:-1]]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {*packages, project["project"]["readme"], "pyproject.toml"} <= set(copied)
    assert all((ROOT / name).exists() for name in copied)
    pins = (ROOT / "infra/requirements.txt").read_text()
    for dependency in project["project"]["dependencies"]:
        name, pin = re.fullmatch(r"([\w.-]+)(?:\[\w+\])?(==.+)", dependency).groups()
        assert f"{name.replace('.', '-')}{pin} " in pins


@pytest.mark.parametrize(("status", "code"), [(200, 0), (503, 1)])
def test_the_image_s_health_check_follows_the_endpoint(status, code):
    class Answer(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status if self.path == "/health" else 404)
            self.end_headers()
            self.wfile.write(b"the reason")

    _, *check = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.*)", CONTAINERFILE, re.MULTILINE)[1])
    with HTTPServer(("127.0.0.1", 0), Answer) as endpoint:
        threading.Thread(target=endpoint.handle_request, daemon=True).start()
        settings = {"ONUW_HEALTH": f"127.0.0.1:{endpoint.server_port}"}
        done = subprocess.run([sys.executable, *check], env=settings, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (code, "the reason")
