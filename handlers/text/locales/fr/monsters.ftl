## Games with more than wolves. Wolves, vampires and aliens are the monsters.
##
## A text named KEY--EDITION stands in for KEY in some games. The first edition that has the text counts:
##   vampires, aliens   that is the only kind of monster that the game can have
##   epic               it can have two kinds or more
##   monsters           any of those three
##   later              it has any card of the Vampire or Alien box, or the bonus artifacts
##   plain              none of those, and nobody can play for a goal of their own

goal-wolves--plain = Tu es avec les loups. Tu gagnes si aucun loup ne meurt.
role-minion--plain =
    .goal = Tu gagnes si aucun loup ne meurt, même si toi, tu meurs. Si aucun joueur n’est loup, tu gagnes si quelqu’un d’autre meurt.
role-squire--plain =
    .goal = { role-minion--plain.goal }
goal-village--vampires = Tu es avec le village. Tu gagnes si un vampire meurt. Si aucun joueur n’en est un, personne ne doit mourir.
goal-village--aliens = Tu es avec le village. Tu gagnes si un alien meurt. Si aucun joueur n’en est un, personne ne doit mourir.
goal-village--epic = Tu es avec le village. Tu gagnes si un monstre meurt, mais il faut deux espèces si plusieurs sont en jeu. Sans monstre, personne ne doit mourir.
goal-wolves--epic = Tu es avec les loups. Tu gagnes si aucun loup ni Tanneur ne meurt. Avec trois camps en jeu, un autre monstre doit mourir.
goal-vampires--epic = Tu es avec les vampires. Tu gagnes si aucun vampire ne meurt. Avec trois camps en jeu, un autre monstre doit mourir.
goal-aliens--epic = Tu es avec les aliens. Tu gagnes si aucun alien ne meurt. Avec trois camps en jeu, un autre monstre doit mourir.
role-minion--epic =
    .goal = Tu gagnes avec les loups, même si tu meurs : ni loup ni Tanneur ne meurt et, à trois camps, un autre monstre meurt. Sans loup, toute mort autre que la tienne suffit.
role-squire--epic =
    .goal = { role-minion--epic.goal }
role-renfield--epic =
    .goal = Tu gagnes si aucun vampire ne meurt et si, à trois camps, un autre monstre meurt. Si aucun joueur n’est vampire, tu es avec le village.
role-groob--epic =
    .goal = Si quelqu’un est Zerb, tu ne gagnes que si Zerb meurt et que tu survis. Sinon, aucun alien ne doit mourir et, à trois camps, un autre monstre le doit.
role-zerb--epic =
    .goal = Si quelqu’un est Groob, tu ne gagnes que si Groob meurt et que tu survis. Sinon, aucun alien ne doit mourir et, à trois camps, un autre monstre le doit.
role-paranormal-investigator--monsters =
    .does = Peut voir jusqu’à deux cartes de joueurs. S’il voit un loup, vampire, alien ou Tanneur, il s’arrête et le devient.
role-revealer--monsters =
    .does = Peut dévoiler la carte de quelqu’un d’autre. Un loup, vampire, alien ou Tanneur est remis face cachée.
role-cursed--monsters =
    .does = Dort. Devient Loup-garou si un loup vote contre lui, ou sinon Vampire si un vampire le fait.
    .tip = Si un loup ou un vampire vote contre toi, tu changes de camp. Penses-y.
role-witch--monsters =
    .tip = Tu sais ce qu’une personne a reçu. Si c’est un monstre, elle ne le sait pas encore.
role-troublemaker--monsters =
    .tip = Un monstre qui croit que tu as déplacé sa carte pourrait avouer.
role-villager--monsters =
    .tip = Les monstres aussi aiment se dire Villageois. Cherche les histoires qui se contredisent.
role-hunter--monsters =
    .tip = Ton vote est aussi ton tir, alors vise un monstre.
role-bodyguard--monsters =
    .tip = Donne ta voix à quelqu’un de confiance, jamais à un monstre.
pop-up-catches = D’autres cartes peuvent primer : voir /roles.
you-met-masons--later =
    { $count ->
        [0] 🧱 Aucun autre Franc-maçon ne s’est réveillé.
        [one] 🧱 Tu l’as vu : <b>{ $who }</b> est Franc-maçon.
       *[other] 🧱 Tu l’as vu : <b>{ $who }</b> sont Francs-maçons.
    }
dawn-moved--later = Ta carte a pu être échangée à ton insu. Ce qui compte, c’est ce que tu as maintenant.
night-practice--monsters = Certains d’entre vous sont peut-être des monstres. Utilisez votre carte cette nuit, comparez vos histoires le jour, puis éliminez quelqu’un.
night-sides = ⚔️ Loups, vampires et aliens sont des <b>monstres</b>. Chaque espèce forme son propre camp, tout comme le village.
hunch-question--monsters =
    { $round ->
        [1] <b>Qui se fera éliminer ?</b>
        [2] <b>Qui finira monstre ?</b>
        [3] <b>Qui dira le plus gros mensonge ?</b>
        [4] <b>Qui parlera le plus ?</b>
       *[other] <b>Qui va gagner ?</b>
    }
