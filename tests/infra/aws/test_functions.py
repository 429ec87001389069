"""What the functions do with strangers, outages and bugs."""

import base64
import gc
import json

import pytest

from handlers import webhook
from handlers.delivery import deliverer
from infra.aws.vault import FRESH, RECHECK, Bot
from tests.infra.aws.party import Party
from tests.infra.aws.rehearsal import SECRET, Rehearsal


@pytest.fixture
def world():
    with Rehearsal() as rehearsal:
        rehearsal.calls.clear()
        yield rehearsal


def greeting(world):
    ann = world.playground.add_user("Ann")
    world.playground.say(ann, ann.chat, "/start")
    return ann, json.dumps(world.playground.take_updates()[0])


def operations(world):
    return [call.operation for call in world.calls]


def test_a_request_without_a_secret_is_refused_before_anything_is_read(world):
    assert world.post(greeting(world)[1], secret=None) == {"statusCode": 401}
    assert world.calls == world.playground.calls == []


def test_wrong_secrets_are_refused_and_cannot_make_the_function_read_the_vault_each_time(world):
    for secret in ["wrong", SECRET[:-1], SECRET + " ", "ünïcode", "\ud800"] * 20:
        assert world.post("x" * 2_000_000, secret) == {"statusCode": 401}
    assert operations(world) == ["GetParameter"]


def test_a_stack_with_no_bot_refuses_everyone_until_it_has_one(world):
    parameters, world.parameters = world.parameters, {}
    assert world.post("{}") == {"statusCode": 401}
    world.parameters = parameters
    world.pause(RECHECK)
    assert world.post("{}") == {"statusCode": 200}


def test_a_warm_function_takes_a_new_secret_at_once_and_forgets_the_old_one_within_a_minute(world):
    assert world.post("{}") == {"statusCode": 200}
    world.vault.write(Bot("bot", world.playground.token, ["new", SECRET]))
    world.pause(RECHECK)
    assert world.post("{}", "new") == world.post("{}") == {"statusCode": 200}
    world.vault.write(Bot("bot", world.playground.token, ["new"]))
    world.pause(FRESH)
    assert world.post("{}") == {"statusCode": 401}


def test_an_oversized_body_is_refused_unread(world):
    assert world.post(greeting(world)[1] + " " * webhook.LARGEST_BODY) == {"statusCode": 413}
    assert operations(world) == ["GetParameter"]


@pytest.mark.parametrize("body", ["", "{", "[]", "null", '{"update_id": 1, "poll": {}}', '{"message": 5}', "[" * 9999])
def test_a_malformed_or_unknown_update_is_accepted_and_changes_nothing(world, body, caplog):
    assert world.post(body) == {"statusCode": 200}
    assert operations(world) == ["GetParameter"]
    assert "failed" not in caplog.text


def test_a_body_may_come_in_base64(world):
    ann, update = greeting(world)
    body = base64.b64encode(update.encode()).decode()
    world.invoke("Webhook", {"headers": {webhook.SECRET_HEADER: SECRET}, "body": body, "isBase64Encoded": True})
    assert ann.chat.bot_posts


def test_telegram_is_asked_to_repeat_an_update_that_met_an_outage(world):
    ann, update = greeting(world)
    world.failing["GetItem"] = "ThrottlingException"
    assert world.post(update) == {"statusCode": 503}
    world.failing.clear()
    assert world.post(update) == {"statusCode": 200}
    assert ann.chat.bot_posts


def test_an_update_that_meets_a_bug_is_logged_and_not_repeated(world, monkeypatch, caplog):
    monkeypatch.setattr(webhook, "receive", None)
    assert world.post("{}") == {"statusCode": 200}
    assert [record.metric for record in caplog.records] == ["Failures"]


def written(*keys):
    return {"Records": [{"dynamodb": {"Keys": {"key": {"S": key}}}} for key in keys]}


def test_a_batch_delivers_each_table_once_and_one_tables_bug_holds_up_no_other(world, monkeypatch, caplog):
    delivered = []

    async def deliver(services, key):
        assert key != "table/1"
        delivered.append(key)

    monkeypatch.setattr(deliverer, "deliver", deliver)
    world.invoke("Deliver", written("table/1", "table/2", "table/3", "table/2"))
    assert delivered == ["table/2", "table/3"]
    assert [(record.metric, record.table) for record in caplog.records] == [("Failures", "table/1")]


