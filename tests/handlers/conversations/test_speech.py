"""The computers' talk, as the chat sees it."""

from itertools import pairwise

import pytest

from game.players import COMPUTER_NAMES, TEMPERAMENTS, Player
from tests.handlers.conversations.evening import Evening, plain
from tests.handlers.conversations.test_computers import sleep_through


def morning(e):
    ann = e.people[0]
    e.say(ann, "/startgame", ann.chat)
    sleep_through(e, ann)
    e.wait(1)
    return ann


def spoken(chat):
    return [post for post in chat.bot_posts if post.text[2:3] == "🤖"]


def test_in_practice_each_line_is_a_silent_message_and_only_the_last_has_buttons(e):
    ann = morning(e)
    e.wait(120)
    lines = spoken(ann.chat)
    assert 6 <= len(lines) <= 13
    assert all(line.silent and len(line.text) < 250 for line in lines)
    assert all(later.at - line.at >= 4 for line, later in pairwise(lines))
    assert [bool(line.buttons) for line in lines] == [False] * (len(lines) - 1) + [True]
    e.answer(ann, "The board")
    assert "Day breaks" in e.reads(ann)


@pytest.mark.parametrize("after", [0, 5, 19, 120])
@pytest.mark.parametrize("line", ["I was the seer", "Ash, what were you?", "Birch is lying", "who do you suspect?"])
def test_the_first_answer_comes_within_two_seconds(e, line, after):
    ann = morning(e)
    e.wait(after)
    before = len(spoken(ann.chat))
    e.say(ann, line, ann.chat)
    e.wait(2)
    answers = "\n".join(post.text for post in spoken(ann.chat)[before:])
    assert f"🤖 {line[:3] if line[:3] in ('Ash', 'Bir') else ''}" in answers


def test_lines_wait_while_a_claim_is_being_built(e):
    ann = morning(e)
    e.answer(ann, "claim")
    e.wait(30)
    assert not spoken(ann.chat)
    e.answer(ann, "Back")
    assert len(spoken(ann.chat)[0].text.splitlines()) > 3


def test_the_ballot_comes_after_their_last_word_and_repeats_the_plan(e):
    ann = morning(e)
    e.answer(ann, "Vote now")
    assert "Time to vote" not in e.reads(ann)
    e.wait(1)
    *_, last_word, ballot = ann.chat.bot_posts
    assert all(f"🤖 {name}:" in last_word.text for name in COMPUTER_NAMES[:4])
    said, repeated = (
        next(line for line in post.text.splitlines() if line.startswith("🗳 🤖")) for post in (last_word, ballot)
    )
    proposer, plan = repeated.split(": ", 1)
    assert "Time to vote" in ballot.text
    assert said.startswith(proposer)
    assert said.endswith(plan)


def before_the_last_word():
    e = Evening(2)
    e.gather()
    e.tap(e.people[0], "Add a computer player")
    e.say(e.people[0], "/go")
    e.until("day")
    for person in e.people:
        e.tap(person, "Vote now")
    assert e.table.game.think_at
    return e


def test_a_late_wake_leaves_the_whole_time_to_vote():
    e = before_the_last_word()
    e.clock.time += 3600
    e.wait(10)
    assert "Time to vote" in e.last.text
    assert e.table.game.clock.ends >= e.clock.time + 45


def test_time_that_is_added_before_the_last_word_is_kept():
    e = before_the_last_word()
    e.say(e.people[0], "/extend")
    promised = e.table.game.clock
    e.wait(10)
    assert not e.table.game.think_at
    assert e.table.game.clock.extensions == promised.extensions == 1
    assert e.table.game.clock.ends >= promised.ends > e.clock.time + 120


def test_in_a_busy_group_their_lines_are_merged_within_the_flood_limit_and_the_ballot_comes_last():
    e = Evening(2)
    ann, bob = e.people
    e.gather()
    for _ in range(4):
        e.tap(ann, "Add a computer player")
        e.wait(15)
    e.say(ann, "/go")
    e.until("day")
    for person in (ann, bob) * 10:
        e.tap(person, "Who do you suspect")
        e.wait(2)
    lines = [line for post in e.group.bot_posts for line in plain(post.text).splitlines() if line[2:3] == "🤖"]
    assert len(lines) > 2 * sum("💬 🤖" in post.text for post in e.group.bot_posts)
    for person in e.people:
        e.tap(person, "Vote now")
    e.wait(30)
    times = [call.at for call in e.calls_to(e.group)]
    assert max(sum(at <= other < at + 60 for other in times) for at in times) <= 20
    assert "Time to vote" in e.last.text


def test_a_name_keeps_its_temperament():
    assert [Player(id=-number, name="").temperament for number in range(1, 7)] == [*TEMPERAMENTS, *TEMPERAMENTS]


def test_why_is_put_to_whoever_has_just_answered(e):
    ann = morning(e)
    e.wait(20)
    for line in ("Birch, what were you?", "why?"):
        e.say(ann, line, ann.chat)
        e.wait(2)
    *_, asked, answer = e.practice(ann).game.phase.talk
    assert (asked.kind, asked.target, answer.seat) == ("ask-suspect", "p3", "p3")


def test_a_line_that_the_computers_answer_costs_the_group_no_other_call():
    e = Evening(2)
    ann, _ = e.people
    e.gather()
    e.tap(ann, "Add a computer player")
    e.say(ann, "/go")
    e.until("day")
    e.wait(70)
    for line, reactions in (("who do you suspect?", 0), ("Bob, what were you?", 1)):
        e.playground.say(ann, e.group, line, reply_to=e.find("Day breaks"))
        e.settle()
        assert (
            sum(call.method == "setMessageReaction" for call in e.playground.calls if call.at > e.clock.time - 9)
            == reactions
        )
