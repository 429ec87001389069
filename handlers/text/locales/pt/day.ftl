## Dawn

dawn-title = 🌅 <b>Amanheceu</b>
dawn-dealt = Você recebeu <b>{ $card }</b>.
dawn-late = ⏳ Sua resposta não veio, então passei a vez por você.
dawn-drawn = ⏳ Você não terminou sua jogada, então terminei por você.
dawn-face-up = 💡 Sua carta está virada para todos verem: <b>{ $card }</b>.
dawn-moved = Sua carta pode ter sido trocada sem você saber. Você vence ou perde com a carta que tem agora.
dawn-goal = Se for { $card }: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Hora de conversar! Se quiser, ponha sua história no quadro, seja verdade ou não.
draft-role = <b>Qual carta você vai dizer que recebeu?</b>
draft-so-far = <i>Sua história até agora:</i> { $claim }
draft-as-if = Responda o que você vai dizer que fez:
draft-face = <b>{ $place }: qual carta você vai dizer que viu?</b>
draft-own-face = <b>Qual carta você vai dizer que viu na sua frente?</b>
draft-met =
    { $count ->
        [0] <b>Quem você vai dizer que viu?</b>
       *[other] <b>{ $who }, e quem mais?</b>
    }
draft-token-place = <b>Qual carta leva a ficha?</b> As fichas são anotações de todos, e qualquer um pode movê-las.
draft-token-role = <b>{ $place }: qual ficha?</b>

## Day

day-title = ☀️ <b>O dia nasce.</b>
day-talk = Conversem! Quem era quem, o que cada um viu e quem é lobo agora? Vale mentir.
day-practice = Os robôs vão contar suas histórias, e alguns vão mentir. Conte a sua, faça perguntas e depois vote.
day-ready = 🗳 Querem votar: { $count } de { $needed } necessários.
day-clock = ⏳ Votação: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
board-away = saiu
board-role-token = 🏷 { $card }?
clash-place = ❗ { $who } discordam sobre a carta inicial de { $place }.
clash-role = ❗ { $who } se contradizem: o baralho só tem { $count } × { $card }.
clash-met = ❗ { $who } discordam sobre quem foi visto à noite.
clash-alone = ❗ O que { $who } diz ter visto é impossível com este baralho.

## Vote

vote-title = 🗳 <b>Hora de votar!</b>
vote-how = Toque em quem deve morrer. Seu voto é secreto, e você pode mudá-lo até chegar o último.
vote-nobody = <i>Acham que não há lobo? Se cada um votar no próximo nome da lista, e o último no primeiro, ninguém morre.</i>
vote-waiting = Falta votar: { $who }
vote-clock = ⏳ Fim do tempo: { $time }
vote-reminder = O tempo está acabando, e ainda não tenho seu voto. Quem deve morrer?
