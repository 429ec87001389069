## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Trouve le loup, ou sois-le sans te faire prendre. Pas besoin de connaître les règles.
lobby-players = <b>Joueurs</b> ({ $count } sur { $most } au plus)
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (hôte)
lobby-regulars = { $who } : un appui sur « Rejoindre », et c’est reparti.
lobby-short =
    { $count ->
        [one] Encore une personne et on peut commencer.
       *[other] Encore { $count } personnes et on peut commencer.
    }
lobby-ready = Tout le monde est là ? N’importe quel joueur peut toucher « Lancer ».
lobby-unfit = Corrigez le paquet, et on peut commencer.
lobby-first-time = <i>Première fois ? Touche « Rejoindre », puis le bouton « Démarrer » de Telegram dans le chat qui s’ouvre.</i>
lobby-clock = ⏳ Fermeture, si rien ne se passe : { $time }
lobby-news-title = 🔔 <b>Une partie s’ouvre</b>
lobby-news = Tu m’as demandé de te prévenir. Touche « Rejoindre » dans le groupe pour prendre une place.
invitation = { $name }, pour une partie lente il me faut notre chat privé, afin de pouvoir t’appeler. Touche ci-dessous puis « Démarrer », et tu en es.
seated-title = ✅ <b>Tu es de la partie</b>
seated = Tu peux tout jouer dans le groupe. Ta carte arrivera aussi ici.
left = { $name } a quitté la partie.
came-back = { $name } est de retour dans la partie.
kicked = J’ai exclu { $name } de la partie.
extended = ⏳ J’ai ajouté { $time }.
next-game-title = 🔔 <b>C’est noté</b>
next-game = Je te préviendrai ici quand la prochaine partie s’ouvrira.
next-game-closed = 🔔 C’est noté. Pour que je puisse te prévenir, touche ci-dessous puis « Démarrer ».

## In private, to a player whose game has stopped for them

farewell-title = 🚪 <b>Tu n’es plus dans la partie</b>
farewell-left = Tu as quitté la partie, et ta carte reste sur la table. Envoie /join dans le groupe pour reprendre ta place.
farewell-kicked = On t’a retiré ta place dans cette partie, donc tu n’as plus rien à répondre. Elle ne comptera pas dans tes stats.
farewell-cancelled = La partie a été annulée, donc tu n’as plus rien à répondre.
farewell-stopped = La partie s’est arrêtée avant la fin, donc tu n’as plus rien à répondre.

## What people type after /extend

time-unit-words = s, sec, seconde, secondes; m, mn, min, minute, minutes; h, heure, heures
time-spare-words = encore, de, plus, en, et, stp, svp
