"""What one person can make the bot do. The day's limits are lowered here, since each game takes a while."""

from unittest.mock import patch

import pytest

from game.puzzle.streak import DAY, day_of
from handlers.receive.limits import EACH_DAY, EACH_WINDOW, WINDOW
from tests import ROOT
from tests.handlers.conversations.evening import Evening


def most(**limits):
    return patch.dict(EACH_DAY, limits)


def practise(e, person):
    e.say(person, "/startgame", person.chat)
    if dealt := "You were dealt" in e.reads(person):
        e.say(person, "/cancel", person.chat)
    return dealt


@most(games=2)
def test_practice_stops_at_the_limit_says_when_it_goes_on_and_does(e):
    ann, bob, _ = e.people
    assert [practise(e, ann) for _ in range(3)] == [True, True, False]
    assert "limit of 2 games alone with computers. You can go on in about 16 hours, at 00:00 UTC" in e.reads(ann)
    assert "limit of 2 games" in e.tap(ann, "Practice game")
    assert practise(e, bob)
    e.play()
    e.wait(DAY - e.clock.time % DAY - 90)
    assert not practise(e, ann)
    assert "in about 2 minutes" in e.reads(ann)
    e.wait(90)
    assert practise(e, ann)


@most(games=2)
def test_only_a_deal_is_counted_and_a_repeated_update_is_not(e):
    ann = e.people[0]
    e.playground.say(ann, ann.chat, "/startgame")
    e.playground.updates *= 2
    e.settle()
    e.say(ann, "/startgame", ann.chat)
    e.say(ann, "/cancel", ann.chat)
    assert [practise(e, ann) for _ in range(2)] == [True, False]


@most(games=1)
def test_a_group_of_ones_own_is_no_way_round_and_its_lobby_waits_for_a_friend(e):
    ann, bob, _ = e.people
    assert practise(e, ann)
    e.gather([ann])
    for number in (1, 2):
        e.tap(ann, next(button for button in e.lobby.buttons if f":cpu:{number}:" in button.data), e.lobby)
        e.wait(15)
    e.say(ann, "/go")
    assert "limit of 1 games" in e.reads(ann)
    e.tap(bob, "Join", e.lobby)
    e.say(ann, "/go")
    assert e.phase == "night"


@most(games=2)
def test_being_forgotten_is_no_way_round_and_leaves_no_id(e):
    ann, bob, _ = e.people
    dealt = []
    for _ in range(3):
        dealt.append(practise(e, ann))
        e.say(ann, "/forgetme", ann.chat)
        e.answer(ann, "Yes, forget me")
    assert dealt == [True, True, False]
    assert not [key for key, item in e.store.items.items() if str(ann.id) in key + item.body]
    assert practise(e, bob)
    e.wait(DAY)
    assert practise(e, ann)


@most(reviews=2)
def test_a_review_counts_each_time_that_it_is_asked_for(e):
    ann, bob, _ = e.people
    e.play()
    reveal, before = next(post for post in e.group.bot_posts if "review" in str(post.buttons)), len(ann.chat.bot_posts)
    toasts = [e.tap(ann, "My review", reveal) for _ in range(3)]
    assert ["limit of 2 reviews" in toast for toast in toasts] == [False, False, True]
    assert len(ann.chat.bot_posts) == before + 2
    e.say(ann, f"/start review-{e.table.endings[-1].id}", ann.chat)
    assert "limit of 2 reviews" in e.reads(ann)
    assert e.tap(bob, "My review", reveal) == toasts[0]


@most(puzzles=1)
def test_old_puzzles_are_limited_and_todays_is_not(e):
    ann = e.people[0]
    e.say(ann, "/puzzle", ann.chat)
    old, link = e.told(ann), f"/start puzzle{day_of(e.clock.time)}"
    e.wait(2 * DAY)
    e.say(ann, link, ann.chat)
    assert "liars" in e.reads(ann)
    with patch("handlers.receive.taps.puzzle.puzzle_of", side_effect=AssertionError):
        e.say(ann, link, ann.chat)
        assert "limit of 1 looks at old puzzles" in e.reads(ann)
        assert "limit of 1 looks at old puzzles" in e.tap(ann, old.buttons[0], old)
    e.say(ann, "/puzzle", ann.chat)
    e.tap(ann, e.told(ann).buttons[0], e.told(ann))
    assert "liars" in e.reads(ann)


@most(tables=1)
@pytest.mark.parametrize("command", ["/startgame", "/nextgame"])
def test_new_topics_are_limited_and_known_ones_are_not(e, command):
    ann = e.people[0]
    e.say(ann, "/startgame")
    e.say(ann, "/cancel")
    e.topic = e.playground.add_topic(e.group, "Games")
    e.say(ann, command)
    assert "limit of 1 new groups and topics" in e.reads(ann)
    assert practise(e, ann)
    e.topic = None
    e.say(ann, "/startgame")
    assert e.phase == "lobby"


def test_a_flood_is_answered_once_then_costs_nothing_and_takes_nobodys_vote(e):
    ann, bob, _ = e.people
    e.deal()
    e.until("vote")
    e.services.memory.counts.clear()
    for _ in range(EACH_WINDOW["requests"]):
        e.playground.say(ann, ann.chat, "/id")
    e.settle()
    assert "Your id" in e.reads(ann)
    e.say(ann, "/puzzle", ann.chat)
    assert "skipping your commands and taps for now. You can go on in" in e.reads(ann)
    told = e.told(ann)
    e.store.calls.clear()
    e.say(ann, "/history", ann.chat)
    assert "You can go on in" in e.tap(ann, "Practice game")
    assert (e.told(ann), e.store.calls) == (told, [])
    e.say(bob, "/id", bob.chat)
    assert "Your id" in e.reads(bob)
    e.vote("Bob", "Ann", "Bob")
    assert len(e.table.endings[-1].result.votes) == 3
    e.wait(WINDOW)
    assert practise(e, ann)


@patch.dict(EACH_WINDOW, moves=2)
def test_a_flood_of_votes_leaves_the_last_one_that_was_confirmed(e):
    e.deal()
    e.until("vote")
    toasts = [e.tap(e.people[0], name, e.find("Time to vote")) for name in ("Cat", "Bob", "Cat")]
    assert "You can go on in" in toasts[-1]
    assert e.table.game.phase.votes == {"p1": "p2"}


@patch.dict(EACH_WINDOW, chat=2)
def test_a_flood_of_chat_is_not_read_and_costs_no_command(e):
    ann = e.people[0]
    e.group.bot_status = "administrator"
    e.wait(WINDOW)
    reads = []
    for _ in range(3):
        e.store.calls.clear()
        e.playground.say(ann, e.group, "hello")
        e.settle()
        reads.append(len(e.store.calls))
    assert reads == [2, 2, 0]
    e.say(ann, "/startgame")
    assert e.phase == "lobby"


def test_a_stranger_cannot_keep_a_private_bot_asking_telegram_about_them():
    e = Evening(3, allowed={-1})
    zed = e.playground.add_user("Zed")
    for _ in range(20):
        e.say(zed, "/start", zed.chat)
    asked = [call for call in e.playground.calls if call.params.get("user_id") == zed.id]
    assert len(asked) == EACH_WINDOW["lookups"]


def test_the_manual_states_the_limits():
    manual = (ROOT / "docs/guarantees.md").read_text()
    assert "; ".join(map(str, EACH_DAY.values())) in manual
    assert "; ".join(f"{most:,}" for most in EACH_WINDOW.values()) in manual
