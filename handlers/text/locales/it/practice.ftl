## The practice menu, the ladder and the rating

command-practice = Gioca contro i robot: percorso e punteggio
practice-title = 🤖 <b>Allenamento</b>
practice-own = 🎲 <b>A modo tuo:</b> scegli qui sotto i posti e la tua carta, e il mazzo con /deck. Il livello vale anche per il percorso.
practice-seats = Posti: { $value }
    .about = 🪑 In quanti si gioca, contando te?
practice-level = Livello: { $value }
    .about = 🤖 Quanto devono essere bravi i robot? Un buon voto contro i più forti vale più punti.
practice-card = La mia carta: { $value }
    .about = 🃏 Quale carta vuoi ricevere? I robot non lo sanno, e di notte può comunque essere scambiata. Con /deck ne aggiungi altre.
practice-any = Qualsiasi
practice-elsewhere = Gli allenamenti si fanno nella nostra chat privata, contro i robot.
button-practice-menu = 🪜 Percorso e opzioni
button-ladder = 🪜 Gioca il percorso: { $card }
button-own-game = 🎲 Gioca a modo tuo
ladder-step = 🪜 <b>Percorso:</b> ti aspetta la tappa { $step } di { $steps }, { $card }.
ladder-how = Ricevi { $card }. Vinci, o gioca { $most } volte, per passare al ruolo successivo.
ladder-done = 🪜 <b>Percorso:</b> hai giocato tutti i ruoli. Complimenti!
rating = 📈 Punteggio di allenamento: <b>{ $rating }</b> · partite valutate: { $count }
rating-none = 📈 La prima partita ti dà un punteggio. Valuta il tuo voto in base a ciò che potevi sapere, che tu vinca o perda.
rating-changed = 📈 Punteggio: <b>{ $rating }</b> ({ $change }), per il tuo voto. «La mia analisi» spiega perché.
