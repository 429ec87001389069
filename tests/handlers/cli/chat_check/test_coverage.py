"""The check keeps up with the product: a new method, option, tag or kind of button fails here until it is tried."""

import ast
import re
from typing import get_args, get_type_hints

import pytest
from telegram import Bot

from handlers.cli.doctor.chat.samples import size
from handlers.cli.doctor.chat.trials import UNCHECKED
from infra.local.playground.bot_api import METHODS
from infra.messages import Button
from tests import ROOT
from tests.handlers.cli.chat_check.stage import Stage, made

# The library has each method under both spellings.
API = {name: name for name in vars(Bot) if re.fullmatch(r"[a-z]+([A-Z][a-z]+)+", name) and name != "doApiRequest"}
API |= {getattr(Bot, name).__name__: name for name in API}
NOT_THE_PRODUCT = ("infra/local/playground/", "handlers/cli/doctor/chat/")


def product(pattern):
    paths = (path for folder in ("handlers", "infra") for path in (ROOT / folder).rglob(pattern))
    ours = (path for path in paths if not path.relative_to(ROOT).as_posix().startswith(NOT_THE_PRODUCT))
    return [path.read_text(encoding="utf-8") for path in ours]


def methods_in(source):
    """Called through the library, or named in a string."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("game"))
    # The game has a `leave_chat` of its own.
    games = {name.name for node in imports for name in node.names}
    called = {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in games}
    named = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {API[name] for name in (called | named) & API.keys()}


@pytest.fixture(scope="module")
def stage():
    stage = Stage()
    stage.run(topic=stage.playground.add_topic(stage.group, "Games"))
    return stage


def test_a_method_is_found_however_it_is_called():
    source = "bot.pin_chat_message(1, 2); bot.sendDice(1); reply = {'method': 'leaveChat'}"
    assert methods_in(source) == {"pinChatMessage", "sendDice", "leaveChat"}


def test_every_method_that_the_product_uses_is_tried_or_listed(stage):
    used = set().union(*map(methods_in, product("*.py")))
    tried = {call.method for call in stage.playground.calls if not call.error}
    assert used - tried == UNCHECKED.keys()


def test_every_option_of_a_message_is_tried(stage):
    """The playground refuses an option that it does not name, so those are all that the product can use."""
    offered = {name for method, each in METHODS.items() if method.startswith(("send", "edit")) for name in each.encoded}
    assert offered <= {name for call in stage.playground.calls for name in call.params}


def test_every_tag_and_colour_is_tried(stage):
    def tags(texts):
        return {tag for text in texts for tag in re.findall(r"</([a-z-]+)>", text)}

    posts = stage.group.history[2:]
    assert tags(post.html for post in posts) == tags([*product("*.py"), *product("*.ftl")])
    colours = get_args(get_args(get_type_hints(Button)["style"])[0])
    assert {button.style for post in posts for button in post.buttons} == {None, *colours}


def test_the_screens_that_are_tried_are_near_the_limits():
    texts = {sample.name: sample.message for sample in made().texts}
    assert 4000 < size(texts["Longest screen"]) <= size(texts["Limits"]) == 4096
    assert size(made().files[0].message) == 1024
    assert [len(button.data.encode()) for [button] in texts["Limits"].keyboard] == [64]
    # Telegram is reported to ignore all formatting after a message's hundredth piece.
    assert 50 < texts["Most formatting"].html.count("</") < 100