@pytest.mark.parametrize("operation", ["GetItem", "PutItem", "CreateSchedule"])
def test_a_delivery_that_meets_an_outage_is_repeated_and_then_arms_its_wake(world, operation):
    party = Party(world, 3)
    world.playground.say(party.host, party.chat, party.command("startgame"))
    world.post(json.dumps(world.playground.take_updates()[0]))
    batch = written(*world.written)
    world.failing[operation] = "InternalFailure"
    with pytest.raises(RuntimeError, match="to be tried again"):
        world.invoke("Deliver", batch)
    world.failing.clear()
    world.invoke("Deliver", batch)
    assert party.lobby()
    world.wait_for("the idle lobby to close", lambda: not party.lobby(), 700)


@pytest.mark.parametrize("size", [3, 10])
def test_a_night_or_vote_tap_is_answered_after_one_read_and_one_write(world, size, caplog):
    party = Party(world, size)
    party.gather()
    party.deal()

    def round_trips(taps):
        world.invocations.clear()
        taps()
        answers = [each for each in world.invocations if each.function == "Webhook"]
        # The vault is read once a minute, whatever the traffic.
        return {(*(call.operation for call in each.aws if call.service != "ssm"), *each.telegram) for each in answers}

    assert round_trips(party.answer_the_night) == {("GetItem", "PutItem")}
    party.call_the_vote()
    assert round_trips(party.vote) == {("GetItem", "PutItem")}
    party.check_the_record()
    world.pause(3600)
    assert world.messages == [], "no wake is left repeating"
    assert world.playground.mistakes == []
    assert "failed" not in caplog.text


def test_the_picture_and_each_review_get_an_invocation_of_their_own(world):
    party = Party(world, 3)
    # Long enough that the picture need not wait for the flood budget.
    party.play(talk=70)
    party.press(party.users, "review")
    world.pause(60)
    assert [each.telegram for each in world.invocations if each.function == "Maker"] == [
        ["editMessageMedia"],
        *[["sendMessage"]] * 3,
    ]
    assert party.chat.bot_posts[-2].photo
    assert all("Your review" in user.chat.bot_posts[-1].text for user in party.users)


def test_a_review_that_meets_an_outage_is_logged_under_its_table_and_names_no_seat(world, caplog):
    world.failing["GetItem"] = "InternalServerError"
    message = json.dumps({"table": "extra/-100/7/0a1b2c3d/review/p2", "at": 0, "by": "delay"})
    with pytest.raises(RuntimeError, match=r"to be tried again: table/-100/7$"):
        world.invoke("Maker", {"Records": [{"body": message}]})
    assert [record.table for record in caplog.records if record.levelname == "ERROR"] == ["table/-100/7"]


def test_a_picture_that_waits_for_the_flood_budget_costs_a_few_invocations_and_no_large_write(world):
    party = Party(world, 5)
    party.play()
    world.pause(130)
    made = [each for each in world.invocations if each.function == "Maker"]
    assert 1 < len(made) < 5
    assert made[-1].telegram == ["editMessageMedia"]
    assert max(call.size for each in made for call in each.aws if call.operation == "PutItem") < 1024


def test_the_collector_is_held_back_only_until_the_first_answer(world):
    gc.set_threshold(100_000)
    world.post("{}")
    assert gc.get_threshold()[0] < 10_000


def test_a_delivery_that_edits_every_private_chat_writes_no_more_than_one_that_edits_a_few():
    def writes(size):
        with Rehearsal() as world:
            party = Party(world, size)
            party.play(talk=70)
        ballot = max(world.invocations, key=lambda each: each.telegram.count("editMessageText"))
        assert ballot.telegram.count("editMessageText") >= size
        return sum(call.operation == "PutItem" for call in ballot.aws)

    assert writes(3) == writes(8)


def test_the_wakes_of_a_game_that_is_over_bring_no_delivery(world):
    Party(world, 3).play(talk=70)
    world.invocations.clear()
    world.pause(700)
    functions = [each.function for each in world.invocations]
    assert "Timer" in functions
    assert "Deliver" not in functions
