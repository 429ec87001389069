## The Vampire box. Its roles have the attributes of those in roles.ftl, and .catch is a few words for How I win.

tab-vampire = Vampire
team-vampires = Vampires
team-assassin = { role-assassin }
team-apprentice-assassin = { role-apprentice-assassin }
goal-vampires = Tu es avec les vampires. Tu gagnes si aucun vampire ne meurt.
goal-assassin = Tu gagnes si la personne qui a la Marque de l’Assassin meurt. Si personne ne l’a, tu es avec le village.
goal-apprentice-assassin = Tu gagnes si l’Assassin meurt. Sans Assassin, tu gagnes si qui a la Marque de l’Assassin meurt ; sans l’un ni l’autre, tu es avec le village.
role-copycat = Imitateur
    .also = imitateurs, imitatrice, copieur, copieuse
    .does = Regarde une carte du centre, et prend ce rôle.
    .ask = <b>Quelle carte du centre copies-tu ?</b>
    .dealt = Tu gagnes avec l’équipe du rôle que tu copies.
    .goal = La carte est le rôle qu’elle a copié, ou un Villageois si elle vient du centre.
    .tip = Tu connais une carte du centre. Écoute si quelqu’un d’autre l’annonce.
role-vampire = Vampire
    .also = vampires, vampiresse
    .does = Apprend qui sont les autres vampires. Ensemble, ils mordent quelqu’un, qui en devient un.
    .ask = <b>Qui mords-tu ?</b> La majorité décide.
    .tip = Garde tous les vampires en vie, mordus compris. Annonce un rôle du village et la Marque de Clarté.
role-master = Maître
    .also = maîtres, maîtresse
    .does = Mord avec les vampires. Échappe au vote si un autre vampire vote contre lui.
    .tip = Attire les voix, et fais voter un autre vampire contre toi : aucune ne comptera.
role-count = Comte
    .also = comtes, comtesse
    .does = Mord avec les vampires, puis donne la Marque de la Peur, qui fait dormir toute la nuit.
    .ask = <b>Qui reçoit la Marque de la Peur ?</b>
    .tip = La personne effrayée n’a rien fait cette nuit, elle aura donc du mal à prouver son histoire.
role-renfield = Renfield
    .also = renfields
    .does = Aide les vampires. Apprend qui ils sont et qui ils ont mordu, et prend la Marque de la Chauve-souris.
    .goal = Tu gagnes si aucun vampire ne meurt, même si toi, tu meurs. Si aucun joueur n’est vampire, tu es avec le village.
    .tip = Détourne les voix des vampires, sur toi s’il le faut.
role-diseased = Pestiféré
    .also = pestiférés, pestiférée
    .does = Donne la Marque de la Peste à un voisin. Qui vote contre l’un des deux perd.
    .ask = <b>Quel voisin reçoit la Marque de la Peste ?</b>
    .tip = Dissuade le village de voter contre toi ou la personne contaminée.
    .ballot = 🤢 Tu perds si tu votes contre le Pestiféré, ou contre qui a la Marque de la Peste.
    .catch = Voter contre le Pestiféré ou sa Marque fait perdre.
role-cupid = Cupidon
    .also = cupidons, cupi
    .does = Peut donner la Marque de l’Amour à deux joueurs. Si l’un meurt, l’autre aussi.
    .ask = <b>Qui tombe amoureux ?</b> Choisis le premier des deux. Tu peux te choisir.
    .ask-next = <b>{ $first }, et qui d’autre ?</b>
    .tip = Si l’un des amoureux est un monstre, voter contre l’autre tue les deux.
role-instigator = Instigateur
    .also = instigateurs, instigatrice, comploteuse, comploteur
    .does = Peut donner à un joueur la Marque du Traître. Un traître ne gagne que si un coéquipier meurt.
    .ask = <b>Qui reçoit la Marque du Traître ?</b> Tu peux te choisir.
    .tip = Ton traître veut la mort d’un coéquipier, alors observe qui il accuse.
role-priest = Prêtre
    .also = prêtres, prêtresse
    .does = Prend une Marque de Clarté, qui efface une morsure ou toute autre Marque, et peut en donner une à quelqu’un.
    .ask = <b>Qui d’autre reçoit une Marque de Clarté ?</b>
    .tip = Tu as effacé toute morsure sur toi et sur la personne choisie, mais pas une carte de vampire.
role-assassin = Assassin
    .also = assassins, assassine
    .does = Donne à un joueur la Marque de l’Assassin, et veut la mort de qui la porte.
    .ask = <b>Qui est ta cible ?</b> Tu peux te choisir.
    .tip = Fais passer ta cible pour coupable, et tais ta propre carte.
