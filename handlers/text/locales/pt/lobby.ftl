## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Ache o lobo, ou seja um e saia impune. Não precisa saber as regras.
lobby-players = <b>Jogadores</b> ({ $count } de até { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (host)
lobby-regulars = { $who }: é só tocar em Entrar para voltar.
lobby-short =
    { $count ->
        [one] Mais uma pessoa e dá para começar.
       *[other] Mais { $count } pessoas e dá para começar.
    }
lobby-ready = Todo mundo entrou? Qualquer jogador pode tocar em Começar.
lobby-unfit = É só acertar o baralho para começar.
lobby-first-time = <i>Primeira vez? Toque em Entrar e depois no botão Iniciar do Telegram, no chat que abrir.</i>
lobby-clock = ⏳ Se nada acontecer, a sala fecha: { $time }
lobby-news-title = 🔔 <b>Tem partida abrindo</b>
lobby-news = Você pediu para eu avisar. Toque em Entrar no grupo para pegar um lugar.
invitation = { $name }, numa partida lenta preciso do seu privado para poder te chamar. Toque abaixo, aperte Iniciar e pronto.
seated-title = ✅ <b>Você entrou</b>
seated = Dá para jogar tudo no grupo. Sua carta vai chegar aqui também.
left = { $name } saiu da partida.
came-back = { $name } voltou para a partida.
kicked = Tiraram { $name } da partida.
extended = ⏳ Mais { $time }.
next-game-title = 🔔 <b>Anotado</b>
next-game = Aviso aqui quando a próxima partida abrir.
next-game-closed = 🔔 Anotado. Para eu poder te avisar, toque abaixo e aperte Iniciar.

## In private, to a player whose game has stopped for them

farewell-title = 🚪 <b>Você está fora da partida</b>
farewell-left = Você saiu, e sua carta continua na mesa. Mande /join no grupo para voltar ao seu lugar.
farewell-kicked = Tiraram você desta partida, então não há mais nada a responder. Ela não conta nas suas estatísticas.
farewell-cancelled = A partida foi cancelada, então não há mais nada a responder.
farewell-stopped = A partida parou antes do fim, então não há mais nada a responder.

## What people type after /extend

time-unit-words = seg, segs, segundo, segundos; minuto, minutos, minutinho, minutinhos; hora, horas
time-spare-words = e, mais, outro, outra, outros, uns, por, favor, pfv
