## Dawn

dawn-title = 🌅 <b>Alba</b>
dawn-dealt = Hai ricevuto <b>{ $card }</b>.
dawn-late = ⏳ Non ho avuto la tua risposta, così ho passato al posto tuo.
dawn-drawn = ⏳ Non avevi finito il turno, così l'ho finito io per te.
dawn-face-up = 💡 La tua carta è scoperta e la vedono tutti: <b>{ $card }</b>.
dawn-moved = La tua carta può essere stata scambiata a tua insaputa. Vinci o perdi con quella che hai adesso.
dawn-goal = Se è { $card }: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Ora si parla! Se vuoi, metti la tua storia sul tabellone, vera o falsa che sia.
draft-role = <b>Quale carta dirai di aver ricevuto?</b>
draft-so-far = <i>La tua storia finora:</i> { $claim }
draft-as-if = Rispondi con quello che dirai di aver fatto:
draft-face = <b>{ $place }: quale carta dirai di aver visto?</b>
draft-own-face = <b>Quale carta dirai di aver visto davanti a te?</b>
draft-met =
    { $count ->
        [0] <b>Chi dirai di aver visto?</b>
       *[other] <b>{ $who }, e chi altro?</b>
    }
draft-token-place = <b>Su quale carta va il segnalino?</b> I segnalini sono appunti di tutti, e chiunque può spostarli.
draft-token-role = <b>{ $place }: quale segnalino?</b>

## Day

day-title = ☀️ <b>Si fa giorno.</b>
day-talk = Parlate! Chi eravate, cosa avete visto, e chi è un lupo adesso? Tutti possono mentire.
day-practice = I robot racconteranno la loro storia, e qualcuno mentirà. Racconta la tua, fai domande, poi vota.
day-ready = 🗳 Vogliono votare: { $count } su { $needed } necessari.
day-clock = ⏳ Si vota: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
board-away = ha lasciato
board-role-token = 🏷 { $card }?
clash-place = ❗ { $who } non concordano sulla carta iniziale di { $place }.
clash-role = ❗ { $who } si contraddicono: il mazzo ha solo { $count } × { $card }.
clash-met = ❗ { $who } non concordano su chi si è visto di notte.
clash-alone = ❗ Quello che { $who } dice di aver visto è impossibile con questo mazzo.

## Vote

vote-title = 🗳 <b>È ora di votare!</b>
vote-how = Tocca chi deve morire. Il voto è segreto, e puoi cambiarlo finché non arriva l'ultimo.
vote-nobody = <i>Pensate che non ci siano lupi? Se ognuno vota il nome dopo il suo nell'elenco, e l'ultimo vota il primo, non muore nessuno.</i>
vote-waiting = Manca il voto di: { $who }
vote-clock = ⏳ Il tempo scade: { $time }
vote-reminder = Il tempo sta per scadere, e mi manca il tuo voto. Chi deve morire?
