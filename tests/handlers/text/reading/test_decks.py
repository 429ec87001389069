"""A deck as people type it."""

from random import Random

import pytest

from game.decks import deck
from game.refusal import Refusal
from game.roles import ROLES
from game.rules.places import MOST
from handlers.text.catalogue import LANGUAGES, texts
from handlers.text.reading.decks import read_boxes, read_deck
from handlers.text.reading.words import words


@pytest.mark.parametrize(
    "text",
    [
        "2 wolves, seer, robber, doppelganger, tanner",
        "2 Werewolves, Seer, Robber, Doppelgänger and Tanner.",
        "  WEREWOLF x2;SEER ; robber\r\nDOPPELGAENGER\ttanner ",
        "werewolf ×2 seer robber doppelga\u0308nger tanner",
        "wolfx2 seer robber doppleganger tanner",
        "2x wolf + seer + robber + doppel + tanner",
        "2 x wolf seer robber doppelgangers tanners",
        "two wolves, a seer, the robber, 1 doppelganger & one tanner",
        "wolf wolf seer robber doppelganger tanner",
        "wolves 2, seer, robber, doppelganger, tanner,",
        "wolf 2 seer 1 robber 1 doppelganger 1 tanner 1",
        "wolves (2), seer, robber, dopelganger, taner",
        "🐺\u00a0Werewolf ×2, 🔮\u00a0Seer, 💰\u00a0Robber, 🎭\u00a0Doppelgänger, 💀\u00a0Tanner",
        "２ wolves，seer、robber, doppelganger, tanner, 0 drunks",
        "1. wolf 2. wolf 3. seer 4. robber 5. doppelganger 6. tanner",
        "1) 2 wolves\n2) seer\n3) robber\n4) doppelganger\n5) tanner.",
        "1.wolves (2) 2.seer 3.robber 4.doppelganger 5.tanner",
        "1️⃣ wolf x2 2️⃣ seer 3️⃣ robber 4️⃣ doppelganger 5️⃣ tanner",
    ],
)
def test_one_deck_however_it_is_typed(text):
    assert read_deck(text) == ("werewolf", "werewolf", "seer", "robber", "doppelganger", "tanner")


@pytest.mark.parametrize("text", ["masons", "Mason", "2 masons", "mason, mason", "mason mason", "a pair of masons"])
def test_masons_are_the_pair(text):
    assert read_deck(text) == ("mason", "mason")


def test_the_later_boxes_cards():
    cards = read_deck("the count, 2 aliens, app assassin, groob and zerb, vampire synthetic alien")
    assert " ".join(cards) == "count alien alien apprentice_assassin groob zerb vampire synthetic_alien"


def test_the_longest_name_wins_and_a_comma_parts_names():
    assert read_deck("alpha wolf apprentice seer trouble-maker") == ("alpha_wolf", "apprentice_seer", "troublemaker")
    assert read_deck("alpha_wolf, AlphaWolf") == ("alpha_wolf", "alpha_wolf")
    assert read_deck("alpha, wolf") == ("alpha_wolf", "werewolf")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_in_a_catalogue_reads_as_its_own_role(language):
    t = texts(language)
    for role in ROLES:
        for name in (t.role(role), *t(f"role-{role}.also").split(",")):
            assert read_deck(f"1 {name}") == (role,), name


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("seer, zombie", "deck-text-word"),
        ("2 wolves seer 1", "deck-text-count"),
        ("wolf 2 3", "deck-text-count"),
        ("2 3 wolves", "deck-text-count"),
        ("aura wolf", "deck-text-pair"),
        ("robber mystic seer", "deck-text-pair"),
        ("vidente alfa", "deck-text-pair"),
        ("7", "deck-text-count"),
        (", ,", "deck-text-empty"),
        ("wolf " * 101, "deck-text-long"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, reason):
    with pytest.raises(Refusal) as refused:
        read_deck(text)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    "text",
    [
        "狼人2张 村民3张 强盗",
        "狼人2 村民3 强盗1",
        "两个 狼人 三个村民和强盗",
        "２狼３村民强盗",
        "wolf2 villager3 robber",
    ],
)
def test_a_count_stays_with_the_role_that_it_is_stuck_to(text):
    assert read_deck(text) == ("werewolf",) * 2 + ("villager",) * 3 + ("robber",)


