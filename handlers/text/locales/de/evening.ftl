## The next game: seats, the queue and watchers

button-sit-out = Aussetzen
button-seats = 🪑 Plätze
lobby-again = Ihr seid schon wieder dabei. Diesmal nicht? Tipp auf „Aussetzen“.
lobby-queue = 🎟 <b>Warteliste:</b> { $who }
lobby-made-way = { $who }: Reihum wird Platz gemacht, diesmal geht’s also auf die Warteliste.
lobby-full = Der Tisch ist voll: „Mitspielen“ setzt dich auf die Warteliste.
lobby-arranging = 🪑 Tippt die Namen so an, wie ihr reihum sitzt. Jetzt kommt Platz { $number }.
lobby-news-seated = Du hast einen Platz. Wenn du nicht kannst, gib ihn in der Gruppe frei.
lobby-news-queued = Du stehst auf der Warteliste. Errate so lange auf dem Stimmzettel den Wolf, das gibt einen Punkt.
lobby-news-queued--monsters = Du stehst auf der Warteliste. Errate so lange auf dem Stimmzettel ein Monster, das gibt einen Punkt.
left-queue = { $name } hat die Warteliste verlassen.
toast-left-queue = Du hast die Warteliste verlassen.
toast-seats = Tipp die Namen so an, wie ihr sitzt.
toast-placed = Platz { $number }: { $name }
toast-guessed = Du schaust zu, das ist also ein geheimer Tipp und keine Stimme. Ist { $name } ein Wolf, bekommst du einen Punkt. Ändern geht noch.
vote-watchers = 👀 Du schaust nur zu? Errate den Wolf, das gibt einen Punkt.
refusal-queued = 🎟 Du bist Nr. { $number } auf der Warteliste. Du kommst dran, sobald ein Platz frei ist, oder der Reihe nach im nächsten Spiel. Mit /leave trägst du dich aus.
refusal-guesses-full = Aus dem Publikum haben schon { $most } getippt, mehr kann ich nicht zählen.
refusal-seats-dealt = Die Karten sind ausgeteilt, die Plätze bleiben also bis zum nächsten Spiel, wie sie sind.
refusal-seats-nobody = Ich finde „{ $name }“ nicht am Tisch. Nenn Namen oder Platznummern, etwa <code>/seats 3 1 2</code>
refusal-seats-which = „{ $name }“ passt auf mehrere. Nimm stattdessen die Platznummer.
refusal-seats-twice = „{ $name }“ steht zweimal in der Liste. Nenn alle nur einmal.
refusal-goodnight-game = Es ist noch ein Spiel offen. Spielt es zu Ende oder brecht es erst mit /cancel ab.
refusal-goodnight-early = Für eine Bilanz ist es zu früh: Dafür braucht es zwei Spiele an einem Abend.
refusal-goodnight-players = Den Abend beenden kann nur, wer im heutigen Punktestand steht oder Admin ist.

## The score and the summary

tonight = 🌟 <b>Heute Abend, nach Spiel { $count }:</b> { $scores }
tonight-score = { $name }{"\u00a0"}<b>{ $number }</b>
tonight-gained = { $name }{"\u00a0"}<b>{ $number }</b>{"\u00a0"}(+{ $extra })
tonight-right = 🔮 Richtig getippt, +{ $number }: { $who }
tonight-points = <i>Ein Sieg zählt { $number }, ein richtiger Tipp { $extra }.</i>
tonight-closing = <i>Wenn ihr fertig seid, zieht /goodnight Bilanz.</i>
summary-title = 🌙 <b>Das war der Abend.</b> Spiele: { $count }
summary-winner = 🏆 <b>Der Abend geht an { $who }!</b>
summary-lie = 🎭 <b>Beste Lüge:</b> In Spiel { $number } begann { $name } als { $card }, gab sich als { $other } aus und gewann.
summary-catch = 🎯 <b>Bester Fang:</b> In Spiel { $number } wurde { $name } ({ $card }) von { $who } rausgewählt.

## Commands

command-seats = Die Sitzordnung festlegen
command-goodnight = Den Abend mit einer Bilanz beenden
list-spare-words = und, dann, danach, bitte
