## A clock that stands still, the flood limit, and the digest of a slow day

stopped-paused = ⏸ <b>Pausa.</b> Mande /resume para continuar. Se não, o relógio volta a andar { $time }.
stopped-quiet = 😴 <b>Horário de silêncio.</b> Ainda dá para jogar. O relógio volta a andar { $time }.
stopped-waiting = ☕ Sem pressa: a partida espera por você.
paused = ⏸ { $name } pausou a partida, por no máximo { $time }. Qualquer jogador pode mandar /resume.
resumed = ▶️ { $name } encerrou a pausa. Bora!
refusal-paused = A partida já está pausada. Mande /resume para continuar.
refusal-not-paused = A partida não está pausada. /pause para o relógio.
refusal-pauses-used = Esta partida já teve suas { $most } pausas. Talvez /extend ainda dê mais tempo.
refusal-pause-practice = Não precisa: o treino espera por você por até um dia.
sign-in-private = ✍ { $name }, respondi no seu privado.
sign-no-room = 🙊 Estou ouvindo todo mundo, mas o Telegram limita quantas mensagens posso mandar aqui. Jogadas e botões continuam funcionando. Se eu não responder, peça de novo em um minuto.
toast-lag = ⏳ O menu atualiza em cerca de { $time }.
toast-local-time = Então agora são { $time } aí. Se não forem, escolha outro.
digest-title = 📰 <b>Desde a sua última olhada</b>
digest-earlier = <i>Linhas anteriores omitidas: { $count }</i>
button-digest-read = ✅ Estou em dia
command-pause = Parar o relógio um pouco
command-resume = Encerrar a pausa
refusal-before-game = Um comando de antes desta partida só chegou agora, então eu o pulei. Mande de novo, se ainda quiser.
kick-remark = /kick tira uma pessoa por vez, então entendi o resto como comentário. Só essa pessoa saiu.
toast-read = Escrevo de novo quando tiver novidade.
toast-paused = Anotado. Nada avança até alguém mandar /resume.
