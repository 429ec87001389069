## More words that people type by day. All but the first list count only in a game with a dusk.

talk-everyday = maestro, maestra, amo, cura, líder, vaca, masa, cosa, cosas, enfermo, enferma, asesino, asesina, duende
talk-holds = lleva
talk-token-mark = marca, marcas, mi marca
talk-kind-mark-clarity = claridad, marca de la claridad
talk-kind-mark-vampire = marca de vampiro, mordido, mordida, mordieron
talk-kind-mark-fear = marca de miedo
talk-kind-mark-bat = marca de murciélago
talk-kind-mark-disease = marca de peste, marca de la enfermedad
talk-kind-mark-love = marca de amor, enamorados, enamoradas, enamorado, enamorada, amantes
talk-kind-mark-traitor = marca de traidor, traidor, traidora
talk-kind-mark-assassin = marca de asesino
talk-lays-mark-clarity = purifiqué, bendije
talk-lays-mark-vampire = mordí, mordimos
talk-lays-mark-fear = asusté
talk-lays-mark-disease = contagié, infecté
talk-lays-mark-love = enamoré, emparejé
talk-lays-recruit-alien = recluté, reclutamos
talk-sensed-tipped-yes = me tumbaron, me empujaron, tengo un alien al lado, hay un alien a mi lado
talk-sensed-tipped-no = no me tumbaron, nadie me tumbó, no me empujaron, no tengo aliens al lado, no hay aliens a mi lado
