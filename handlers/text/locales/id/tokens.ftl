## Tokens

token-shield = perisai
    .board = 🛡 berperisai
token-face-up =
    .board = terbuka: { $card }
token-artifact = artefak
    .board = 🏺 artefak
    .kinds = 🏺 <b>Artefak.</b> Saat fajar, pemegangnya diberi tahu:
artifact-claw = Cakar
    .does = Kamu sekarang Serigala, apa pun kartumu.
artifact-brand = Cap
    .does = Kamu sekarang Warga biasa, apa pun kartumu.
artifact-cudgel = Gada
    .does = Kamu sekarang Penyamak, apa pun kartumu.
artifact-void = Hampa
    .does = Tak ada efeknya.
artifact-mask = Topeng
    .does = Tolong diam sampai voting.
