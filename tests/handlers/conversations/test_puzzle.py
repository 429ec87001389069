"""/puzzle, in a group and alone."""

from urllib.parse import parse_qs, urlsplit

import pytest

from game.puzzle.daily import puzzle_of
from game.puzzle.streak import DAY, Streak, day_of
from handlers.rooms import Room, TableId
from handlers.screens import puzzle as screens
from handlers.screens.parts.limits import LONGEST_POP_UP, length
from handlers.screens.parts.screen import Audience
from handlers.text.catalogue import LANGUAGES, texts
from infra.local.playground import markup
from tests.handlers.conversations.evening import Evening, plain


def names(e):
    """Today's right answer, and a wrong one."""
    puzzle = puzzle_of(day_of(e.clock.time))
    others = dict(zip(puzzle.board.others, puzzle.names[1:], strict=True))
    return others.pop(puzzle.proof.answer), others.popitem()[1]


def solve(e, person, *, right=True):
    e.say(person, "/puzzle", person.chat)
    e.answer(person, names(e)[not right])
    return e.reads(person)


def test_a_group_answers_in_secret_and_each_first_answer_counts_once(e):
    (ann, bob, cat), (right, wrong) = e.people, names(e)
    e.say(ann, "/puzzle")
    post, calls = e.last, len(e.calls_to(e.group))
    assert "Tap a name first" in e.tap(cat, "Why", post)
    for _ in range(2):
        assert e.tap(ann, right, post).startswith(f"✅ Right: {right} holds a wolf card.\n🔥 Days in a row: 1\n")
    assert e.tap(bob, wrong, post).startswith(f"❌ Not {wrong}: only {right} is sure")
    assert e.tap(bob, right, post).startswith(f"Your first answer stands.\n❌ Not {wrong}")
    e.tap(bob, "Why", post)
    assert f"❌ Not {wrong}" in e.reads(bob)
    assert "can't be more than two liars" in e.reads(bob)
    assert len(e.calls_to(e.group)) == calls
    e.say(bob, "/stats me")
    assert "solved 0 of 1" in e.last.text
    e.say(ann, "/puzzle", ann.chat)
    assert "first answer stands" in e.answer(ann, wrong)
    e.say(ann, "/stats", ann.chat)
    assert "solved 1 of 1. Days in a row: 1 (best 1)" in e.reads(ann)


def test_someone_who_never_opened_the_private_chat_gets_the_verdict_and_the_proof():
    e = Evening(3, strangers=1)
    cat = e.people[2]
    e.say(cat, "/puzzle")
    assert "Right" in e.tap(cat, names(e)[0], e.last)
    e.tap(cat, "Why", e.last)
    assert "can't be more than two liars" in e.reads(cat)


def test_a_streak_is_shared_without_a_spoiler_and_the_link_leads_to_the_puzzle(e):
    ann, bob, _ = e.people
    solve(e, ann)
    e.wait(DAY)
    assert "Days in a row: 2" in solve(e, ann)
    shared = parse_qs(urlsplit(e.told(ann).buttons[0].url).query)
    assert shared["text"] == ["🧩 Werewolf puzzle · 2027-01-16\n✅ I found the wolf! 🔥 Days in a row: 2"]
    e.playground.follow(bob, shared["url"][0])
    e.settle()
    assert "Who is sure to hold" in e.reads(bob)
    e.wait(DAY)
    assert "Days in a row" not in solve(e, ann, right=False)
    assert "fooled" in e.told(ann).buttons[0].url


def test_yesterdays_button_is_judged_by_yesterdays_puzzle_and_does_not_count(e):
    ann, (right, wrong) = e.people[0], names(e)
    e.say(ann, "/puzzle")
    post = e.last
    e.wait(DAY)
    assert e.tap(ann, right, post).startswith(f"✅ Right: {right} holds a wolf card.\nAn older puzzle")
    assert e.tap(ann, wrong, post).startswith(f"❌ Not {wrong}: only {right}")
    e.tap(ann, "Why", post)
    assert "2027-01-15" in e.reads(ann)
    assert "A new /puzzle is waiting" in e.reads(ann)
    assert "Days in a row: 1" in solve(e, ann)


@pytest.mark.parametrize("ahead", [0, 1, 900_000])
def test_a_link_gives_no_proof_of_a_puzzle_that_is_still_to_be_answered(e, ahead):
    ann = e.people[0]
    e.say(ann, f"/start puzzle{day_of(e.clock.time) + ahead}", ann.chat)
    assert "2027-01-15" in e.reads(ann)
    assert "Who is sure to hold" in e.reads(ann)


def test_a_button_under_a_puzzle_that_has_since_changed_judges_nothing(e, monkeypatch):
    ann = e.people[0]
    e.say(ann, "/puzzle")
    monkeypatch.setattr("handlers.receive.taps.puzzle.puzzle_of", lambda day: puzzle_of(day + 1))
    assert "no longer have that puzzle" in e.tap(ann, names(e)[0], e.last)


def test_the_streak_is_forgotten(e):
    ann = e.people[0]
    solve(e, ann)
    e.say(ann, "/forgetme", ann.chat)
    e.answer(ann, "Yes, forget me")
    assert not [key for key, item in e.store.items.items() if str(ann.id) in key + item.body]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_week_of_puzzles_can_be_told_in_any_language(language):
    to = Audience(Room(TableId(-1), -1), "a_bot_with_the_longest_name_bot", texts(language))
    for puzzle in map(puzzle_of, range(20813, 20820)):
        now, (one, other, *_) = puzzle.day * DAY, puzzle.board.others
        streak = Streak(day=puzzle.day, vote=one, run=1000)
        (question,), (proof,) = screens.question(to, puzzle), screens.explanation(to, puzzle, streak, now)
        for message in (question, proof):
            markup.parse(message.html)
            assert all(name in plain(message.html) for name in puzzle.names)
        for known in (streak, Streak()):
            assert length(screens.verdict(to.t, puzzle, other, known, now).plain) <= LONGEST_POP_UP


def test_a_chat_that_was_opened_by_a_puzzles_link_gets_its_card():
    e = Evening(3, strangers=1)
    cat = e.people[2]
    e.gather()
    e.say(cat, "/start puzzle", cat.chat)
    e.deal()
    assert "Seer" in e.reads(cat)
    assert e.table.game.players[2].private_chat
