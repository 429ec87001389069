"""What brings a group back: claims, tokens, settings, stats, history, news of the next game, and privacy."""

import asyncio
import json

from handlers.receive.updates import receive
from handlers.screens.results.reveal import PAUSE
from handlers.storage.archive import KEPT_GAMES
from handlers.text.catalogue import texts
from tests.handlers.conversations.evening import NAMES, Evening, plain


def choose(e, setting, value):
    ann = e.people[0]
    e.say(ann, "/settings")
    e.tap(ann, setting, e.last)
    e.wait(6)
    toast = e.tap(ann, value, e.last)
    e.wait(70)
    return toast


def test_a_repeated_choice_does_not_undo_a_later_one(e):
    ann = e.people[0]
    e.say(ann, "/settings")
    e.tap(ann, "Day", e.last)
    e.wait(6)
    e.playground.tap(ann, e.last, "15 minutes")
    first = json.dumps(*e.playground.take_updates())
    asyncio.run(receive(e.services, first))
    e.wait(70)
    choose(e, "Day", "3 minutes")
    asyncio.run(receive(e.services, first))
    e.deal()
    assert e.table.game.settings.day == 180


def test_claims_go_on_the_board_and_the_reveal_marks_them(e):
    ann, bob, cat = e.people
    e.deal()
    e.answer(cat, "Bob")
    e.until("day")
    assert e.answer(cat, "Make a claim", "The truth") == "The board will show it in a moment."
    e.answer(bob, "Make a claim", "Troublemaker", "Ann", "Cat")
    e.answer(ann, "Make a claim", "💰", "just the card")
    e.wait(20)
    board = plain(e.find("Day breaks").text)
    assert "💬 💰 Robber\n" in board
    assert "❗ 🔀 Troublemaker, swapped Ann ⇄ Cat" in board
    assert "❗ Bob and Cat disagree on the card dealt to Bob." in board
    e.vote("Bob", "Ann", "Bob")
    reveal = plain(e.find("🏁").text)
    assert "✅ Ann told the truth" in reveal
    assert "🤥 Bob lied" in reveal
    assert "✅ Cat told the truth: 🔮 Seer, saw Bob: 🐺 Werewolf" in reveal


def test_the_right_card_with_a_false_night_is_told_apart_from_a_false_card(e):
    cat = e.people[2]
    e.deal()
    e.answer(cat, "Bob")
    e.until("day")
    e.answer(cat, "Make a claim", "🔮", "Bob", "Robber")
    e.vote("Bob", "Ann", "Bob")
    assert "🤥 Cat named the right card, but lied about the night: 🔮 Seer" in plain(e.find("🏁").text)


def test_three_who_claim_two_werewolves_are_marked_until_one_takes_it_back(e):
    e.deal()
    e.until("day")
    for person in e.people:
        e.answer(person, "Make a claim", "🐺", "just the card")
    e.wait(20)
    assert "Ann, Bob and Cat clash: the deck has only 2 × 🐺 Werewolf" in plain(e.find("Day breaks").text)
    e.answer(e.people[0], "Make a claim", "Seer", "‹ Back", "Take it back")
    e.wait(20)
    assert "❗" not in e.find("Day breaks").text


def test_anyone_puts_and_moves_a_token(e):
    ann, bob, _ = e.people
    e.deal()
    e.until("day")
    e.answer(ann, "Put a token", "Bob", "Seer")
    assert "2. Bob · 🏷 🔮 Seer?" in plain(e.find("Day breaks").text)
    e.answer(bob, "Put a token", "Centre 2", "Seer")
    e.wait(7)
    assert "2. Bob\n" in e.find("Day breaks").text
    assert "Centre 2 · 🏷 🔮 Seer?" in plain(e.find("Day breaks").text)


def test_the_reveal_comes_with_a_picture(e, real_picture):
    e.play()
    assert e.find("🥁").photo
    assert len(e.find("🥁").file.content) > 10_000


