## Ids

id-yours = Il tuo id: { $id }
id-group = Id di questo gruppo: { $id }
id-no-owner = Se questo bot lo gestisci tu, metti quel numero in <code>ONUW_OWNER</code> (su AWS, <code>Owner</code>) per amministrarlo da questa chat.
id-owner = 🔑 Questo bot è tuo: /owner mostra i tuoi comandi.

## Limits, and those who may not play

refusal-too-fast = Così non ti sto dietro, quindi per ora salto i tuoi comandi e i tuoi tocchi. Puoi continuare tra { $wait }.
refusal-limit-games = Hai raggiunto il limite di oggi: { $most } partite solo con i robot. Puoi continuare tra circa { $wait }, alle 00:00 UTC. Con gli amici non c'è limite.
refusal-limit-reviews = Hai raggiunto il limite di oggi: { $most } analisi. Puoi continuare tra circa { $wait }, alle 00:00 UTC.
refusal-limit-puzzles = Hai raggiunto il limite di oggi: { $most } occhiate ai vecchi enigmi. Puoi continuare tra circa { $wait }, alle 00:00 UTC. Il /puzzle di oggi resta aperto.
refusal-limit-tables = Hai raggiunto il limite di oggi: { $most } nuovi gruppi e topic. Puoi continuare tra circa { $wait }, alle 00:00 UTC, o giocare dove hai già giocato.
refusal-refused = Mi spiace, chi mi gestisce mi ha chiesto di non iniziare altre partite con te.
refusal-refused-group = Mi spiace, chi mi gestisce mi ha chiesto di non condurre altre partite qui. Se volete chiedere perché, l'id di questa chat è { $chat }.
refusal-banned = Chi mi gestisce ha bannato te o questa chat.
ended-stopped = 🛑 Chi mi gestisce ha fermato questa partita.
privacy-limits = Conto anche quanto usi dei limiti di ogni giorno. Dopo /forgetme, il conteggio di quel giorno resta sotto un contrassegno senza il tuo nome. Se chi mi gestisce ti ha messo tra i rifiutati o i bannati, in quell'elenco resta solo il tuo id.
forgotten-barred = Fatto: non so più niente di te. Resta solo il tuo id, nell'elenco di chi non può giocare, tenuto da chi mi gestisce.
forgotten-allowed = Fatto: non so più niente di te, nemmeno che chi mi gestisce ti aveva dato accesso. Per tornare, forse dovrai chiederlo di nuovo.

## The owner's commands

owner-help =
    🔑 <b>I tuoi comandi</b>
    Funzionano solo per te, e solo in questa chat. ID sta per l'id di una persona o di un gruppo, o più di uno.

    /usage: chi gioca, e quanto. Aggiungi un ID per i dettagli.
    /allow ID: può giocare, anche se il bot è privato.
    /refuse ID: può finire la partita, poi riceve un cortese rifiuto.
    /ban ID: esce subito da tutte le partite, e non riceve più risposta.
    /unban ID: toglie il rifiuto o il ban.

    Per sapere l'id di qualcuno, invia /id nel suo gruppo, in risposta a un suo messaggio.
owner-all-words = tutti, chiunque, altri, gli altri
owner-open = Può giocare chiunque, tranne i rifiutati e i bannati. <code>/refuse tutti</code> rende il bot privato.
owner-closed =
    Il bot è privato: gioca solo chi ammetti tu, e i membri dei gruppi ammessi.
    <code>/allow tutti</code> lo apre a chiunque.
owner-listed = Il bot è privato, perché la sua configurazione elenca le chat consentite. Possono giocare quelle, e chi ammetti qui. Per aprirlo a chiunque, svuota quell'impostazione.
owner-in-settings = 📋 <b>Ammessi nella configurazione</b>
owner-allowed = ✅ <b>Ammessi</b>
    .means = Potranno giocare entro un minuto.
owner-refused = ✋ <b>Rifiutati</b>
    .means = Possono finire una partita già iniziata, ma non cominciarne un'altra. Si annulla con /unban.
owner-banned = ⛔ <b>Bannati</b>
    .means = Sono fuori dalle loro partite, ed entro un minuto li ignorerò. Si annulla con /unban.
owner-lifted = ↩️ <b>Non più rifiutati né bannati</b>
    .means = Tornano come tutti gli altri. Se il bot è privato, potrebbe servire anche /allow.
owner-not-barred = <b>Né rifiutati né bannati</b>
    .means = Non c'era niente da annullare.
owner-unknown = (nome sconosciuto)
owner-usage =
    📊 <b>Utilizzo</b>
    Partite aperte ora: { $playing }
    Persone che conosco: { $people }
    Gruppi che hanno giocato negli ultimi 7 giorni: { $chats }

    <b>Finite nei gruppi</b>
    { $groups }
    <b>Finite in allenamento</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] partita
       *[other] partite
    } in 24 ore, { $week } in 7 giorni
owner-busiest = <b>Gruppi più attivi</b>
owner-keenest = <b>Persone più attive oggi</b>
owner-players = <b>Ultimi giocatori</b>
owner-today = <b>Limiti di oggi</b>
owner-spent =
    .games = partite solo con i robot: { $used }
    .reviews = analisi: { $used }
    .puzzles = vecchi enigmi: { $used }
    .tables = nuovi gruppi e topic: { $used }
owner-usage-note = Conto solo le ultime 50 partite di ogni chat. Aggiungi un id a /usage per i dettagli.
owner-usage-cut = ⚠️ C'è troppo da contare in una volta, quindi i numeri reali sono più alti. Aggiungi un id a /usage per quelli di una sola chat.
refusal-owner-whom = Metti un id dopo il comando, come 123456789 o -1001234567890. /usage e /id mostrano gli id.
refusal-owner-not-id = «{ $word }» non è un id, quindi non ho fatto nulla. Invia solo id, come 123456789 o -1001234567890.
refusal-owner-username = Non posso cercare { $word }, quindi non ho fatto nulla. Per sapere l'id, invia /id nel suo gruppo, in risposta a un suo messaggio.
refusal-owner-meant = Non conosco { $word }, quindi non ho fatto nulla. Intendevi il gruppo { $chat }?
refusal-owner-many = Accetto al massimo { $most } id alla volta, quindi non ho fatto nulla.
refusal-owner-full = Nei miei elenchi entrano al massimo { $most } id, quindi non ho fatto nulla. /unban libera spazio.
refusal-owner-self = Non si può rifiutare né bannare chi gestisce il bot, quindi non ho fatto nulla.
