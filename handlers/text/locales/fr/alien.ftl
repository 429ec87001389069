## The Alien box and the last bonus pack. Its roles have the attributes of those in roles.ftl and vampire.ftl.

tab-alien = Alien
team-aliens = Aliens
team-synthetic-alien = { role-synthetic-alien }
team-groob = { role-groob }
team-zerb = { role-zerb }
team-leader = { role-leader }
team-blob = { role-blob }
team-mortician = { role-mortician }
goal-aliens = Tu es avec les aliens. Tu gagnes si aucun alien ne meurt.
goal-synthetic-alien = Tu ne gagnes que si tu meurs.
goal-blob = Tu gagnes si personne ne meurt dans le Blob : toi et quelques places voisines, que j’indique à la tombée de la nuit.
goal-mortician = Tu gagnes si l’un de tes voisins meurt : juste avant toi dans la liste, ou juste après.
role-oracle = Oracle
    .also = oracles
    .does = Répond à une question, et tous entendent la réponse à l’aube. Sans Oracle, j’en invente une.
    .tip = Tout le monde a entendu ta réponse, mais il n’y a que toi pour savoir qu’elle vient d’un vrai Oracle.
ask-oracle-join-wolves = <b>Rejoins-tu les loups ?</b> Tous entendront ta réponse à l’aube.
ask-oracle-join-vampires = <b>Rejoins-tu les vampires ?</b> Tous entendront ta réponse à l’aube.
ask-oracle-join-aliens = <b>Rejoins-tu les aliens ?</b> Tous entendront ta réponse à l’aube.
ask-oracle-parity = <b>Dis-tu que ta place est paire ou impaire ?</b> C’est la n° { $number }, et tu peux mentir.
ask-oracle-swap = <b>Échanges-tu ta carte contre une du centre, sans la voir ?</b>
ask-oracle-centre = <b>Quelle carte du centre regardes-tu ?</b>
word-yes = Oui
word-no = Non
word-even = Paire
word-odd = Impaire
role-alien = Alien
    .also = aliens, extraterrestre, extraterrestres
    .does = Apprend qui sont les autres aliens. Ce qu’ils font ensuite change à chaque partie.
    .tip = Choisis un rôle du village à annoncer. Celui que personne n’annonce est peut-être au centre.
ask-alien-look = <b>De qui regardes-tu la carte ?</b>
ask-alien-recruit = <b>Qui recrutes-tu ?</b> La majorité décide.
role-synthetic-alien = Alien synthétique
    .also = aliens synthétiques, synthétique
    .does = Se réveille avec les aliens sans en être un, et veut se faire éliminer.
    .tip = Joue l’alien à l’histoire bancale. Les vrais essaieront de te sauver.
    .ballot = 🦾 Si l’Alien synthétique meurt, aucune équipe ne gagne.
    .catch = Si l’Alien synthétique meurt, les équipes perdent.
role-cow = Vache
    .also = vaches
    .does = Apprend si un alien s’est réveillé à une place voisine.
    .tip = Ce que tu as senti désigne deux personnes, ou plaide pour les deux.
role-groob = Groob
    .also = groobs
    .does = Un alien qui rencontre aussi Zerb. Si les deux jouent, chacun veut la mort de l’autre.
    .goal = Tu gagnes si aucun alien ne meurt. Mais si quelqu’un est Zerb, tu ne gagnes que si Zerb meurt et que tu survis.
    .tip = Si tu as rencontré Zerb, dénonce Zerb sans te trahir.
role-zerb = Zerb
    .also = zerbs
    .does = Un alien qui rencontre aussi Groob. Si les deux jouent, chacun veut la mort de l’autre.
    .goal = Tu gagnes si aucun alien ne meurt. Mais si quelqu’un est Groob, tu ne gagnes que si Groob meurt et que tu survis.
    .tip = Si tu as rencontré Groob, dénonce Groob sans te trahir.
role-body-snatcher = Profanateur
    .also = profanateurs, profanatrice, voleur de corps, voleuse de corps
    .does = Se réveille avec les aliens, puis échange sa carte avec quelqu’un. Les deux cartes sont alors des aliens.
    .ask = <b>À qui prends-tu sa carte ?</b>
    .tip = Annonce la carte que tu as prise. La personne qui l’avait est un alien, et ne le sait pas.
