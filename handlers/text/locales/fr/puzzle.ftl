## The daily puzzle

command-puzzle = L’énigme du jour : trouve le loup
button-why = 💡 Pourquoi ?
button-share = 📣 Partager
puzzle-title = 🧩 <b>L’énigme du loup</b> · { $date }
puzzle-rule = Qui a reçu une carte de loup <b>au départ</b> invente une histoire. Les autres disent toute la vérité, et toi aussi.
puzzle-deck = <b>Les cartes</b>, dans l’ordre du réveil (trois sont au centre) : { $cards }
puzzle-you = <b>{ $name } (toi)</b> : { $claim }
puzzle-claim = <b>{ $name }</b> : { $claim }
puzzle-question = 🗳 <b>Qui a forcément une carte de loup maintenant, après les échanges ?</b>
puzzle-one-try = C’est ta première réponse qui compte.
puzzle-in-secret = Tout le monde peut répondre, en secret. C’est ta première réponse qui compte.

## After an answer. The first six share a pop-up, so keep them short.

puzzle-first-stands = Ta première réponse compte.
puzzle-right = ✅ Exact : { $name } a une carte de loup.
puzzle-wrong = ❌ Pas { $vote } : la seule carte de loup certaine est chez { $name }.
puzzle-streak = 🔥 Jours de suite : { $count }
puzzle-old = Ancienne énigme, donc ça ne compte pas. Celle du jour : /puzzle
puzzle-see-why = 💡 montre la preuve.
puzzle-next = Prochain /puzzle { $time }.
puzzle-next-now = Un nouveau /puzzle t’attend.
puzzle-share =
    { $count ->
        [0] ❌ Le loup m’a échappé. Sauras-tu le trouver ?
       *[other] ✅ J’ai trouvé le loup ! 🔥 Jours de suite : { $count }
    }
puzzle-stats = 🧩 Énigmes du jour résolues : { $solved } sur { $tried }. Jours de suite : { $now } (record : { $best })
refusal-puzzle-unanswered = Touche d’abord un nom. Ensuite, je te montrerai la preuve.
refusal-puzzle-gone = Je n’ai plus cette énigme. /puzzle montre celle du jour.

## The proof. A step is its clues, what is wrong with them, and what follows. $place may be a centre card.

puzzle-space = {" "}
puzzle-given = Tu es { $name }, donc cette histoire est vraie.
puzzle-step = { $number }. { $step }
puzzle-clue-own = { $name } annonce { $card }.
puzzle-clue-seen = D’après { $name }, { $place } avait au départ { $card }.
puzzle-clue-moved = { $name } { $saw }. Si l’on défait les échanges faits par { $who }, c’est la carte qu’avait { $place } au départ.
puzzle-clue-unmoved = Supposons qu’aucun échange n’ait été fait par { $who }.
puzzle-same-place = Ça ne peut pas être les deux.
puzzle-too-many = Or il n’y a que { $count } × { $card }.
puzzle-neither = Or { $place } annonce { $claimed }, et a donc reçu soit cette carte, soit un loup.
puzzle-vouches = Ce n’est pas un loup.
puzzle-in-centre = Le paquet n’a que { $count } cartes de loup.
puzzle-so = Donc <b>{ $then }</b>.
puzzle-so-if = Donc <b>si { $given }, { $then }</b>.
puzzle-honest =
    { $count ->
        [1] { $who } dit vrai
       *[other] { $who } disent vrai
    }
puzzle-lie =
    { $count ->
        [1] { $who } ment
       *[other] { $who } mentent
    }
puzzle-some-lie =
    { $count ->
        [1] { $who } ment
       *[other] au moins une personne ment parmi { $who }
    }
puzzle-at-most =
    { $count ->
        [0] personne ne ment
       *[other] une personne au plus ment
    }
puzzle-cases =
    { $count ->
        [1] Il ne peut pas y avoir plus de deux menteurs, il reste donc un cas :
       *[other] Il ne peut pas y avoir plus de deux menteurs, il reste donc deux cas :
    }
puzzle-case =
    { $count ->
        [1] • <b>{ $who } ment, et personne d’autre.</b>
       *[other] • <b>{ $who } mentent.</b>
    }
puzzle-kept = { $name } garde une carte de loup.
puzzle-moved = La carte de loup reçue par { $name } passe { $stops }.
puzzle-stop = à { $place } (échange fait par { $name })
puzzle-then = {", puis "}
puzzle-answer =
    { $count ->
        [1] 🐺 Le vote sûr est donc <b>{ $name }</b>.
       *[other] 🐺 Une seule personne a une carte de loup dans les deux cas : <b>{ $name }</b>.
    }
