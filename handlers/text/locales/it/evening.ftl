## The next game: seats, the queue and watchers

button-sit-out = Salto questa
button-seats = 🪑 Posti
lobby-again = Non serve rientrare. Stavolta non giochi? Tocca «Salto questa».
lobby-queue = 🎟 <b>In coda:</b> { $who }
lobby-made-way = { $who }: è ora di cedere il posto e aspettare in coda per questo giro.
lobby-full = Il tavolo è pieno: con «Entra» ti metti in coda.
lobby-arranging = 🪑 Toccate i nomi nell'ordine in cui siete seduti in cerchio. Ora tocca al posto { $number }.
lobby-news-seated = Hai un posto. Se non puoi giocare, liberalo nel gruppo.
lobby-news-queued = Sei in coda. Intanto, al voto, indovina il lupo per fare un punto.
lobby-news-queued--monsters = Sei in coda. Intanto, al voto, indovina un mostro per fare un punto.
left-queue = { $name } ha lasciato la coda.
toast-left-queue = Hai lasciato la coda.
toast-seats = Tocca i nomi nell'ordine in cui siete seduti.
toast-placed = Posto { $number }: { $name }
toast-guessed = Stai guardando, quindi è un pronostico segreto e non un voto. Fai un punto se { $name } è un lupo. Puoi ancora cambiarlo.
vote-watchers = 👀 Stai solo guardando? Tocca chi credi sia il lupo: vale un punto.
refusal-queued = 🎟 Sei al numero { $number } della coda. Entri quando si libera un posto, o al tuo turno nella prossima partita. Con /leave esci dalla coda.
refusal-guesses-full = Hanno già fatto un pronostico { $most } spettatori, e di più non riesco a contarne.
refusal-seats-dealt = Le carte sono già distribuite, quindi i posti restano così fino alla prossima partita.
refusal-seats-nobody = Non trovo «{ $name }» al tavolo. Elenca i nomi o i numeri dei posti, come in <code>/seats 3 1 2</code>
refusal-seats-which = «{ $name }» può essere più di una persona. Usa il numero del posto.
refusal-seats-twice = «{ $name }» compare due volte nell'elenco. Indica ogni persona una volta sola.
refusal-goodnight-game = C'è ancora una partita aperta. Finitela, o prima annullala con /cancel.
refusal-goodnight-early = Non c'è ancora niente da riassumere: servono due partite nella stessa serata.
refusal-goodnight-players = Solo chi è nella classifica di stasera, o un admin, può chiudere la serata.

## The score and the summary

tonight = 🌟 <b>Stasera, dopo la partita { $count }:</b> { $scores }
tonight-score = { $name }{"\u00a0"}<b>{ $number }</b>
tonight-gained = { $name }{"\u00a0"}<b>{ $number }</b>{"\u00a0"}(+{ $extra })
tonight-right = 🔮 Pronostico azzeccato, +{ $number }: { $who }
tonight-points = <i>Una vittoria vale { $number }, un pronostico azzeccato { $extra }.</i>
tonight-closing = <i>Quando avete finito, /goodnight tira le somme della serata.</i>
summary-title = 🌙 <b>Per stasera è tutto.</b> Partite giocate: { $count }
summary-winner = 🏆 <b>La serata è di { $who }!</b>
summary-lie = 🎭 <b>Miglior bugia:</b> nella partita { $number }, { $name } ha ricevuto { $card }, ha dichiarato { $other } e ha vinto.
summary-catch = 🎯 <b>Miglior cattura:</b> nella partita { $number }, il voto di { $who } ha eliminato { $name } ({ $card }).

## Commands

command-seats = Metti in ordine i posti
command-goodnight = Chiudi la serata con un riepilogo
list-spare-words = e, ed, poi, dopo
