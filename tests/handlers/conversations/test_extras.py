"""Pictures and reviews hold up nothing, are made once, and are not lost."""

import asyncio
import json
from unittest.mock import patch

import pytest

from handlers.delivery.extras import MOST_MAKINGS, fill
from handlers.delivery.flood import spend
from handlers.delivery.orders import EXTRAS
from handlers.screens.parts.screen import Need
from handlers.screens.results import reveal
from handlers.storage import items
from handlers.storage.shown import SHOWN
from infra.local.playground import Refusal
from infra.messages import Message
from infra.store import Item
from tests.handlers.conversations.test_trouble import failing, mend

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


class Killed(BaseException):
    pass


@pytest.fixture
def draw():
    with patch("handlers.picture.draw", return_value=PNG) as drawing:
        yield drawing


@pytest.fixture
def review():
    with patch("handlers.screens.results.review.message", return_value=Message("A review")) as reviewing:
        yield reviewing


@pytest.fixture(autouse=True)
def fresh_screens():
    """They are cached by game, and hold on to whatever makes a review."""
    reveal.screens.cache_clear()


def orders(e):
    return [key for key in e.store.items if key.startswith(EXTRAS)]


def pictures(e):
    return [post.file.content for post in e.group.bot_posts if post.photo]


def test_the_next_game_waits_for_no_picture_or_review_and_they_still_come(e, draw, review):
    with patch("tests.handlers.conversations.evening.fill"):
        e.play()
        for person in e.people:
            e.tap(person, "My review")
        e.tap(e.people[0], "Play again")
        for person in e.people[1:]:
            e.say(person, "/join")
        e.deal()
    assert e.find("Night falls") is e.last
    assert not e.table.endings
    assert draw.call_count == review.call_count == 0
    for key in orders(e):
        asyncio.run(fill(e.services, key))
    assert pictures(e) == [PNG]
    assert [e.reads(person) for person in e.people] == ["A review"] * 3
    assert not orders(e)


def test_through_ten_minutes_of_errors_each_is_made_once_even_by_a_new_process(e, draw, review):
    ann = e.people[0]
    failing(e, Refusal(502), method="editMessageMedia")
    e.play()
    failing(e, Refusal(502))
    e.tap(ann, "My review")
    for _ in range(40):
        items.parsed.clear()
        e.wait(15)
    mend(e)
    e.wait(900)
    assert draw.call_count == review.call_count == 1
    assert pictures(e) == [PNG]
    assert e.reads(ann) == "A review"
    assert not orders(e)


def test_a_picture_is_not_drawn_or_stored_while_the_flood_budget_holds_it_back(e, draw):
    with patch("tests.handlers.conversations.evening.fill"):
        e.play()
    while not asyncio.run(spend(e.services, e.group.id, Need.PHASE)):
        pass
    (key,) = orders(e)
    asyncio.run(fill(e.services, key))
    assert (draw.call_count, json.loads(e.store.items[key].body)["made"]) == (0, None)
    e.wait(70)
    assert (draw.call_count, pictures(e)) == (1, [PNG])


def test_a_wake_that_comes_twice_is_followed_by_one(e, draw):
    with patch("tests.handlers.conversations.evening.fill"):
        e.play()
    while not asyncio.run(spend(e.services, e.group.id, Need.PHASE)):
        pass
    (key,), first = orders(e), int(e.clock.time)
    with patch.object(e.clock, "arm") as arm:
        for _ in range(2):
            asyncio.run(fill(e.services, key, first))
    ((wake,),) = (call.args for call in arm.call_args_list)
    e.clock.time = wake.at + 60
    asyncio.run(fill(e.services, key, wake.at))
    assert (pictures(e), orders(e)) == ([PNG], [])


def test_a_kept_picture_is_drawn_again_without_someone_who_asked_to_be_forgotten(e, draw):
    bob = e.people[1]
    failing(e, Refusal(502), method="editMessageMedia")
    e.play()
    e.say(bob, "/forgetme", bob.chat)
    e.tap(bob, e.told(bob).buttons[0], e.told(bob))
    mend(e)
    e.wait(20)
    assert [call.args[0].players[1].name == "Bob" for call in draw.call_args_list] == [True, False]


def test_the_votes_are_not_edited_as_text_since_the_picture_may_have_taken_their_message(e, draw):
    bob = e.people[1]
    e.deal()
    e.until("vote")
    e.say(bob, "/forgetme", bob.chat)
    asked = e.told(bob)
    with patch.object(e, "hear_out"), patch("tests.handlers.conversations.evening.fill"):
        e.vote("Bob", "Ann", "Bob")
        votes = e.find("🗳 Votes")
        before = votes.html
        e.tap(bob, asked.buttons[0], asked)
        e.wait(60)
    assert "Bob" not in e.find("🏁").text
    assert votes.html == before


def test_a_review_that_cannot_be_made_says_so_and_can_be_asked_for_again(e, review):
    ann = e.people[0]
    e.play()
    review.side_effect = KeyError
    e.tap(ann, "My review")
    assert "couldn't work out your review" in e.reads(ann)
    review.side_effect = None
    e.tap(ann, "My review")
    assert e.reads(ann) == "A review"


def test_a_review_that_keeps_killing_its_process_says_so_too(e, review):
    ann = e.people[0]
    e.play()
    with patch("tests.handlers.conversations.evening.fill"):
        e.tap(ann, "My review")
    review.side_effect = Killed
    (key,) = orders(e)
    for _ in range(MOST_MAKINGS):
        with pytest.raises(Killed):
            asyncio.run(fill(e.services, key))
    asyncio.run(fill(e.services, key))
    assert "couldn't work out your review" in e.reads(ann)


def test_what_an_older_deliverer_sent_itself_is_not_sent_again(e, draw, review):
    e.play()
    e.tap(e.people[0], "My review")
    key = e.key.replace("table/", SHOWN)
    shown = json.loads(e.store.items[key].body)
    slots = {slot: [chat, message or 1, *rest[:3]] for slot, (chat, message, *rest) in shown["slots"].items()}
    e.store.items[key] = Item(json.dumps({"format": 1, "slots": slots}), 99)
    e.store.written[e.key] = True
    e.settle()
    assert draw.call_count == review.call_count == 1


def test_an_order_without_a_wake_goes_when_the_bot_is_removed(e, draw):
    arm = e.clock.arm

    async def all_but_an_orders(wake):
        if wake.table.startswith(EXTRAS):
            raise Killed
        await arm(wake)

    with patch.object(e.clock, "arm", all_but_an_orders), pytest.raises(Killed):
        e.play()
    assert orders(e)
    e.playground.remove_bot(e.group)
    e.settle()
    assert not orders(e)
