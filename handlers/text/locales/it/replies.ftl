## Toasts

toast-joined = Sei in partita!
toast-left = Hai lasciato la partita.
toast-dealt = Do le carte…
toast-computers = Robot: { $count }
toast-noted = Segnato.
toast-ready =
    { $more ->
        [one] Segnato. Ancora uno e si vota.
       *[other] Segnato. Ancora { $more } e si vota.
    }
toast-voting = È ora di votare!
toast-voted = Hai votato { $name }. Puoi ancora cambiare.
toast-on-board = Tra un attimo sarà sul tabellone.
toast-sent = Sta arrivando nella nostra chat privata.
toast-set = { $setting }: { $value }
toast-count = { $role }: { $count } nel mazzo.
toast-open-chat = Non posso ancora scriverti. Apri @{ $bot }, premi Avvia, poi tocca di nuovo qui.

## Refusals: why not, and what to do

refusal-stale = Quel pulsante è vecchio. /status mostra cosa succede adesso.
refusal-stale-menu = Quel menu è cambiato. Usa il più recente, o riaprilo.
refusal-no-game = Ora nel gruppo non c'è nessuna partita. Invia lì /startgame per aprirne una.
    .practice = Non c'è un allenamento in corso. /startgame ne avvia uno. Per una partita di gruppo, invialo nel gruppo.
refusal-now-lobby = Le carte non sono ancora state date. Nel gruppo, con «Entra» prendi posto e con «Inizia» si parte.
refusal-now-night = C'è una partita in corso, ed è notte: chi gioca tocca «La mia carta» nel gruppo. Non giochi? Invia /nextgame nel gruppo.
    .practice = Il tuo allenamento è in corso, ed è notte. /status mostra di nuovo la tua carta, e /cancel ferma la partita.
refusal-now-day = C'è una partita in corso, ed è giorno: /status nel gruppo mostra il tabellone. Non giochi? Invia lì /nextgame.
    .practice = Il tuo allenamento è in corso, ed è giorno. /status mostra di nuovo il tabellone, e /cancel ferma la partita.
refusal-now-vote = C'è una partita in corso, e si sta votando: chi gioca tocca un nome sulla scheda. /status nel gruppo la mostra di nuovo.
    .practice = Il tuo allenamento è in corso, e si sta votando. /status mostra di nuovo la scheda, e /cancel ferma la partita.
refusal-join-first = Non sei in questa partita. Se vuoi giocare, tocca «Entra».
refusal-spectator = Stai guardando questa partita. Al voto, indovina il lupo per fare un punto. Non sei ancora in coda per la prossima? Invia /join nel gruppo.
refusal-away = Hai lasciato questa partita. Invia /join nel gruppo per riprendere il tuo posto.
refusal-behind = Sto ancora provando a pubblicare com'è finita nelle ultime partite. Riprova tra qualche minuto.
refusal-seated = Sei già in partita.
refusal-full = Il tavolo è pieno, con { $most } giocatori. Invia /join nel gruppo per metterti in coda.
refusal-full-computer = Il tavolo è pieno, con { $most } giocatori, quindi non c'è posto per un robot. Tocca «Inizia» per giocare.
refusal-kicked = Ti hanno tolto il posto in questa partita. Invia /nextgame nel gruppo, e ti avviso quando si apre la prossima.
refusal-too-few =
    { $more ->
        [one] Per giocare bisogna essere in { $fewest }. Trova un'altra persona, o aggiungi un robot.
       *[other] Per giocare bisogna essere in { $fewest }. Trova altre { $more } persone, o aggiungi dei robot.
    }
refusal-host-only = Può farlo solo l'host o un admin del gruppo. Chiedi a loro.
refusal-admins-start = Qui solo gli admin possono preparare una partita. Chiedi a loro.
refusal-admins-settings = Solo gli admin del gruppo possono cambiare le impostazioni. Chiedi a loro.
refusal-admins-unknown = Non ho potuto chiedere a Telegram chi sono gli admin. Riprova tra un attimo.
refusal-anonymous = Se scrivi in anonimo non so chi sei. Usa i pulsanti, o rimandalo con il tuo profilo.
refusal-kick-whom = Chi? Rispondi a un suo messaggio con /kick, oppure aggiungi il nome o il numero del posto, come in /kick 3.
    .practice = Qui con te giocano solo i robot, e restano. /cancel ferma la partita.
refusal-kick-nobody = Non trovo quella persona in partita. /status mostra chi gioca: aggiungi un nome a /kick, o usalo in risposta a un suo messaggio.
    .practice = Qui con te giocano solo i robot, e restano. /cancel ferma la partita.
refusal-kick-which =
    Chi di loro?
    { $who }
    Invia /kick con # e il numero, non come risposta: <code>/kick #{ $seat }</code>
refusal-kick-gone = Quella persona è già fuori dalla partita.
refusal-kick-computer = Una volta date le carte, i robot restano. /cancel ferma la partita.
refusal-kick-vote = Durante il voto non si può togliere nessuno. Finisce allo scadere del tempo, con o senza quella persona.
refusal-just-extended = Ho appena aggiunto tempo.
refusal-extended = Il tempo extra è finito. È ora di decidere!
refusal-extend-range = Ora posso aggiungere da { $fewest } secondi a { $most } minuti. Prova <code>/extend 2m</code>
refusal-extend-unit = { $number } cosa? Aggiungi s per i secondi, m per i minuti o h per le ore, come in <code>/extend { $number }m</code>
refusal-time-negative = Posso aggiungere tempo, ma non toglierlo. L'orologio resta com'era.
refusal-time-unclear = Non capisco quanto tempo sia. Scrivi per esempio <code>/extend 2m</code> o <code>/extend 90s</code>
refusal-answered = Quella domanda ha già una risposta.
refusal-too-late = Quella parte della notte è finita.
refusal-vote-self = Non puoi votare per te. Scegli un'altra persona.
refusal-review-spectator = L'analisi è per chi ha giocato questa partita. Entra nella prossima!
refusal-not-invited = Quel link da solo non basta per entrare. Tocca «Entra» sulla partita nel tuo gruppo.
refusal-dealt-already = Le carte sono state date prima del tuo arrivo. Invia /nextgame nel gruppo, e ti avviso quando si apre la prossima partita.
refusal-asked-already = L'hai già chiesto. Si vota quando lo chiedono abbastanza persone.
refusal-lobby-closed = Quella partita è chiusa. Invia /startgame nel gruppo per aprirne un'altra. D'ora in poi, per entrare basta un tocco.
refusal-waiting-full = Ci sono già { $most } persone in attesa della prossima partita. Tieni d'occhio il gruppo.
refusal-unreadable = Non riesco a leggere la partita salvata di questo tavolo. Chiedi a chi gestisce il bot di guardare il log.
