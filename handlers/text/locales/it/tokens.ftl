## Tokens: their name in the picture, .board beside a seat, and .kinds above the list of their kinds

token-shield = scudo
    .board = 🛡 con scudo
token-face-up =
    .board = scoperta: { $card }
token-artifact = artefatto
    .board = 🏺 artefatto
    .kinds = 🏺 <b>Artefatti.</b> All'alba, chi ne ha uno legge:
artifact-claw = Artiglio
    .does = Ora sei un Lupo Mannaro, qualunque carta tu abbia.
artifact-brand = Sigillo
    .does = Ora sei un semplice Contadino, qualunque carta tu abbia.
artifact-cudgel = Randello
    .does = Ora sei un Conciatore, qualunque carta tu abbia.
artifact-void = Vuoto
    .does = Non fa nulla.
artifact-mask = Maschera
    .does = Per favore, resta in silenzio fino al voto.