def test_settings_are_for_admins_and_they_last(e):
    bob = e.people[1]
    e.say(bob, "/config")
    assert "Admins can change these" in e.last.text
    assert choose(e, "Day", "2 minutes") == "Day: 2 minutes"
    assert "Only group admins" in e.tap(bob, "Lone wolf", e.last)
    for _ in range(2):
        e.deal()
        e.until("day")
        assert "in about 2 minutes" in e.last.text
        e.until(None)


def test_a_lone_wolf_may_look_when_the_group_allows_it(e):
    choose(e, "Lone wolf", "On")
    e.deal()
    e.answer(e.people[1], "Centre 3")
    e.until("day")
    assert "You looked at Centre 3 and saw 🔀 Troublemaker" in e.reads(e.people[1])


def test_a_fixed_night_runs_its_whole_time(e):
    choose(e, "Fixed night", "On")
    e.deal()
    for person, label in zip(e.people, ("Bob", "Ann", "Ann"), strict=True):
        e.answer(person, label)
    e.wait(e.table.game.clock.began + 119 - e.clock.time)
    assert e.phase == "night"


def test_starting_can_be_kept_for_admins(e):
    choose(e, "Who opens games", "Admins")
    e.say(e.people[1], "/startgame")
    assert "only admins" in e.reads(e.people[1])
    e.say(e.people[0], "/startgame")
    assert e.phase == "lobby"


def test_a_slow_game_lasts_hours_and_reminds_once_those_who_have_not_voted(e):
    ann, bob, cat = e.people
    choose(e, "Pace", "Slow")
    e.deal()
    assert "in about 8 hours" in e.reads(ann)
    e.vote("Bob")
    e.wait(3 * 3600)
    assert "Dawn" in e.reads(ann)
    e.answer(cat, "Bob")
    assert "You voted for Bob" in e.reads(cat)
    e.wait(3599)
    assert sum("I don't have your vote" in post.text for post in bob.chat.bot_posts) == 1
    e.wait(1)
    e.hear_out()
    assert e.find("The village wins")


def test_stats_count_wins_streaks_liars_and_hunters(e):
    ann, bob, _ = e.people
    e.play("Bob", "Ann", "Bob")
    e.play("Bob", "Cat", "Bob")
    e.deal()
    e.until("day")
    e.answer(bob, "Make a claim", "Villager")
    e.vote("Bob", "Ann", "Ann")
    e.wait(70)
    e.say(ann, "/stats")
    for line in (
        "3 games here\nVillage: won 2\nWolves: won 1",
        "1. Ann: won 2 of 3 (67%)",
        "Best liar: Bob (wins with a false claim: 1)",
        "Best monster hunter: Ann (votes that hit: 3)",
    ):
        assert line in e.last.text
    e.tap(ann, "My stats")
    assert "Winning streak: 0 (best 2)" in e.reads(ann)
    assert "💰 Robber: won 2 of 3" in e.reads(ann)


def test_history_opens_a_games_reveal_and_record(e):
    cat = e.people[2]
    e.play("Bob", "Ann", "Bob")
    e.play("Cat", "Cat", "Bob")
    e.say(cat, "/history")
    assert "3 players: The wolves win!\n2. " in e.last.text
    e.tap(cat, "2", e.last)
    reveal, record = cat.chat.bot_posts[-2:]
    assert "The village wins!" in reveal.text
    assert json.loads(record.file.content)["outcome"]["dead"] == ["p2"]


def test_only_the_latest_games_are_kept_though_all_are_counted(e, monkeypatch):
    assert f"last {KEPT_GAMES} games" in texts()("privacy")
    monkeypatch.setattr("handlers.storage.archive.KEPT_GAMES", 2)
    for _ in range(4):
        e.play()
    assert sum(key.startswith("game/") for key in e.store.items) == 2
    e.say(e.people[0], "/stats")
    assert "4 games here" in e.last.text


