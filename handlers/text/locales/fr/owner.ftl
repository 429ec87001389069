## Ids

id-yours = Ton identifiant : { $id }
id-group = Identifiant de ce groupe : { $id }
id-no-owner = Si tu gères ce bot, mets ce numéro dans <code>ONUW_OWNER</code> (sur AWS, <code>Owner</code>) pour l’administrer depuis ce chat.
id-owner = 🔑 Ce bot est à toi : /owner donne tes commandes.

## Limits, and those who may not play

refusal-too-fast = Je n’arrive plus à suivre, alors j’ignore tes commandes et tes appuis pour l’instant. Tu pourras reprendre dans { $wait }.
refusal-limit-games = Tu as atteint la limite du jour : { $most } parties solo avec des ordis. Reprise dans environ { $wait }, à 00:00 UTC. Entre amis, il n’y a pas de limite.
refusal-limit-reviews = Tu as atteint la limite du jour : { $most } analyses. Reprise dans environ { $wait }, à 00:00 UTC.
refusal-limit-puzzles = Tu as atteint la limite du jour : { $most } visites d’anciennes énigmes. Reprise dans environ { $wait }, à 00:00 UTC. Le /puzzle du jour reste ouvert.
refusal-limit-tables = Tu as atteint la limite du jour : { $most } nouveaux groupes et sujets. Reprise dans environ { $wait }, à 00:00 UTC. Ou joue là où tu as déjà joué.
refusal-refused = Pardon, mon propriétaire m’a demandé de ne plus lancer de partie avec toi.
refusal-refused-group = Pardon, mon propriétaire m’a demandé de ne plus animer de partie ici. Si vous lui en parlez, l’identifiant de ce chat est { $chat }.
refusal-banned = Mon propriétaire a banni ton compte ou ce chat.
ended-stopped = 🛑 Mon propriétaire a arrêté cette partie.
privacy-limits = Je compte aussi ce que tu utilises des limites de chaque jour. Après /forgetme, le compte de ce jour reste sous un repère qui ne te nomme pas. Si mon propriétaire a refusé ou banni ton compte, seul ton identifiant reste sur sa liste.
forgotten-barred = C’est fait : j’ai tout oublié de toi. Seul ton identifiant reste, sur la liste de ceux que mon propriétaire ne laisse pas jouer.
forgotten-allowed = C’est fait : j’ai tout oublié de toi, y compris l’accès donné par mon propriétaire. Pour revenir, il faudra peut-être le lui redemander.

## The owner's commands

owner-help =
    🔑 <b>Tes commandes</b>
    Elles ne marchent que pour toi, et seulement dans ce chat. ID est l’identifiant d’une personne ou d’un groupe, ou plusieurs.

    /usage : qui joue, et combien. Ajoute un ID pour le détail.
    /allow ID : peut jouer, même si le bot est privé.
    /refuse ID : peut finir sa partie, puis reçoit un refus poli.
    /ban ID : sort aussitôt de toutes les parties, et je l’ignore.
    /unban ID : lève le refus ou le bannissement.

    Pour connaître un identifiant, envoie /id dans le groupe de la personne, en réponse à l’un de ses messages.
owner-all-words = tous, tout, toutes, autres
owner-open = Tout le monde peut jouer, sauf refus ou bannissement. <code>/refuse tous</code> rend le bot privé.
owner-closed =
    Le bot est privé : seuls peuvent jouer ceux que tu autorises, et les membres des groupes autorisés.
    <code>/allow tous</code> l’ouvre à tout le monde.
owner-listed = Le bot est privé, car ses réglages listent les chats autorisés. Ceux-là peuvent jouer, ainsi que ceux que tu autorises ici. Pour l’ouvrir à tout le monde, vide ce réglage.
owner-in-settings = 📋 <b>Autorisés dans les réglages</b>
owner-allowed = ✅ <b>Autorisés</b>
    .means = Ils pourront jouer d’ici une minute.
owner-refused = ✋ <b>Refusés</b>
    .means = Ils peuvent finir une partie déjà distribuée, mais pas en commencer une autre. /unban annule cela.
owner-banned = ⛔ <b>Bannis</b>
    .means = Ils sont sortis de leurs parties, et d’ici une minute je les ignorerai. /unban annule cela.
owner-lifted = ↩️ <b>Refus ou bannissement levé</b>
    .means = Les voilà de nouveau comme tout le monde. Si le bot est privé, il leur faudra peut-être aussi /allow.
owner-not-barred = <b>Ni refusés ni bannis</b>
    .means = Il n’y avait rien à annuler.
owner-unknown = (nom inconnu)
owner-usage =
    📊 <b>Utilisation</b>
    Parties ouvertes : { $playing }
    Personnes que je connais : { $people }
    Groupes ayant joué ces 7 derniers jours : { $chats }

    <b>Terminées en groupe</b>
    { $groups }
    <b>Terminées en entraînement</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] partie
       *[other] parties
    } en 24 heures, { $week } en 7 jours
owner-busiest = <b>Groupes les plus actifs</b>
owner-keenest = <b>Personnes les plus actives aujourd’hui</b>
owner-players = <b>Derniers joueurs</b>
owner-today = <b>Limites du jour</b>
owner-spent =
    .games = parties solo : { $used }
    .reviews = analyses : { $used }
    .puzzles = anciennes énigmes : { $used }
    .tables = nouveaux groupes et sujets : { $used }
owner-usage-note = Seules les 50 dernières parties de chaque chat sont comptées. Ajoute un identifiant à /usage pour le détail.
owner-usage-cut = ⚠️ Il y a trop à compter d’un coup, donc les vrais chiffres sont plus élevés. Ajoute un identifiant à /usage pour ceux d’un seul chat.
refusal-owner-whom = Mets un identifiant après la commande, comme 123456789 ou -1001234567890. /usage et /id en affichent.
refusal-owner-not-id = « { $word } » n’est pas un identifiant, donc je n’ai rien fait. N’envoie que des identifiants, comme 123456789 ou -1001234567890.
refusal-owner-username = Je ne peux pas chercher { $word }, donc je n’ai rien fait. Pour son identifiant, envoie /id dans son groupe, en réponse à l’un de ses messages.
refusal-owner-meant = Je ne connais pas { $word }, donc je n’ai rien fait. Pensais-tu au groupe { $chat } ?
refusal-owner-many = Je prends au plus { $most } identifiants à la fois, donc je n’ai rien fait.
refusal-owner-full = Mes listes tiennent au plus { $most } identifiants, donc je n’ai rien fait. /unban fait de la place.
refusal-owner-self = On ne peut ni refuser ni bannir un propriétaire, donc je n’ai rien fait.
