## What is wrong with a game record

refusal-record-key = « { $key } » ressemble à une faute de frappe pour « { $meant } ».
refusal-record-no-seat = il n’y a pas de place « { $seat } » dans cette donne.
refusal-record-vote = { $seat } vote contre « { $target } », mais un vote vise la place d’un autre joueur.
refusal-record-role = « { $card } », distribué à { $place }, n’est pas un rôle. Les rôles s’écrivent comme alpha_wolf.
refusal-record-places = la donne demande p1, p2, etc. pour { $fewest } à { $most } joueurs, ainsi que c1, c2 et c3.
refusal-record-fourth = c4 est un werewolf quand le paquet contient alpha_wolf, et n’existe pas sinon.
refusal-record-must = { $seat } doit faire un choix pour l’action { $action }, et ce choix manque ou est incomplet.
refusal-record-target = { $seat } ne peut pas choisir « { $choice } » pour l’action { $action }.
refusal-record-action = { $seat } n’a jamais eu l’action « { $action } ».
refusal-record-twice = « { $key } » figure deux fois.
refusal-record-script = dans le script, « { $name } » doit être parmi : { $options }.
refusal-record-script-spare = le script contient « { $name } », qu’aucune carte de cette donne ne suit.