role-apprentice-assassin = Apprenti assassin
    .also = apprentis assassins, apprentie assassine, apprentie assassin
    .does = Rencontre l’Assassin, et veut sa mort. S’il n’y en a pas, marque lui-même une cible.
    .ask = <b>Qui est ta cible ?</b> Tu peux te choisir.
    .tip = Fais passer ta proie pour coupable, et tais ta propre carte.
role-marksman = Tireur
    .also = tireurs, tireuse, tireur d'élite, tireuse d'élite
    .does = Peut regarder la carte de quelqu’un d’autre, et la Marque d’une troisième personne.
    .ask = <b>De qui regardes-tu la carte ?</b> La Marque vient ensuite.
    .tip = Laisse parler les autres d’abord : la carte ou la Marque que tu as vue peut démasquer un mensonge.
ask-marksman-mark = <b>De qui regardes-tu la Marque ?</b>
role-pickpocket = Pickpocket
    .also = pickpockets, pick pocket
    .does = Peut échanger sa Marque avec quelqu’un, et regarder la nouvelle.
    .ask = <b>À qui prends-tu sa Marque ?</b>
    .tip = Tu sais quelle Marque avait l’autre personne, et laquelle elle a maintenant. Pas elle.
role-gremlin = Gremlin
    .also = gremlins
    .does = Peut échanger les cartes, ou les Marques, de deux joueurs au choix, sans regarder.
    .ask = <b>Échanges-tu deux cartes, ou deux Marques ?</b>
    .tip = Quelqu’un qui croit que tu as déplacé sa carte ou sa Marque pourrait avouer.
ask-gremlin-cards = <b>De qui échanges-tu les cartes ?</b> Choisis la première. Tu peux te choisir.
ask-gremlin-cards-next = <b>Échanger les cartes entre { $first } et qui ?</b>
ask-gremlin-marks = <b>De qui échanges-tu les Marques ?</b> Choisis la première. Tu peux te choisir.
ask-gremlin-marks-next = <b>Échanger les Marques entre { $first } et qui ?</b>
warning-idle-renfield = ⚠️ Ce paquet n’a pas de vampire, donc Renfield n’a personne à aider.
word-cards = 🃏 Deux cartes
word-marks = 🔖 Deux Marques

## Marks. .does is told to the holder. .night is a line of the night's message, and .moved a warning at dawn.

token-mark = Marque
    .kinds = 🔖 <b>Marques.</b> Chacun en a une, cachée aux autres. Qui la porte apprend ceci :
    .night = 🔖 Tout le monde commence avec une Marque de Clarté, sans effet. Certaines cartes la remplacent par une autre, et tu verras la tienne d’ici l’aube.
    .moved = Les Marques s’échangent : c’est ta dernière qui compte.
mark-clarity = Marque de Clarté
    .does = Elle ne change rien.
mark-vampire = Marque du Vampire
    .does = Tu es désormais un vampire, quelle que soit ta carte.
mark-fear = Marque de la Peur
    .does = Qui l’a après le crépuscule dort toute la nuit. Elle ne change pas ton but.
mark-bat = Marque de la Chauve-souris
    .does = Elle ne change pas ton but.
mark-disease = Marque de la Peste
    .does = Qui vote contre toi perd. Elle ne change pas ton but.
mark-love = Marque de l’Amour
    .does = Si l’un des amoureux meurt, les deux meurent. Ton équipe reste la même.
mark-traitor = Marque du Traître
    .does = Si tu as des coéquipiers, tu ne gagnes que si l’un d’eux meurt.
    .goal = Tu trahis : tu ne gagnes que si un coéquipier meurt. Sans coéquipier, tu gagnes comme d’habitude.
mark-assassin = Marque de l’Assassin
    .does = Un assassin gagne si tu meurs. Elle ne change pas ton équipe.

## Facts, as in facts.ftl. $token is a Mark's name.

you-met-vampires =
    { $count ->
        [0] 🧛 Tu as cherché des vampires, et tu n’en as vu aucun parmi les autres.
        [one] 🧛 Tu l’as vu : <b>{ $who }</b> est un vampire.
       *[other] 🧛 Tu l’as vu : <b>{ $who }</b> sont des vampires.
    }
you-met-apprentices =
    { $count ->
        [0] 🔪 Aucun Apprenti assassin ne s’est réveillé.
       *[other] 🔪 Tu as rencontré l’Apprenti assassin, qui veut ta mort : <b>{ $who }</b>.
    }
