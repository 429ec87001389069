## What computer players say. Where a text has attributes, each is a temperament's way of putting it.

speech = 💬 <b>{ $name }</b> : { $words }
speech-plan = 🗳 <b>{ $name }</b> : { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 Le tableau
act-answer = 💬 <b>{ $name }</b> répond à { $target }.
act-answer-all = 💬 <b>{ $name }</b> répond.

say-claim =
    .blunt = J’étais { $card }.
    .wary = Au départ, j’étais { $card }.
    .warm = Bonjour ! J’étais { $card }.
    .blunt-too = Voilà : j’étais { $card }.
    .wary-too = Pour mémoire, j’ai reçu { $card }.
    .warm-too = À moi ! J’étais { $card }.
say-counter =
    .blunt = Bien essayé, { $who }. J’étais { $card }.
    .wary = Quelque chose cloche, { $who }. J’étais { $card }.
    .warm = Minute, { $who }, ce n’est pas possible ! J’étais { $card }.
say-own-up =
    .blunt = Bon, j’ai menti. En vrai, j’étais { $card }.
    .wary = Je dois rectifier : en réalité, j’étais { $card }.
    .warm = Allez, j’avoue tout ! En vrai, j’étais { $card }.
say-again =
    .blunt = Je l’ai déjà dit : j’étais { $card }.
    .wary = Comme je le disais, j’étais { $card }.
    .warm = Je répète avec plaisir : j’étais { $card }.
say-board =
    .blunt = On a tout dit. C’est au tableau.
    .wary = Tu trouveras nos histoires au tableau.
    .warm = Tout est au tableau, jette un œil !
say-press =
    .blunt = Quel silence, { $who }. Quelle carte ?
    .wary = On attend toujours { $who }. Quelle carte de départ ?
    .warm = La parole est à { $who } ! Alors, quelle carte ?
say-details =
    .blunt = Et tu as fait quoi, { $target } ? Des détails.
    .wary = Pourrais-tu raconter ta nuit, { $target } ?
    .warm = Vas-y, { $target }, qu’as-tu fait cette nuit ?
say-sure =
    .blunt = { $target } est un loup.
    .wary = J’en ai la quasi-certitude : { $target } est un loup.
    .warm = Pardon, { $target }, mais tu es un loup !
    .blunt-too = C’est { $target }, aucun doute.
    .wary-too = Tout désigne { $target }.
    .warm-too = J’ai trouvé : { $target } est un loup !
say-likely =
    .blunt = Je parie sur { $target }.
    .wary = Tout bien pesé, je soupçonne { $target }.
    .warm = Ça m’embête de le dire, mais je crois que c’est { $target }.
    .blunt-too = Je ne fais pas confiance à { $target }.
    .wary-too = Pour moi, le loup le plus probable, c’est { $target }.
    .warm-too = Hum, je te regarde, { $target }.
say-maybe =
    .blunt = J’ai { $target } à l’œil.
    .wary = Rien de certain, mais peut-être { $target }.
    .warm = Juste une impression, mais peut-être { $target } ?
    .blunt-too = S’il faut choisir, { $target }.
    .wary-too = Ce n’est qu’une supposition, mais { $target } m’inquiète.
    .warm-too = Je me pose des questions sur { $target }.
say-turned =
    .blunt = Oubliez ça. C’est { $target }.
    .wary = J’ai changé d’avis : je soupçonne maintenant { $target }.
    .warm = Oh, ça change tout ! Maintenant, je crois que c’est { $target }.
say-agree =
    .blunt = D’accord : { $target }.
    .wary = Je soupçonne { $target }, moi aussi.
    .warm = Oui, je pensais aussi à { $target } !
say-doubt =
    .blunt = Ne vous laissez pas avoir par { $target }.
    .wary = Je ne me fierais pas si vite à { $target }.
    .warm = J’aimerais faire confiance à { $target }, mais non.
say-trust =
    .blunt = Je crois { $target }.
    .wary = { $target } est sans doute de notre côté.
    .warm = Je fais confiance à { $target } !
say-disagree =
    .blunt = Non, ce n’est pas { $target }.
    .wary = Je doute que ce soit { $target }.
    .warm = Oh, je ne crois pas que ce soit { $target }.
say-cleared =
    .blunt = Oubliez ce que j’ai dit sur { $target }.
    .wary = Je retire ce que j’ai dit sur { $target }.
    .warm = Pardon, { $target }, j’avais tort à ton sujet !
say-defend =
    .blunt = Moi ? Non. J’étais { $card }.
    .wary = Je comprends le doute, mais j’étais vraiment { $card }.
    .warm = Hé, pas moi ! J’étais { $card }, promis.
say-insist =
    .blunt = Répète-le tant que tu veux. Je ne suis pas un loup.
    .wary = Ma réponse n’a pas changé : je ne suis pas un loup.
    .warm = Toujours pas moi, promis !
say-cornered =
    .blunt = J’ai dit la vérité sur ma carte. Prouvez qu’elle a changé.
    .wary = Je vous ai dit ce que j’ai reçu. Faut-il croire tous les autres ?
    .warm = Je ne sais que ce que j’ai vu ! Quelqu’un invente peut-être.
say-unsure =
    .blunt = Aucune idée.
    .wary = Je préfère ne pas m’avancer.
    .warm = Franchement, je sèche !
say-peace =
    .blunt = Je dis qu’il n’y a pas de loup parmi nous.
    .wary = Il me semble que personne parmi nous n’est un loup.
    .warm = Bonne nouvelle : je crois qu’il n’y a pas de loup parmi nous !
say-open =
    .blunt = Peut-être { $target }, peut-être quelqu’un d’autre.
    .wary = Pour { $target }, je ne peux pas encore dire.
    .warm = J’hésite encore pour { $target }.
say-odd =
    .blunt = Ça ne colle pas, { $target }.
    .wary = Il y a un hic, { $target }.
    .warm = Attends, { $target }, je m’y perds.
say-changed =
    .blunt = Ce n’est pas ce que tu disais, { $target }.
    .wary = Je note que ton histoire a changé, { $target }.
    .warm = Oh oh, une nouvelle histoire, { $target } ?
say-noted =
    .blunt = N’importe qui peut dire ça, { $target }.
    .wary = C’est noté, { $target }. C’est peut-être vrai.
    .warm = Merci, { $target } ! J’espère que c’est vrai.
say-thanks =
    .blunt = Bien vu, { $target }.
    .wary = J’apprécie, { $target }.
    .warm = Oh, merci, { $target } !
say-mute = { $target } n’a pas dit un mot. Son artefact l’interdit peut-être.
say-yes =
    .blunt = Ça me va.
    .wary = Cela semble sensé.
    .warm = Bonne idée !
say-no =
    .blunt = Non.
    .wary = Je ferais autrement.
    .warm = J’ai une autre idée !
say-mine =
    .blunt = Je vote contre { $target }.
    .wary = Pour ma part, je voterai contre { $target }.
    .warm = Ma voix va à { $target }, pardon !
say-object =
    .blunt = Vous le regretterez. Je vote contre { $target }.
    .wary = Ce serait une erreur. Je voterai contre { $target }.
    .warm = Non, pitié, pas moi ! Je vote contre { $target }.

## A plan: for everyone on one player, for one player with votes to spare, for a tie, and for no death.

say-plan-all =
    .blunt = Assez parlé. Tout le monde vote contre { $who }.
    .wary = Je propose que nous votions tous contre { $who }.
    .warm = Serrons-nous les coudes et votons tous contre { $who } !
say-plan-one =
    .blunt = Assez parlé. { $who } doit tomber.
    .wary = Je propose d’éliminer { $who }.
    .warm = Éliminons { $who } !
say-plan-tie =
    .blunt = On met { $who } à égalité. Tous les ex æquo meurent.
    .wary = Une égalité entre { $who } est le plus sûr, car tous les ex æquo meurent.
    .warm = Mettons { $who } à égalité, comme ça personne ne nous échappe !
say-plan-peace =
    .blunt = Personne ne meurt aujourd’hui. Chacun vote contre le suivant de la liste.
    .wary = Je propose que personne ne meure : chacun vote contre le suivant de la liste.
    .warm = Restons tous en vie ! Chacun vote contre le suivant de la liste.
plan-you = <b>{ $name }, vote contre { $target }.</b>
plan-votes = { $who } → { $target }

## The ground for an accusation, or for trust. It follows the sentence that names the player.

ground-my-card = C’est là qu’est partie ma carte de loup.
ground-handed = Suivez les échanges : c’est la carte qu’avait { $who }.
ground-handed-me = Suivez les échanges : c’est mon ancienne carte.
ground-admitted = Écoutez donc la fin de son histoire.
ground-seen = Je l’ai vu de mes propres yeux.
ground-same = On ne peut pas être deux à être { $card }.
ground-crowd = Il y a une carte { $role } de trop.
ground-impossible = Cette histoire est impossible avec ce paquet.
ground-gone = Mais je crois que ça a changé, et que je suis avec le village maintenant.
ground-clash = Nos deux histoires ne peuvent pas être vraies en même temps.
ground-reported = Ça a été vu par { $who }, et j’y crois.
ground-dispute = Cette histoire contredit celle racontée par { $who }.
ground-silent = Aucune histoire, jusqu’ici.
ground-changed = Cette histoire a changé en route.
ground-unbacked = Personne n’a vu cette carte.
ground-confirmed = Cette histoire colle à ce que j’ai vu.
ground-backed = Cette histoire est confirmée par { $who }.
ground-backs-me = Demandez donc à { $who }.
ground-fits = Cette histoire n’en contredit aucune autre.

## A night in the first person. A fact that has no text here is told as on the board.

i-saw = J’ai regardé { $place } : { $card }.
i-saw-own = J’ai regardé ma carte : { $card }.
i-copied = J’ai copié { $place } : { $card }.
i-revealed = Je l’ai laissée visible.
i-became = Ça a fait de moi { $card }.
i-swapped = J’ai échangé { $place } et { $other }.
i-swapped-own = J’ai échangé ma carte avec { $place }.
i-shifted-next = J’ai décalé les cartes des autres vers la place suivante.
i-shifted-previous = J’ai décalé les cartes des autres vers la place précédente.
i-shielded = J’ai protégé { $place }.
i-placed = J’ai donné un artefact à { $place }.
i-placed-own = J’ai pris un artefact pour moi.
i-tapped = J’ai tapoté { $place }.
i-met-wolves =
    { $count ->
        [0] Je n’ai vu aucun loup parmi vous.
        [one] J’ai vu un loup : { $who }.
       *[other] J’ai vu des loups : { $who }.
    }
i-met-masons =
    { $count ->
        [0] Aucun autre Franc-maçon ne s’est réveillé.
       *[other] J’ai ouvert les yeux avec { $who }.
    }
i-met-tanners =
    { $count ->
        [0] Je n’ai vu aucun Tanneur.
       *[other] J’ai vu le Tanneur : { $who }.
    }
i-met-seers =
    { $count ->
        [0] Je n’ai vu aucune Voyante.
       *[other] J’ai vu qui s’est réveillé en Voyante ou en Apprentie : { $who }.
    }
i-met-restless =
    { $count ->
        [0] Je n’ai senti personne bouger.
       *[other] J’ai senti bouger { $who }.
    }
