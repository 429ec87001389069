## Deck

deck = <b>Deck</b> ({ $count }): { $cards }
deck-fourth = Eine zusätzliche Karte { $card } liegt anfangs auf Mitte 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } Karten: passt für { $players } Leute.
deck-or-players = So, wie es ist, passt es für { $players } Leute.
deck-adapted = <i>Euer Deck, an die Größe der Runde angepasst.</i>
warning-no-monster = ⚠️ In diesem Deck ist kein Wolf.
warning-idle-insomniac = ⚠️ Niemand bewegt eure Karten, also erfährt die Schlaflose nichts.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>Für deine Übungsspiele in diesem Chat.</i>
builder-for-now = <i>Bis mehr Leute mitspielen, teile ich nur diese aus:</i>
builder-how =
    Tipp Karten an, um sie hinzuzufügen oder zu entfernen, oder schreib: <code>/deck 2 Wölfe, Seherin, Räuber, Doppelgänger, Gerber</code>
    Oder ändere es: <code>/deck +Gerber -Räuber</code>
builder-balance = <b>Wer gewinnt</b>, wenn { $players } Computer spielen
builder-rates = { $name }: { $rates }
builder-rate = { $team } ≈{ $percent } %
tab-open = • { $tab }
tab-base = Basis
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Vorlagen
preset-custom = Eigenes Deck
preset-random = Zufall
preset-starter = Einstieg
preset-mischief = Schabernack
preset-masquerade = Maskenball
preset-dark-pack = Dunkles Rudel
preset-bad-dreams = Albträume
preset-watchers = Wachsame Augen
preset-investigation = Spurensuche
preset-bedlam = Tollhaus
preset-first-bite = Erster Biss
preset-first-contact = Erstkontakt
preset-epic-battle = Epische Schlacht
deck-joining-words = und, mit, sowie, dazu, der, die, das, den, dem, karte, karten, mal
deck-number-words = ein, eine, einen, einem, eins, einmal; zwei, zwo, beide, zweimal; drei, dreimal; vier; fünf, fuenf; sechs; sieben; acht; neun; zehn; elf; zwölf, zwoelf; dreizehn; vierzehn; fünfzehn
deck-all-words = alle, alles

## What is wrong with a deck

refusal-deck-short =
    { $gap ->
        [one] Nimm eine Karte dazu: { $players } Leute brauchen je eine, und drei kommen in die Mitte.
       *[other] Nimm { $gap } Karten dazu: { $players } Leute brauchen je eine, und drei kommen in die Mitte.
    }
refusal-deck-long =
    { $gap ->
        [one] Nimm eine Karte raus: { $players } Leute brauchen je eine, und drei kommen in die Mitte.
       *[other] Nimm { $gap } Karten raus: { $players } Leute brauchen je eine, und drei kommen in die Mitte.
    }
refusal-deck-too-many = { $role }: Mehr als { $most } pro Deck geht nicht. Nimm den Rest raus.
refusal-deck-pair = { $role } gibt es nur als Paar. Nimm zwei oder keine.
refusal-deck-too-large = Ein Deck hat höchstens { $most } Karten. Nimm { $extra } raus.
refusal-deck-text-word = Eine Rolle namens „{ $word }“ kenne ich nicht. Die Liste bekommst du mit <code>/roles alle</code>
refusal-deck-text-count = Ich weiß nicht, zu welcher Rolle die { $count } gehört. Schreib es so: 2 Wölfe, Seherin, Räuber.
refusal-deck-text-empty = Da finde ich keine Rollen. Schreib sie so: 2 Wölfe, Seherin, Räuber.
refusal-deck-text-long = Das sind über { $most } Zeichen. Schreib es so: 2 Wölfe, Seherin, Räuber.
