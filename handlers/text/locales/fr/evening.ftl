## The next game: seats, the queue and watchers

button-sit-out = Sans moi
button-seats = 🪑 Places
lobby-again = Pas besoin de rejoindre à nouveau. Tu passes cette partie ? Touche « Sans moi ».
lobby-queue = 🎟 <b>File d’attente :</b> { $who }
lobby-made-way = { $who } : chacun son tour de céder sa place, c’est donc la file d’attente cette fois.
lobby-full = La table est complète : « Rejoindre » te met dans la file d’attente.
lobby-arranging = 🪑 Touchez les noms dans l’ordre où vous êtes assis, en faisant le tour. Au tour de la place { $number }.
lobby-news-seated = Tu as une place. Si tu ne peux pas jouer, libère-la dans le groupe.
lobby-news-queued = Tu es dans la file d’attente. D’ici là, devine le loup sur le bulletin pour un point.
lobby-news-queued--monsters = Tu es dans la file d’attente. D’ici là, devine un monstre sur le bulletin pour un point.
left-queue = { $name } a quitté la file d’attente.
toast-left-queue = Tu as quitté la file d’attente.
toast-seats = Touche les noms dans l’ordre où vous êtes assis.
toast-placed = Place { $number } : { $name }
toast-guessed = Tu regardes la partie : c’est un pronostic secret, pas un vote. Tu marques un point si { $name } est un loup. Tu peux encore changer.
vote-watchers = 👀 Tu ne fais que regarder ? Devine le loup, pour un point.
refusal-queued = 🎟 Tu es n° { $number } dans la file. Je t’installe dès qu’une place se libère, ou à ton tour à la prochaine partie. /leave te retire de la file.
refusal-guesses-full = { $most } spectateurs ont déjà pronostiqué, et je ne peux pas en compter plus.
refusal-seats-dealt = Les cartes sont distribuées, donc les places ne bougent plus avant la prochaine partie.
refusal-seats-nobody = Je ne trouve pas « { $name } » à la table. Donne des noms ou des numéros de place, comme <code>/seats 3 1 2</code>
refusal-seats-which = « { $name } » peut désigner plusieurs joueurs. Donne plutôt son numéro de place.
refusal-seats-twice = « { $name } » figure deux fois dans la liste. Nomme chacun une seule fois.
refusal-goodnight-game = Une partie est encore ouverte. Terminez-la, ou annulez-la d’abord avec /cancel.
refusal-goodnight-early = Pas encore de bilan à faire : il faut deux parties dans la même soirée.
refusal-goodnight-players = Pour clore la soirée, il faut figurer au score de ce soir, ou être admin.

## The score and the summary

tonight = 🌟 <b>Ce soir, après la partie { $count } :</b> { $scores }
tonight-score = { $name }{"\u00a0"}<b>{ $number }</b>
tonight-gained = { $name }{"\u00a0"}<b>{ $number }</b>{"\u00a0"}(+{ $extra })
tonight-right = 🔮 Bon pronostic, +{ $number } : { $who }
tonight-points = <i>Une victoire vaut { $number }, et un bon pronostic { $extra }.</i>
tonight-closing = <i>Quand vous aurez fini, /goodnight fera le bilan de la soirée.</i>
summary-title = 🌙 <b>Fin de la soirée.</b> Parties jouées : { $count }
summary-winner = 🏆 <b>La soirée revient à { $who } !</b>
summary-lie = 🎭 <b>Meilleur mensonge :</b> à la partie { $number }, { $name } a reçu { $card }, annoncé { $other } et gagné.
summary-catch = 🎯 <b>Meilleure prise :</b> à la partie { $number }, { $name } ({ $card }), grâce à { $who }.

## Commands

command-seats = Mettre les places dans l’ordre
command-goodnight = Clore la soirée par un bilan
list-spare-words = et, puis, ensuite, stp, svp
