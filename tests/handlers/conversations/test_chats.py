"""What concerns a whole chat: its topics, whether it may play, and its games as seen from a private chat."""

import asyncio
import json
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest

from handlers.receive import private_chat
from handlers.receive.updates import receive
from infra.store import Item
from tests.handlers.conversations.evening import Evening, plain


def lobbies_in_topics(e):
    """Bob opens them, so that nothing of Ann's own leads to them."""
    topics = [e.playground.add_topic(e.group, name) for name in ("One", "Two")]
    for e.topic in topics:
        e.say(e.people[1], "/startgame")
    return topics


def phases(e, topics):
    found = []
    for e.topic in topics:
        found.append(e.phase)
    return found


def allow(e, *chats):
    e.services = replace(e.services, allowed_chats=frozenset(chats))


def test_the_bots_removal_ends_the_game_in_every_topic(e):
    topics = lobbies_in_topics(e)
    e.playground.remove_bot(e.group)
    e.settle()
    assert phases(e, topics) == [None, None]
    assert "I've had to stop the game" in e.reads(e.people[1])


@pytest.mark.parametrize("clue", ["the remover plays", "a later tap"])
def test_removal_finds_a_topic_that_was_stored_before_topics_were_listed(e, clue):
    topics = lobbies_in_topics(e)[-1:]
    key = f"group/{e.group.id}"
    group = json.loads(e.store.items[key].body)
    del group["topics"]
    e.store.items[key] = Item(json.dumps(group), 99)
    if clue == "a later tap":
        e.tap(e.people[2], "Join", e.lobby)
    e.playground.remove_bot(e.group, e.people[clue == "the remover plays"])
    e.receive_only()
    assert phases(e, topics) == [None]


def test_an_unreadable_topic_does_not_shield_the_others(e):
    topics = lobbies_in_topics(e)
    e.store.items[f"table/{e.group.id}/{topics[0]}"] = Item('{"room": 1}', 99)
    e.playground.remove_bot(e.group)
    e.receive_only()
    assert phases(e, topics[1:]) == [None]


def test_a_change_of_language_reaches_every_topic(e):
    ann = e.people[0]
    lobbies_in_topics(e)
    lobby, e.topic = e.lobby, None
    e.say(ann, "/settings")
    e.tap(ann, "Language")
    e.wait(10)
    e.tap(ann, "Español")
    e.wait(70)
    assert any("Unirme" in button.label for button in lobby.buttons)


def test_someone_who_leaves_the_chat_leaves_every_topic_and_the_waiting_list(e):
    _, bob, cat = e.people
    e.say(cat, "/nextgame")
    e.playground.leave(cat, e.group)
    e.settle()
    told = e.told(cat)
    topics = lobbies_in_topics(e)
    assert e.told(cat) is told
    e.playground.leave(bob, e.group)
    e.settle()
    for e.topic in topics:
        assert not e.table.game or not e.seated


def test_a_chat_taken_off_the_list_cannot_play_again_or_practise(e):
    ann = e.people[0]
    e.play()
    allow(e, -1)
    assert f"adding {e.group.id} to the allowed chats" in e.tap(ann, "Play again")
    assert "certain groups" in e.tap(ann, "Practice game")
    assert e.phase is None


def test_anyone_can_be_forgotten_by_a_private_bot(e):
    ann = e.people[0]
    allow(e, -1)
    e.say(ann, "/forgetme", ann.chat)
    e.tap(ann, "forget me")
    assert f"person/{ann.id}" not in e.store.items


def test_a_member_of_an_allowed_group_is_welcome_in_private_and_a_stranger_is_not():
    e = Evening(3, strangers=3)
    allow(e, -1, e.group.id)
    ann, stranger = e.people[0], e.playground.add_user("Zed")
    for person in (ann, stranger):
        e.say(person, "/start", person.chat)
    assert "certain groups" in e.reads(stranger)
    e.tap(ann, "Practice game", e.told(ann))
    assert f"table/{ann.id}/0" in e.store.items
    asked = [c.params for c in e.playground.calls if c.method == "getChatMember" and c.params["chat_id"] == e.group.id]
    assert [params["user_id"] for params in asked] == [ann.id, stranger.id]


