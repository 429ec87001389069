## Buttons. Two share a row on a phone, so about 18 characters fit.

button-new-game = 🐺 Nouvelle partie
button-join = ✋ Rejoindre
button-leave = Quitter
button-start = 🌙 Lancer
button-deck = 🃏 Choix des cartes
button-build-privately = ⚡ Plus rapide en privé
button-add-computer = 🤖 Ajouter un ordi
button-drop-computer = En retirer un
button-my-night = 🌙 Ma nuit
button-to-claim = ✍️ Créer une annonce
button-more-time = ⏳ Plus de temps
button-vote-now = 🗳 Passer au vote
button-again = 🔁 Rejouer
button-review = 🔍 Mon analyse
button-back-to-group = ↩️ Retour au groupe
button-to-game = ✋ Aller à la partie
button-rules = 📖 Comment jouer
button-practise = 🤖 Entraînement
button-add-to-group = ➕ M’ajouter à un groupe
button-open-chat = Ouvrir notre chat
button-forget = Oui, oublie-moi
button-my-stats = 📊 Mes stats
button-done = ✅ Terminé
button-fit = 🪄 Ajuste pour moi
button-random = 🎲 Hasard : base
button-random-all = 🎲 Hasard : tout
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Ne rien faire
word-luck = 🎲 Choisis pour moi
word-next = Place suivante
word-previous = Place précédente
word-claim = 💬 Faire une annonce
word-token = 🏷 Poser un jeton
word-truth = 😇 La vérité : { $card }
word-only = Juste la carte
word-clear = 🗑 Retirer
word-back = ‹ Retour
word-nobody-else = Personne d’autre
