import json
import logging
from pathlib import Path

import pytest

from infra.logs import JsonLines
from infra.messages import Later
from infra.settings import Settings

TOKEN = "123456:" + "Ab-_" * 9


def test_nothing_has_to_be_set():
    assert Settings.read({}) == Settings("", "https://api.telegram.org", Path("onuw.db"), frozenset())


@pytest.mark.parametrize("typed", [TOKEN, f" {TOKEN}\r\n", f'"{TOKEN}"', f"“{TOKEN}”", f"bot{TOKEN}"])
def test_a_token_is_read_as_people_paste_it_and_never_shown(typed):
    settings = Settings.read({"TELEGRAM_BOT_TOKEN": typed})
    assert settings.token == TOKEN
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize("typed", ["-1001,42", " -1001 42 ", "'-1001'; '42',", "[-1001, 42]", "−1001\n42"])
def test_allowed_chats_take_any_separator(typed):
    assert Settings.read({"ONUW_ALLOWED_CHATS": typed}).allowed_chats == {-1001, 42}


def test_short_allowed_chats_are_not_taken_for_one_number():
    assert Settings.read({"ONUW_ALLOWED_CHATS": "-100,200 300"}).allowed_chats == {-100, 200, 300}


@pytest.mark.parametrize("typed", ["123456789", ' "123456789"\r\n', "Id: 123456789", "\u200e۱۲۳۴۵۶۷۸۹"])
def test_the_owner_is_read_as_people_paste_an_id(typed):
    assert Settings.read({"ONUW_OWNER": typed}).owners == {123456789}


@pytest.mark.parametrize("typed", ["http://127.0.0.1:8081", "http://127.0.0.1:8081/", " http://127.0.0.1:8081/bot"])
def test_the_api_address_loses_what_the_client_adds(typed):
    assert Settings.read({"TELEGRAM_API_URL": typed}).api_url == "http://127.0.0.1:8081"


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("TELEGRAM_BOT_TOKEN", f"{TOKEN} and more"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("TELEGRAM_API_URL", f"http://127.0.0.1/bot{TOKEN}"),
        ("ONUW_ALLOWED_CHATS", "-1001, @friends"),
        ("ONUW_OWNER", "@ann"),
        ("ONUW_OWNER", "-1001"),
        ("ONUW_OWNER", "123 456 789"),
        ("ONUW_OWNER", TOKEN),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it(name, typed):
    with pytest.raises(SystemExit, match=f"^{name} .*$") as refusal:
        Settings.read({name: typed})
    assert TOKEN not in str(refusal.value)


def line(stack=None, message="said", error=None, **extra):
    record = logging.makeLogRecord({"msg": message, "levelname": "INFO", "created": 12.5, **extra})
    record.exc_info = error and (type(error), error, error.__traceback__)
    return json.loads(JsonLines(stack).format(record))


def test_on_aws_a_line_with_a_metric_is_an_embedded_metric():
    assert line("onuw", table="table/1", metric="Games") == {
        "level": "INFO",
        "message": "said",
        "table": "table/1",
        "Games": 1,
        "Stack": "onuw",
        "_aws": {
            "Timestamp": 12500,
            "CloudWatchMetrics": [{"Namespace": "onuw", "Dimensions": [["Stack"]], "Metrics": [{"Name": "Games"}]}],
        },
    }
    assert line("onuw", metric="TimerLateness", value=0)["TimerLateness"] == 0
    assert "_aws" not in line(None, metric="Games")


def test_a_token_is_blanked_wherever_it_stands():
    logged = line(message=f"POST /bot{TOKEN}/getMe", url=TOKEN.replace(":", "%3A"), error=Later(TOKEN))
    assert (logged["message"], logged["url"], logged["error"]["text"]) == ("POST /bot<token>/getMe", *["<token>"] * 2)


def test_an_error_shows_its_type_and_place_but_not_a_text_that_could_hold_a_card():
    with pytest.raises(KeyError) as raised:
        {}["werewolf"]
    raised.value.__cause__ = ValueError("seer")
    error = line(error=raised.value)["error"]
    assert (error["type"], error["cause"]["type"]) == ("KeyError", "ValueError")
    assert error["at"][0].startswith("aws/test_settings_and_logs.py:")
    assert "werewolf" not in str(error)
    assert "seer" not in str(error)
