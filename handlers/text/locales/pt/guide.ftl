## Greetings and help

greeting =
    🐺 <b>Oi! Eu conduzo partidas de One Night Ultimate Werewolf.</b>
    Uma noite, um dia, uma votação: dez minutos de blefe para 3 a 12 pessoas. Eu dou as cartas, guardo os segredos e vou explicando tudo.

    Toque em Nova partida ou mande /startgame. Em /settings dá para mudar o idioma e os tempos.
welcome =
    🐺 <b>Oi! Eu conduzo partidas de One Night Ultimate Werewolf,</b> dez minutos de blefe para 3 a 12 pessoas.

    Me adicione a um grupo e mande /startgame por lá. A partida inteira acontece no grupo, e sua carta secreta chega aqui também.

    Sem companhia? Experimente um treino contra robôs.
help =
    🐺 <b>Para jogar</b>
    /startgame – abrir uma partida
    /join, /leave – entrar ou sair
    /go – dar as cartas
    /claim – dizer o que você era
    /vote – pedir o fim do dia
    /extend – dar mais tempo
    /pause, /resume – parar o relógio e continuar
    /status – mostrar o quadro de novo

    <b>Para aprender</b>
    /rules – o jogo em um minuto
    /roles – o que cada carta faz
    /practice – jogar contra robôs e avançar na trilha
    /puzzle – ache o lobo: um enigma novo por dia

    <b>Sua mesa</b>
    /deck – escolher as cartas, por botões ou assim: <code>/deck 2 lobos, vidente, ladrão, doppelganger, curtidor</code>
    /stats, /history, /record – partidas anteriores
    /seats – pôr os lugares na ordem em que vocês estão sentados
    /goodnight – encerrar a jogatina com um resumo
    /nextgame – receber um aviso quando a próxima abrir
    /kick, /cancel – para o host e os admins
    /settings – tempos, regras e idioma; quem muda são os admins
    /privacy, /forgetme – seus dados

    <b>Botões</b>
    🌙 À noite, Minha carta mostra sua carta e sua pergunta só para você.
    💬 De dia, declare como foi sua noite ou ponha uma ficha em uma carta.
    🔍 Depois da revelação, Minha análise mostra o que dava para deduzir.
    🤖 Falta gente? Adicione robôs antes de começar, ou toque em Treinar no meu privado.

    Se outro bot estiver recebendo seus comandos, escolha os meus no menu.
rules =
    📖 <b>Como jogar</b>
    Cada pessoa recebe uma carta secreta, e outras três ficam no centro, viradas para baixo. Pode haver lobisomens entre vocês.

    🌙 <b>Noite.</b> Toque em Minha carta e responda com os botões logo abaixo: só você vê a carta e a resposta. Alguns papéis olham cartas e outros as trocam, então a sua pode mudar sem você saber. Você age com a carta que recebeu, mas <b>vence ou perde com a carta que tiver no final</b>.

    ☀️ <b>Dia.</b> Conversem e descubram quem é o quê agora. Vale dizer tudo, até mentira, mas nunca mostre minhas mensagens. Você também pode pôr uma <b>declaração</b> no quadro, verdadeira ou falsa, ou uma <b>ficha</b> em uma carta, como anotação para todos.

    🗳 <b>Votação.</b> Cada um vota em outra pessoa. Quem levar mais votos morre; no empate, morrem todos os empatados. Se ninguém levar dois votos, ninguém morre.

    🏆 <b>A vila vence</b> se um lobo morrer, ou se ninguém for lobo e ninguém morrer. <b>Os lobos vencem</b> se todos eles sobreviverem. <b>O Curtidor vence</b> se morrer, o que estraga a festa dos lobos. Quem morre vence junto com seu time. Se ninguém for lobo e alguém morrer, a vila perde, e o Lacaio vence se outra pessoa tiver morrido.

    🤖 Robôs podem ocupar lugares vazios ou treinar com você no meu privado. Depois de cada partida, <b>Minha análise</b> mostra o que dava para deduzir.

    /roles diz o que cada carta faz.
