## The Alien box and the last bonus pack

tab-alien = Alieni
team-aliens = Alieni
team-synthetic-alien = { role-synthetic-alien }
team-groob = { role-groob }
team-zerb = { role-zerb }
team-leader = { role-leader }
team-blob = { role-blob }
team-mortician = { role-mortician }
goal-aliens = Stai con gli alieni. Vinci se non muore nessun alieno.
goal-synthetic-alien = Vinci solo se muori.
goal-blob = Vinci se non muore nessuno del Blob: tu e alcuni posti accanto a te, che indico al calar della notte.
goal-mortician = Vinci se muore un tuo vicino: chi viene subito prima o subito dopo di te nell'elenco.
role-oracle = Oracolo
    .also = oracoli
    .does = Risponde a una domanda, e all'alba lo sentono tutti. Senza Oracolo, invento io.
    .tip = Tutti hanno sentito la tua risposta, ma solo tu sai che veniva da un vero Oracolo.
ask-oracle-join-wolves = <b>Vuoi unirti ai lupi?</b> All'alba tutti sentiranno la risposta.
ask-oracle-join-vampires = <b>Vuoi unirti ai vampiri?</b> All'alba tutti sentiranno la risposta.
ask-oracle-join-aliens = <b>Vuoi unirti agli alieni?</b> All'alba tutti sentiranno la risposta.
ask-oracle-parity = <b>Dirai che il tuo posto è pari o dispari?</b> È il numero { $number }, e puoi mentire.
ask-oracle-swap = <b>Vuoi scambiare la tua carta con una del centro, senza vederla?</b>
ask-oracle-centre = <b>Quale carta del centro vuoi guardare?</b>
word-yes = Sì
word-no = No
word-even = Pari
word-odd = Dispari
role-alien = Alieno
    .also = alieni, aliena, extraterrestre
    .does = Scopre chi sono gli altri alieni. Cosa fanno poi cambia a ogni partita.
    .tip = Scegli un ruolo del villaggio da dichiarare. Se nessun altro lo dichiara, forse è al centro.
ask-alien-look = <b>Di chi vuoi guardare la carta?</b>
ask-alien-recruit = <b>Chi vuoi reclutare?</b> Decide la maggioranza.
role-synthetic-alien = Alieno Sintetico
    .also = alieni sintetici, aliena sintetica, sintetico
    .does = Si sveglia con gli alieni, ma non è uno di loro, e vuole farsi eliminare.
    .tip = Fai l'alieno con una storia che non regge. Quelli veri proveranno a salvarti.
    .ballot = 🦾 Se muore l'Alieno Sintetico, nessuna squadra vince.
    .catch = Se muore il Sintetico, nessuna squadra vince.
role-cow = Mucca
    .also = mucche, vacca
    .does = Scopre se un alieno si è svegliato in un posto accanto.
    .tip = Quello che hai sentito punta a due persone, o parla a favore di entrambe.
role-groob = Groob
    .also = groobs
    .does = Alieno che conosce anche Zerb. Se giocano entrambi, ognuno vuole morto l'altro.
    .goal = Vinci se non muore nessun alieno. Ma se qualcuno è Zerb, vinci solo se Zerb muore e tu no.
    .tip = Se hai visto Zerb, fallo scoprire senza farti scoprire.
role-zerb = Zerb
    .also = zerbs
    .does = Alieno che conosce anche Groob. Se giocano entrambi, ognuno vuole morto l'altro.
    .goal = Vinci se non muore nessun alieno. Ma se qualcuno è Groob, vinci solo se Groob muore e tu no.
    .tip = Se hai visto Groob, fallo scoprire senza farti scoprire.
role-body-snatcher = Ultracorpo
    .also = ultracorpi, rubacorpi
    .does = Si sveglia con gli alieni, poi scambia la carta con qualcuno. Ora sono aliene entrambe.
    .ask = <b>A chi vuoi prendere la carta?</b>
    .tip = Dichiara la carta che hai preso. Chi l'aveva ora è un alieno e non lo sa.
