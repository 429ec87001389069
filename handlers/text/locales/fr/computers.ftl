## Why a computer player voted as it did

reason-suspect = Pour moi, { $target } était un loup à { $percent } %.
reason-caught = { $target } a annoncé ma carte de départ, c’était donc un mensonge.
reason-moved = J’ai suivi les échanges, et j’ai soupçonné { $target } d’avoir fini avec une carte de loup.
reason-hunch = J’avais peu d’indices, et mon intuition disait : { $target }.
reason-plan = { $target } n’était pas ma première piste, mais un village qui disperse ses voix perd.
reason-tie = { $target } n’était pas ma première piste. Je voulais une égalité entre les suspects, car tous les ex æquo meurent.
reason-spare = Je ne voulais pas faire mourir { $target }. J’ai mis ma voix là où elle ne fausserait pas le compte.
reason-odds = Vu ce que j’attendais des autres, voter contre { $target } semblait mon meilleur pari.
reason-peace = Je voulais que personne ne meure, en espérant qu’il n’y ait aucun loup parmi nous.
reason-swapped-out = Je me croyais désormais du village, alors j’ai changé de camp et visé { $target }.
reason-swapped-in = Je croyais avoir fini loup, alors j’ai visé { $target }.
reason-wolves-hide = Je me croyais loup, et { $target } faisait un bon bouc émissaire.
reason-wolves-help = Je me croyais du côté des loups, et { $target } faisait un bon bouc émissaire.
reason-tanner-alone = Je me croyais du côté du Tanneur, donc j’ai voté pour la forme.
reason-guard = Je croyais avoir la carte du Garde du corps, alors j’ai choisi { $target } pour lui offrir ma protection.
