## Dawn

dawn-title = 🌅 <b>L’aube</b>
dawn-dealt = Ta carte de départ : <b>{ $card }</b>.
dawn-late = ⏳ Sans réponse de ta part, j’ai passé ton tour.
dawn-drawn = ⏳ Tu n’avais pas fini ton tour, alors je l’ai fini pour toi.
dawn-face-up = 💡 Ta carte est visible de tous : <b>{ $card }</b>.
dawn-moved = Ta carte a pu être échangée à ton insu. Tu gagnes ou tu perds avec celle que tu as maintenant.
dawn-goal = Si c’est { $card } : { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Place au débat ! Si tu veux, mets ton histoire au tableau, vraie ou non.
draft-role = <b>Quelle carte de départ annonces-tu ?</b>
draft-so-far = <i>Ton histoire jusqu’ici :</i> { $claim }
draft-as-if = Réponds comme tu diras l’avoir fait :
draft-face = <b>{ $place } : quelle carte dis-tu avoir vue ?</b>
draft-own-face = <b>Quelle carte dis-tu avoir vue devant toi ?</b>
draft-met =
    { $count ->
        [0] <b>Qui dis-tu avoir vu ?</b>
       *[other] <b>{ $who }, et qui d’autre ?</b>
    }
draft-token-place = <b>Sur quelle carte va le jeton ?</b> Les jetons sont des notes communes, que chacun peut déplacer.
draft-token-role = <b>{ $place } : quel jeton ?</b>

## Day

day-title = ☀️ <b>Le jour se lève.</b>
day-talk = Parlez ! Qui étiez-vous, qu’avez-vous vu, et qui est loup maintenant ? Tout le monde peut mentir.
day-practice = Les ordis vont raconter leur histoire, et certains mentiront. Raconte la tienne, questionne-les, puis vote.
day-ready = 🗳 Pour passer au vote : { $count } sur les { $needed } qu’il faut.
day-clock = ⏳ Le vote : { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
board-away = a quitté
board-role-token = 🏷 { $card } ?
clash-place = ❗ { $who } se contredisent sur la carte qu’avait { $place } au départ.
clash-role = ❗ { $who } se contredisent : le paquet n’a que { $count } × { $card }.
clash-met = ❗ { $who } se contredisent sur qui a été vu cette nuit.
clash-alone = ❗ { $who } dit avoir vu quelque chose d’impossible avec ce paquet.

## Vote

vote-title = 🗳 <b>C’est l’heure du vote !</b>
vote-how = Touche le nom de qui doit mourir. Ton vote est secret, et tu peux le changer jusqu’au dernier vote.
vote-nobody = <i>Pas de loup, selon vous ? Si chacun vote contre le nom suivant de la liste, et le dernier contre le premier, personne ne meurt.</i>
vote-waiting = On attend encore : { $who }
vote-clock = ⏳ Fin : { $time }
vote-reminder = Le temps presse, et je n’ai pas ton vote. Qui doit mourir ?
