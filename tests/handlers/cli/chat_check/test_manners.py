"""The check finds the right group, disturbs nothing, and cleans up however it ends."""

import asyncio
from argparse import ArgumentTypeError
from unittest.mock import patch

import pytest
from telegram.error import TimedOut

from handlers.cli.doctor.chat.group import read_chat
from handlers.screens.parts.buttons import read_press
from infra.local.playground import InProcess
from tests.handlers.cli.chat_check.stage import Stage, refusing, rewording

WRITES = ("send", "edit", "setMessage")


@pytest.fixture
def stage():
    return Stage()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        *(
            (typed, (-1001234567890, 0))
            for typed in (
                "-1001234567890",
                " '−1001234567890'\r\n",
                "–1 001 234 567 890",
                "-1,001,234,567,890",
                "-۱۰۰۱۲۳۴۵۶۷۸۹۰",
                "\u2066\u20111001234567890\u2069",
                "https://web.telegram.org/a/#-1001234567890",
                "https://t.me/c/1234567890/56",
                "T.me/c/1234567890/56?single",
                "t.me/c/1234567890/1/56",
            )
        ),
        ("https://t.me/c/1234567890/34/56", (-1001234567890, 34)),
        ("https://t.me/c/1234567890/56?thread=34", (-1001234567890, 0)),
        ("https://web.telegram.org/a/#-1001234567890_34", (-1001234567890, 34)),
        ("-4567", (-4567, 0)),
    ],
)
def test_an_id_is_read_as_people_paste_it(typed, read):
    assert read_chat(typed) == read


@pytest.mark.parametrize("typed", ["", "Test", "@group", "https://t.me/+abc", "-1.5", "9" * 5000, "1000:secret"])
def test_anything_else_is_told_where_to_find_the_id(typed):
    with pytest.raises(ArgumentTypeError, match=r"^that is not a group's id\. Send /id in the group") as refused:
        read_chat(typed)
    assert "secret" not in str(refused.value)


def test_the_wrong_place_gets_one_clear_line_and_no_message():
    def told(prepare, **kind):
        stage = Stage(**kind)
        verdict = stage.run(**prepare(stage.playground, stage.group) or {})
        assert not [post for chat in stage.playground.chats.values() for post in chat.bot_posts]
        assert "removed" not in stage.output
        return verdict

    assert "is in no group with the id -5 (“chat not found”). Add it with" in told(lambda *_: {"chat": -5})
    assert "(“forbidden: bot was kicked" in told(lambda ground, group: ground.remove_bot(group))
    assert "bot is not a member" in told(lambda ground, group: {"chat": ground.add_group("Other", group.admins).id})
    assert "7000000001 would be a private chat" in told(lambda _, group: {"chat": group.admins[0].id})
    for cut in (1_002_000_000_002, 2_000_000_002, -2_000_000_002):
        assert told(lambda *_, cut=cut: {"chat": cut}).endswith("For “Test”, run this with --chat -1002000000002.")
    upgraded = told(lambda ground, group: ground.upgrade(group) and None, kind="group")
    assert upgraded == "That group has become a supergroup, with a new id. Run this with --chat -1002000000003."
    assert told(lambda _, group: setattr(group, "kind", "channel")) == "“Test” is a channel. The check needs a group."
    assert "has no topics" in told(lambda *_: {"topic": 7})
    assert "“message thread not found”" in told(lambda *_: {"topic": 7}, forum=True)
    assert "cannot write in “Test”: “not enough rights" in told(lambda ground, group: ground.mute_bot(group))
    assert told(lambda ground, _: setattr(ground, "token", "1:new")) == "Telegram refused the token. Renew it."


def test_a_public_group_answers_a_bot_that_is_not_in_it(stage):
    left = {"status": "left", "user": stage.group.admins[0].wire()}
    stage.playground.bend = lambda name, _, call: left if name == "getChatMember" else call()
    assert stage.run() == "@onuw_playground_bot is not in “Test”. Add it, and run this again."


def test_a_mute_in_words_that_the_bot_does_not_know_is_to_be_reported(stage):
    stage.group.muted, stage.playground.bend = True, rewording("rights", "hush")
    assert stage.run().endswith("The bot does not know that refusal, so please report it.")