def test_nextgame_tells_once_with_a_link_to_the_lobby(e):
    ann, _, cat = e.people
    e.say(cat, "/nextgame")
    assert "I'll tell you here" in e.reads(cat)
    e.say(ann, "/startgame")
    assert "A game is opening · Friday" in e.reads(cat)
    assert e.told(cat).buttons[0].url.endswith(f"/{e.lobby.id}")
    told = len(cat.chat.bot_posts)
    e.say(ann, "/cancel")
    e.say(ann, "/startgame")
    assert len(cat.chat.bot_posts) == told


def test_forgetme_leaves_no_name_id_or_stats_anywhere(e):
    ann, bob, _ = e.people
    bob.username = "bobby"
    e.play()
    e.play()
    e.say(bob, "/nextgame")
    e.tap(ann, "Play again")
    e.tap(bob, "Join", e.lobby)
    e.say(bob, "/forgetme")
    assert "forgotten" in e.answer(bob, "Yes, forget me")
    e.wait(70)
    stored = json.dumps({key: item.body for key, item in e.store.items.items()})
    assert not [trace for trace in ("Bob", "bobby", str(bob.id)) if trace in stored]
    e.say(ann, "/record")
    assert json.loads(e.last.file.content)["names"]["p2"] == "👤 2"


def test_forgetme_in_the_middle_of_a_game_lets_it_go_on(e):
    bob = e.people[1]
    e.deal()
    e.say(bob, "/forgetme", bob.chat)
    e.answer(bob, "Yes, forget me")
    e.until(None)
    assert "👤 2 was the wolf" in e.find("🏁").text
    assert str(bob.id) not in json.dumps({key: item.body for key, item in e.store.items.items()})


def test_chat_text_is_never_stored(e):
    ann = e.people[0]
    e.say(ann, "/startgame my diary")
    e.say(ann, "dear diary", ann.chat)
    e.say(ann, "/privacy")
    assert "I never store or log what you write" in e.last.text
    assert "diary" not in str(e.store.items)


def test_a_ten_player_game_with_everything_stays_in_the_flood_limit_and_no_phase_is_late():
    names = [name + "-" + "w" * 20 for name in NAMES]
    e = Evening(11, names=names)
    *players, watcher = e.people
    ann = players[0]
    e.say(watcher, "/nextgame")
    e.gather(players)
    e.say(ann, "/settings")
    e.tap(ann, "Done", e.last)
    e.deal(
        "Doppelganger Werewolf Werewolf Mystic_Wolf Dream_Wolf Squire Seer Beholder Thing Witch | Minion Robber Drunk"
    )
    assert e.find("Night falls").at == e.clock.time
    e.answer(ann, "Fay")
    while e.phase == "night":
        for person in players:
            while e.phase == "night" and (buttons := [b for b in e.told(person).buttons if ":n:" in (b.data or "")]):
                e.tap(person, buttons[0], e.told(person))
        e.wait(min(wake.at for wake in e.clock.wakes) - e.clock.time)
    assert e.find("Day breaks").at == e.clock.time
    for person in players:
        e.answer(person, "Make a claim", "The truth")
        e.answer(person, "Put a token", "Centre 1", "Werewolf")
        assert "…" not in e.tap(person, "My true story")[-1]
        e.say(person, "/stats")
        e.say(person, "/status")
        e.wait(2)
    for person in players[:6]:
        e.say(person, "/vote")
    assert e.find("Time to vote").at == e.clock.time
    voted = e.clock.time
    e.vote(names[1], *[names[0]] * 9)
    assert (e.find("🥁").at, e.find("🏁").at) == (voted, voted + PAUSE)
    e.wait(70)
    assert e.find("🥁").photo


def test_a_history_that_was_sent_privately_opens_its_games_too(e):
    ann = e.people[0]
    e.play()
    for _ in range(6):
        e.say(ann, "/history")
    e.answer(ann, "1")
    assert e.told(ann).file


def test_a_reveal_that_someone_deleted_is_not_posted_again_when_players_are_forgotten(e):
    e.play()
    e.playground.delete(e.find("🏁"))
    for person in e.people[:2]:
        e.say(person, "/forgetme", person.chat)
        e.answer(person, "Yes, forget me")
        e.wait(70)
    assert not [post for post in e.group.bot_posts if "🏁" in post.text]
