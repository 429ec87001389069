"""Word order, accents and missing subjects, in the languages that have them. The lines are model-written."""

import unicodedata

import pytest

from handlers.text.reading.talk import read_talk
from tests.handlers.text.reading.test_talk import GAME, claimed, told


@pytest.mark.parametrize(
    ("language", "lines", "english"),
    [
        ("de", "Ich habe Ann und Bob vertauscht|hab die Karten von Ann und Bob getauscht", "swapped Ann and Bob"),
        ("de", "Ich habe Bob beraubt|hab von Bob geklaut|ich habe die Karte von Bob genommen", "robbed Bob"),
        ("de", "Ich bin Seherin, nicht der Wolf|ich bin Seherin nicht Wolf|war Seherin|ich hatte Seherin", "seer"),
        ("de", "ich bin nicht der Wolf, ich bin Seherin|Ich bin Seherin, Bob nicht", "seer"),
        ("de", "Ich bin Seherin, Bob ist ein Wolf|Seherin, habe Bob angesehen, er ist Wolf", "seer, Bob is a wolf"),
        ("pt", "sou a vidente|eu era vidente|e eu sou vidente|e eu era a vidente|é, sou vidente", "seer"),
        ("pt", "sou lobo não, sou vidente|não, sou vidente|sou vidente, não lobo|sou vidente não sou ladrão", "seer"),
        ("pt", "sou vidente e o Bob é lobo|sou vidente, Bob e lobo|vidente, vi o Bob e ele é lobo|"
         "sou vidente, olhei o Bob e é lobo|sou vidente, olhei o Bob e era lobo", "seer, Bob is a wolf"),
        ("pt", "troquei a Ann e o Bob|sou encrenqueira e troquei Ann e Bob", "swapped Ann and Bob"),
        ("pt", "roubei o Bob e agora sou encrenqueira|era o ladrão, roubei o Bob e virei encrenqueira",
         "robbed Bob, now tm"),
        ("pt", "vidente, vi centro 1 e 2: lobo e encrenqueira", "seer. center 1 and 2: wolf and tm"),
        ("pt", "eu e o Bob somos maçons|sou maçom com o Bob|o Bob e eu somos maçons", "mason with Bob"),
        ("it", "sono il veggente|ero veggente|e io sono il veggente", "seer"),
        ("it", "sono il veggente e Bob è un lupo|sono veggente, Bob e' lupo|veggente, ho visto Bob ed è lupo|"
         "sono il veggente, ho guardato Bob ed era un lupo", "seer, Bob is a wolf"),
        ("it", "ho scambiato Ann e Bob|sono piantagrane e ho scambiato Ann e Bob", "swapped Ann and Bob"),
        ("it", "ho rubato a Bob e ora sono piantagrane|ho rubato a Bob ed era piantagrane", "robbed Bob, now tm"),
        ("it", "veggente, ho visto il centro 1 e il centro 2: lupo e piantagrane", "seer. center 1 and 2: wolf and tm"),
        ("fr", "je suis la voyante|j'étais voyante|étais voyante", "seer"),
        ("fr", "j'ai échangé Ann et Bob|j'ai echange Ann et Bob", "swapped Ann and Bob"),
        ("en", "was the seer", "seer"),
    ],
)  # fmt: skip
def test_claims(language, lines, english):
    assert {text: told(text, language) for text in lines.split("|")} == dict.fromkeys(lines.split("|"), told(english))


