## Stats and history

team-village = Village
team-wolves = Loups
team-tanner = Tanneur
stats-title = 📊 <b>{ $name }</b>
stats-none = Aucune partie terminée pour l’instant. /startgame en lance une.
stats-score = { $name } : { $wins } sur { $games } ({ $percent } % de victoires)
stats-all = <b>Parties entre humains</b>
stats-with-computers = 🤖 Avec des ordis
stats-streak = 🔥 Série de victoires : { $now } (record : { $best })
stats-lies = 🤥 Victoires avec une fausse annonce : { $wins } sur { $games }
stats-hunts = 🎯 Votes qui ont touché un monstre : { $wins } sur { $games }
stats-roles = <b>Selon ton rôle final</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } partie ici</b>
       *[other] 📊 <b>{ $count } parties ici</b>
    }
stats-team = { $team } : { $count } × 🏆
stats-leaders = 🏆 <b>Classement</b>
stats-best-liar = 🤥 As du mensonge : { $who } (victoires avec une fausse annonce : { $count })
stats-best-hunter = 🎯 As de la chasse aux monstres : { $who } (votes dans le mille : { $count })
stats-best-streak = 🔥 Plus longue série : { $who } ({ $count })
stats-group-computers = 🤖 Parties avec des ordis : { $count }. Elles restent hors classement, et comptent dans les stats de chacun.
stats-me-words = moi, mes, miennes, perso
history-title = 📜 <b>Dernières parties</b>
history-line = { $number }. { $when }, { $players } joueurs : { $title }
history-how = Touche un numéro, et je t’enverrai sa révélation et son fichier.

## When there is nothing to show

refusal-no-record = Aucune partie n’a encore été terminée ici. /startgame en lance une.
    .practice = Je n’ai aucune partie terminée à ton nom. /startgame lance un entraînement.
refusal-game-gone = Je ne garde plus cette partie. /history donne celles que j’ai.
refusal-stats-whose = /stats montre le classement du groupe, et <code>/stats moi</code> tes propres parties. Je ne peux chercher personne d’autre.
    .practice = Ici, je ne peux montrer que tes propres parties : envoie /stats tout seul.