privacy =
    🔒 <b>O que eu guardo</b>
    • Seu id do Telegram, suas estatísticas, conquistas e sequência de enigmas, sua última resposta a um enigma, em quais grupos você joga e se posso te escrever: até você mandar /forgetme.
    • Suas opções de treino, trilha e rating, pelo mesmo tempo.
    • As últimas 50 partidas de cada grupo, com primeiro nome, nome de usuário, idioma, cartas, declarações e votos de quem jogou.
    • O título, as configurações, os baralhos, o ranking e a lista de /nextgame de cada grupo.
    • A fila, os últimos lugares e o placar do dia de cada mesa, com os primeiros nomes.

    Nunca guardo nem registro o que você escreve no chat. Durante o dia do jogo, leio as mensagens dos jogadores que chegam até mim e guardo só o que entendi, como uma declaração. As configurações do grupo podem limitar isso ao que é dirigido a mim. Os backups de quem mantém este bot podem durar 35 dias.

    /forgetme apaga seu nome e suas estatísticas de todo lugar, inclusive das partidas antigas. As mensagens já enviadas ficam nos chats. Seus treinos também são apagados. Se tiraram você de uma partida, uma marcação sem o seu nome impede sua volta até ela acabar.
forget-me =
    Isso apaga seu nome e suas estatísticas de todos os grupos e partidas antigas, e tira você de qualquer partida em andamento. Não dá para desfazer. Para manter tudo, é só ignorar esta mensagem.
forgotten = Pronto: esqueci você. Volte quando quiser.
roles-title = 🃏 <b>Papéis</b>, na ordem em que acordam
roles-more = Mais: <code>/roles vidente</code>, <code>/roles base</code>, <code>/roles daybreak</code> ou <code>/roles bônus</code>.
role-line = <b>{ $card }</b>: { $does }

## When the bot cannot help

refusal-private-bot = Este bot é privado. Quem o mantém pode liberar este chat adicionando { $chat } aos chats permitidos.
    .practice = Só jogo com membros de certos grupos. Se você está em um, toque antes em Entrar numa partida de lá. Ou quem me mantém pode liberar o chat { $chat }.
refusal-groups-only = Mande isso no grupo onde você joga. Neste chat, /startgame começa um treino.
refusal-unknown-command = Não conheço esse comando. /help mostra os que eu conheço.
refusal-chat = Leio declarações digitadas durante o dia de um treino. Fora isso, só entendo botões e comandos. /status mostra sua partida de novo, e /help lista o resto.
refusal-stale-command = Fiquei fora do ar, então pulei os comandos mais antigos daqui. Mande o seu de novo, se ainda quiser.
refusal-stray-words = { $command } não leva nada depois, então ainda não fiz nada. Se era isso mesmo, mande só o comando.
refusal-vote-words = Mande só /vote para pedir o fim do dia. Depois toque em um nome na votação, onde seu voto é secreto.
refusal-mid-sentence = Vi { $command } no meio de uma frase, então ainda não fiz nada. Se era isso mesmo, ponha no começo da mensagem.
words-ignored = Aliás, { $command } não leva nada depois, então ignorei o resto.
polite-words = por favor, pfv, pfvr, pf, agora, já, obrigado, obrigada, valeu, vlw

## Command menu

command-startgame = Abrir uma partida
command-join = Entrar na partida
command-leave = Sair da partida
command-go = Dar as cartas
command-vote = Pedir o fim do dia e votar
command-status = Mostrar o quadro de novo
command-extend = Dar mais tempo
command-deck = Ver ou escolher as cartas
command-roles = O que cada carta faz
command-rules = O jogo em um minuto
command-stats = Vitórias, sequências e ranking
command-history = Partidas recentes
command-record = A última partida em arquivo
command-nextgame = Avisar quando abrir uma partida aqui
command-kick = Tirar alguém (host ou admin)
command-cancel = Cancelar a partida (host ou admin)
command-settings = Tempos, regras e idioma
command-privacy = O que o bot guarda
command-forgetme = Apagar meu nome e estatísticas
command-help = Todos os comandos