role-leader = Chef
    .also = chefs, cheffe
    .does = Apprend qui sont les aliens. S’ils votent tous contre le Chef, ils gagnent.
    .goal = Tu es avec le village, qui perd si tous les aliens votent contre toi. Si Groob et Zerb jouent tous les deux, tu ne gagnes que s’ils survivent.
    .tip = Oriente le vote vers un alien sans leur laisser voir qui tu es.
    .ballot = 🎖 Si tous les aliens votent contre le Chef, ils gagnent et le village perd.
    .catch = Si tous les aliens votent contre le Chef, ils gagnent.
role-nostradamus = Nostradamus
    .also = nostra
    .does = Peut voir jusqu’à trois cartes de joueurs, et rejoint l’équipe de la dernière, annoncée à tous à l’aube.
    .ask = <b>De qui regardes-tu la carte ?</b>
    .ask-next = <b>Encore une ?</b> Tu rejoins l’équipe de la dernière carte vue.
    .goal = Tu gagnes si tu survis et que l’équipe annoncée à l’aube pour Nostradamus gagne.
    .tip = Tout le monde connaît l’équipe de ta carte. Avant tout, reste en vie.
role-psychic = Médium
    .also = médiums, télépathe
    .does = Peut regarder une carte. Celles qui sont permises changent à chaque partie.
    .tip = Laisse parler les autres d’abord : ce que tu as vu peut démasquer un mensonge.
ask-psychic-neighbour = <b>Quelle carte voisine regardes-tu ?</b>
ask-psychic-even = <b>De qui regardes-tu la carte ?</b> Choisis une place paire.
ask-psychic-odd = <b>De qui regardes-tu la carte ?</b> Choisis une place impaire.
ask-psychic-centre = <b>Quelle carte du centre regardes-tu ?</b>
role-rascal = Garnement
    .also = garnements, chenapan, fripon
    .does = Déplace des cartes comme un autre rôle, qui change à chaque partie.
    .tip = Quelqu’un qui croit que tu as déplacé sa carte pourrait avouer.
role-exposer = Paparazzi
    .also = paparazzis, photographe
    .does = Peut dévoiler des cartes du centre. Leur nombre change à chaque partie.
    .tip = Les cartes visibles au centre appuient ton histoire, et laissent moins de choix aux menteurs.
ask-exposer-1 = <b>Quelle carte du centre dévoiles-tu ?</b>
ask-exposer-2 = <b>Dévoiles-tu deux cartes du centre ?</b> Choisis la première.
ask-exposer-2-next = <b>{ $first }, et quelle autre carte du centre ?</b>
ask-exposer-3 = <b>Dévoiles-tu trois cartes du centre ?</b> Choisis-les une à une.
ask-exposer-3-next = <b>{ $first }, et quelle carte du centre ensuite ?</b>
role-empath = Empathe
    .also = empathes, empathique
    .does = Chacun peut désigner la personne dont il se méfie le plus, et l’Empathe voit qui désigne qui.
    .ask = <b>De qui te méfies-tu le plus ?</b> Je demande à tous, seule l’Empathe le voit.
    .tip = Dis aux gens qui ils ont désigné, et ils sauront que tu es l’Empathe.
role-mortician = Croque-mort
    .also = croque-morts, fossoyeur
    .does = Veut la mort d’un voisin et, dans certaines parties, voit les cartes voisines.
    .ask = <b>Quelle carte voisine regardes-tu ?</b>
    .tip = Fais passer l’un de tes voisins pour coupable, quelle que soit sa carte.
role-blob = Blob
    .also = blobs
    .does = Dort. Englobe quelques places voisines, et veut que tout ce monde survive.
    .tip = Défends tous ceux qui sont dans le Blob, quelle que soit leur carte.
warning-idle-cow = ⚠️ Ce paquet n’a pas d’alien, donc la Vache n’apprendra rien.
warning-idle-leader = ⚠️ Ce paquet n’a pas d’alien, donc le Chef n’apprendra rien.
ask-as = Façon { $card } : { $question }

## The script, which all are shown. The words in square brackets are not translated.

