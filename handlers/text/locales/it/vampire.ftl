## The Vampire box

tab-vampire = Vampiri
team-vampires = Vampiri
team-assassin = { role-assassin }
team-apprentice-assassin = { role-apprentice-assassin }
goal-vampires = Stai con i vampiri. Vinci se non muore nessun vampiro.
goal-assassin = Vinci se muore chi ha il Marchio dell'Assassino. Se non ce l'ha nessuno, stai con il villaggio.
goal-apprentice-assassin = Vinci se muore l'Assassino. Se non c'è, vinci se muore chi ha il suo Marchio; se manca anche quello, stai con il villaggio.
role-copycat = Imitatore
    .also = imitatori, imitatrice, copione
    .does = Guarda una carta del centro e prende quel ruolo.
    .ask = <b>Quale carta del centro vuoi copiare?</b>
    .dealt = Vinci con la squadra del ruolo che copi.
    .goal = La carta vale come il ruolo che ha copiato, o come Contadino se viene dal centro.
    .tip = Conosci una carta del centro. Senti se qualcun altro la dichiara.
role-vampire = Vampiro
    .also = vampiri, vampira
    .does = Scopre chi sono gli altri vampiri. Insieme mordono qualcuno, che lo diventa.
    .ask = <b>Chi vuoi mordere?</b> Decide la maggioranza.
    .tip = Tieni in vita tutti i vampiri, anche quelli morsi. Dichiara un ruolo del villaggio e il Marchio della Chiarezza.
role-master = Maestro
    .also = maestri, maestra
    .does = Morde con i vampiri. Si salva dal voto se lo vota un altro vampiro.
    .tip = Attira i voti, e fatti votare da un altro vampiro: così non ne conta nessuno.
role-count = Conte
    .also = contessa
    .does = Morde con i vampiri, poi dà il Marchio della Paura, che fa dormire qualcuno tutta la notte.
    .ask = <b>A chi va il Marchio della Paura?</b>
    .tip = La persona che hai spaventato non ha fatto nulla di notte, quindi ha poche prove per la sua storia.
role-renfield = Renfield
    .also = renfields
    .does = Aiuta i vampiri. Scopre chi sono e chi hanno morso, e prende il Marchio del Pipistrello.
    .goal = Vinci se non muore nessun vampiro, anche se muori tu. Se nessuno è un vampiro, stai con il villaggio.
    .tip = Allontana i voti dai vampiri, a costo di attirarli su di te.
role-diseased = Appestato
    .also = appestati, appestata, untore
    .does = Dà a un vicino il Marchio della Peste. Chi vota uno dei due perde.
    .ask = <b>A quale vicino va il Marchio della Peste?</b>
    .tip = Avverti il villaggio di non votare né te né il tuo vicino.
    .ballot = 🤢 Perdi se voti l'Appestato, o chi ha il Marchio della Peste.
    .catch = Chi vota l'Appestato o il suo Marchio perde.
role-cupid = Cupido
    .also = cupidi
    .does = Può dare a due persone il Marchio dell'Amore. Se una muore, muore anche l'altra.
    .ask = <b>Chi si innamora?</b> Scegli la prima persona. Anche te, se vuoi.
    .ask-next = <b>{ $first } e chi altro?</b>
    .tip = Se nella coppia c'è un mostro, votare l'altra metà li uccide entrambi.
role-instigator = Provocatore
    .also = provocatori, provocatrice, istigatore
    .does = Può dare a chiunque il Marchio del Traditore, che vince solo se muore un compagno.
    .ask = <b>A chi va il Marchio del Traditore?</b> Anche a te, se vuoi.
    .tip = Il tuo traditore vuole morto un compagno di squadra: guarda chi accusa.
role-priest = Prete
    .also = preti, sacerdote, sacerdotessa
    .does = Prende un Marchio della Chiarezza, che annulla morsi e altri Marchi, e può darne uno a qualcuno.
    .ask = <b>A chi altro va un Marchio della Chiarezza?</b>
    .tip = Hai tolto ogni morso da te e da chi hai scelto, ma una carta da vampiro resta tale.
role-assassin = Assassino
    .also = assassini, assassina, sicario
    .does = Dà a qualcuno il Marchio dell'Assassino, e vuole la morte di chi lo porta.
    .ask = <b>Chi è il tuo bersaglio?</b> Anche tu, se vuoi.
    .tip = Fai sembrare colpevole il tuo bersaglio, e non dire che carta hai.
