## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Finde den Wolf, oder sei einer und komm damit durch. Die Regeln musst du nicht kennen.
lobby-players = <b>Dabei</b> ({ $count } von bis zu { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (Host)
lobby-regulars = { $who }: Einmal auf „Mitspielen“ tippen, und es geht weiter.
lobby-short =
    { $count ->
        [one] Noch eine Person, dann kann’s losgehen.
       *[other] Noch { $count } Leute, dann kann’s losgehen.
    }
lobby-ready = Alle da? Wer mitspielt, kann auf „Austeilen“ tippen.
lobby-unfit = Passt das Deck an, dann kann’s losgehen.
lobby-first-time = <i>Zum ersten Mal hier? Tipp auf „Mitspielen“ und im Chat, der sich öffnet, auf Telegrams „Starten“.</i>
lobby-clock = ⏳ Schluss, wenn nichts passiert: { $time }
lobby-news-title = 🔔 <b>Ein Spiel öffnet</b>
lobby-news = Ich sollte dir Bescheid sagen. Tipp in der Gruppe auf „Mitspielen“, um Platz zu nehmen.
invitation = { $name }, für ein langsames Spiel brauche ich unseren privaten Chat, um dich zu rufen. Tipp unten und dann auf „Starten“, schon bist du dabei.
seated-title = ✅ <b>Du bist dabei</b>
seated = Du kannst alles in der Gruppe spielen. Deine Karte kommt auch hierher.
left = { $name } hat das Spiel verlassen.
came-back = { $name } ist wieder dabei.
kicked = { $name } wurde aus dem Spiel entfernt.
extended = ⏳ Um { $time } verlängert.
next-game-title = 🔔 <b>Notiert</b>
next-game = Ich sage dir hier Bescheid, wenn das nächste Spiel öffnet.
next-game-closed = 🔔 Notiert. Damit ich dir Bescheid sagen kann, tipp unten und dann auf „Starten“.

## In private, to a player whose game has stopped for them

farewell-title = 🚪 <b>Du bist aus dem Spiel</b>
farewell-left = Du bist ausgestiegen, deine Karte bleibt auf dem Tisch. Mit /join in der Gruppe bekommst du deinen Platz zurück.
farewell-kicked = Du wurdest aus diesem Spiel entfernt und musst nichts mehr beantworten. Es zählt nicht für deine Statistik.
farewell-cancelled = Das Spiel wurde abgebrochen, du musst nichts mehr beantworten.
farewell-stopped = Das Spiel ist vorzeitig zu Ende, du musst nichts mehr beantworten.

## What people type after /extend

time-unit-words = s, sek, sekunde, sekunden; m, min, minute, minuten; h, std, stunde, stunden
time-spare-words = noch, um, und, mehr, weitere, länger, bitte