script-oracle =
    { $first ->
        [join_wolves] 🧿 L’Oracle doit dire s’il rejoint les loups.
        [join_vampires] 🧿 L’Oracle doit dire s’il rejoint les vampires.
        [join_aliens] 🧿 L’Oracle doit dire s’il rejoint les aliens.
        [parity] 🧿 L’Oracle dit si sa place est paire ou impaire, et peut mentir.
        [swap] 🧿 L’Oracle peut échanger sa carte avec le centre, sans regarder.
       *[centre] 🧿 L’Oracle peut regarder une carte du centre.
    }
script-aliens =
    { $first ->
        [look] 👽 Chaque alien peut regarder la carte de quelqu’un d’autre.
        [show] 👽 Les aliens se montrent leurs cartes.
        [next] 👽 La carte de chaque alien passe à l’alien suivant, qui la voit.
        [previous] 👽 La carte de chaque alien passe à l’alien précédent, qui la voit.
        [recruit] 👽 Les aliens recrutent quelqu’un, qui l’apprend à l’aube et devient un alien, quelle que soit sa carte.
       *[stare] 👽 Les aliens apprennent seulement qui sont les autres.
    }
script-psychic =
    { $first ->
        [neighbour] 🧠 Le Médium peut regarder une carte voisine.
        [even] 🧠 Le Médium peut regarder la carte d’une place paire.
        [odd] 🧠 Le Médium peut regarder la carte d’une place impaire.
       *[centre] 🧠 Le Médium peut regarder une carte du centre.
    }
script-rascal =
    { $first ->
        [robber] 😜 Le Garnement peut échanger sa carte avec quelqu’un, et regarder la nouvelle.
        [witch] 😜 Le Garnement peut regarder une carte du centre, et doit alors l’échanger avec celle d’un joueur.
        [village_idiot] 😜 Le Garnement peut décaler d’une place les cartes de tous les autres.
        [drunk] 😜 Le Garnement échange sa carte avec le centre, sans regarder.
       *[troublemaker] 😜 Le Garnement peut échanger les cartes de deux autres joueurs, sans regarder.
    }
script-exposer =
    { $first ->
        [one] 📸 Le Paparazzi peut dévoiler { $first } carte du centre.
       *[other] 📸 Le Paparazzi peut dévoiler { $first } cartes du centre.
    }
script-mortician =
    { $first ->
        [one] ⚰ Le Croque-mort peut regarder une carte voisine.
        [both] ⚰ Le Croque-mort voit les deux cartes voisines.
       *[none] ⚰ Le Croque-mort ne voit aucune carte.
    }
script-blob = 🦠 Le Blob, c’est la personne qui finit avec sa carte, plus les places les plus proches autour de la table : { $first } avant et { $last } après.
    .goal = Tu gagnes si personne ne meurt dans le Blob : toi et les places les plus proches autour de la table, { $first } avant toi et { $last } après.
script-ripple =
    { $first ->
        [silence] 🌊 Une faille : { $place } doit se taire jusqu’au vote.
        [two_votes] 🌊 Une faille : { $place } a une voix qui compte double.
        [seer] 🌊 Une faille : tout à la fin, { $place } peut regarder la carte de quelqu’un d’autre ou deux cartes du centre.
        [robber] 🌊 Une faille : tout à la fin, { $place } peut échanger sa carte avec quelqu’un, et regarder la nouvelle.
        [troublemaker] 🌊 Une faille : tout à la fin, { $place } peut échanger les cartes de deux autres joueurs.
        [insomniac] 🌊 Une faille : tout à la fin, { $place } voit sa propre carte.
       *[short_day] 🌊 Une faille : le jour ne dure qu’un cinquième du temps habituel.
    }
board-silent = 🤐 silence
refusal-silent = Une faille t’impose le silence aujourd’hui. Tu peux quand même voter.
setting-ripples = Failles
    .about = Avec cette option, une partie sur trois qui compte une carte d’alien a une surprise, comme un jour écourté ou une voix qui compte double. Tout le monde l’apprend à la tombée de la nuit.

## What all are told at dawn. $first is the script's word, and $said the answer.

