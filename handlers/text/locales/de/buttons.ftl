## Buttons. Two share a row on a phone, so about 18 characters fit.

button-new-game = 🐺 Neues Spiel
button-join = ✋ Mitspielen
button-leave = Aussteigen
button-start = 🌙 Austeilen
button-deck = 🃏 Deck ändern
button-build-privately = ⚡ Schneller im privaten Chat
button-add-computer = 🤖 Computer dazu
button-drop-computer = Einer weniger
button-my-night = 🌙 Meine Nacht
button-to-claim = ✍️ Aussage bauen
button-more-time = ⏳ Mehr Zeit
button-vote-now = 🗳 Jetzt abstimmen
button-again = 🔁 Noch ein Spiel
button-review = 🔍 Meine Analyse
button-back-to-group = ↩️ Zur Gruppe
button-to-game = ✋ Zum Spiel
button-rules = 📖 So geht’s
button-practise = 🤖 Übungsspiel
button-add-to-group = ➕ In eine Gruppe holen
button-open-chat = Unseren Chat öffnen
button-forget = Ja, vergiss mich
button-my-stats = 📊 Meine Statistik
button-done = ✅ Fertig
button-fit = 🪄 Passend machen
button-random = 🎲 Zufall: Basis
button-random-all = 🎲 Zufall: alle
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Nichts tun
word-luck = 🎲 Wähl für mich
word-next = Einen Platz vor
word-previous = Einen Platz zurück
word-claim = 💬 Aussage machen
word-token = 🏷 Marker legen
word-truth = 😇 Die Wahrheit: { $card }
word-only = Nur die Karte nennen
word-clear = 🗑 Zurücknehmen
word-back = ‹ Zurück
word-nobody-else = Sonst niemand
