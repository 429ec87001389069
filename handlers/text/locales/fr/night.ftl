## Night

night-title = 🌙 <b>La nuit tombe.</b>
night-practice = Certains d’entre vous sont peut-être des loups-garous. Utilisez votre carte cette nuit, comparez vos histoires le jour, puis éliminez quelqu’un.
night-players = <b>Joueurs :</b> { $who }
night-deck = <b>Les cartes</b>, dans l’ordre du réveil. Trois sont au centre.
night-lone-wolf = Règle maison : un loup solitaire peut regarder une carte du centre.
night-round = Tour { $round } sur { $rounds }
night-clock = ⏳ Fin : { $time }
card-title = 🌙 <b>La nuit</b>
card-yours = Tu as reçu : <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 Un bouclier protège la carte devant { $who }.
       *[other] 🛡 Des boucliers protègent les cartes devant { $who }.
    }
shield-yours = 🛡 Un bouclier protège ta carte : personne ne peut la voir ni la déplacer, pas même toi.
ask-lone-wolf = <b>Si tu es le seul loup, quelle carte du centre regardes-tu ?</b>
hunch-intro = Rien à choisir pour l’instant. Fais un pronostic pour le plaisir : ainsi, personne ne sait qui s’active.
hunch-alone = Rien à choisir pour l’instant, alors fais un pronostic pour le plaisir.
hunch-question =
    { $round ->
        [1] <b>Qui se fera éliminer ?</b>
        [2] <b>Qui finira loup ?</b>
        [3] <b>Qui dira le plus gros mensonge ?</b>
        [4] <b>Qui parlera le plus ?</b>
       *[other] <b>Qui va gagner ?</b>
    }
hunch-noted = ✅ Ton pronostic : { $choice }. Dors bien. Je te réécris quand tout le monde a fini.
night-noted = ✅ Ton choix : { $choice }. Tu verras le résultat à l’aube.
night-how = <b>Touche « Ma carte »</b>, puis réponds avec les boutons ci-dessous. Personne d’autre ne voit ta carte ni tes choix. Silence jusqu’à l’aube !
night-goes-on = 🌙 <b>La nuit continue.</b>
night-how-again = Tout le monde a une nouvelle question : <b>touche encore « Ma carte »</b>.
night-nudge = ⏰ La moitié du temps est passée, et il me manque ta réponse.
card-cover = <i>Rien que pour tes yeux : touche pour dévoiler.</i>
button-my-card = 🌙 Ma carte
button-how-i-win = 🏆 Mon but
button-change = ✏️ Changer de réponse
toast-taken-back = Choisis à nouveau.

## The keypad's pop-ups. Several of these share 200 characters with a card and its question.

pop-up-ask = 👇 { $question }
pop-up-hunch = 👇 Rien à jouer, alors devine : { $question }
pop-up-key = ✔ { $choice }
pop-up-noted = ✅ Ton choix : { $choice }.
pop-up-hunch-noted = ✅ Ton pronostic : { $choice }.
pop-up-change = Pour changer, choisis à nouveau.
pop-up-page = … { $number }/{ $count }, touche encore
pop-up-rest = … suite dans « Ma carte »
pop-up-at-dawn = 🌅 Ce que tu apprends arrive à l’aube.
pop-up-shielded = 🛡 Ta carte est protégée.
pop-up-may-move = Les cartes s’échangent : c’est ta dernière qui compte.
refusal-key = 🚫 Ce choix n’est pas permis.
refusal-key-self = 🚫 Tu ne peux pas te choisir.
refusal-key-shielded = 🚫 Cette carte est protégée.
refusal-key-stands = 🚫 Carte vue : c’est définitif.