@pytest.mark.parametrize("how", ["to us", "overheard"])
@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("de", "Bob robbed|Bob robbed 🙂|Ann and Bob swapped…|Bob hat Ann beraubt|Bob hat mich beraubt|"
         "Bob beraubt mich|von Bob beraubt|ich wurde von Bob beraubt|Ann und Bob haben getauscht|"
         "Bob hat Ann und Dan vertauscht|ich habe Bob nicht beraubt|ich habe Ann und Bob nicht vertauscht|"
         "ich habe nicht Bob beraubt|ich beraubte Bob nicht|ich bin der Wolf nicht|ich bin Seherin gar nicht|"
         "Seherin bin ich nicht|ich bin nicht die Seherin|ich hätte Seherin|ich hätte Bob beraubt|"
         "ich habe nicht Ann und Bob vertauscht|ich habe Bob nie beraubt|hast du Bob beraubt|ich bin Seherin, nicht?"),
        ("de", "wenn ich Wolf nicht bin, bin ich Seherin|ich bin Seherin, Spaß ich traue Bob heute so gut nicht"),
        ("fa", "Bob robbed 🙂|من گرگ نیستم|من پیشگو نبودم"),
        ("pt", "é o ladrão|É O LADRÃO|é ladrão|e o ladrao|é a vidente|e vidente|era o ladrão|era vidente|foi o ladrão|"
         "sou lobo não|sou lobo, não|sou vidente n|não sou lobo não|sou lobo não véio|sou lobo não Bob|vidente não|"
         "sou lobo não, sou do bem|sou lobo coisa nenhuma|roubei o Bob não|"
         "não roubei o Bob|troquei Ann e Bob não|não troquei Ann e Bob|"
         "eu não sou a vidente|eu não era o ladrão|não era o ladrão|Bob é o ladrão|o ladrão é o Bob|não vidente"),
        ("it", "è ladro|È il ladro|e' ladro|e il ladro|è veggente|era il ladro|sono lupo un corno|sono mica il lupo|"
         "non sono il veggente|Bob è il ladro|il ladro è Bob"),
        ("fr", "c'est le voleur|c'était le voleur|je suis pas la voyante|je suis voyante pas du tout"),
        ("es", "era el ladrón|es el ladrón|soy lobo para nada"),
        ("ru", "оказался провидец|я провидец, ничуть"),
        ("zh", "原来是预言家|我才不是预言家"),
        ("id", "aku sama sekali bukan peramal"),
        ("en", "turned out to be the robber|I'm not at all the seer"),
    ],
)  # fmt: skip
def test_what_is_no_claim(language, lines, how):
    assert [text for text in lines.split("|") if claimed(text, language, how=how)] == []


@pytest.mark.parametrize(
    ("language", "kind", "lines"),
    [
        ("de", "accuse", "ich traue Bob nicht|Bob traue ich nicht|ich glaube Bob kein Wort|ich traue Bob gar nicht|"
         "ich traue Bob nicht mehr|Bob ist nicht die Seherin|ich verdächtige Bob|Bob lügt"),
        ("de", "vouch", "ich traue Bob|Bob lügt nicht|wählt Bob nicht|Bob nicht wählen|ich verdächtige Bob nicht|"
         "Bob ist nicht der Wolf|Bob hat nicht gelogen|Bob ist doch nicht verdächtig"),
        ("de", "plan", "Bob rauswählen|wählt Bob|lasst uns Bob lynchen"),
        ("de", None, "nicht Bob ist der Wolf|ich traue Bob heute wirklich absolut nicht|es ist Bob nicht|Bob vote|"
         "ich traue Bob nicht besonders|ich glaube nicht, dass Bob der Wolf ist|Bob verdächtigt mich"),
        ("pt", "accuse", "é o Bob|É o Bob!|acho que é o Bob|Bob é lobo|Bob e lobo|o lobo é o Bob|não confio no Bob|"
         "confio no Bob não|não confio no Bob não|não acredito no Bob|Bob é lobo não confio nele"),
        ("pt", "vouch", "Bob não é lobo|Bob é lobo não|Bob não é lobo não|não votem no Bob|Bob não mentiu"),
        ("pt", None, "e o Bob|não é o Bob|é o Bob não|a vidente é o Bob|é o Bob que sabe|não vou votar no Bob"),
        ("it", "accuse", "è Bob|secondo me è Bob|Bob è un lupo|Bob e' il lupo|il lupo è Bob|non mi fido di Bob"),
        ("it", "vouch", "Bob non è un lupo|mi fido di Bob|Bob è innocente"),
        ("it", None, "e Bob|c'è Bob|non è Bob|il veggente è Bob"),
        ("fr", "accuse", "c'est Bob"),
        ("fa", "vouch", "Bob گرگ نیست"),
        ("en", None, "is Bob here"),
    ],
)  # fmt: skip
def test_remarks_about_bob(language, kind, lines):
    read = {text: read_talk(text, "p1", GAME, (language, "en")).acts for text in lines.split("|")}
    meant = [(kind, "p3")] if kind else []
    assert [text for text, acts in read.items() if [(act.kind, act.target) for act in acts] != meant] == []


def test_a_late_denial_covers_each_name():
    acts = read_talk("ich traue Ann und Bob nicht", "p1", GAME, ("de", "en")).acts
    assert [(act.kind, act.target) for act in acts] == [("accuse", "p2"), ("accuse", "p3")]


def test_an_accent_counts_however_the_keyboard_encodes_it():
    acts = read_talk(unicodedata.normalize("NFD", "É o Bob"), "p1", GAME, ("pt", "en")).acts
    assert [(act.kind, act.target) for act in acts] == [("accuse", "p3")]


@pytest.mark.parametrize(("language", "text"), [("pt", "era o ladrão"), ("es", "era el ladrón")])
def test_a_was_that_may_be_anyones_is_asked_about_unless_it_comes_with_the_command(language, text):
    assert read_talk(text, "p1", GAME, (language, "en")).question.reason == "claim-unclear"
    assert claimed(text, language, how="command").role == "robber"