role-apprentice-assassin = Apprendista Assassina
    .also = apprendista assassino, apprendisti assassini
    .does = Incontra l'Assassino, e lo vuole morto. Se non c'è, marchia lei un bersaglio.
    .ask = <b>Chi è il tuo bersaglio?</b> Anche tu, se vuoi.
    .tip = Fai sembrare colpevole la tua preda, e non dire che carta hai.
role-marksman = Tiratore
    .also = tiratori, tiratrice, tiratore scelto
    .does = Può guardare la carta di un'altra persona e il Marchio di una terza.
    .ask = <b>Di chi vuoi guardare la carta?</b> Poi tocca al Marchio.
    .tip = Lascia parlare prima gli altri: la carta o il Marchio che hai visto può smascherare una bugia.
ask-marksman-mark = <b>Di chi vuoi guardare il Marchio?</b>
role-pickpocket = Borseggiatore
    .also = borseggiatori, borseggiatrice, borsaiolo
    .does = Può scambiare il suo Marchio con un'altra persona, e guardare quello nuovo.
    .ask = <b>A chi vuoi prendere il Marchio?</b>
    .tip = Sai quale Marchio aveva l'altra persona, e quale ha adesso. Lei no.
role-gremlin = Gremlin
    .also = gremlins, folletto
    .does = Può scambiare le carte o i Marchi di due persone, senza guardare.
    .ask = <b>Vuoi scambiare due carte o due Marchi?</b>
    .tip = Chi crede che tu abbia spostato la sua carta o il suo Marchio potrebbe confessare.
ask-gremlin-cards = <b>A chi scambi le carte?</b> Scegli la prima persona. Anche te, se vuoi.
ask-gremlin-cards-next = <b>Con chi scambi la carta di { $first }?</b>
ask-gremlin-marks = <b>A chi scambi i Marchi?</b> Scegli la prima persona. Anche te, se vuoi.
ask-gremlin-marks-next = <b>Con chi scambi il Marchio di { $first }?</b>
warning-idle-renfield = ⚠️ In questo mazzo non ci sono vampiri, quindi Renfield non ha nessuno da aiutare.
word-cards = 🃏 Due carte
word-marks = 🔖 Due Marchi

## Marks

token-mark = Marchio
    .kinds = 🔖 <b>Marchi.</b> Ognuno ne ha uno, che gli altri non vedono. Chi lo porta legge:
    .night = 🔖 Tutti iniziano con il Marchio della Chiarezza, che non fa nulla. Alcune carte lo sostituiscono con un altro Marchio, e vedrai il tuo entro l'alba.
    .moved = I Marchi si possono scambiare: conta quello finale.
mark-clarity = Marchio della Chiarezza
    .does = Non cambia nulla.
mark-vampire = Marchio del Vampiro
    .does = Ora sei un vampiro, qualunque carta tu abbia.
mark-fear = Marchio della Paura
    .does = Chi lo ha dopo il tramonto dorme tutta la notte. Non cambia come vinci.
mark-bat = Marchio del Pipistrello
    .does = Non cambia come vinci.
mark-disease = Marchio della Peste
    .does = Chi ti vota perde. Non cambia come vinci.
mark-love = Marchio dell'Amore
    .does = Se muore uno degli innamorati, muoiono entrambi. La tua squadra non cambia.
mark-traitor = Marchio del Traditore
    .does = Se hai compagni di squadra, vinci solo se ne muore uno.
    .goal = Tradisci la tua squadra: vinci solo se muore un compagno. Senza compagni, vinci come al solito.
mark-assassin = Marchio dell'Assassino
    .does = Se muori, vince un assassino. La tua squadra non cambia.

## Facts, as in facts.ftl

you-met-vampires =
    { $count ->
        [0] 🧛 Hai cercato i vampiri, ma tra gli altri non ne hai visti.
        [one] 🧛 Hai visto che <b>{ $who }</b> è un vampiro.
       *[other] 🧛 Hai visto che <b>{ $who }</b> sono vampiri.
    }
you-met-apprentices =
    { $count ->
        [0] 🔪 Nessuna Apprendista Assassina si è svegliata.
       *[other] 🔪 Hai incontrato l'Apprendista Assassina, che vuole la tua morte: <b>{ $who }</b>.
    }
you-found-assassins =
    { $count ->
        [0] 🥷 Non hai trovato nessun Assassino.
       *[other] 🥷 Hai incontrato l'Assassino: <b>{ $who }</b>.
    }
