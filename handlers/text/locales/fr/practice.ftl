## The practice menu, the ladder and the rating

command-practice = Jouer contre des ordis : parcours et cote
practice-title = 🤖 <b>Entraînement</b>
practice-own = 🎲 <b>Ta partie sur mesure :</b> choisis ci-dessous les places et ta carte, et le paquet avec /deck. Le niveau vaut aussi pour le parcours.
practice-seats = Places : { $value }
    .about = 🪑 Combien de joueurs, en te comptant ?
practice-level = Niveau : { $value }
    .about = 🤖 À quel niveau jouent les ordis ? Un bon vote contre de plus forts fait davantage monter ta cote.
practice-card = Ma carte : { $value }
    .about = 🃏 Quelle carte veux-tu recevoir ? Les ordis n’en savent rien, et elle peut toujours être échangée la nuit. /deck en ajoute d’autres.
practice-any = Peu importe
practice-elsewhere = Les entraînements se jouent dans notre chat privé, contre des ordis.
button-practice-menu = 🪜 Parcours, options
button-ladder = 🪜 Parcours : { $card }
button-own-game = 🎲 Partie sur mesure
ladder-step = 🪜 <b>Parcours :</b> prochaine étape, la { $step } sur { $steps }, { $card }.
ladder-how = Tu reçois { $card }. Gagne, ou joue ce rôle { $most } fois, pour découvrir le suivant.
ladder-done = 🪜 <b>Parcours :</b> tu as joué tous les rôles. Bravo !
rating = 📈 Cote d’entraînement : <b>{ $rating }</b> · parties cotées : { $count }
rating-none = 📈 Ta première partie te donne une cote. Elle juge ton vote d’après ce que tu pouvais savoir, victoire ou non.
rating-changed = 📈 Cote : <b>{ $rating }</b> ({ $change }), pour ton vote. « Mon analyse » dit pourquoi.
