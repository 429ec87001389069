## What is wrong with a game record

refusal-record-key = «{ $key }» sembra un refuso per «{ $meant }».
refusal-record-no-seat = in questa partita non c'è il posto «{ $seat }».
refusal-record-vote = { $seat } vota «{ $target }», ma un voto deve andare al posto di un altro giocatore.
refusal-record-role = «{ $card }», dato a { $place }, non è un ruolo. I ruoli si scrivono come alpha_wolf.
refusal-record-places = la distribuzione richiede p1, p2 e così via, da { $fewest } a { $most } giocatori, più c1, c2 e c3.
refusal-record-fourth = c4 è un werewolf quando il mazzo ha alpha_wolf, altrimenti non c'è.
refusal-record-must = { $seat } deve fare una scelta come { $action }, che manca o è incompleta.
refusal-record-target = { $seat } non può scegliere «{ $choice }» come { $action }.
refusal-record-action = { $seat } non ha mai avuto l'azione «{ $action }».
refusal-record-twice = «{ $key }» compare due volte.
refusal-record-script = nel copione, «{ $name }» deve essere uno tra: { $options }.
refusal-record-script-spare = il copione contiene «{ $name }», che nessuna carta di questa partita segue.