you-found-lovers =
    { $count ->
        [0] 💘 Nessun altro ha il Marchio dell'Amore.
       *[other] 💘 Hai perso la testa per <b>{ $who }</b>.
    }
you-bit = 🦷 I vampiri hanno morso <b>{ $place }</b>, che riceve il Marchio del Vampiro.
you-saw-bite = 🦷 Hai visto i vampiri mordere <b>{ $place }</b>.
you-saw-bite-own = 🦷 I vampiri hanno morso te, ma il tuo Marchio sostituisce il morso.
you-marked = 🔖 Hai dato il { $token } a <b>{ $who }</b>.
you-marked-own =
    { $count ->
        [0] 🔖 Hai preso per te il { $token }.
       *[other] 🔖 Hai dato il { $token } a te e a <b>{ $who }</b>.
    }
you-saw-mark = 🔖 Hai visto che { $place } aveva il <b>{ $token }</b>.
you-saw-mark-own = 🔖 Hai guardato il tuo Marchio: era il <b>{ $token }</b>.
you-swapped-marks = 🔀 Hai scambiato i Marchi di <b>{ $place }</b> e <b>{ $other }</b>.
you-swapped-marks-own = 🔀 Hai scambiato il tuo Marchio con <b>{ $place }</b>.
did-met-vampires =
    { $count ->
        [0] non ha visto vampiri
        [one] ha visto un vampiro: { $who }
       *[other] ha visto i vampiri: { $who }
    }
did-met-apprentices =
    { $count ->
        [0] non ha visto Apprendiste
       *[other] ha visto l'Apprendista: { $who }
    }
did-found-assassins =
    { $count ->
        [0] non ha visto Assassini
       *[other] ha visto l'Assassino: { $who }
    }
did-found-lovers =
    { $count ->
        [0] non ha trovato l'amore
       *[other] ama { $who }
    }
did-bit = ha morso { $place }
did-saw-bite = ha visto mordere { $place }
did-saw-bite-own = ha subito il morso
did-marked = ha dato il { $token } a { $who }
did-marked-own =
    { $count ->
        [0] ha preso il { $token }
       *[other] ha condiviso il { $token } con { $who }
    }
did-saw-mark = ha visto { $place }: { $token }
did-saw-mark-own = aveva il { $token }
did-swapped-marks = ha scambiato i Marchi { $place } ⇄ { $other }
did-swapped-marks-own = ha scambiato Marchio con { $place }
all-bit = 🦷 I vampiri hanno morso <b>{ $place }</b>.
clash-mark = ❗ { $who } non concordano sul Marchio di { $place }.
draft-mark = <b>{ $place }: quale Marchio dirai di aver visto?</b>
draft-mark-own = <b>Quale Marchio dirai che avevi?</b>
draft-bitten = <b>Chi dirai che ha subito il morso?</b>

## The reveal

verdict-vampires-caught =
    { $count ->
        [one] Il villaggio ha preso un vampiro: { $monsters }.
       *[other] Il villaggio ha preso dei vampiri: { $monsters }.
    }
    .title = Vince il villaggio!
verdict-vampires-survived =
    { $count ->
        [one] { $monsters } era il vampiro, e l'ha fatta franca.
       *[other] { $monsters } erano i vampiri, e l'hanno fatta franca.
    }
    .title = Vincono i vampiri!
verdict-assassin = Il bersaglio dell'Assassino è morto.
    .title = Vince l'Assassino!
verdict-apprentice-assassin = La preda dell'Apprendista Assassina è morta.
    .title = Vince l'Apprendista Assassina!
reveal-master = 🎩 Un vampiro ha votato { $name } (Maestro), quindi nessun voto contro il Maestro conta.
reveal-heartbroken = 💔 <b>{ $name }</b> amava { $by }, e muore a sua volta.
cause-caught-vampires = è morto un vampiro
cause-survived-vampires = non è morto nessun vampiro
cause-assassin-won = il bersaglio è morto
cause-assassin-lost = il bersaglio è vivo
cause-apprentice-assassin-won = il bersaglio è morto
cause-apprentice-assassin-lost = il bersaglio è vivo
cause-traitor-won = tradimento, ed è morto un compagno di squadra
cause-traitor-lost = tradimento, e non è morto nessun compagno di squadra
cause-disease-lost = voto dato all'Appestato o al Marchio della Peste
