"""The group's language, and each player's own."""

import re

import pytest

from handlers.text.catalogue import LANGUAGES, supported, texts
from handlers.text.menus import menus
from tests import tdlib
from tests.handlers.conversations.evening import Evening, plain
from tests.handlers.screens.test_screens import direction


def says(post, language, key):
    return plain(texts(language)(key).plain) in re.sub(r"@\w+bot", "", plain(post.text))


def test_the_group_has_its_language_and_each_player_their_own(e):
    ann, bob, cat = e.people
    bob.language, cat.language = "zh-hans", "sw-ke"
    e.say(ann, "/settings")
    e.tap(ann, "Language")
    e.tap(ann, "Español")
    e.wait(70)
    for person, command in ((ann, "/startgame"), (bob, "/join"), (cat, "/join"), (ann, "/go")):
        e.say(person, command)
    assert says(e.last, "es", "night-title")
    for person, language in ((ann, "en"), (bob, "zh"), (cat, "es")):
        assert says(e.told(person), language, "card-title")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_in_the_language_of_whoever_added_the_bot(language, real_picture):
    e = Evening(5, language=language)
    t, ann = texts(language), e.people[0]
    assert says(e.last, language, "greeting")
    for person in e.people:
        e.say(person, "/startgame" if person is ann else "/join")
    e.say(ann, "/deck " + t("preset-bedlam"))
    e.say(ann, "/go")
    e.until("day")
    for person in e.people:
        e.answer(person, t("word-claim"))
        e.tap(person, e.told(person).buttons[0], e.told(person))
    e.until("vote")
    ballot = e.last
    for person in e.people:
        e.tap(person, "Bob" if person is ann else "Ann", ballot)
    e.wait(70)
    assert says(e.last, language, "reveal-claims")
    assert e.group.bot_posts[-2].photo
    for command in ("/stats", "/history", "/roles all", "/settings"):
        e.say(ann, command)
    assert says(e.last, language, "settings-title")
    assert all(0 < len(about) <= 256 for _, about in menus()[None if language == "en" else language, "all_group_chats"])
    assert supported(language.upper()) == supported(f"{language}-br") == language


def test_the_language_menu_has_english_first_two_to_a_row_and_says_who_translated(e):
    e.say(e.people[0], "/settings")
    e.tap(e.people[0], "Language")
    *choices, _ = e.last.keyboard
    assert "model-translated" in e.last.text
    assert (choices[0][0].label, sum(map(len, choices)), max(map(len, choices))) == ("English", len(LANGUAGES), 2)


def test_a_persian_game_has_persian_digits_everywhere_but_in_names():
    e = Evening(3, names=("R2D2", "علی", "علي"), language="fa")
    t, host, seen = texts("fa"), e.people[0], []

    def look():
        for post in (*e.group.bot_posts, *host.chat.bot_posts):
            seen.extend((post.text, *(button.label for button in post.buttons)))

    for person, command in zip((*e.people, host), ("/startgame", "/join", "/join", "/go"), strict=True):
        e.say(person, command)
        look()
    e.until("day")
    e.say(host, "/claim من پیشگو هستم، وسط ٢ گرگ است")
    e.until("vote")
    look()
    ballot = e.last
    for person, target in zip(e.people, (1, 0, 0), strict=True):
        e.tap(person, ballot.buttons[target], ballot)
    e.wait(70)
    e.tap(host, t("button-review").plain)
    for command in ("/stats", "/stats me", "/history", "/puzzle", "/settings", "/startgame"):
        e.say(host, command)
        e.wait(20)
        look()
    assert {"۱. R2D2", "№۲ علی", "وسط ۳"} <= set(seen)
    assert any("کارت وسط ۲ را دید" in text for text in seen)
    assert [text for text in seen if re.search("[0-9]", text.replace("R2D2", ""))] == []


def test_every_line_of_a_persian_message_runs_right_to_left():
    e = Evening(3, language="fa")
    e.say(e.people[0], "/startgame")
    assert all(line.startswith("\u200f") for line in e.last.text.splitlines() if line)
    assert "\u2068Ann\u2069" in e.last.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_turns_a_reply_round_or_becomes_a_link(language):
    e = Evening(4, names=("علی", "علي", "/go t.me/x", "שרה" * 20), language=language)
    host, twin, _, _ = e.people
    e.say(host, "/startgame")
    for person in e.people[1:]:
        e.say(person, "/join")
    for person, command in ((host, "/kick علی"), (host, "/go"), (twin, "/leave"), (twin, "/join"), (host, "/kick 4")):
        e.say(person, command)
        e.wait(10)
    e.until("vote")
    ballot = e.last
    for person, target in zip(e.people, (1, 0, 0), strict=False):
        e.tap(person, ballot.buttons[target], ballot)
    e.wait(70)
    e.tap(host, texts(language)("button-review").plain)
    for command in ("/stats", "/stats me", "/history", "/roles all", "/help", "/rules", "/privacy", "/startgame"):
        e.say(host, command)
        e.wait(10)
    for post in (post for chat in (e.group, *(person.chat for person in e.people)) for post in chat.bot_posts):
        text, _ = tdlib.parse(post.html or "")
        assert set(map(direction, text.split("\n"))) <= {None, "R" if language == "fa" else "L"}, text
        assert {kind for kind, _ in tdlib.found(text)} <= {"BotCommand"}, text
