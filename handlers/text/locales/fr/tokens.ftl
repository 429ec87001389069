## Tokens: their name in the picture, .board beside a seat, and .kinds above the list of their kinds.

token-shield = bouclier
    .board = 🛡 bouclier
token-face-up =
    .board = carte visible : { $card }
token-artifact = artefact
    .board = 🏺 artefact
    .kinds = 🏺 <b>Artefacts.</b> À l’aube, qui en a un apprend ceci :
artifact-claw = Griffe
    .does = Tu es désormais un Loup-garou, quelle que soit ta carte.
artifact-brand = Sceau
    .does = Tu es désormais simple Villageois, quelle que soit ta carte.
artifact-cudgel = Gourdin
    .does = Tu es désormais Tanneur, quelle que soit ta carte.
artifact-void = Néant
    .does = Il n’a aucun effet.
artifact-mask = Masque
    .does = Merci de garder le silence jusqu’au vote.