role-leader = Leader
    .also = capo
    .does = Scopre chi sono gli alieni. Se tutti loro votano il Leader, vincono loro.
    .goal = Stai con il villaggio, che perde se tutti gli alieni votano te. Se tra i giocatori ci sono sia Groob sia Zerb, vinci solo se vivono entrambi.
    .tip = Porta i voti su un alieno senza far capire chi sei.
    .ballot = 🎖 Se tutti gli alieni votano il Leader, vincono loro e il villaggio perde.
    .catch = Se ogni alieno vota il Leader, vincono loro.
role-nostradamus = Nostradamus
    .also = nostradamo
    .does = Può guardare fino a tre carte altrui ed entra nella squadra dell'ultima, annunciata all'alba.
    .ask = <b>Di chi vuoi guardare la carta?</b>
    .ask-next = <b>Ne guardi un'altra?</b> Entri nella squadra dell'ultima che vedi.
    .goal = Vinci se sopravvivi e vince la squadra annunciata all'alba per Nostradamus.
    .tip = Tutti sanno in che squadra è la tua carta. Prima di tutto, sopravvivi.
role-psychic = Medium
    .also = mediums
    .does = Può guardare una carta. Le opzioni cambiano a ogni partita.
    .tip = Lascia parlare prima gli altri: quello che hai visto può smascherare una bugia.
ask-psychic-neighbour = <b>Di quale vicino vuoi guardare la carta?</b>
ask-psychic-even = <b>Di chi vuoi guardare la carta?</b> Scegli un posto pari.
ask-psychic-odd = <b>Di chi vuoi guardare la carta?</b> Scegli un posto dispari.
ask-psychic-centre = <b>Quale carta del centro vuoi guardare?</b>
role-rascal = Monello
    .also = monelli, monella, birbante
    .does = Sposta le carte come un altro ruolo, che cambia a ogni partita.
    .tip = Chi crede che tu abbia spostato la sua carta potrebbe confessare.
role-exposer = Paparazzo
    .also = paparazzi, paparazza
    .does = Può girare per tutti delle carte del centro. Il numero cambia a ogni partita.
    .tip = Le carte scoperte al centro confermano la tua storia e lasciano meno scelta a chi mente.
ask-exposer-1 = <b>Quale carta del centro vuoi scoprire?</b>
ask-exposer-2 = <b>Quali due carte del centro vuoi scoprire?</b> Scegli la prima.
ask-exposer-2-next = <b>{ $first } e quale altra carta del centro?</b>
ask-exposer-3 = <b>Vuoi scoprire tre carte del centro?</b> Sceglile una alla volta.
ask-exposer-3-next = <b>{ $first }, e poi quale carta del centro?</b>
role-empath = Sensitiva
    .also = sensitivo, empatica, empatico
    .does = Ognuno può indicare di chi si fida meno, e la Sensitiva vede chi indica chi.
    .ask = <b>Di chi ti fidi meno?</b> Lo chiedo a tutti, e lo vede solo la Sensitiva.
    .tip = Di' a ognuno chi ha indicato, e sapranno che sei la Sensitiva.
role-mortician = Becchino
    .also = becchini, becchina
    .does = Vuole la morte di un vicino, e in certe partite vede le carte dei vicini.
    .ask = <b>Di quale vicino vuoi guardare la carta?</b>
    .tip = Fai sembrare colpevole uno dei tuoi vicini, qualunque cosa sia.
role-blob = Blob
    .also = melma
    .does = Dorme. Ingloba alcuni posti accanto a sé, e li vuole tutti vivi.
    .tip = Difendi tutti quelli del Blob, qualunque cosa siano.
warning-idle-cow = ⚠️ In questo mazzo non ci sono alieni, quindi la Mucca non ha niente da scoprire.
warning-idle-leader = ⚠️ In questo mazzo non ci sono alieni, quindi il Leader non ha niente da scoprire.
ask-as = Come { $card }: { $question }

## The script, which all are shown

script-oracle =
    { $first ->
        [join_wolves] 🧿 L'Oracolo decide se unirsi ai lupi.
        [join_vampires] 🧿 L'Oracolo decide se unirsi ai vampiri.
        [join_aliens] 🧿 L'Oracolo decide se unirsi agli alieni.
        [parity] 🧿 L'Oracolo dice se il suo posto è pari o dispari, e può mentire.
        [swap] 🧿 L'Oracolo può scambiare la sua carta con il centro, senza guardare.
       *[centre] 🧿 L'Oracolo può guardare una carta del centro.
    }
