## The practice menu, the ladder and the rating

command-practice = Gegen Computer spielen: Leiter und Wertung
practice-title = 🤖 <b>Übung</b>
practice-own = 🎲 <b>Dein eigenes Spiel:</b> Wähl unten die Plätze und deine Karte, das Deck mit /deck. Die Stärke gilt auch für die Leiter.
practice-seats = Plätze: { $value }
    .about = 🪑 Wie viele spielen mit, dich eingerechnet?
practice-level = Stärke: { $value }
    .about = 🤖 Wie gut sollen die Computer spielen? Gegen stärkere bringt eine gute Stimme mehr Wertung.
practice-card = Meine Karte: { $value }
    .about = 🃏 Mit welcher Karte willst du starten? Die Computer erfahren es nicht, und nachts kann sie trotzdem vertauscht werden. Mit /deck kommen andere dazu.
practice-any = Egal
practice-elsewhere = Übungsspiele gibt es in unserem privaten Chat, gegen Computer.
button-practice-menu = 🪜 Leiter, Optionen
button-ladder = 🪜 Leiter spielen: { $card }
button-own-game = 🎲 Eigenes Spiel
ladder-step = 🪜 <b>Leiter:</b> Als Nächstes kommt Stufe { $step } von { $steps }, { $card }.
ladder-how = Du startest als { $card }. Gewinne oder spiel die Rolle { $most }-mal, dann kommt die nächste.
ladder-done = 🪜 <b>Leiter:</b> Du hast jede Rolle gespielt. Stark!
rating = 📈 Übungswertung: <b>{ $rating }</b> · gewertete Spiele: { $count }
rating-none = 📈 Dein erstes Spiel bringt dir eine Wertung. Sie misst deine Stimme an dem, was du wissen konntest, ob du gewinnst oder nicht.
rating-changed = 📈 Wertung: <b>{ $rating }</b> ({ $change }), für deine Stimme. „Meine Analyse“ sagt, warum.
