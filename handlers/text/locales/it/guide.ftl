## Greetings and help

greeting =
    🐺 <b>Ciao! Conduco partite di One Night Ultimate Werewolf.</b>
    Una notte, un giorno, un voto: dieci minuti di bluff per 3–12 persone. Io do le carte, custodisco i segreti e spiego tutto man mano.

    Tocca «Nuova partita» o invia /startgame. Con /settings cambi la lingua e i tempi.
welcome =
    🐺 <b>Ciao! Conduco partite di One Night Ultimate Werewolf,</b> dieci minuti di bluff per 3–12 persone.

    Aggiungimi a un gruppo e invia lì /startgame. Si gioca tutto nel gruppo, e la tua carta segreta arriva anche qui.

    Non hai compagnia? Prova un allenamento contro i robot.
help =
    🐺 <b>Per giocare</b>
    /startgame – apri una partita
    /join, /leave – prendi o lascia un posto
    /go – distribuisci le carte
    /claim – di' chi eri
    /vote – chiedi di chiudere il giorno
    /extend – aggiungi tempo
    /pause, /resume – ferma il tempo, e riparti
    /status – mostra di nuovo il tabellone

    <b>Per imparare</b>
    /rules – il gioco in un minuto
    /roles – cosa fa ogni carta
    /practice – gioca contro i robot e avanza nel percorso
    /puzzle – trova il lupo: un enigma nuovo ogni giorno

    <b>Il vostro tavolo</b>
    /deck – scegli le carte, con i pulsanti o così: <code>/deck 2 lupi, veggente, ladro, doppelganger, conciatore</code>
    /stats, /history, /record – le partite passate
    /seats – metti i posti nell'ordine in cui siete seduti
    /goodnight – chiudi la serata con un riepilogo
    /nextgame – ricevi un avviso quando si apre la prossima
    /kick, /cancel – per l'host e gli admin
    /settings – tempi, regole e lingua; li cambiano gli admin
    /privacy, /forgetme – i tuoi dati

    <b>Pulsanti</b>
    🌙 Di notte, «La mia carta» mostra carta e domanda solo a te.
    💬 Di giorno, dichiara com'è andata la tua notte o metti un segnalino su una carta.
    🔍 A carte scoperte, «La mia analisi» mostra cosa potevi dedurre.
    🤖 Siete in pochi? Aggiungi dei robot prima di iniziare, o tocca «Allenati» nella nostra chat privata.

    Se i tuoi comandi arrivano a un altro bot, scegli i miei dal menu.
rules =
    📖 <b>Come si gioca</b>
    Ognuno riceve una carta segreta, e altre tre restano coperte al centro. Tra voi potrebbero esserci dei lupi mannari.

    🌙 <b>Notte.</b> Tocca «La mia carta» e rispondi con i pulsanti lì sotto: carta e risposta le vedi solo tu. Alcuni ruoli guardano le carte e altri le scambiano, quindi la tua può cambiare a tua insaputa. Agisci con la carta che hai ricevuto, ma <b>vinci o perdi con quella che hai alla fine</b>.

    ☀️ <b>Giorno.</b> Parlate, e cercate di capire chi è cosa adesso. Puoi dire di tutto, anche bugie, ma non mostrare mai i miei messaggi. Puoi anche mettere una <b>dichiarazione</b> sul tabellone, vera o falsa, o un <b>segnalino</b> su una carta, come appunto per tutti.

    🗳 <b>Voto.</b> Ognuno vota un'altra persona. Chi prende più voti muore; in caso di parità, muoiono tutti i più votati. Se nessuno arriva a due voti, non muore nessuno.

    🏆 <b>Il villaggio vince</b> se muore un lupo, o se nessuno è un lupo e non muore nessuno. <b>I lupi vincono</b> se sopravvivono tutti. <b>Il Conciatore vince</b> morendo, e così rovina la festa ai lupi. Chi muore vince comunque con la sua squadra. Se nessuno è un lupo e muore qualcuno, il villaggio perde, e il Tirapiedi vince se è morta un'altra persona.

    🤖 I robot possono riempire i posti vuoti, o allenarsi con te nella nostra chat privata. Dopo ogni partita, <b>La mia analisi</b> mostra cosa potevi dedurre.

    /roles spiega cosa fa ogni carta.