@pytest.mark.parametrize("listed", ["old", "new"])
def test_an_upgraded_group_may_be_listed_by_either_id(listed):
    e = Evening(3, kind="group")
    ids = {"old": e.group.id}
    e.group = e.playground.upgrade(e.group)
    e.settle()
    allow(e, ids.get(listed, e.group.id))
    e.deal()
    assert e.answer(e.people[0], "Bob") == "Got it."


@pytest.mark.parametrize("private_bot", [False, True])
def test_the_check_adds_no_read_to_a_vote(e, private_bot):
    e.deal()
    e.until("vote")
    allow(e, *[e.group.id] * private_bot)
    e.playground.tap(e.people[0], e.find("Time to vote"), "Bob")
    e.store.calls.clear()
    e.receive_only()
    assert e.store.calls == [("get", e.key), ("put", e.key)]


def test_in_private_history_and_record_show_the_group_games_that_one_played():
    e = Evening(4)
    ann, dan = e.people[0], e.people[3]
    e.play()
    e.say(ann, "/record", ann.chat)
    record = e.told(ann).file
    assert record.name.endswith(".json")
    e.say(ann, "/history", ann.chat)
    listed = e.told(ann)
    e.tap(ann, "1", listed)
    assert e.told(ann) is not listed
    assert e.told(ann).file == record
    e.say(dan, "/nextgame")
    for command in ("/history", "/record"):
        e.say(dan, command, dan.chat)
        assert "no finished game of yours" in e.reads(dan)


def test_stats_after_a_game_with_computers_count_it(e):
    ann = e.people[0]
    e.gather(e.people[:2])
    e.tap(ann, "Add a computer")
    e.say(ann, "/go")
    e.until(None)
    e.wait(70)
    e.say(ann, "/stats")
    e.say(ann, "/stats", ann.chat)
    assert plain(e.last.text).startswith("🤖 Games with computers: 1.")
    assert "With computers: won" in e.reads(ann)
    assert "No " not in e.reads(ann)


@pytest.mark.parametrize("repeated", [False, True])
def test_old_news_of_a_block_does_not_close_a_chat_that_is_open_again(e, repeated):
    bob = e.people[1]
    e.gather()
    e.playground.block_bot(bob)
    news = list(e.playground.updates)
    e.settle() if repeated else e.playground.take_updates()
    e.wait(5)
    e.say(bob, "/start", bob.chat)
    e.playground.updates += news
    e.settle()
    assert e.table.game.players[1].private_chat
    e.deal()
    assert "Werewolf" in e.reads(bob)


@pytest.mark.parametrize("calls", range(5))
def test_a_chat_that_is_opened_again_while_its_block_is_being_noted_stays_open(e, calls):
    bob, turns = e.people[1], count()
    e.gather()
    e.playground.block_bot(bob)
    (block,) = e.playground.take_updates()
    e.wait(5)
    e.playground.say(bob, bob.chat, "/start")

    def overtaken(call):
        async def slowly(*details):
            if next(turns) == calls:
                await e.receive()
            return await call(*details)

        return slowly

    e.store.get, e.store.put = overtaken(e.store.get), overtaken(e.store.put)
    asyncio.run(receive(e.services, json.dumps(block)))
    assert not e.playground.updates
    assert e.table.game.players[1].private_chat
    e.deal()
    assert "Werewolf" in e.reads(bob)


def test_a_block_reaches_the_table_when_its_first_try_failed_half_way(e):
    bob = e.people[1]
    e.gather()
    e.playground.block_bot(bob)
    news = list(e.playground.updates)
    with patch.object(private_chat, "play", side_effect=TimeoutError), pytest.raises(TimeoutError):
        e.settle()
    e.playground.updates += news
    e.settle()
    assert [player.private_chat for player in e.table.game.players] == [True, False, True]
