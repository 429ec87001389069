## Buttons

button-new-game = 🐺 Nuova partita
button-join = ✋ Entra
button-leave = Esci
button-start = 🌙 Inizia
button-deck = 🃏 Cambia mazzo
button-build-privately = ⚡ In privato si fa prima
button-add-computer = 🤖 Aggiungi robot
button-drop-computer = Togline uno
button-my-night = 🌙 La mia notte
button-to-claim = ✍️ Crea una storia
button-more-time = ⏳ Più tempo
button-vote-now = 🗳 Votiamo
button-again = 🔁 Un'altra!
button-review = 🔍 La mia analisi
button-back-to-group = ↩️ Torna al gruppo
button-to-game = ✋ Alla partita
button-rules = 📖 Come si gioca
button-practise = 🤖 Allenati
button-add-to-group = ➕ Aggiungimi a un gruppo
button-open-chat = Apri la chat
button-forget = Sì, dimenticami
button-my-stats = 📊 I miei numeri
button-done = ✅ Fatto
button-fit = 🪄 Sistemalo tu
button-random = 🎲 A caso: base
button-random-all = 🎲 A caso: tutti
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Non fare nulla
word-luck = 🎲 Scegli tu
word-next = Al posto dopo
word-previous = Al posto prima
word-claim = 💬 Dichiara
word-token = 🏷 Metti segnalino
word-truth = 😇 La verità: { $card }
word-only = Solo la carta
word-clear = 🗑 Ritira
word-back = ‹ Indietro
word-nobody-else = Nessun altro
