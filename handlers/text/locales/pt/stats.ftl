## Stats and history

team-village = Vila
team-wolves = Lobos
team-tanner = Curtidor
stats-title = 📊 <b>{ $name }</b>
stats-none = Nenhuma partida terminada ainda. /startgame começa uma.
stats-score = { $name }: venceu { $wins } de { $games } ({ $percent }%)
stats-all = <b>Partidas entre pessoas</b>
stats-with-computers = 🤖 Com robôs
stats-streak = 🔥 Vitórias seguidas: { $now } (recorde: { $best })
stats-lies = 🤥 Vitórias com declaração falsa: { $wins } de { $games }
stats-hunts = 🎯 Votos que acertaram um monstro: { $wins } de { $games }
stats-roles = <b>Pelo papel com que você terminou</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } partida aqui</b>
       *[other] 📊 <b>{ $count } partidas aqui</b>
    }
stats-team = { $team }: venceu { $count }
stats-leaders = 🏆 <b>Ranking</b>
stats-best-liar = 🤥 Quem mente melhor: { $who } (vitórias com declaração falsa: { $count })
stats-best-hunter = 🎯 Quem mais caça monstros: { $who } (votos certeiros: { $count })
stats-best-streak = 🔥 Maior sequência: { $who } ({ $count })
stats-group-computers = 🤖 Partidas com robôs: { $count }. Ficam fora do ranking, mas contam nas estatísticas de cada um.
stats-me-words = eu, meu, meus, minha, minhas
history-title = 📜 <b>Partidas recentes</b>
history-line = { $number }. { $when }, { $players } jogadores: { $title }
history-how = Toque em um número, e eu te mando a revelação e o arquivo da partida.

## When there is nothing to show

refusal-no-record = Nenhuma partida terminou aqui ainda. /startgame começa uma.
    .practice = Não tenho nenhuma partida sua terminada. /startgame começa um treino.
refusal-game-gone = Não guardo mais essa partida. /history lista as que eu tenho.
refusal-stats-whose = /stats mostra o ranking do grupo, e <code>/stats eu</code>, as suas partidas. Não posso consultar outra pessoa.
    .practice = Aqui só posso mostrar as suas partidas: mande só /stats.
