## Words that people type by day. The English file says what each list is for.

talk-everyday = capo, maestro, maestra, prete, mucca, vacca, matto, guardia, maledetto, maledetta, maledetti, creatura, copione, monello, monella, aura, servo, sognatore, indovina, indovino, principi, osservatore
talk-holds = porta
talk-token-mark = marchio, marchi, mio marchio
talk-kind-mark-clarity = chiarezza, marchio di chiarezza
talk-kind-mark-vampire = marchio vampiro, marchio dei vampiri, morso, morsa, hanno morso
talk-kind-mark-fear = marchio paura
talk-kind-mark-bat = marchio pipistrello
talk-kind-mark-disease = marchio peste, marchio della malattia, marchio dell'appestato
talk-kind-mark-love = marchio amore, marchio d'amore, innamorato, innamorata, innamorati, innamorate
talk-kind-mark-traitor = marchio traditore, traditore, traditrice
talk-kind-mark-assassin = marchio assassino
talk-lays-mark-clarity = ho purificato, ho benedetto, ho ripulito
talk-lays-mark-vampire = ho morso, abbiamo morso
talk-lays-mark-fear = ho spaventato, ho impaurito
talk-lays-mark-disease = ho contagiato, ho infettato
talk-lays-mark-love = ho fatto innamorare, ho unito, ho accoppiato
talk-lays-recruit-alien = ho reclutato, abbiamo reclutato
talk-sensed-tipped-yes = mi hanno spinto, mi hanno spinta, mi hanno dato una spinta, ho un alieno accanto, ho un alieno vicino, c'è un alieno accanto a me, c'è un alieno vicino a me, un alieno si è svegliato accanto a me
talk-sensed-tipped-no = non mi hanno spinto, non mi hanno spinta, nessuna spinta, non ho alieni accanto, non ho alieni vicino, nessun alieno accanto a me, nessun alieno vicino a me, nessun alieno si è svegliato accanto a me
