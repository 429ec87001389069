## What computer players say in games with the Vampire and Alien boxes.

say-silenced = { $target } n’a pas le droit de parler aujourd’hui : c’est la faille.
say-plan-circle = Votons chacun contre le suivant de la liste. Sans bataille épique, personne ne meurt ; avec, tout le monde meurt, monstres compris.
ground-epic = Dans une bataille épique, la deuxième place meurt aussi.
ground-traded = Suivez les Marques : c’est celle qu’avait { $who }.
ground-traded-me = Suivez les Marques : c’est celle que j’avais.
i-other = Notez aussi pour moi : « { $doing } ».
i-saw-mark = J’ai regardé la Marque qu’avait { $place } : { $token }.
i-saw-mark-own = J’avais la { $token }.
i-marked = J’ai donné la { $token } à { $who }.
i-marked-own =
    { $count ->
        [0] J’ai pris la { $token }.
       *[other] J’ai partagé la { $token } avec { $who }.
    }
i-swapped-marks = J’ai échangé les Marques entre { $place } et { $other }.
i-swapped-marks-own = J’ai échangé ma Marque avec { $place }.
i-bit = Nous avons mordu { $place }.
i-saw-bite = J’ai vu { $place } se faire mordre.
i-saw-bite-own = J’ai reçu la morsure.
i-recruited = Nous avons recruté { $place }.
i-tipped-yes = Un alien s’est réveillé à côté de moi.
i-tipped-no = Aucun alien ne s’est réveillé à côté de moi.
i-met-vampires =
    { $count ->
        [0] Je n’ai vu aucun vampire parmi vous.
       *[other] J’ai vu qui s’est réveillé en vampire : { $who }.
    }
i-met-aliens =
    { $count ->
        [0] Je n’ai vu aucun alien parmi vous.
       *[other] J’ai vu qui s’est réveillé en alien : { $who }.
    }
i-found-lovers =
    { $count ->
        [0] Je n’ai pas rencontré l’amour.
       *[other] J’aime { $who }.
    }
reason-own-goal = Je pensais avoir mon propre but, et voter contre { $target } le servait le mieux.
reason-vampires-hide = Je me croyais vampire, et { $target } faisait un bon bouc émissaire.
reason-vampires-help = Je me croyais du côté des vampires, et { $target } faisait un bon bouc émissaire.
reason-aliens-hide = Je me croyais alien, et voter contre { $target } m’arrangeait le plus.
reason-synthetic-alien-alone = Je pensais ne pouvoir gagner qu’en mourant, donc j’ai voté pour la forme.
reason-assassin-alone = Je me croyais l’Assassin, et voter contre { $target } donnait le plus de chances que ma cible meure.
reason-apprentice-assassin-alone = Je me croyais l’Apprenti assassin, et voter contre { $target } donnait le plus de chances d’obtenir la mort qu’il me fallait.
reason-blob-alone = Je me croyais le Blob, et voter contre { $target } donnait le plus de chances de le garder entier.
reason-mortician-alone = Je me croyais le Croque-mort, et voter contre { $target } donnait le plus de chances qu’un voisin meure.

say-sure--vampires =
    .blunt = { $target } est un vampire.
    .wary = J’en ai la quasi-certitude : { $target } est un vampire.
    .warm = Pardon, { $target }, mais tu es un vampire !
    .warm-too = J’ai trouvé : { $target } est un vampire !
say-likely--vampires =
    .wary-too = Pour moi, le vampire le plus probable, c’est { $target }.
say-insist--vampires =
    .blunt = Répète-le tant que tu veux. Je ne suis pas un vampire.
    .wary = Ma réponse n’a pas changé : je ne suis pas un vampire.
say-peace--vampires =
    .blunt = Je dis qu’il n’y a pas de vampire parmi nous.
    .wary = Il me semble que personne parmi nous n’est un vampire.
    .warm = Bonne nouvelle : je crois qu’il n’y a pas de vampire parmi nous !
ground-my-card--vampires = C’est là qu’est partie ma carte de vampire.
reason-suspect--vampires = Pour moi, { $target } était un vampire à { $percent } %.
reason-moved--vampires = J’ai suivi les échanges, et j’ai soupçonné { $target } d’avoir fini avec une carte de vampire.
reason-peace--vampires = Je voulais que personne ne meure, en espérant qu’il n’y ait aucun vampire parmi nous.
reason-swapped-in--vampires = Je croyais avoir fini vampire, alors j’ai visé { $target }.

say-sure--aliens =
    .blunt = { $target } est un alien.
    .wary = J’en ai la quasi-certitude : { $target } est un alien.
    .warm = Pardon, { $target }, mais tu es un alien !
    .warm-too = J’ai trouvé : { $target } est un alien !
say-likely--aliens =
    .wary-too = Pour moi, l’alien le plus probable, c’est { $target }.
say-insist--aliens =
    .blunt = Répète-le tant que tu veux. Je ne suis pas un alien.
    .wary = Ma réponse n’a pas changé : je ne suis pas un alien.
say-peace--aliens =
    .blunt = Je dis qu’il n’y a pas d’alien parmi nous.
    .wary = Il me semble que personne parmi nous n’est un alien.
    .warm = Bonne nouvelle : je crois qu’il n’y a pas d’alien parmi nous !
ground-my-card--aliens = C’est là qu’est partie ma carte d’alien.
reason-suspect--aliens = Pour moi, { $target } était un alien à { $percent } %.
reason-moved--aliens = J’ai suivi les échanges, et j’ai soupçonné { $target } d’avoir fini avec une carte d’alien.
reason-peace--aliens = Je voulais que personne ne meure, en espérant qu’il n’y ait aucun alien parmi nous.
reason-swapped-in--aliens = Je croyais avoir fini alien, alors j’ai visé { $target }.

say-sure--monsters =
    .blunt = { $target } est un monstre.
    .wary = J’en ai la quasi-certitude : { $target } est un monstre.
    .warm = Pardon, { $target }, mais tu es un monstre !
    .warm-too = J’ai trouvé : { $target } est un monstre !
say-likely--monsters =
    .wary-too = Pour moi, le monstre le plus probable, c’est { $target }.
say-insist--monsters =
    .blunt = Répète-le tant que tu veux. Je ne suis pas un monstre.
    .wary = Ma réponse n’a pas changé : je ne suis pas un monstre.
say-peace--monsters =
    .blunt = Je dis qu’il n’y a pas de monstre parmi nous.
    .wary = Il me semble que personne parmi nous n’est un monstre.
    .warm = Bonne nouvelle : je crois qu’il n’y a pas de monstre parmi nous !
ground-my-card--monsters = C’est là qu’est partie ma carte de monstre.
reason-suspect--monsters = Pour moi, { $target } était un monstre à { $percent } %.
reason-moved--monsters = J’ai suivi les échanges, et j’ai soupçonné { $target } d’avoir fini avec une carte de monstre.
reason-peace--monsters = Je voulais que personne ne meure, en espérant qu’il n’y ait aucun monstre parmi nous.
reason-swapped-in--monsters = Je croyais avoir fini monstre, alors j’ai visé { $target }.
