## Greetings and help

greeting =
    🐺 <b>Salut ! J’anime One Night Ultimate Werewolf.</b>
    Une nuit, un jour, un vote : dix minutes de bluff, de 3 à 12 personnes. Je distribue, je garde les secrets et j’explique au fur et à mesure.

    Touche « Nouvelle partie », ou envoie /startgame. /settings change la langue et les durées.
welcome =
    🐺 <b>Salut ! J’anime One Night Ultimate Werewolf,</b> dix minutes de bluff, de 3 à 12 personnes.

    Ajoute-moi à un groupe et envoies-y /startgame. Toute la partie se joue dans le groupe, et ta carte secrète arrive aussi ici.

    En solo ? Essaie un entraînement contre des ordis.
help =
    🐺 <b>Jouer</b>
    /startgame – ouvrir une partie
    /join, /leave – prendre ou quitter une place
    /go – distribuer les cartes
    /claim – dire ce que tu étais
    /vote – demander la fin du jour
    /extend – ajouter du temps
    /pause, /resume – arrêter le chrono, et reprendre
    /status – revoir le tableau

    <b>Apprendre</b>
    /rules – le jeu en une minute
    /roles – ce que fait chaque carte
    /practice – jouer contre des ordis, et suivre le parcours
    /puzzle – trouve le loup : une énigme par jour

    <b>Votre table</b>
    /deck – choisir les cartes, avec les boutons ou comme ceci : <code>/deck 2 loups, voyante, voleur, sosie, tanneur</code>
    /stats, /history, /record – les parties passées
    /seats – ranger les places comme vous êtes assis
    /goodnight – clore la soirée par un bilan
    /nextgame – savoir quand la prochaine s’ouvre
    /kick, /cancel – pour l’hôte et les admins
    /settings – durées, règles et langue ; les admins les changent
    /privacy, /forgetme – tes données

    <b>Boutons</b>
    🌙 La nuit, « Ma carte » ne montre qu’à toi ta carte et ta question.
    💬 Le jour, fais une annonce sur ta nuit, ou pose un jeton sur une carte.
    🔍 Après la révélation, « Mon analyse » montre ce que tu aurais pu déduire.
    🤖 Pas assez de monde ? Ajoute des ordis dans le salon, ou touche « Entraînement » dans notre chat privé.

    Si un autre bot reçoit tes commandes, choisis les miennes dans le menu.
rules =
    📖 <b>Comment jouer</b>
    Chacun reçoit une carte secrète, et trois autres restent face cachée au centre. Certains d’entre vous sont peut-être des loups-garous.

    🌙 <b>La nuit.</b> Touche « Ma carte », et réponds avec les boutons en dessous : personne d’autre ne voit ta carte ni ta réponse. Certains rôles regardent des cartes et d’autres les échangent, donc la tienne peut changer à ton insu. Tu agis selon ta carte de départ, mais <b>tu gagnes ou tu perds avec celle que tu as à la fin</b>.

    ☀️ <b>Le jour.</b> Discutez, et devinez qui est quoi maintenant. Dis ce que tu veux, mensonges compris, mais ne montre jamais mes messages. Tu peux aussi mettre une <b>annonce</b> au tableau, vraie ou fausse, ou poser un <b>jeton</b> sur une carte, comme note pour tous.

    🗳 <b>Le vote.</b> Chacun vote contre quelqu’un d’autre. Qui a le plus de voix meurt ; en cas d’égalité, tous les ex æquo meurent. Si personne n’a deux voix, personne ne meurt.

    🏆 <b>Le village gagne</b> si un loup meurt, ou si aucun joueur n’est loup et que personne ne meurt. <b>Les loups gagnent</b> s’ils survivent tous. <b>Le Tanneur gagne</b> en mourant, ce qui prive les loups de leur victoire. Les morts gagnent avec leur équipe. Si aucun joueur n’est loup et que quelqu’un meurt, le village perd, et un Sbire gagne si quelqu’un d’autre que lui est mort.

    🤖 Des ordis peuvent occuper les places vides, ou t’entraîner dans notre chat privé. Après chaque partie, <b>Mon analyse</b> montre ce que tu aurais pu déduire.

    /roles dit ce que fait chaque carte.
