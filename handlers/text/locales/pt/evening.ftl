## The next game: seats, the queue and watchers

button-sit-out = Ficar de fora
button-seats = 🪑 Lugares
lobby-again = Não precisa entrar de novo. Não vai jogar esta? Toque em Ficar de fora.
lobby-queue = 🎟 <b>Na fila:</b> { $who }
lobby-made-way = { $who }: é hora de ceder o lugar e esperar esta na fila.
lobby-full = A mesa está cheia: Entrar coloca você na fila.
lobby-arranging = 🪑 Toquem nos nomes na ordem em que vocês estão sentados na roda. O próximo é o lugar { $number }.
lobby-news-seated = Você tem um lugar. Se não puder jogar, libere-o no grupo.
lobby-news-queued = Você está na fila. Enquanto isso, adivinhe o lobo na votação e ganhe um ponto.
lobby-news-queued--monsters = Você está na fila. Enquanto isso, adivinhe um monstro na votação e ganhe um ponto.
left-queue = { $name } saiu da fila.
toast-left-queue = Você saiu da fila.
toast-seats = Toque nos nomes na ordem em que vocês estão sentados.
toast-placed = Lugar { $number }: { $name }
toast-guessed = Você está assistindo, então isto é um palpite secreto, não um voto. Vale um ponto se { $name } for lobo. Ainda dá para mudar.
vote-watchers = 👀 Só assistindo? Toque em quem você acha que é lobo: vale um ponto.
refusal-queued = 🎟 Você é o número { $number } da fila. Entra quando vagar um lugar, ou na sua vez na próxima partida. Para sair da fila, mande /leave.
refusal-guesses-full = { $most } espectadores já deram palpite, e só consigo contar até aí.
refusal-seats-dealt = As cartas já foram dadas, então os lugares ficam assim até a próxima partida.
refusal-seats-nobody = Não achei “{ $name }” na mesa. Liste nomes ou números de lugar, como em <code>/seats 3 1 2</code>
refusal-seats-which = “{ $name }” pode ser mais de uma pessoa. Use o número do lugar.
refusal-seats-twice = “{ $name }” aparece duas vezes na lista. Ponha cada pessoa uma vez só.
refusal-goodnight-game = Ainda há uma partida aberta. Joguem até o fim, ou mande /cancel antes.
refusal-goodnight-early = Ainda não há o que resumir: preciso de duas partidas na mesma noite.
refusal-goodnight-players = Só quem está no placar de hoje, ou um admin, pode encerrar a jogatina.

## The score and the summary

tonight = 🌟 <b>Hoje, após a partida { $count }:</b> { $scores }
tonight-score = { $name }{"\u00a0"}<b>{ $number }</b>
tonight-gained = { $name }{"\u00a0"}<b>{ $number }</b>{"\u00a0"}(+{ $extra })
tonight-right = 🔮 Palpite certo, +{ $number }: { $who }
tonight-points = <i>Vitória vale { $number }, e palpite certo, { $extra }.</i>
tonight-closing = <i>Quando acabarem, /goodnight faz o resumo da jogatina.</i>
summary-title = 🌙 <b>Por hoje é só.</b> Partidas jogadas: { $count }
summary-winner = 🏆 <b>A noite é de { $who }!</b>
summary-lie = 🎭 <b>Melhor mentira:</b> na partida { $number }, { $name } recebeu { $card }, disse ser { $other } e venceu.
summary-catch = 🎯 <b>Melhor captura:</b> na partida { $number }, { $name } ({ $card }) caiu pelo voto de { $who }.

## Commands

command-seats = Pôr os lugares em ordem
command-goodnight = Encerrar a jogatina com um resumo
list-spare-words = e, depois, pfv