you-found-assassins =
    { $count ->
        [0] 🥷 Tu n’as trouvé aucun Assassin.
       *[other] 🥷 Tu as rencontré l’Assassin : <b>{ $who }</b>.
    }
you-found-lovers =
    { $count ->
        [0] 💘 Personne d’autre n’a la Marque de l’Amour.
       *[other] 💘 Ton cœur bat pour <b>{ $who }</b>.
    }
you-bit = 🦷 Les vampires ont mordu <b>{ $place }</b>, qui reçoit la Marque du Vampire.
you-saw-bite = 🦷 Tu as vu les vampires mordre <b>{ $place }</b>.
you-saw-bite-own = 🦷 Tu as reçu la morsure des vampires, mais ta propre Marque la remplace.
you-marked = 🔖 Tu as donné la { $token } à <b>{ $who }</b>.
you-marked-own =
    { $count ->
        [0] 🔖 Tu as pris la { $token } pour toi.
       *[other] 🔖 Tu as donné la { $token } à <b>{ $who }</b> et à toi-même.
    }
you-saw-mark = 🔖 Tu l’as vu : { $place } avait la <b>{ $token }</b>.
you-saw-mark-own = 🔖 Tu as regardé ta Marque : la <b>{ $token }</b>.
you-swapped-marks = 🔀 Tu as échangé les Marques entre <b>{ $place }</b> et <b>{ $other }</b>.
you-swapped-marks-own = 🔀 Tu as échangé ta Marque avec <b>{ $place }</b>.
did-met-vampires =
    { $count ->
        [0] n’a vu aucun vampire
        [one] a vu un vampire : { $who }
       *[other] a vu des vampires : { $who }
    }
did-met-apprentices =
    { $count ->
        [0] n’a vu aucun Apprenti
       *[other] a vu l’Apprenti : { $who }
    }
did-found-assassins =
    { $count ->
        [0] n’a vu aucun Assassin
       *[other] a vu l’Assassin : { $who }
    }
did-found-lovers =
    { $count ->
        [0] n’a pas trouvé l’amour
       *[other] aime { $who }
    }
did-bit = a mordu { $place }
did-saw-bite = a vu mordre { $place }
did-saw-bite-own = a reçu la morsure
did-marked = a donné la { $token } à { $who }
did-marked-own =
    { $count ->
        [0] a pris la { $token }
       *[other] a partagé la { $token } avec { $who }
    }
did-saw-mark = a vu { $place } : { $token }
did-saw-mark-own = avait la { $token }
did-swapped-marks = a échangé les Marques { $place } ⇄ { $other }
did-swapped-marks-own = a échangé sa Marque avec { $place }
all-bit = 🦷 Les vampires ont mordu <b>{ $place }</b>.
clash-mark = ❗ { $who } se contredisent sur la Marque qu’avait { $place }.
draft-mark = <b>{ $place } : quelle Marque dis-tu avoir vue ?</b>
draft-mark-own = <b>Quelle Marque dis-tu avoir eue ?</b>
draft-bitten = <b>Dans ton histoire, qui a reçu la morsure ?</b>

## The reveal. Causes are explained in monsters.ftl.

verdict-vampires-caught =
    { $count ->
        [one] Le village a attrapé un vampire : { $monsters }.
       *[other] Le village a attrapé des vampires : { $monsters }.
    }
    .title = Le village gagne !
verdict-vampires-survived =
    { $count ->
        [one] { $monsters } était le vampire, et a survécu.
       *[other] { $monsters } étaient les vampires, et ont survécu.
    }
    .title = Les vampires gagnent !
verdict-assassin = La cible de l’Assassin est morte.
    .title = L’Assassin gagne !
verdict-apprentice-assassin = La proie de l’Apprenti assassin est morte.
    .title = L’Apprenti assassin gagne !
reveal-master = 🎩 Un vampire a voté contre { $name } (Maître), donc aucune voix contre le Maître ne compte.
reveal-heartbroken = 💔 <b>{ $name }</b> aimait { $by }, et meurt aussi.
cause-caught-vampires = un vampire est mort
cause-survived-vampires = aucun vampire n’est mort
cause-assassin-won = la cible est morte
cause-assassin-lost = la cible a survécu
cause-apprentice-assassin-won = la cible est morte
cause-apprentice-assassin-lost = la cible a survécu
cause-traitor-won = trahison, et un coéquipier est mort
cause-traitor-lost = trahison, mais aucun coéquipier n’est mort
cause-disease-lost = vote contre le Pestiféré, ou contre la Marque de la Peste