announced-oracle =
    { $first ->
        [parity]
            { $said ->
                [even] 🧿 L’Oracle dit avoir une place <b>paire</b>.
               *[odd] 🧿 L’Oracle dit avoir une place <b>impaire</b>.
            }
        [swap]
            { $said ->
                [yes] 🧿 L’Oracle a-t-il échangé avec le centre ? La réponse est <b>oui</b>.
               *[no] 🧿 L’Oracle a-t-il échangé avec le centre ? La réponse est <b>non</b>.
            }
        [centre]
            { $said ->
                [yes] 🧿 L’Oracle a-t-il regardé une carte du centre ? La réponse est <b>oui</b>.
               *[no] 🧿 L’Oracle a-t-il regardé une carte du centre ? La réponse est <b>non</b>.
            }
        [join_wolves]
            { $said ->
                [yes] 🧿 L’Oracle a dit <b>oui</b> aux loups : cette carte est désormais un Loup-garou.
               *[no] 🧿 L’Oracle a dit <b>non</b> aux loups.
            }
        [join_vampires]
            { $said ->
                [yes] 🧿 L’Oracle a dit <b>oui</b> aux vampires : cette carte est désormais un Vampire.
               *[no] 🧿 L’Oracle a dit <b>non</b> aux vampires.
            }
       *[join_aliens]
            { $said ->
                [yes] 🧿 L’Oracle a dit <b>oui</b> aux aliens : cette carte est désormais un Alien.
               *[no] 🧿 L’Oracle a dit <b>non</b> aux aliens.
            }
    }
announced-nostradamus = 📜 Nostradamus est dans cette équipe : <b>{ $team }</b>.
    .goal = Tu gagnes si tu survis et que cette équipe gagne : { $team }.
refusal-record-announced = l’annonce de « { $name } » doit être parmi : { $options }.
refusal-record-announced-spare = « announced » contient « { $name } », mais aucune carte de cette donne n’annonce cela.

## Facts, as in facts.ftl

token-recruit = recrue
recruit-alien = Recrue
    .does = Tu es désormais un alien, quelle que soit ta carte.
you-met-aliens =
    { $count ->
        [0] 👽 Tu as cherché des aliens, et tu n’en as vu aucun parmi les autres.
        [one] 👽 Tu l’as vu : <b>{ $who }</b> est un alien.
       *[other] 👽 Tu l’as vu : <b>{ $who }</b> sont des aliens.
    }
you-met-rivals =
    { $count ->
        [0] 👾 Personne d’autre ne s’est réveillé en Groob ou en Zerb.
       *[other] 👾 Tu as vu qui d’autre s’est réveillé en Groob ou en Zerb : <b>{ $who }</b>.
    }
you-found-rivals =
    { $count ->
        [0] 👾 Groob et Zerb ne se sont pas rencontrés.
       *[other] 👾 Tu as vu la rencontre de Groob et Zerb : <b>{ $who }</b>.
    }
you-recruited = 🛸 Les aliens ont recruté <b>{ $place }</b>, qui est désormais un alien.
you-was-recruited = 🛸 <b>Les aliens ont fait de toi leur recrue.</b> { $effect }
you-passed-next = 🔀 La carte de chaque alien est passée à l’alien suivant.
you-passed-previous = 🔀 La carte de chaque alien est passée à l’alien précédent.
you-snatched = ⚡ La carte que tu as prise est désormais <b>{ $card }</b>, mais qui la regarde y voit l’ancien rôle.
you-tipped-yes = 🐄 Tu as senti une bousculade : <b>un alien s’est réveillé à côté de toi</b>.
you-tipped-no = 🐄 Pas de bousculade : <b>aucun alien ne s’est réveillé à côté de toi</b>.
you-pointed = 👉 { $place } a désigné <b>{ $other }</b>.
you-pointed-own = 👉 { $place } a pointé le doigt vers <b>toi</b>.
did-met-aliens =
    { $count ->
        [0] n’a vu aucun alien
        [one] a vu un alien : { $who }
       *[other] a vu des aliens : { $who }
    }
did-met-rivals =
    { $count ->
        [0] n’a vu ni Groob ni Zerb
       *[other] a vu Groob ou Zerb : { $who }
    }
did-found-rivals =
    { $count ->
        [0] n’a pas vu Groob avec Zerb
       *[other] a vu Groob et Zerb : { $who }
    }