day-talk--vampires = Parlez ! Qui étiez-vous, qu’avez-vous vu, et qui est vampire maintenant ? Tout le monde peut mentir.
day-talk--aliens = Parlez ! Qui étiez-vous, qu’avez-vous vu, et qui est un alien maintenant ? Tout le monde peut mentir.
day-talk--epic = Parlez ! Qui étiez-vous, qu’avez-vous vu, et qui est un monstre maintenant ? Tout le monde peut mentir.
vote-nobody--vampires = <i>Pas de vampire, selon vous ? Si chacun vote contre le nom suivant de la liste, et le dernier contre le premier, personne ne meurt.</i>
vote-nobody--aliens = <i>Pas d’alien, selon vous ? Si chacun vote contre le nom suivant de la liste, et le dernier contre le premier, personne ne meurt.</i>
vote-epic = ⚔️ <b>C’est peut-être une bataille épique.</b> S’il y a trois camps parmi vous, une seule voix peut tuer et, sauf égalité en tête, la deuxième place meurt aussi. Voter en cercle tuerait alors tout le monde.
vote-watchers--monsters = 👀 Tu ne fais que regarder ? Devine un monstre, pour un point.
toast-guessed--monsters = Tu regardes la partie : c’est un pronostic secret, pas un vote. Tu marques un point si { $name } est un monstre. Tu peux encore changer.
rules-later =
    🧛 <b>Vampires et aliens</b> sont des monstres, comme les loups : le village gagne si l’un d’eux meurt, et eux gagnent si aucun de leur espèce ne meurt. Une <b>Marque</b> cachée ou l’appel des aliens peut changer ton camp, quelle que soit ta carte. Certains rôles jouent pour eux-mêmes, alors touche « Mon but ».

    ⚔️ Avec trois camps parmi les joueurs, c’est une <b>bataille épique</b>. Une seule voix peut tuer et, si une seule personne est en tête, les deuxièmes meurent aussi. Le village doit tuer deux espèces de monstres. Les monstres doivent tous survivre, et voir mourir une autre espèce.
roles-more-boxes = Ou les boîtes suivantes : <code>/roles vampire</code> et <code>/roles alien</code>.

## The reveal

verdict-epic-village = Le village a attrapé des monstres de deux espèces : { $monsters }.
    .title = Le village gagne la bataille épique !
verdict-no-wolves-no-deaths--monsters = Aucun joueur n’était un monstre, et vous avez épargné tout le monde.
    .title = Le village gagne !
verdict-tanner-died--later = Le Tanneur voulait mourir, et c’est fait.
    .title = Le Tanneur gagne !
verdict-nobody--later = Aucune équipe n’a obtenu ce qu’il lui fallait.
    .title = Aucune équipe ne gagne.
reveal-turned--monsters = 🩸 Un monstre a voté contre { $name } (Maudit), qui en devient un : { $card }.
reveal-epic = ⚔️ Trois camps étaient en jeu, c’est donc une bataille épique : une seule voix peut tuer et, sauf égalité en tête, la deuxième place meurt aussi.
reveal-dead-epic =
    { $count ->
        [one] ☠️ <b>{ $who }</b> meurt.
       *[other] ☠️ <b>{ $who }</b> meurent.
    }

## Why each player won or lost. A cause follows the names of one or more players, and their $team.

reveal-causes = ⚖️ <b>Pourquoi</b>
reveal-cause-won = 🏆 { $who } ({ $team }) : { $cause }.
reveal-cause-lost = 🍂 { $who } ({ $team }) : { $cause }.
cause-caught-wolves = un loup est mort
cause-survived-wolves = aucun loup n’est mort
cause-two-kinds = des monstres de deux espèces sont morts
cause-one-kind = une seule espèce de monstre a été touchée, et il en fallait deux
cause-none-caught = aucun monstre n’est mort
cause-outlasted = aucun mort dans cette espèce, et un autre monstre est mort
cause-peace = aucun joueur n’était un monstre, et personne n’est mort
cause-needless = aucun joueur n’était un monstre, et pourtant quelqu’un est mort
cause-tanner-died = le Tanneur est mort
cause-helper-won = aucun joueur n’était loup, et quelqu’un d’autre est mort
cause-helper-lost = aucun joueur n’était loup, et personne d’autre n’est mort
cause-tanner-won = la mort espérée est venue
cause-tanner-lost = la mort espérée n’est pas venue
