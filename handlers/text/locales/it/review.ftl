## Review

review-title = 🔍 <b>La tua analisi</b>
review-knew = 🧠 <b>Cosa potevi sapere</b>
review-dealt = Quella notte hai iniziato come <b>{ $card }</b>.
review-no-claims = Nessun altro ha dichiarato niente, quindi avevi solo la tua notte.
review-no-proof = Le dichiarazioni non mi hanno dato altre prove.
review-why-lie = 💡 Al villaggio mentire conviene di rado, quindi sospetta prima di chi mente.
review-bet = ⚖️ <b>La scelta migliore in quel momento</b>
review-why-suspect = Nessuno aveva chiaramente più probabilità di { $best } di essere un lupo: circa { $percent }%.
review-why-numbers = { $best } non era in cima ai sospetti, ma i voti contano solo insieme, e questo si accordava con i probabili voti degli altri.
review-why-peace = Probabilmente non c'erano lupi, e allora il villaggio vince solo se non muore nessuno.
review-why-pack = Probabilmente stavi con i lupi, quindi lo scopo era tenerli tutti in vita.
review-why-alone = Probabilmente avevi un obiettivo tutto tuo, che dipende soprattutto dai voti degli altri.
review-why-guard = Probabilmente il tuo voto proteggeva chi lo riceveva, quindi andava dato a una persona fidata.
review-best = ⭐ Nessuna scelta era davvero migliore del tuo voto per { $vote }.
review-good = 👍 Votare { $vote } era una buona scelta. Votare { $best } era appena meglio.
review-mistake = 🤔 Hai votato { $vote }, ma la scelta migliore era { $best }.
review-none = Non hai votato. La scelta migliore era { $best }.
review-really = 🗳 <b>Cosa poteva fare davvero il tuo voto</b>, visti quelli degli altri
review-own-vote = 👉 { $who }, il tuo voto: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>vinci</b>
review-lost = perdi
review-dead = ☠️ { $who }
review-nobody-dead = non muore nessuno
review-me = tu
review-any-vote = Avresti vinto con qualsiasi voto.
review-no-vote = Stavolta nessun tuo voto poteva farti vincere.
review-only-vote = Il tuo era l'unico voto vincente.
review-mattered = Il tuo voto ha contato, e ha vinto.
review-beat-odds = Il tuo voto ha vinto, e la mia scelta, { $best }, avrebbe perso. Che fiuto!
review-was-there = Con la scelta migliore, { $best }, avresti vinto.
review-unlucky = Stavolta la scelta migliore ha perso: il voto vincente era difficile da vedere.
review-basis = <b>Le mie stime</b>, dalla tua notte e dalle dichiarazioni. Il resto della discussione non lo sento.
review-you = Cos'eri all'alba: { $roles }
review-role = { $card } { $percent }%
review-player = { $name }: { $percent }% lupo

## The steps of a deduction

step-claimed-mine = ❗ { $who } ha dichiarato { $card }, ma l'unica copia l'hai ricevuta tu. Quindi { $who } ha mentito.
step-claimed-wrong = ❗ { $who } ha dichiarato { $card }, e la tua notte lo esclude. Quindi { $who } ha mentito.
step-saw-wrong = ❗ Secondo { $who }, la carta iniziale di { $place } era { $card }, e la tua notte lo esclude. Quindi { $who } ha mentito.
step-saw-wrong-own = ❗ Secondo { $who } avevi ricevuto { $card }, e non è così. Quindi { $who } ha mentito.
step-cannot-be = ❗ Nessuna distribuzione torna sia con la storia di { $who } sia con la tua notte. Quindi { $who } ha mentito.
step-same-card = ❗ { $who } hanno dichiarato { $card }, e non ce n'era per tutti. Almeno una di queste persone ha mentito.
step-clash = ❗ Le storie di { $who }, insieme, non tornano con la tua notte. Almeno una di queste persone ha mentito.
step-saw-right = ✔️ { $who } ha detto giusto: la carta iniziale di { $place } era { $card }, come potevi verificare.
step-saw-right-own = ✔️ { $who } ha detto giusto: avevi ricevuto { $card }.
step-exposed = 🎭 La tua storia falsa contraddiceva le parole di { $who }, sotto gli occhi di tutti.
step-unexposed = 🎭 Il tabellone non ha segnato contraddizioni nella tua storia falsa.
step-dealt = ➡️ { $condition }, { $who } ha ricevuto { $card }.
step-no-monster = ➡️ { $condition }, nessuno ha ricevuto una carta da lupo.
step-moved = 🔀 { $condition }, la carta iniziale di { $who } è finita a { $place }.
step-received = 🔀 { $condition }, a te è arrivata la carta iniziale di { $place }.
step-unmoved = ➡️ Nessuna dichiarazione dice che la carta di { $who } sia stata spostata.
step-if-nothing = Stando solo alla tua notte
step-if-true = Se le parole di { $who } sono vere
step-if-mine = Se solo tu hai spostato carte
step-if-theirs = Se le carte si sono mosse solo come raccontato da { $who }
step-if-both = Se, a parte la tua mossa, le carte si sono mosse solo come raccontato da { $who }

## With the later boxes, where a side and a goal can change without a card moving

review-why-lie--later = 💡 Al villaggio mentire conviene di rado. Ma qui c'è chi mente per un obiettivo suo, e si può cambiare fazione senza cambiare carta.
review-why-suspect--monsters = Nessuno aveva chiaramente più probabilità di { $best } di essere un mostro: circa { $percent }%.
review-why-peace--later = Probabilmente nessuno era un mostro.
review-why-pack--later = Probabilmente eri un mostro, o l'aiutante di un mostro.
review-why-alone--later = Probabilmente avevi un obiettivo tutto tuo.
review-player--monsters = { $name }: { $percent }% mostro
step-no-monster--monsters = ➡️ { $condition }, nessuno ha ricevuto una carta da mostro.
