## Deck

deck = <b>Paquet</b> ({ $count }) : { $cards }
deck-fourth = Une carte { $card } en plus commence au Centre 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } cartes : parfait pour { $players } joueurs.
deck-or-players = Tel quel, il convient à { $players } joueurs.
deck-adapted = <i>Votre paquet, ajusté au nombre de joueurs.</i>
warning-no-monster = ⚠️ Ce paquet n’a pas de loup.
warning-idle-insomniac = ⚠️ Personne ne déplace les cartes des joueurs, donc l’Insomniaque n’apprendra rien.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>Pour tes entraînements dans ce chat.</i>
builder-for-now = <i>En attendant plus de joueurs, je ne distribue que celles-ci :</i>
builder-how =
    Touche une carte pour l’ajouter ou la retirer, ou écris : <code>/deck 2 loups, voyante, voleur, sosie, tanneur</code>
    Ou modifie-le : <code>/deck +tanneur -voleur</code>
builder-balance = <b>Qui gagne</b> quand { $players } ordis jouent
builder-rates = { $name } : { $rates }
builder-rate = { $team } ≈{ $percent } %
tab-open = • { $tab }
tab-base = Base
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Modèles
preset-custom = Paquet perso
preset-random = hasard
preset-starter = Découverte
preset-mischief = Malice
preset-masquerade = Bal masqué
preset-dark-pack = Meute noire
preset-bad-dreams = Cauchemars
preset-watchers = Guetteurs
preset-investigation = Enquête
preset-bedlam = Pagaille
preset-first-bite = Première morsure
preset-first-contact = Premier contact
preset-epic-battle = Bataille épique
deck-joining-words = et, avec, le, la, les, l, de, des, du, carte, cartes
deck-number-words = un, une; deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze; treize; quatorze; quinze
deck-all-words = tout, tous, toutes

## What is wrong with a deck

refusal-deck-short =
    { $gap ->
        [one] Ajoute une carte : il en faut une pour chacun des { $players } joueurs, et trois pour le centre.
       *[other] Ajoute { $gap } cartes : il en faut une pour chacun des { $players } joueurs, et trois pour le centre.
    }
refusal-deck-long =
    { $gap ->
        [one] Retire une carte : il en faut une pour chacun des { $players } joueurs, et trois pour le centre.
       *[other] Retire { $gap } cartes : il en faut une pour chacun des { $players } joueurs, et trois pour le centre.
    }
refusal-deck-too-many = { $role } : pas plus de { $most } par paquet. Retire le reste.
refusal-deck-pair = Les cartes { $role } vont par paire. Mets-en deux, ou aucune.
refusal-deck-too-large = Un paquet a au plus { $most } cartes. Retires-en { $extra }.
refusal-deck-text-word = Je ne connais pas de rôle « { $word } ». Pour la liste, envoie <code>/roles tout</code>
refusal-deck-text-count = Je ne sais pas à quel rôle va le { $count }. Écris comme ceci : 2 loups, voyante, voleur.
refusal-deck-text-empty = Je n’y ai trouvé aucun rôle. Écris-les comme ceci : 2 loups, voyante, voleur.
refusal-deck-text-long = Ça dépasse { $most } caractères. Écris comme ceci : 2 loups, voyante, voleur.
