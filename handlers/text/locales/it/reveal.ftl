## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Il villaggio ha preso un lupo: { $monsters }.
       *[other] Il villaggio ha preso dei lupi: { $monsters }.
    }
    .title = Vince il villaggio!
verdict-wolf-and-tanner-died = Il villaggio ha preso un lupo, ed è morto anche il Conciatore, che non aspettava altro.
    .title = Vincono il villaggio e il Conciatore!
verdict-no-wolves-no-deaths = Nessuno era un lupo, e avete lasciato vivere tutti.
    .title = Vince il villaggio!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } era il lupo, e l'ha fatta franca.
       *[other] { $monsters } erano i lupi, e l'hanno fatta franca.
    }
    .title = Vincono i lupi!
verdict-tanner-died = Il Conciatore voleva morire, e ci è riuscito. Così batte il villaggio e gli eventuali lupi.
    .title = Vince il Conciatore!
verdict-tanner-and-minion = Il Conciatore voleva morire e, senza lupi in gioco, all'aiutante dei lupi va bene qualsiasi morte.
    .title = Vincono il Conciatore e l'aiutante dei lupi!
verdict-minion-alone = Nessuno era un lupo, e l'aiutante dei lupi ha fatto morire qualcuno.
    .title = Vince l'aiutante dei lupi!
verdict-no-village = Avrebbe vinto il villaggio, ma alla fine nessuno stava dalla sua parte.
    .title = Nessuna squadra vince.
verdict-nobody = Nessuno era un lupo, quindi il villaggio poteva vincere solo senza morti.
    .title = Nessuna squadra vince.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Voti</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Nessun voto da: { $who }
reveal-turned = 🩸 Un lupo ha votato { $name } (Maledetto), che diventa Lupo Mannaro.
reveal-prince = 👑 I voti contro { $name } (Principe) non contano.
reveal-guarded = 💪 La Guardia del Corpo ha protetto { $name }, quindi quei voti non contano.
reveal-dead =
    { $count ->
        [one] ☠️ Muore <b>{ $who }</b>.
       *[other] ☠️ Parità: muoiono <b>{ $who }</b>.
    }
reveal-nobody-died = 🕊 Nessuno ha due voti validi, quindi non muore nessuno.
reveal-shot = 🏹 { $by } (Cacciatore) porta con sé <b>{ $name }</b>.
reveal-cards = 🃏 <b>Carte</b>, tramonto → alba
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (come { $role })
reveal-night = 🌙 <b>Cos'è successo di notte</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Non si è mosso nessuno.
reveal-claims = 💬 <b>Dichiarazioni</b>
reveal-claim-true = ✅ { $name } ha detto la verità: { $claim }
reveal-claim-false = 🤥 { $name } ha mentito: { $claim }
reveal-claim-false-night = 🤥 { $name } ha detto la carta giusta, ma ha mentito sulla notte: { $claim }
reveal-hunches = 🎯 <b>Pronostici</b>
reveal-hunch = { $name } ha detto { $guess }
reveal-reasons = 🤖 <b>Perché hanno votato così</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 E le carte…
reveal-private-title = 🌅 <b>Il risultato</b>
reveal-you-won = 🏆 <b>Hai vinto!</b>
reveal-you-lost = 🍂 <b>Stavolta hai perso.</b>
reveal-you-voted-out = ☠️ Il voto ha eliminato te.
reveal-you-taken = ☠️ { $by } muore, e ti porta con sé.
reveal-privately = Non posso più scrivere nel gruppo, quindi ti dico qui com'è finita.
record-caption = 📜 Questa partita in un file, da conservare o da rivivere con <code>onuw replay</code>.
ended-title = 🛑 <b>Partita finita</b>
ended-cancelled = 🛑 La partita è stata annullata. /startgame ne apre un'altra.
ended-expired = 💤 Nessuno ha iniziato la partita, così ho messo via le carte. /startgame ne apre un'altra.
ended-deserted = 🍂 Se ne sono andati tutti, quindi la partita è finita. /startgame ne apre un'altra.
ended-unheard = 📡 Per circa un giorno non ho potuto sentire nessuno, quindi la partita finisce senza verdetto. Scusate! /startgame ne apre un'altra.
ended-silenced = Non posso scrivere nel gruppo, quindi ho dovuto fermare la partita. Un admin può controllare che io ne faccia parte, che possa inviare messaggi e che il topic sia aperto.

## The picture

picture-title = La notte, carta per carta
picture-dealt = Tramonto
picture-dawn = Alba
picture-votes = voti di
picture-centre = Centro
picture-look = guarda
picture-swap = scambia
picture-met = incontra
picture-dead = muore
picture-won = vince
