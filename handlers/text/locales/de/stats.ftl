## Stats and history

team-village = Dorf
team-wolves = Wölfe
team-tanner = Gerber
stats-title = 📊 <b>{ $name }</b>
stats-none = Noch keine beendeten Spiele. /startgame beginnt eins.
stats-score = { $name }: { $wins } von { $games } gewonnen ({ $percent } %)
stats-all = <b>Spiele unter Menschen</b>
stats-with-computers = 🤖 Mit Computern
stats-streak = 🔥 Siegesserie: { $now } (Rekord: { $best })
stats-lies = 🤥 Mit falscher Aussage gewonnen: { $wins } von { $games }
stats-hunts = 🎯 Stimmen, die ein Monster trafen: { $wins } von { $games }
stats-roles = <b>Nach deiner Rolle am Ende</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } Spiel hier</b>
       *[other] 📊 <b>{ $count } Spiele hier</b>
    }
stats-team = { $team }: { $count } gewonnen
stats-leaders = 🏆 <b>Bestenliste</b>
stats-best-liar = 🤥 Lügt am besten: { $who } (Siege mit falscher Aussage: { $count })
stats-best-hunter = 🎯 Jagt Monster am besten: { $who } (Treffer: { $count })
stats-best-streak = 🔥 Längste Serie: { $who } ({ $count })
stats-group-computers = 🤖 Spiele mit Computern: { $count }. Sie zählen nicht für die Bestenliste, aber für die eigene Statistik.
stats-me-words = ich, mich, mir, mein, meine
history-title = 📜 <b>Die letzten Spiele</b>
history-line = { $number }. { $when }, { $players } Leute: { $title }
history-how = Tipp eine Nummer an, dann schicke ich dir Auflösung und Spieldatei.

## When there is nothing to show

refusal-no-record = Hier wurde noch kein Spiel beendet. /startgame beginnt eins.
    .practice = Von dir habe ich kein beendetes Spiel. /startgame beginnt ein Übungsspiel.
refusal-game-gone = Dieses Spiel habe ich nicht mehr. /history zeigt, welche ich noch habe.
refusal-stats-whose = /stats zeigt die Bestenliste der Gruppe, <code>/stats ich</code> deine eigenen Spiele. Andere kann ich nicht nachschlagen.
    .practice = Hier kann ich nur deine eigenen Spiele zeigen: Schick /stats allein.
