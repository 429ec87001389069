## More words that people type by day. All but the first list count only in a game with a dusk.

talk-everyday = meister, meisterin, anführer, anführerin, kuh, kühe, ding, medium, medien, mörder, schütze, knappe, knappen, kranke, kranker, roboter, fotograf, fotografin, beobachter, pfarrer, schlaflos
talk-holds = trägt
talk-token-mark = zeichen, zeichen von, marke, marken, mein zeichen, meine marke
talk-kind-mark-clarity = klarheit, klarheitszeichen
talk-kind-mark-vampire = vampirzeichen, vampir zeichen, zeichen vom vampir, wurde gebissen, gebissen worden, gebissen
talk-kind-mark-fear = angstzeichen, zeichen der furcht
talk-kind-mark-bat = fledermaus, fledermauszeichen
talk-kind-mark-disease = seuche, seuchenzeichen, zeichen der krankheit
talk-kind-mark-love = liebeszeichen, verliebt, liebespaar
talk-kind-mark-traitor = verräterzeichen, zeichen des verräters, verräter, verräterin
talk-kind-mark-assassin = mörderzeichen, zeichen vom mörder
talk-lays-mark-clarity = gereinigt, gesegnet, geheilt
talk-lays-mark-vampire = ich biss, wir bissen
talk-lays-mark-fear = erschreckt, verängstigt
talk-lays-mark-disease = angesteckt, infiziert
talk-lays-mark-love = verkuppelt, ich verkuppelte
talk-lays-recruit-alien = angeworben, rekrutiert
talk-sensed-tipped-yes = umgeschubst, wurde umgeschubst, ich wurde umgeschubst, alien neben mir, ein alien neben mir, neben mir ist ein alien, neben mir war ein alien, neben mir sitzt ein alien
talk-sensed-tipped-no = nicht umgeschubst, wurde nicht umgeschubst, ich wurde nicht umgeschubst, kein alien neben mir, keine aliens neben mir, neben mir ist kein alien, neben mir war kein alien, neben mir sitzt kein alien