privacy =
    🔒 <b>Cosa conservo</b>
    • Il tuo id Telegram, le tue statistiche, i traguardi e la serie di enigmi, la tua ultima risposta a un enigma, in quali gruppi giochi e se posso scriverti: finché non invii /forgetme.
    • Le tue scelte di allenamento, il percorso e il punteggio, per lo stesso tempo.
    • Le ultime 50 partite di ogni gruppo, con nomi, username, lingue, carte, dichiarazioni e voti dei giocatori.
    • Titolo, impostazioni, mazzi, classifica ed elenco /nextgame di ogni gruppo.
    • La coda, gli ultimi posti e i punti della serata di ogni tavolo, con i nomi.

    Non salvo né registro mai quello che scrivi in chat. Durante il giorno del gioco leggo i messaggi dei giocatori che mi arrivano, e tengo solo quello che ho capito, per esempio una dichiarazione. Le impostazioni del gruppo possono limitarmi a ciò che è rivolto a me. I backup di chi gestisce questo bot possono durare 35 giorni.

    /forgetme cancella il tuo nome e le tue statistiche ovunque, anche dalle vecchie partite. I messaggi già inviati restano nelle chat. Cancella anche i tuoi allenamenti. Se ti hanno tolto il posto in una partita, un contrassegno senza il tuo nome ti tiene fuori finché non finisce.
forget-me =
    Così cancello il tuo nome e le tue statistiche da ogni gruppo e da ogni vecchia partita, e ti tolgo da quelle in corso. Non si può annullare. Per tenere tutto, ignora questo messaggio.
forgotten = Fatto: non so più niente di te. Torna quando vuoi.
roles-title = 🃏 <b>Ruoli</b>, in ordine di risveglio
roles-more = Altro: <code>/roles veggente</code>, <code>/roles base</code>, <code>/roles daybreak</code> o <code>/roles bonus</code>.
role-line = <b>{ $card }</b>: { $does }

## When the bot cannot help

refusal-private-bot = Questo bot è privato. Chi lo gestisce può ammettere questa chat aggiungendo { $chat } a quelle consentite.
    .practice = Gioco solo con i membri di certi gruppi. Se sei in uno di questi, tocca prima «Entra» in una partita lì. Oppure chi mi gestisce può ammettere la chat { $chat }.
refusal-groups-only = Invialo nel gruppo in cui giochi. In questa chat, /startgame avvia un allenamento.
refusal-unknown-command = Non conosco questo comando. /help elenca quelli che conosco.
refusal-chat = Leggo le dichiarazioni scritte durante il giorno di un allenamento. Per il resto capisco solo pulsanti e comandi. /status mostra di nuovo la tua partita, e /help elenca tutto.
refusal-stale-command = Ero via, quindi ho saltato i comandi più vecchi di questa chat. Se ti serve ancora, rimanda il tuo.
refusal-stray-words = { $command } non vuole niente dopo, quindi non ho ancora fatto nulla. Se lo volevi davvero, invialo da solo.
refusal-vote-words = Invia /vote da solo per chiedere di chiudere il giorno. Poi tocca un nome sulla scheda, dove il voto resta segreto.
refusal-mid-sentence = Ho visto { $command } in mezzo a una frase, quindi non ho ancora fatto nulla. Se lo volevi davvero, mettilo a inizio messaggio.
words-ignored = A proposito, { $command } non vuole niente dopo, quindi ho ignorato il resto.
polite-words = per favore, per piacere, pf, ora, adesso, subito, dai, grazie

## Command menu

command-startgame = Apri una partita
command-join = Prendi un posto
command-leave = Lascia il tuo posto
command-go = Distribuisci le carte
command-vote = Chiedi di chiudere il giorno e votare
command-status = Mostra di nuovo il tabellone
command-extend = Aggiungi tempo
command-deck = Guarda o scegli le carte
command-roles = Cosa fa ogni carta
command-rules = Il gioco in un minuto
command-stats = Vittorie, serie e classifica
command-history = Partite recenti
command-record = L'ultima partita in un file
command-nextgame = Avvisami quando si apre una partita qui
command-kick = Togli un giocatore (host o admin)
command-cancel = Annulla la partita (host o admin)
command-settings = Tempi, regole e lingua
command-privacy = Cosa conserva il bot
command-forgetme = Cancella il mio nome e le statistiche
command-help = Tutti i comandi
