"""What `sam build` makes."""

import re
import subprocess
import sys

import pytest

from tests.infra.aws.emulator import ROOT, build, sam, sealed

AARCH64 = 183
# What the functions load only when they come to need it.
LATER = """
import babel, boto3, PIL.ImageFont, telegram.request
from handlers.text.catalogue import LANGUAGES, texts
from infra.aws.clients import Clients
aws = Clients(boto3.Session())
aws.dynamodb, aws.scheduler, aws.sqs, aws.ssm, telegram.request.HTTPXRequest()
# Without its data, a language would quietly get English plurals.
assert all(babel.Locale.parse(language, sep="-") and texts(language).duration(60) for language in LANGUAGES)
"""


def alone(folder, code, tmp_path):
    """Runs code with the standard library and this folder, and nothing that happens to be installed."""
    code = f"import sys; sys.path.insert(0, {str(folder)!r})\n{code}"
    command = [sys.executable, "-I", "-S", "-B", "-c", code]
    done = subprocess.run(command, env=sealed(tmp_path), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_template_passes_sams_lint(tmp_path):
    assert "is a valid SAM Template" in sam(
        sealed(tmp_path), tmp_path, "validate", "--lint", "-t", ROOT / "template.yaml"
    )


@pytest.mark.parametrize("function", ["Webhook", "Timer", "Deliver", "Maker"])
def test_each_handler_imports_from_its_artefact_alone(built, function, tmp_path):
    code = f"from handlers.{function.lower()} import handler\nprint(handler.__code__.co_filename)\n{LATER}"
    assert alone(built / function, code, tmp_path).startswith(str(built / function))


def test_the_webhook_starts_without_the_libraries_that_a_tap_does_not_need(built, tmp_path):
    loaded = alone(built / "Webhook", "import handlers.webhook; print(*sys.modules)", tmp_path).split()
    assert {"telegram", "httpx", "PIL", "babel", "handlers.receive.commands"}.isdisjoint(loaded)


def test_the_artefact_has_bytecode_that_outlives_the_zips_file_times_and_no_tests(built):
    compiled = next((built / "Webhook/handlers/__pycache__").glob("webhook.*.pyc")).read_bytes()
    assert compiled[4] == 1, "checked against neither time nor hash"
    assert not (built / "Webhook/tests").exists()


def test_the_artefact_has_nothing_that_only_onuw_serve_needs(built):
    pins = re.split(r"\n(?=[a-z])", (ROOT / "infra/requirements.txt").read_text())
    users = {pin.partition("==")[0]: set(re.findall(r"(?m)^    #(?: via|  ) ([\w-]+)", pin)) for pin in pins}
    unwanted = {"aiohttp"}
    while more := {name for name in users if users[name] <= unwanted} - unwanted:
        unwanted |= more
    assert "yarl" in unwanted
    assert unwanted.isdisjoint(path.name.partition("-")[0] for path in (built / "Webhook").iterdir())


def test_the_default_build_is_for_the_templates_runtime_and_architecture(tmp_path):
    template = (ROOT / "template.yaml").read_text()
    version = re.search(r"Runtime: python3\.(\d+)", template)[1]
    assert "Architectures: [arm64]" in template
    artefact = build(tmp_path, "Webhook", target={}) / "Webhook"
    libraries = list(artefact.rglob("*.so"))
    assert {library.read_bytes()[18] for library in libraries} == {AARCH64}
    assert {library.suffixes[-2] for library in libraries} - {".abi3"} == {f".cpython-3{version}-aarch64-linux-gnu"}
    assert sum(file.stat().st_size for file in artefact.rglob("*")) < 250 << 20
