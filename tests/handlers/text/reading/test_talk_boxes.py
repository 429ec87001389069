"""What typed lines claim in games of the Vampire and Alien boxes. The lines are model-written."""

from dataclasses import replace
from random import Random

import pytest

from game.day.claims import Claim
from game.players import Player
from handlers.screens.parts.narrator import Narrator
from handlers.text.catalogue import texts
from handlers.text.reading.talk import read_talk
from tests.handlers.text.reading.test_talk import GAME, PLAYERS, claimed, dealt

VAMPIRES = dealt(
    "vampire master count renfield diseased cupid priest assassin marksman pickpocket gremlin seer villager"
)
ALIENS = dealt("alien alien cow leader oracle thing priest count master blob psychic robber villager")


def facts(claim):
    return claim and "; ".join(
        [claim.role, *(" ".join([f.verb, *f.places, f.what]).strip() for f in claim.facts or claim.some)]
    )


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "marksman, bob has the vampire mark", "marksman; saw_mark p3 vampire"),
        ("en", "marksman. ann is the seer, bob's mark is clarity", "marksman; saw p2 seer; saw_mark p3 clarity"),
        ("en", "marksman, bob is a vampire", "marksman; saw p3 vampire"),
        ("en", "I'm the marksman, ann and bob are lovers", "marksman"),
        ("en", "marksman, bob doesn't have the vampire mark", None),
        ("en", "I'm the seer, I think bob has the vampire mark", "seer"),
        ("en", "I'm the seer, bob has the vampire mark", "seer"),
        ("en", "cupid here, ann and bob are lovers", "cupid; marked p2 p3 love"),
        ("en", "villager, i got the mark of fear", "villager; saw_mark p1 fear"),
        ("en", "villager, my mark was clarity", "villager; saw_mark p1 clarity"),
        ("en", "I'm a villager and my mark is the vampire mark", "villager; saw_mark p1 vampire"),
        ("en", "pickpocket, I swapped my mark with bob", "pickpocket; swapped_marks p1 p3"),
        ("en", "bob swapped my mark with ann", None),
        ("es", "soy aldeano, mi marca es la marca del vampiro", "villager; saw_mark p1 vampire"),
        ("de", "ich bin Dorfbewohner, mein Zeichen ist Klarheit", "villager; saw_mark p1 clarity"),
        ("it", "sono contadino, il mio marchio è il marchio del vampiro", "villager; saw_mark p1 vampire"),
        ("ru", "я житель, моя метка это метка страха", "villager; saw_mark p1 fear"),
        ("en", "gremlin swapped marks of ann and bob", "gremlin; swapped_marks p2 p3"),
        ("en", "swapped ann and bob's marks", "gremlin; swapped_marks p2 p3"),
        ("en", "gremlin, swapped ann and bob", "gremlin; swapped p2 p3"),
        (
            "en",
            "pickpocket, took bob's mark, got the mark of fear",
            "pickpocket; swapped_marks p1 p3; saw_mark p1 fear",
        ),
        (
            "en",
            "pickpocket, swapped marks with bob, got clarity",
            "pickpocket; saw_mark p1 clarity; swapped_marks p1 p3",
        ),
        ("en", "I'm the priest, bob cleared", "priest"),
        ("en", "the priest cleared bob", None),
        ("fa", "من کشیش هستم، Bob را پاک کردم", "priest; marked p3 clarity"),
        ("en", "priest, gave bob clarity", "priest; marked p3 clarity"),
        ("en", "I'm the diseased, infected ann", "diseased; marked p2 disease"),
        ("en", "I was the count, we bit bob and i feared dan", "count; bit p3 vampire; marked p5 fear"),
        ("es", "soy tirador, Bob tiene la marca del vampiro", "marksman; saw_mark p3 vampire"),
        ("es", "soy gremlin, cambié las marcas de Ann y Bob", "gremlin; swapped_marks p2 p3"),
        ("ru", "я стрелок, у Bob метка вампира", "marksman; saw_mark p3 vampire"),
        ("ru", "я житель, у меня метка страха", "villager; saw_mark p1 fear"),
        ("zh", "我是神枪手，Bob有吸血鬼印记", "marksman; saw_mark p3 vampire"),
        ("zh", "我是丘比特，Ann和Bob是情侣", "cupid; marked p2 p3 love"),
        ("fa", "من تیرانداز هستم، Bob نشان خون‌آشام دارد", "marksman; saw_mark p3 vampire"),
        ("fa", "من گرملین هستم، نشان Ann و Bob را عوض کردم", "gremlin; swapped_marks p2 p3"),
    ],
)
def test_marks(language, text, said):
    assert facts(claimed(text, language, VAMPIRES)) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("cow, got tipped", "cow; tipped yes"),
        ("I'm the cow and I wasn't tipped", "cow; tipped no"),
        ("cow", "cow"),
        ("leader here, bob is an alien", "leader; met p3 aliens"),
        ("I'm the count", "count"),
    ],
)
def test_everyday_names_can_still_be_claimed(text, said):
    assert facts(claimed(text, game=ALIENS)) == said


@pytest.mark.parametrize("game", [GAME, ALIENS, VAMPIRES])
def test_ordinary_chat_is_no_claim(game):
    lines = (
        "count me in|count me out|count on me|i count on you|I count two liars|count the votes|holy cow|master plan|"
        "I'm the master of disguise|I'm the leader of this group|follow the leader|thing is, I slept|alien concept|"
        "I got a priest joke|oracle says yes|i have a thing to say|I'm a bit lost|i love you|mark my words|"
        "bob has the mark of fear|do I have the vampire mark?|the count bit bob|I'm psychic today"
    )
    assert [text for text in lines.split("|") if claimed(text, game=game)] == []


def test_a_mark_is_added_to_the_card_claimed_and_without_one_the_card_is_asked_for():
    game = replace(VAMPIRES, claims={"p1": Claim("seer")})
    assert facts(claimed("i got the mark of fear", game=game)) == "seer; saw_mark p1 fear"
    assert read_talk("i got the mark of fear", "p1", VAMPIRES, ("en",)).question.reason == "claim-which"


def test_a_player_called_mark_is_a_player():
    game = replace(VAMPIRES, players=PLAYERS | {"p2": Player(id=2, name="Mark")})
    assert facts(claimed("gremlin, swapped mark and bob", game=game)) == "gremlin; swapped p2 p3"
    assert facts(claimed("marksman, mark has the mark of fear", game=game)) == "marksman; saw_mark p2 fear"


def test_any_jumble_of_their_words_is_read_and_can_be_told():
    chance = Random(0)
    pool = "I,me,got,has,saw,took,gave,swapped,with,and,Ann,Bob,Zoe,c1,marks,lovers,bit,fear mark,clarity,tipped,it,."
    for _ in range(600):
        game = chance.choice((VAMPIRES, ALIENS))
        text = " ".join([chance.choice(game.deck), *chance.choices(pool.split(","), k=chance.randrange(7))])
        if claim := claimed(text, game=game, how="command"):
            assert Narrator(texts(), PLAYERS).claim("p1", claim), text