def test_a_space_parts_chinese_names_and_an_unknown_one_is_quoted_whole():
    assert read_deck("狼 先知") == ("werewolf", "seer")
    with pytest.raises(Refusal) as refused:
        read_deck("狼人 长老")
    assert refused.value.details == {"word": "长老"}


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("mistic wolf", "mystic_wolf"),
        ("mistic wlof", "mystic_wolf"),
        ("alpha wolfs", "alpha_wolf"),
        ("dream werewolves", "dream_wolf"),
        ("alpha were wolf", "alpha_wolf"),
        ("vilage idiot", "village_idiot"),
        ("vilage idot", "village_idiot"),
        ("villager idiot", "village_idiot"),
        ("aprentice seer", "apprentice_seer"),
        ("lobos alfas", "alpha_wolf"),
        ("волки-мистики", "mystic_wolf"),
    ],
)
def test_a_misspelt_name_of_several_words_is_one_card(text, role):
    assert read_deck(text) == (role,)
    assert read_deck(f"2 wolves {text} robber") == ("werewolf", "werewolf", role, "robber")


def names_in(language):
    t = texts(language)
    return {
        " ".join(words(name)): role
        for role in ROLES
        for name in (t.role(role).plain, *t(f"role-{role}.also").plain.split(","))
    }


def slips(name, letters, chance):
    yield from (name + ending for ending in ("s", "es", "ы", "и", "ها", " ها"))
    yield " ".join(word + "s" for word in name.split())
    for at in range(len(name)):
        before, here, after = name[:at], name[at], name[at + 1 :]
        yield before + after
        yield before + after[:1] + here + after[1:]
        yield before + chance.choice(letters) + after
        yield from (before + extra + here + after for extra in (here, " ", chance.choice(letters)))


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "zh"])
def test_one_slip_or_a_plural_gives_the_right_role_or_a_refusal(language):
    chance, names = Random(1), names_in(language)
    letters = sorted(set("".join(names)) - {" "})
    real = {name.replace(" ", "") for other in LANGUAGES for name in names_in(other)}
    shown = {" ".join(words(texts(language).role(role).plain)) for role in ROLES}
    read = []
    for name, role in names.items():
        every = list(slips(name, letters, chance))
        for typed in every if name in shown else chance.sample(every, 4):
            if typed.replace(" ", "") in real:
                continue
            try:
                assert read_deck(typed) == (role,) * ROLES[role].counts[0], typed
                read.append(True)
            except Refusal:
                read.append(False)
    assert sum(read) > 0.75 * len(read)


@pytest.mark.parametrize("language", LANGUAGES)
def test_forgiving_slips_never_joins_two_roles_or_swallows_a_count(language):
    t = texts(language)
    two = t("deck-number-words").split(";")[1].split(",")[0]
    for first in ROLES:
        for second in ROLES:
            one, other = t.role(first).plain, t.role(second).plain
            assert set(read_deck(f"{one} {other}")) == {first, second}, (one, other)
        assert read_deck(f"{one} {two} {one}")[-2:] == (first, first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_number_words_go_up_to_a_full_deck(language):
    t = texts(language)
    numbers = t("deck-number-words").split(";")
    assert len(numbers) == MOST + deck.SPARE
    for count, listed in enumerate(numbers, 1):
        for word in listed.split(","):
            assert read_deck(f"{word} {t.role('villager')}") == ("villager",) * count, word


@pytest.mark.parametrize("text", ["four villagers", "cuatro aldeanos", "четыре жителя", "چهار تا روستایی", "四个村民"])
def test_too_many_in_words_is_refused_for_what_the_box_holds(text):
    with pytest.raises(Refusal) as refused:
        deck.check(read_deck(text))
    assert (refused.value.reason, refused.value.details) == ("deck-too-many", {"role": "villager", "most": 3})


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("DAYBREAK.", ("daybreak",)),
        ("Day break", ("daybreak",)),
        ("random bonus", ("bonus",)),
        ("База", ("base",)),
        ("全部", deck.boxes()),
        ("vampire", ("vampire",)),
        ("seer", ()),
        ("", ()),
    ],
)
def test_a_box_by_name(text, boxes):
    assert read_boxes(text) == boxes