script-aliens =
    { $first ->
        [look] 👽 Ogni alieno può guardare la carta di un'altra persona.
        [show] 👽 Gli alieni si mostrano le carte a vicenda.
        [next] 👽 La carta di ogni alieno passa all'alieno successivo, che la vede.
        [previous] 👽 La carta di ogni alieno passa all'alieno precedente, che la vede.
        [recruit] 👽 Gli alieni reclutano qualcuno, che lo scopre all'alba e diventa un alieno, qualunque carta abbia.
       *[stare] 👽 Gli alieni scoprono solo chi sono gli altri.
    }
script-psychic =
    { $first ->
        [neighbour] 🧠 Il Medium può guardare la carta di un vicino.
        [even] 🧠 Il Medium può guardare la carta di un posto pari.
        [odd] 🧠 Il Medium può guardare la carta di un posto dispari.
       *[centre] 🧠 Il Medium può guardare una carta del centro.
    }
script-rascal =
    { $first ->
        [robber] 😜 Il Monello può scambiare la sua carta con qualcuno e guardare quella nuova.
        [witch] 😜 Il Monello può guardare una carta del centro, e poi deve scambiarla con quella di un giocatore qualsiasi.
        [village_idiot] 😜 Il Monello può far scorrere di un posto le carte di tutti gli altri.
        [drunk] 😜 Il Monello scambia la sua carta con il centro, senza guardare.
       *[troublemaker] 😜 Il Monello può scambiare le carte di altre due persone, senza guardarle.
    }
script-exposer =
    { $first ->
        [one] 📸 Il Paparazzo può scoprire { $first } carta del centro.
       *[other] 📸 Il Paparazzo può scoprire { $first } carte del centro.
    }
script-mortician =
    { $first ->
        [one] ⚰ Il Becchino può guardare la carta di un vicino.
        [both] ⚰ Il Becchino vede le carte di entrambi i vicini.
       *[none] ⚰ Il Becchino non vede nessuna carta.
    }
script-blob = 🦠 Il Blob è chi ha quella carta alla fine, più i posti più vicini attorno al tavolo: { $first } prima e { $last } dopo.
    .goal = Vinci se non muore nessuno del Blob: tu e i posti più vicini attorno al tavolo, { $first } prima di te e { $last } dopo.
script-ripple =
    { $first ->
        [silence] 🌊 Anomalia: { $place } deve restare in silenzio fino al voto.
        [two_votes] 🌊 Anomalia: il voto di { $place } vale doppio.
        [seer] 🌊 Anomalia: a fine notte, { $place } può guardare la carta di un'altra persona o due del centro.
        [robber] 🌊 Anomalia: a fine notte, { $place } può scambiare la sua carta con qualcuno e guardare quella nuova.
        [troublemaker] 🌊 Anomalia: a fine notte, { $place } può scambiare le carte di altre due persone.
        [insomniac] 🌊 Anomalia: a fine notte, { $place } vede la propria carta.
       *[short_day] 🌊 Anomalia: il giorno dura solo un quinto del solito.
    }
board-silent = 🤐 in silenzio
refusal-silent = Oggi un'anomalia ti costringe al silenzio. Puoi comunque votare.
setting-ripples = Anomalie
    .about = Se è attivo, una partita su tre con una carta aliena ha un imprevisto, come un giorno breve o un voto che vale doppio. Lo dico a tutti al calar della notte.

## What all are told at dawn

