## Tokens: their name in the picture, .board beside a seat, and .kinds above the list of their kinds.

token-shield = Schild
    .board = 🛡 geschützt
token-face-up =
    .board = offen: { $card }
token-artifact = Artefakt
    .board = 🏺 Artefakt
    .kinds = 🏺 <b>Artefakte.</b> Wer eins hat, erfährt am Morgen:
artifact-claw = Klaue
    .does = Du bist jetzt ein Werwolf, egal mit welcher Karte.
artifact-brand = Brandmal
    .does = Du bist jetzt ein einfacher Dorfbewohner, egal mit welcher Karte.
artifact-cudgel = Knüppel
    .does = Du bist jetzt Gerber, egal mit welcher Karte.
artifact-void = Leere
    .does = Es bewirkt nichts.
artifact-mask = Maske
    .does = Bitte schweig bis zur Abstimmung.
