"""Indonesian has no word for "am", and people mix it with English. The lines are model-written."""

import pytest

from handlers.text.reading.talk import read_talk
from tests.handlers.text.reading.test_talk import GAME, claimed, told


@pytest.mark.parametrize(
    ("lines", "english"),
    [
        ("aku peramal|gw seer|Saya dapet Peramal nih|gue jadi peramal wkwk|peranku peramal|aku peramal ya", "seer"),
        ("aku cuma warga biasa|warga di sini|aq villager kok|kartu gw warga desa", "villager"),
        ("aku peramal, semalem liat kartu Bob, dia serigala|peramal, Bob ternyata ww", "seer, Bob is a wolf"),
        ("aku peramal, cek tengah 1 sama 2: serigala dan pengacau", "seer. center 1 and 2: wolf and tm"),
        ("aku perampok, ambil kartu Bob, dapet pengacau|awalnya aku perampok, rampok Bob, sekarang aku pengacau",
         "robbed Bob, now tm"),
        ("gw pengacau, nuker Ann dan Bob|aku tukar kartu Ann dengan Bob", "swapped Ann and Bob"),
        ("aku mason bareng Bob|aku sama Bob mason", "mason with Bob"),
        ("aku pemabuk, ambil kartu tengah kedua", "drunk, took centre 2"),
    ],
)  # fmt: skip
def test_claims(lines, english):
    assert {text: told(text, "id") for text in lines.split("|")} == dict.fromkeys(lines.split("|"), told(english))


@pytest.mark.parametrize("how", ["to us", "overheard"])
def test_what_is_no_claim(how):
    lines = (
        "aku bukan serigala|bukan aku serigalanya|kalo aku serigala gimana|masa aku serigala|emang aku serigala|"
        "kata Bob aku serigala|Bob bilang aku serigala|aku dituduh serigala|kayaknya aku serigala|aku serigala?|"
        "game kemarin aku peramal|aku peramal, becanda|aku serigala tapi boong|aku pengen jadi peramal|"
        "aku rasa Bob serigala|siapa peramal|peramal siapa nih|peramalnya Bob|Bob ngaku peramal|aku lagi di warung|"
        "aku percaya peramal|aku cari serigala|aku selalu dapet warga|aku dirampok Bob|lu kira aku serigala"
    )
    assert [text for text in lines.split("|") if claimed(text, "id", how=how)] == []


@pytest.mark.parametrize(
    ("kind", "target", "lines"),
    [
        ("ask", "p3", "Bob, apa peranmu?|bob lu dapet apa|Bob role lu apa?|Bob kamu ngapain semalam?"),
        ("ask-suspect", "", "kalian curiga siapa?|siapa serigalanya?|siapa yg bohong|vote siapa nih"),
        ("accuse", "p3", "aku curiga Bob|gw curiga sama bob|Bob serigala|kayaknya Bob boong|aku ga percaya Bob"),
        ("vouch", "p3", "aku percaya Bob|Bob jujur|Bob bukan serigala|jangan vote Bob"),
        ("plan", "p3", "vote Bob|ayo kita pilih Bob aja|gantung bob"),
    ],
)
def test_remarks(kind, target, lines):
    read = {text: read_talk(text, "p1", GAME, ("id", "en")).acts for text in lines.split("|")}
    assert [text for text, acts in read.items() if [(a.kind, a.target) for a in acts] != [(kind, target)]] == []
