"""What a review says that the Marks showed."""

from unittest.mock import patch

import pytest

from game.computer.review import review
from game.day.talk import talk_of
from game.players import Player
from handlers.rooms import Room, TableId
from handlers.screens.parts.editions import for_result
from handlers.screens.parts.screen import Audience
from handlers.screens.results.review import message
from handlers.text.catalogue import LANGUAGES, Html, texts
from tests.game.computer.boards import Morning

NAMES = ("Ann", "Bob", "Cy", "Di")
BITTEN = "🔖 {}, the Mark of the Vampire turned {} into 🧛 Vampire, whatever {} card."
GIVER = "🔖 Somebody gave the Mark of the Vampire, so another player was dealt 🧛 Vampire."
SURE, UNSWAPPED = "Going by your night alone", "If nobody else swapped Marks"
UNCHANGED = "and no card could have made that change at dusk. So Bob lied."
TRAITOR = Morning("villager instigator vampire", "p2 instigator p1; p3 vampire p2")
# Each is Ann's.
REVIEWS = {
    "a trade may have taken my bite away": (
        Morning("villager gremlin vampire hunter", "p3 vampire p1; p2 gremlin marks p1 p4").say("p2"),
        BITTEN.format(UNSWAPPED, "you", "your"),
        "🔀 If Marks were swapped only as Bob said, the Mark of the Vampire ended up with Di.",
        "🔀 If Marks were swapped only as Bob said, you ended up with the Mark that Di had before.",
        GIVER,
    ),
    "I saw the bite that they denied": (
        Morning("marksman villager vampire", "p3 vampire p2; p1 marksman_mark p2").say("p2", "villager clarity"),
        BITTEN.format(SURE, "Bob", "their"),
        "❗ Bob claimed the Mark of Clarity, but you saw that it was the Mark of the Vampire. So Bob lied.",
        GIVER,
    ),
    "I took the bite and it was traded on": (
        Morning("pickpocket villager vampire gremlin", "p3 vampire p2; p1 pickpocket p2; p4 gremlin marks p1 p3").say(
            "p4"
        ),
        BITTEN.format(UNSWAPPED, "you", "your"),
        "🔀 If, besides your own swap, Marks were swapped only as Di said, the Mark of the Vampire ended up with Cy.",
        "🔀 If, besides your own swap, Marks were swapped only as Di said, you ended up with the Mark that Cy had "
        "before.",
        GIVER,
    ),
    "they denied my gift": (
        Morning("cupid villager hunter", "p1 cupid p2 p3").say("p2", "villager clarity"),
        f"❗ Bob claimed the Mark of Clarity, but you knew that they were given the Mark of Love, {UNCHANGED}",
    ),
    "a priest could have replaced my gift": (
        Morning("cupid villager hunter | priest seer robber", "p1 cupid p2 p3").say("p2", "villager clarity"),
    ),
    "I never had their gift": (
        Morning("villager werewolf hunter | cupid seer robber").say("p2", "cupid p1 p3 clarity"),
        f"❗ By Bob's story, you were given the Mark of Love, but you saw the Mark of Clarity, {UNCHANGED}",
    ),
    "they saw my biter in the centre": (
        Morning("villager vampire hunter | seer robber tanner", "p2 vampire p1").say(
            "p2", "seer clarity c1 c2 vampire robber"
        ),
        BITTEN.format(SURE, "you", "your"),
        "❗ Bob's story leaves no player who could have given the Mark of the Vampire that you saw. So Bob lied.",
        GIVER,
    ),
    "a copycat can bite from the centre": (
        Morning("villager copycat hunter | vampire seer robber", "p2 copycat c1; p2 vampire p1"),
        BITTEN.format(SURE, "you", "your"),
        "🔖 Somebody gave the Mark of the Vampire, so another player was dealt 🐈 Copycat or 🧛 Vampire.",
    ),
    "I was made a traitor": (
        TRAITOR,
        f"🔖 {SURE}, the Mark of the Traitor set you against any team-mates.",
        "🔖 Somebody gave the Mark of the Traitor, so another player was dealt 🔥 Instigator.",
    ),
}


def finished(day):
    players = tuple(Player(id=number, name=name) for number, name in enumerate(NAMES[: len(day.board.seats)], 1))
    return day.result.but(players=players, talk=talk_of(day.board.claims))


def steps(result, language):
    to = Audience(Room(TableId(1, 0), 1), "bot", for_result(texts(language), result))
    return Html(message(to, result, "p1").html).plain.replace("\xa0", " ").split("\n\n")[2].splitlines()


@pytest.mark.parametrize("name", REVIEWS)
def test_a_review_says_what_the_marks_showed_in_every_language(name):
    day, *expected = REVIEWS[name]
    result = finished(day)
    with patch("game.computer.review.review", return_value=review(result, "p1")):
        told = {language: steps(result, language) for language in LANGUAGES}
    english = told.pop("en")
    assert [step for step in english if "Mark" in step] == expected
    for language, translated in told.items():
        assert len(translated) == len(english), language
        assert not any("Mark " in step for step in translated), language


def test_a_traitor_is_not_told_to_hunt():
    assert review(finished(TRAITOR), "p1").why == "alone"
