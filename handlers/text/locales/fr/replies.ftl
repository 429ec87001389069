## Toasts

toast-joined = Tu es de la partie !
toast-left = Tu as quitté la partie.
toast-dealt = Je distribue…
toast-computers = Ordis à la table : { $count }
toast-noted = Compris.
toast-ready =
    { $more ->
        [one] C’est noté. Encore une personne et on vote.
       *[other] C’est noté. Encore { $more } personnes et on vote.
    }
toast-voting = C’est l’heure du vote !
toast-voted = Ta voix va à { $name }. Tu peux encore changer.
toast-on-board = Le tableau l’affichera dans un instant.
toast-sent = C’est en route vers notre chat privé.
toast-set = { $setting } : { $value }
toast-count = { $role } : { $count } dans le paquet.
toast-open-chat = Je ne peux pas encore t’écrire. Ouvre @{ $bot }, appuie sur « Démarrer », puis touche à nouveau ce bouton.

## Refusals: why not, and what to do

refusal-stale = Ce bouton n’est plus d’actualité. /status montre où on en est.
refusal-stale-menu = Ce menu n’est plus à jour. Prends le plus récent, ou rouvre-le.
refusal-no-game = Il n’y a pas de partie dans le groupe en ce moment. Envoies-y /startgame pour en ouvrir une.
    .practice = Aucun entraînement en cours. /startgame en lance un. Pour la partie d’un groupe, envoie ça dans le groupe.
refusal-now-lobby = Les cartes ne sont pas encore distribuées. Dans le groupe, « Rejoindre » prend une place et « Lancer » distribue.
refusal-now-night = Une partie est en cours, et c’est la nuit : ses joueurs touchent « Ma carte » dans le groupe. Tu ne joues pas ? Envoie /nextgame dans le groupe.
    .practice = Ton entraînement est en cours, et c’est la nuit. /status réaffiche ta carte, et /cancel arrête la partie.
refusal-now-day = Une partie est en cours, et c’est le jour : /status dans le groupe montre le tableau. Tu ne joues pas ? Envoies-y /nextgame.
    .practice = Ton entraînement est en cours, et c’est le jour. /status réaffiche le tableau, et /cancel arrête la partie.
refusal-now-vote = Une partie est en cours, et le vote a commencé : ses joueurs touchent un nom sur le bulletin. /status dans le groupe le réaffiche.
    .practice = Ton entraînement est en cours, et le vote a commencé. /status réaffiche le bulletin, et /cancel arrête la partie.
refusal-join-first = Tu n’es pas dans cette partie. Touche « Rejoindre » si tu veux en être.
refusal-spectator = Tu regardes cette partie. Au vote, devine le loup pour un point. Pas encore dans la file pour la prochaine ? Envoie /join dans le groupe.
refusal-away = Tu as quitté cette partie. Envoie /join dans le groupe pour reprendre ta place.
refusal-behind = J’essaie encore de publier la fin des dernières parties. Réessaie dans quelques minutes.
refusal-seated = Tu es déjà de la partie.
refusal-full = La table est complète à { $most } joueurs. Envoie /join dans le groupe pour entrer dans la file d’attente.
refusal-full-computer = La table est complète à { $most } joueurs, il n’y a donc pas de place pour un ordi. Touche « Lancer » pour jouer.
refusal-kicked = On t’a retiré ta place dans cette partie. Envoie /nextgame dans le groupe, et je te préviendrai quand la prochaine s’ouvrira.
refusal-too-few =
    { $more ->
        [one] Il faut être { $fewest } pour jouer. Trouve encore une personne, ou ajoute un ordi.
       *[other] Il faut être { $fewest } pour jouer. Trouve encore { $more } personnes, ou ajoute des ordis.
    }
refusal-host-only = Seuls l’hôte et les admins du groupe peuvent faire ça. Demande-leur.
refusal-admins-start = Ici, seuls les admins peuvent préparer une partie. Demande-leur.
refusal-admins-settings = Seuls les admins du groupe peuvent changer les réglages. Demande-leur.
refusal-admins-unknown = Je n’ai pas pu demander à Telegram qui sont les admins. Réessaie dans un instant.
refusal-anonymous = Je ne sais pas qui tu es quand tu écris en anonyme. Utilise les boutons, ou renvoie ça sous ton nom.
refusal-kick-whom = Qui ? Réponds à son message avec /kick, ou ajoute son nom ou son numéro de place, comme /kick 3.
    .practice = Ici, seuls des ordis jouent avec toi, et ils restent. /cancel arrête la partie.
refusal-kick-nobody = Je ne trouve pas cette personne dans la partie. /status montre qui joue : ajoute un nom à /kick, ou envoie la commande en réponse à son message.
    .practice = Ici, seuls des ordis jouent avec toi, et ils restent. /cancel arrête la partie.
refusal-kick-which =
    Qui exactement ?
    { $who }
    Envoie /kick avec # et le numéro, pas en réponse : <code>/kick #{ $seat }</code>
refusal-kick-gone = Cette personne n’est déjà plus dans la partie.
refusal-kick-computer = Une fois les cartes distribuées, un ordi reste. /cancel arrête la partie.
refusal-kick-vote = On ne peut exclure personne pendant le vote. Il se termine à la fin du chrono, même s’il manque quelqu’un.
refusal-just-extended = Du temps vient d’être ajouté.
refusal-extended = Il n’y a plus de temps à ajouter. Il faut trancher !
refusal-extend-range = Je peux ajouter de { $fewest } secondes à { $most } minutes pour l’instant. Essaie <code>/extend 2m</code>
refusal-extend-unit = { $number } quoi ? Ajoute s pour les secondes, m pour les minutes ou h pour les heures, comme <code>/extend { $number }m</code>
refusal-time-negative = Je peux ajouter du temps, pas en retirer. Le chrono ne change pas.
refusal-time-unclear = Je n’y reconnais pas une durée. Écris par exemple <code>/extend 2m</code> ou <code>/extend 90s</code>
refusal-answered = Cette question a déjà sa réponse.
refusal-too-late = Ce moment de la nuit est passé.
refusal-vote-self = Tu ne peux pas voter contre toi-même. Choisis quelqu’un d’autre.
refusal-review-spectator = Les analyses sont pour les joueurs de cette partie. Rejoins la prochaine !
refusal-not-invited = Ce lien ne suffit pas à te donner une place. Touche « Rejoindre » sur la partie, dans ton groupe.
refusal-dealt-already = Les cartes ont été distribuées avant ton arrivée. Envoie /nextgame dans le groupe, et je te préviendrai quand la prochaine partie s’ouvrira.
refusal-asked-already = Tu l’as déjà demandé. Le vote commence dès qu’assez de monde le demande.
refusal-lobby-closed = Cette partie est fermée. Envoie /startgame dans le groupe pour une nouvelle. Désormais, un seul appui suffit pour rejoindre.
refusal-waiting-full = { $most } personnes attendent déjà la prochaine partie. Garde plutôt un œil sur le groupe.
refusal-unreadable = Je n’arrive pas à lire la partie enregistrée de cette table. Demande à la personne qui gère le bot de regarder son journal.