announced-oracle =
    { $first ->
        [parity]
            { $said ->
                [even] 🧿 L'Oracolo dice di avere un posto <b>pari</b>.
               *[odd] 🧿 L'Oracolo dice di avere un posto <b>dispari</b>.
            }
        [swap]
            { $said ->
                [yes] 🧿 L'Oracolo ha scambiato con il centro? La risposta è <b>sì</b>.
               *[no] 🧿 L'Oracolo ha scambiato con il centro? La risposta è <b>no</b>.
            }
        [centre]
            { $said ->
                [yes] 🧿 L'Oracolo ha guardato una carta del centro? La risposta è <b>sì</b>.
               *[no] 🧿 L'Oracolo ha guardato una carta del centro? La risposta è <b>no</b>.
            }
        [join_wolves]
            { $said ->
                [yes] 🧿 L'Oracolo ha detto <b>sì</b> ai lupi: ora quella carta è un Lupo Mannaro.
               *[no] 🧿 L'Oracolo ha detto <b>no</b> ai lupi.
            }
        [join_vampires]
            { $said ->
                [yes] 🧿 L'Oracolo ha detto <b>sì</b> ai vampiri: ora quella carta è un Vampiro.
               *[no] 🧿 L'Oracolo ha detto <b>no</b> ai vampiri.
            }
       *[join_aliens]
            { $said ->
                [yes] 🧿 L'Oracolo ha detto <b>sì</b> agli alieni: ora quella carta è un Alieno.
               *[no] 🧿 L'Oracolo ha detto <b>no</b> agli alieni.
            }
    }
announced-nostradamus = 📜 Nostradamus è in questa squadra: <b>{ $team }</b>.
    .goal = Vinci se sopravvivi e vince questa squadra: { $team }.
refusal-record-announced = l'annuncio di «{ $name }» deve essere uno tra: { $options }.
refusal-record-announced-spare = «announced» contiene «{ $name }», ma nessuna carta di questa partita lo annuncia.

## Facts, as in facts.ftl

token-recruit = recluta
recruit-alien = Recluta
    .does = Ora sei un alieno, qualunque carta tu abbia.
you-met-aliens =
    { $count ->
        [0] 👽 Hai cercato gli alieni, ma tra gli altri non ne hai visti.
        [one] 👽 Hai visto che <b>{ $who }</b> è un alieno.
       *[other] 👽 Hai visto che <b>{ $who }</b> sono alieni.
    }
you-met-rivals =
    { $count ->
        [0] 👾 Nessun altro si è svegliato come Groob o Zerb.
       *[other] 👾 Hai visto chi altro si è svegliato come Groob o Zerb: <b>{ $who }</b>.
    }
you-found-rivals =
    { $count ->
        [0] 👾 Groob e Zerb non si sono incontrati.
       *[other] 👾 Hai visto chi si è incontrato come Groob e Zerb: <b>{ $who }</b>.
    }
you-recruited = 🛸 Gli alieni hanno reclutato <b>{ $place }</b>, che ora è un alieno.
you-was-recruited = 🛸 <b>Gli alieni hanno reclutato te.</b> { $effect }
you-passed-next = 🔀 La carta di ogni alieno è passata all'alieno successivo.
you-passed-previous = 🔀 La carta di ogni alieno è passata all'alieno precedente.
you-snatched = ⚡ La carta che hai preso ora è <b>{ $card }</b>, ma chi la guarda vede il ruolo di prima.
you-tipped-yes = 🐄 Ti hanno dato una spinta: <b>un alieno si è svegliato accanto a te</b>.
you-tipped-no = 🐄 Nessuna spinta: <b>nessun alieno si è svegliato accanto a te</b>.
you-pointed = 👉 { $place } ha indicato <b>{ $other }</b>.
you-pointed-own = 👉 { $place } ha indicato <b>te</b>.
did-met-aliens =
    { $count ->
        [0] non ha visto alieni
        [one] ha visto un alieno: { $who }
       *[other] ha visto alieni: { $who }
    }
did-met-rivals =
    { $count ->
        [0] non ha visto Groob né Zerb
       *[other] ha visto Groob o Zerb: { $who }
    }
did-found-rivals =
    { $count ->
        [0] non ha visto Groob con Zerb
       *[other] ha visto Groob e Zerb: { $who }
    }
