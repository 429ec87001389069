## What a player learnt, told to them. $place and $other are a player's name or "Centre 1".

you-saw = 👁 Tu as regardé la carte qu’avait { $place } : <b>{ $card }</b>.
you-saw-own = 👁 Tu as regardé ta carte : <b>{ $card }</b>.
you-copied = 🎭 Tu as copié { $place }, et te voilà <b>{ $card }</b>.
you-revealed = 💡 Tu as laissé une carte visible de tous : { $place }.
you-became = ⚡ Ta carte est désormais <b>{ $card }</b>, mais qui la regarde y voit l’ancien rôle.
you-swapped = 🔀 Tu as échangé les cartes entre <b>{ $place }</b> et <b>{ $other }</b>.
you-swapped-own = 🔀 Tu as échangé ta carte avec <b>{ $place }</b>.
you-shifted-next = 🔀 Tu as décalé les cartes des autres vers la place suivante.
you-shifted-previous = 🔀 Tu as décalé les cartes des autres vers la place précédente.
you-shielded = 🛡 Tu as posé le bouclier sur la carte devant <b>{ $place }</b>.
you-placed = 🏺 Tu as donné un artefact à <b>{ $place }</b>.
you-placed-own = 🏺 Tu as pris un artefact pour toi.
you-tapped = 👻 Tu as tapoté <b>{ $place }</b>.
you-felt = 👻 Tu as senti une tape, du côté où se trouve <b>{ $place }</b>.
you-holds = 🏺 Ton artefact : <b>{ $token }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Tu as cherché des loups, et tu n’en as vu aucun parmi les autres.
        [one] 🐺 Tu l’as vu : <b>{ $who }</b> est un loup.
       *[other] 🐺 Tu l’as vu : <b>{ $who }</b> sont des loups.
    }
you-met-masons =
    { $count ->
        [0] 🧱 Aucun autre Franc-maçon ne s’est réveillé, donc cette carte a commencé au centre.
        [one] 🧱 Tu l’as vu : <b>{ $who }</b> est Franc-maçon.
       *[other] 🧱 Tu l’as vu : <b>{ $who }</b> sont Francs-maçons.
    }
you-met-tanners =
    { $count ->
        [0] 💀 Aucun autre joueur n’a reçu le Tanneur.
        [one] 💀 Tu l’as vu : <b>{ $who }</b> est le Tanneur.
       *[other] 💀 Tu l’as vu : <b>{ $who }</b> sont Tanneurs.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Personne d’autre ne s’est réveillé en Voyante ou en Apprentie voyante.
       *[other] 🔮 Tu as vu qui s’est réveillé en Voyante ou en Apprentie voyante : <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Personne d’autre n’avait vu ni déplacé de carte.
       *[other] ✨ Tu as senti qui avait vu ou déplacé une carte : <b>{ $who }</b>.
    }
you-nothing = 💤 Tu n’as rien vu cette nuit.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up.

did-saw = a vu { $place } : { $card }
did-saw-too = { $place } : { $card }
did-saw-own = a vu sa propre carte : { $card }
did-copied = a copié { $place } : { $card }
did-revealed = l’a laissée visible
did-became = devient { $card }
did-swapped = a échangé { $place } ⇄ { $other }
did-swapped-own = a échangé avec { $place }
did-shifted-next = a décalé vers la place suivante
did-shifted-previous = a décalé vers la place précédente
did-shielded = a protégé { $place }
did-placed = a donné un artefact à { $place }
did-placed-own = a pris un artefact
did-tapped = a tapoté { $place }
did-felt = a senti une tape côté { $place }
did-holds = a reçu : { $token }
did-met-wolves =
    { $count ->
        [0] n’a vu aucun loup
        [one] a vu un loup : { $who }
       *[other] a vu des loups : { $who }
    }
did-met-masons =
    { $count ->
        [0] n’a vu aucun Franc-maçon
        [one] a vu un Franc-maçon : { $who }
       *[other] a vu des Francs-maçons : { $who }
    }
did-met-tanners =
    { $count ->
        [0] n’a vu aucun Tanneur
       *[other] a vu le Tanneur : { $who }
    }
did-met-seers =
    { $count ->
        [0] n’a vu aucune Voyante
        [one] a vu une Voyante : { $who }
       *[other] a vu des Voyantes : { $who }
    }
did-met-restless =
    { $count ->
        [0] n’a senti personne bouger
       *[other] a senti bouger { $who }
    }
did-nothing = n’a rien fait
claim = { $card }, { $doings }
pop-up-dealt = Tu as reçu : { $card }.