privacy =
    🔒 <b>Ce que je garde</b>
    • Ton identifiant Telegram, tes stats, tes succès et ta série d’énigmes, ta dernière réponse à une énigme, les groupes où tu joues et si je peux t’écrire : jusqu’à ce que tu envoies /forgetme.
    • Tes choix d’entraînement, ton parcours et ta cote, tout aussi longtemps.
    • Les 50 dernières parties de chaque groupe, avec les prénoms, noms d’utilisateur, langues, cartes, annonces et votes des joueurs.
    • Le titre, les réglages, les paquets, le classement et la liste /nextgame de chaque groupe.
    • La file d’attente, les dernières places et le score de la soirée de chaque table, avec les prénoms.

    Ce que tu écris dans un chat n’est jamais stocké ni journalisé. Le jour, je lis les messages des joueurs qui me parviennent, et je ne garde que ce que j’ai compris, comme une annonce. Les réglages d’un groupe peuvent limiter cela à ce qui m’est adressé. Les sauvegardes de la personne qui gère ce bot peuvent durer 35 jours.

    /forgetme efface ton nom et tes stats partout, anciennes parties comprises. Les messages déjà envoyés restent dans leurs chats. Tes entraînements sont supprimés aussi. Après une exclusion, un repère qui ne te nomme pas te tient hors de la partie jusqu’à sa fin.
forget-me = Ceci efface ton nom et tes stats de tous les groupes et de toutes les anciennes parties, et te retire de toute partie en cours. C’est irréversible. Pour tout garder, ignore simplement ce message.
forgotten = C’est fait : j’ai tout oublié de toi. Reviens quand tu veux.
roles-title = 🃏 <b>Les rôles</b>, dans l’ordre du réveil
roles-more = Pour en savoir plus : <code>/roles voyante</code>, <code>/roles base</code>, <code>/roles daybreak</code> ou <code>/roles bonus</code>.
role-line = <b>{ $card }</b> : { $does }

## When the bot cannot help

refusal-private-bot = Ce bot est privé. Son propriétaire peut admettre ce chat en ajoutant { $chat } aux chats autorisés.
    .practice = Je ne joue qu’avec les membres de certains groupes. Si tu en es, touche d’abord « Rejoindre » là-bas. Sinon, mon propriétaire peut autoriser le chat { $chat }.
refusal-groups-only = Envoie ça dans le groupe où tu joues. Dans ce chat, /startgame lance un entraînement.
refusal-unknown-command = Je ne connais pas cette commande. /help donne celles que je connais.
refusal-chat = Je lis les annonces écrites pendant le jour d’un entraînement. Sinon, je ne comprends que les boutons et les commandes. /status réaffiche ta partie, et /help donne le reste.
refusal-stale-command = Je n’étais pas là, alors j’ai ignoré les anciennes commandes ici. Renvoie la tienne si tu en veux toujours.
refusal-stray-words = { $command } s'envoie sans rien derrière, donc je n'ai encore rien fait. Si c'est bien ce que tu veux, envoie la commande seule.
refusal-vote-words = Envoie /vote tout seul pour demander la fin du jour. Touche ensuite un nom sur le bulletin, où ton vote reste secret.
refusal-mid-sentence = J’ai vu { $command } au milieu d’une phrase, donc je n’ai encore rien fait. Si c’est bien ce que tu veux, mets la commande en début de message.
words-ignored = Au fait, { $command } s’envoie sans rien derrière, donc j’ai laissé le reste de côté.
polite-words = stp, svp, s'il te plaît, s'il vous plaît, merci, maintenant

## Command menu

command-startgame = Ouvrir une partie
command-join = Prendre une place
command-leave = Quitter ta place
command-go = Distribuer les cartes
command-vote = Demander la fin du jour et le vote
command-status = Revoir le tableau
command-extend = Ajouter du temps
command-deck = Voir ou choisir les cartes
command-roles = Ce que fait chaque carte
command-rules = Le jeu en une minute
command-stats = Victoires, séries et classement
command-history = Les dernières parties
command-record = La dernière partie en fichier
command-nextgame = Me prévenir quand une partie s’ouvre ici
command-kick = Exclure quelqu’un (hôte ou admin)
command-cancel = Arrêter la partie (hôte ou admin)
command-settings = Durées, règles et langue
command-privacy = Ce que le bot garde
command-forgetme = Effacer mon nom et mes stats
command-help = Toutes les commandes