did-recruited = ha reclutato { $place }
did-was-recruited = è una recluta degli alieni
did-passed-next = ha passato le carte avanti
did-passed-previous = ha passato le carte indietro
did-snatched = l'ha resa { $card }
did-tipped-yes = aveva un alieno accanto
did-tipped-no = non aveva alieni accanto
did-pointed = ha visto indicare: { $place } → { $other }
did-pointed-too = { $place } → { $other }
did-revealed-all = le ha lasciate scoperte
all-recruited = 🛸 Gli alieni hanno reclutato <b>{ $place }</b>.
all-passed-next = { you-passed-next }
all-passed-previous = { you-passed-previous }
draft-recruited = <b>Chi dirai che gli alieni hanno reclutato?</b>
draft-tipped = <b>Dirai che un alieno si è svegliato accanto a te?</b>

## The reveal

verdict-aliens-caught =
    { $count ->
        [one] Il villaggio ha preso un alieno: { $monsters }.
       *[other] Il villaggio ha preso degli alieni: { $monsters }.
    }
    .title = Vince il villaggio!
verdict-aliens-survived =
    { $count ->
        [one] { $monsters } era l'alieno, e l'ha fatta franca.
       *[other] { $monsters } erano gli alieni, e l'hanno fatta franca.
    }
    .title = Vincono gli alieni!
verdict-leader-found = Tutti gli alieni hanno votato il Leader.
    .title = Vincono gli alieni!
verdict-no-aliens = Avrebbero vinto gli alieni, ma a Groob e a Zerb serviva la morte dell'altro.
    .title = Nessuna squadra vince.
verdict-synthetic-alien = L'Alieno Sintetico voleva morire, e ci è riuscito. Così batte tutte le squadre.
    .title = Vince l'Alieno Sintetico!
verdict-groob = Zerb è morto, e Groob è vivo.
    .title = Vince Groob!
verdict-zerb = Groob è morto, e Zerb è vivo.
    .title = Vince Zerb!
verdict-leader = Groob e Zerb sono vivi entrambi.
    .title = Vince il Leader!
verdict-blob = Nessuna parte del Blob è morta.
    .title = Vince il Blob!
verdict-mortician = È morto un vicino del Becchino.
    .title = Vince il Becchino!
reveal-twice = { $name } ×2
cause-caught-aliens = è morto un alieno
cause-survived-aliens = non è morto nessun alieno
cause-leader-found = tutti gli alieni hanno votato il Leader
cause-synthetic-alien-died = è morto l'Alieno Sintetico
cause-synthetic-alien-won = la morte desiderata è arrivata
cause-synthetic-alien-lost = la morte desiderata non è arrivata
cause-groob-won = Groob è vivo e Zerb no
cause-groob-lost = bisognava sopravvivere e veder morire Zerb
cause-zerb-won = Zerb è vivo e Groob no
cause-zerb-lost = bisognava sopravvivere e veder morire Groob
cause-leader-won = Groob e Zerb sono vivi entrambi
cause-leader-lost = è morto Groob o Zerb
cause-blob-won = nessuna parte del Blob è morta
cause-blob-lost = una parte del Blob è morta
cause-mortician-won = è morto un vicino
cause-mortician-lost = i due vicini sono vivi
cause-nostradamus-won = ancora in vita, e con la profezia giusta
cause-nostradamus-lost = bisognava sopravvivere e predire un vincitore

## The bonus artifacts

setting-bonus-artifacts = Più artefatti
    .about = Se è attivo, l'Antiquario può dare anche l'Arco, il Mantello, la Spada e il Pugnale e, con vampiri o alieni, un artefatto che ne crea un altro.
artifact-bow = Arco
    .does = Ora sei un Cacciatore, qualunque carta tu abbia. Se muori, muore anche chi hai votato.
artifact-cloak = Mantello
    .does = Ora sei un Principe, qualunque carta tu abbia. I voti contro di te non contano.
artifact-sword = Spada
    .does = Ora sei una Guardia del Corpo, qualunque carta tu abbia. Il tuo voto protegge.
artifact-dagger = Pugnale
    .does = Se hai compagni di squadra, vinci solo se ne muore uno.
    .goal = { mark-traitor.goal }
artifact-mist = Nebbia
    .does = Ora sei un Vampiro, qualunque carta tu abbia.
artifact-alien = Reliquia Aliena
    .does = Ora sei un Alieno, qualunque carta tu abbia.
