## Tokens: their name in the picture, .board beside a seat, and .kinds above the list of their kinds

token-shield = escudo
    .board = 🛡 com escudo
token-face-up =
    .board = à mostra: { $card }
token-artifact = artefato
    .board = 🏺 artefato
    .kinds = 🏺 <b>Artefatos.</b> Ao amanhecer, quem tiver um fica sabendo:
artifact-claw = Garra
    .does = Agora você é Lobisomem, seja qual for sua carta.
artifact-brand = Selo
    .does = Agora você é um simples Aldeão, seja qual for sua carta.
artifact-cudgel = Porrete
    .does = Agora você é Curtidor, seja qual for sua carta.
artifact-void = Vazio
    .does = Não faz nada.
artifact-mask = Máscara
    .does = Por favor, fique em silêncio até a votação.