did-recruited = a recruté { $place }
did-was-recruited = est la recrue des aliens
did-passed-next = a passé les cartes au suivant
did-passed-previous = a passé les cartes au précédent
did-snatched = en a fait { $card }
did-tipped-yes = avait un voisin alien
did-tipped-no = n’avait pas de voisin alien
did-pointed = a vu qui désignait qui : { $place } → { $other }
did-pointed-too = { $place } → { $other }
did-revealed-all = les a laissées visibles
all-recruited = 🛸 Les aliens ont recruté <b>{ $place }</b>.
all-passed-next = { you-passed-next }
all-passed-previous = { you-passed-previous }
draft-recruited = <b>Dans ton histoire, qui est la recrue ?</b>
draft-tipped = <b>Dis-tu qu’un alien s’est réveillé à côté de toi ?</b>

## The reveal. Causes are explained in monsters.ftl.

verdict-aliens-caught =
    { $count ->
        [one] Le village a attrapé un alien : { $monsters }.
       *[other] Le village a attrapé des aliens : { $monsters }.
    }
    .title = Le village gagne !
verdict-aliens-survived =
    { $count ->
        [one] { $monsters } était l’alien, et a survécu.
       *[other] { $monsters } étaient les aliens, et ont survécu.
    }
    .title = Les aliens gagnent !
verdict-leader-found = Tous les aliens ont voté contre le Chef.
    .title = Les aliens gagnent !
verdict-no-aliens = Les aliens auraient gagné, mais Groob et Zerb avaient chacun besoin de la mort de l’autre.
    .title = Aucune équipe ne gagne.
verdict-synthetic-alien = L’Alien synthétique voulait mourir, et c’est fait. Il l’emporte sur toutes les équipes.
    .title = L’Alien synthétique gagne !
verdict-groob = Zerb est mort, et Groob a survécu.
    .title = Groob gagne !
verdict-zerb = Groob est mort, et Zerb a survécu.
    .title = Zerb gagne !
verdict-leader = Groob et Zerb ont tous deux survécu.
    .title = Le Chef gagne !
verdict-blob = Aucune partie du Blob n’est morte.
    .title = Le Blob gagne !
verdict-mortician = Quelqu’un est mort à côté du Croque-mort.
    .title = Le Croque-mort gagne !
reveal-twice = { $name } ×2
cause-caught-aliens = un alien est mort
cause-survived-aliens = aucun alien n’est mort
cause-leader-found = tous les aliens ont voté contre le Chef
cause-synthetic-alien-died = l’Alien synthétique est mort
cause-synthetic-alien-won = la mort espérée est venue
cause-synthetic-alien-lost = la mort espérée n’est pas venue
cause-groob-won = Groob a survécu à Zerb
cause-groob-lost = il fallait survivre et que Zerb meure
cause-zerb-won = Zerb a survécu à Groob
cause-zerb-lost = il fallait survivre et que Groob meure
cause-leader-won = Groob et Zerb ont tous deux survécu
cause-leader-lost = Groob ou Zerb est mort
cause-blob-won = aucune partie du Blob n’est morte
cause-blob-lost = une partie du Blob est morte
cause-mortician-won = quelqu’un est mort à côté
cause-mortician-lost = personne n’est mort à côté
cause-nostradamus-won = en vie, avec une prédiction gagnante
cause-nostradamus-lost = il fallait survivre et prédire une équipe gagnante

## The bonus artifacts

setting-bonus-artifacts = Plus d’artefacts
    .about = Avec cette option, le Conservateur peut aussi donner l’Arc, la Cape, l’Épée et la Dague et, s’il y a des vampires ou des aliens, un artefact qui en crée un de plus.
artifact-bow = Arc
    .does = Tu es désormais Chasseur, quelle que soit ta carte. Si tu meurs, la cible de ton vote aussi.
artifact-cloak = Cape
    .does = Tu es désormais Prince, quelle que soit ta carte. Les voix contre toi ne comptent pas.
artifact-sword = Épée
    .does = Tu es désormais Garde du corps, quelle que soit ta carte. Ton vote protège.
artifact-dagger = Dague
    .does = Si tu as des coéquipiers, tu ne gagnes que si l’un d’eux meurt.
    .goal = { mark-traitor.goal }
artifact-mist = Brume
    .does = Tu es désormais un Vampire, quelle que soit ta carte.
artifact-alien = Relique alien
    .does = Tu es désormais un Alien, quelle que soit ta carte.
