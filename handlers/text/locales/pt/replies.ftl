## Toasts

toast-joined = Você entrou!
toast-left = Você saiu da partida.
toast-dealt = Dando as cartas…
toast-computers = Robôs: { $count }
toast-noted = Anotado.
toast-ready =
    { $more ->
        [one] Anotado. Mais um e a gente vota.
       *[other] Anotado. Mais { $more } e a gente vota.
    }
toast-voting = Hora de votar!
toast-voted = Você votou em { $name }. Ainda dá para mudar.
toast-on-board = Já vai aparecer no quadro.
toast-sent = Estou mandando no seu privado.
toast-set = { $setting }: { $value }
toast-count = { $role }: { $count } no baralho.
toast-open-chat = Ainda não posso te escrever. Abra @{ $bot }, aperte Iniciar e toque aqui de novo.

## Refusals: why not, and what to do

refusal-stale = Esse botão é antigo. /status mostra o que está rolando agora.
refusal-stale-menu = Esse menu já mudou. Use o mais recente, ou abra de novo.
refusal-no-game = Não há partida no grupo agora. Mande /startgame por lá para abrir uma.
    .practice = Não há treino em andamento. /startgame começa um. Para uma partida de grupo, mande isso no grupo.
refusal-now-lobby = As cartas ainda não foram dadas. No grupo, Entrar garante um lugar e Começar dá as cartas.
refusal-now-night = Tem partida rolando, e é noite: quem joga toca em Minha carta no grupo. Não está jogando? Mande /nextgame no grupo.
    .practice = Seu treino está rolando, e é noite. /status mostra sua carta de novo, e /cancel encerra a partida.
refusal-now-day = Tem partida rolando, e é dia: /status no grupo mostra o quadro. Não está jogando? Mande /nextgame por lá.
    .practice = Seu treino está rolando, e é dia. /status mostra o quadro de novo, e /cancel encerra a partida.
refusal-now-vote = Tem partida rolando, e a votação começou: quem joga toca em um nome. /status no grupo mostra a votação de novo.
    .practice = Seu treino está rolando, e a votação começou. /status mostra a votação de novo, e /cancel encerra a partida.
refusal-join-first = Você não está nesta partida. Toque em Entrar se quiser jogar.
refusal-spectator = Você está assistindo a esta partida. Na votação, adivinhe o lobo e ganhe um ponto. Ainda não está na fila da próxima? Mande /join no grupo.
refusal-away = Você saiu desta partida. Mande /join no grupo para voltar ao seu lugar.
refusal-behind = Ainda estou tentando publicar o resultado das últimas partidas. Tente de novo em alguns minutos.
refusal-seated = Você já entrou.
refusal-full = A mesa está cheia, com { $most } jogadores. Mande /join no grupo para entrar na fila.
refusal-full-computer = A mesa está cheia, com { $most } jogadores, então não cabe um robô. Toque em Começar para jogar.
refusal-kicked = Tiraram você desta partida. Mande /nextgame no grupo, e eu aviso quando a próxima abrir.
refusal-too-few =
    { $more ->
        [one] É preciso ter { $fewest } para jogar. Chame mais alguém, ou adicione um robô.
       *[other] É preciso ter { $fewest } para jogar. Chame mais { $more }, ou adicione robôs.
    }
refusal-host-only = Só o host ou um admin do grupo pode fazer isso. Peça a um deles.
refusal-admins-start = Aqui só admins podem montar uma partida. Peça a um deles.
refusal-admins-settings = Só admins do grupo podem mudar as configurações. Peça a um deles.
refusal-admins-unknown = Não consegui perguntar ao Telegram quem são os admins. Tente de novo daqui a pouco.
refusal-anonymous = Não sei quem você é quando escreve no modo anônimo. Use os botões, ou mande de novo com seu perfil.
refusal-kick-whom = Quem? Responda à mensagem da pessoa com /kick, ou acrescente o nome ou o número do lugar, como em /kick 3.
    .practice = Aqui só robôs jogam com você, e eles ficam. /cancel encerra a partida.
refusal-kick-nobody = Não achei essa pessoa na partida. /status mostra quem joga: ponha um nome depois de /kick, ou responda com ele à mensagem da pessoa.
    .practice = Aqui só robôs jogam com você, e eles ficam. /cancel encerra a partida.
refusal-kick-which =
    Qual deles?
    { $who }
    Mande /kick com # e o número, sem ser como resposta: <code>/kick #{ $seat }</code>
refusal-kick-gone = Essa pessoa já está fora da partida.
refusal-kick-computer = Depois de dadas as cartas, os robôs ficam. /cancel encerra a partida.
refusal-kick-vote = Não dá para tirar ninguém durante a votação. Ela acaba no tempo marcado, com ou sem essa pessoa.
refusal-just-extended = Acabei de dar mais tempo.
refusal-extended = Acabou o tempo extra. Hora de decidir!
refusal-extend-range = Agora posso dar de { $fewest } segundos a { $most } minutos. Tente <code>/extend 2m</code>
refusal-extend-unit = { $number } o quê? Ponha s para segundos, m para minutos ou h para horas, como em <code>/extend { $number }m</code>
refusal-time-negative = Posso dar mais tempo, mas não tirar. O relógio continua igual.
refusal-time-unclear = Não entendi quanto tempo é isso. Escreva como <code>/extend 2m</code> ou <code>/extend 90s</code>
refusal-answered = Essa pergunta já foi respondida.
refusal-too-late = Essa parte da noite já passou.
refusal-vote-self = Não vale votar em você. Escolha outra pessoa.
refusal-review-spectator = A análise é para quem jogou esta partida. Entre na próxima!
refusal-not-invited = Só esse link não basta para entrar. Toque em Entrar na partida do seu grupo.
refusal-dealt-already = As cartas foram dadas antes de você chegar. Mande /nextgame no grupo, e eu aviso quando a próxima partida abrir.
refusal-asked-already = Você já pediu. A votação começa quando gente suficiente pedir.
refusal-lobby-closed = Essa partida já fechou. Mande /startgame no grupo para abrir outra. De agora em diante, basta um toque para entrar.
refusal-waiting-full = Já há { $most } pessoas esperando a próxima partida. Fique de olho no grupo.
refusal-unreadable = Não consigo ler a partida salva desta mesa. Peça a quem mantém o bot para olhar o log.