def test_a_running_bot_keeps_its_updates_its_settings_and_five_calls_a_minute(stage):
    ground = stage.playground
    ground.set_webhook("http://127.0.0.1/", "secret")
    before = [*ground.updates], ground.webhook_url, ground.webhook_secret, dict(ground.menus)
    assert stage.run() is None
    assert before[0]
    assert (ground.updates, ground.webhook_url, ground.webhook_secret, ground.menus) == before
    times = [call.at for call in ground.calls if call.method.startswith(WRITES)]
    assert min(later - at for at, later in zip(times, times[15:], strict=False)) >= 60
    assert 150 < times[-1] - times[0] < 210


def test_one_message_makes_a_sound_and_no_button_or_mention_reaches_anyone_else(stage):
    stage.run()
    posts = stage.group.history[1:]
    assert [post.silent for post in posts] == [True] * (len(posts) - 1) + [False]
    assert not any(read_press(button.data or "") for post in posts for button in post.buttons)
    assert {link[:10] for post in posts for link in post.html.split("user?id=")[1:]} == {"7000000001"}


def test_the_messages_stay_until_enter(stage):
    async def look():
        stage.enter.clear()
        checking = asyncio.create_task(stage.checking())
        while "Press Enter" not in stage.output:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
        posts = stage.group.bot_posts
        assert f"Message {len(posts)}, secret card: " in stage.output
        assert "tg-spoiler" in posts[-1].html
        stage.enter.set()
        return await checking

    assert asyncio.run(look()) is None
    assert stage.group.bot_posts == []


def test_or_until_the_time_is_up(stage):
    stage.enter.clear()
    with patch("handlers.cli.doctor.chat.LOOK_MINUTES", 0):
        assert stage.run() is None
    assert stage.group.bot_posts == []


class Interrupting(InProcess):
    """Does something after Telegram has acted on each call from the nth, and before the reply is back."""

    def __init__(self, playground, nth, act):
        super().__init__(playground)
        self.nth, self.act = nth, act

    async def do_request(self, url, *arguments, **options):
        reply = await super().do_request(url, *arguments, **options)
        if sum(call.method.startswith(WRITES) for call in self.playground.calls) >= self.nth:
            self.act(url.rpartition("/")[2])
            await asyncio.sleep(0)
        return reply


@pytest.mark.parametrize("nth", [1, 2, 5, 6, 7, 20])
def test_ctrl_c_again_and_again_in_the_middle_of_a_call_leaves_nothing(stage, nth):
    stage.carrier = Interrupting(stage.playground, nth, lambda _: stage.task.cancel())
    with pytest.raises(asyncio.CancelledError):
        stage.run()
    assert len(stage.group.history) > 1
    assert stage.group.bot_posts == []
    assert stage.output.endswith("The check's messages are removed.\n")


def test_a_send_whose_reply_is_lost_is_owned_up_to(stage):
    def time_out(method):
        if method == "sendMessage":
            raise TimedOut

    stage.carrier = Interrupting(stage.playground, 8, time_out)
    assert stage.run() == "Telegram did not answer: timed out. Check your network."
    assert len(stage.group.bot_posts) == 1
    assert stage.output.endswith("If it arrived, please delete it yourself.\n")


def test_a_fault_of_our_own_leaves_nothing(stage):
    with patch("handlers.cli.doctor.chat.trials.differences", side_effect=KeyError), pytest.raises(KeyError):
        stage.run()
    assert stage.group.bot_posts == []


def test_endless_waits_end_the_check(stage):
    stage.playground.bend = refusing("edit", "retry after 30", code=429, retry_after=30)
    assert stage.run().startswith("Telegram keeps asking the bot to wait.")
    assert stage.group.bot_posts == []


def test_a_bot_that_is_removed_midway_stops_and_says_what_is_left(stage):
    stage.carrier = Interrupting(stage.playground, 8, lambda _: setattr(stage.group, "bot_status", "kicked"))
    assert "“forbidden: bot was kicked" in stage.run()
    assert stage.findings == []
    assert f"Please delete the check's messages yourself ({len(stage.group.bot_posts)} left)" in stage.output


def test_messages_that_cannot_be_removed_fail_the_check(stage):
    stage.playground.bend = refusing("deleteMessages", "message can't be deleted", lambda p: len(p["message_ids"]) > 1)
    assert stage.run() == "The bot could not remove its messages."
    assert f"({len(stage.group.bot_posts)} left): message can't be deleted." in stage.output
