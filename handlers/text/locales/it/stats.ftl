## Stats and history

team-village = Villaggio
team-wolves = Lupi
team-tanner = Conciatore
stats-title = 📊 <b>{ $name }</b>
stats-none = Ancora nessuna partita finita. /startgame ne avvia una.
stats-score = { $name }: vittorie { $wins } su { $games } ({ $percent }%)
stats-all = <b>Partite tra persone</b>
stats-with-computers = 🤖 Con i robot
stats-streak = 🔥 Vittorie di fila: { $now } (record: { $best })
stats-lies = 🤥 Vittorie con una dichiarazione falsa: { $wins } su { $games }
stats-hunts = 🎯 Voti che hanno colpito un mostro: { $wins } su { $games }
stats-roles = <b>Per ruolo finale</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } partita qui</b>
       *[other] 📊 <b>{ $count } partite qui</b>
    }
stats-team = { $team }: vittorie { $count }
stats-leaders = 🏆 <b>Classifica</b>
stats-best-liar = 🤥 Chi mente meglio: { $who } (vittorie con una dichiarazione falsa: { $count })
stats-best-hunter = 🎯 Chi stana più mostri: { $who } (voti a segno: { $count })
stats-best-streak = 🔥 Serie più lunga: { $who } ({ $count })
stats-group-computers = 🤖 Partite con i robot: { $count }. Restano fuori dalla classifica, ma contano nelle statistiche di ciascuno.
stats-me-words = io, me, mie, miei, mio
history-title = 📜 <b>Partite recenti</b>
history-line = { $number }. { $when }, { $players } giocatori: { $title }
history-how = Tocca un numero, e ti mando il finale e il file di quella partita.

## When there is nothing to show

refusal-no-record = Qui non è ancora finita nessuna partita. /startgame ne avvia una.
    .practice = Non ho nessuna tua partita finita. /startgame avvia un allenamento.
refusal-game-gone = Non conservo più quella partita. /history elenca quelle che ho.
refusal-stats-whose = /stats mostra la classifica del gruppo, e <code>/stats io</code> le tue partite. Non posso cercare altre persone.
    .practice = Qui posso mostrare solo le tue partite: invia /stats da solo.
