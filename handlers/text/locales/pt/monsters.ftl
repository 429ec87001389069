## Games with more than wolves

goal-wolves--plain = Você está com os lobos. Vence se nenhum lobo morrer.
role-minion--plain =
    .goal = Você vence se nenhum lobo morrer, mesmo que você morra. Se ninguém for lobo, vence se outra pessoa morrer.
role-squire--plain =
    .goal = { role-minion--plain.goal }
goal-village--vampires = Você está com a vila. Vence se um vampiro morrer ou, se ninguém for vampiro, se ninguém morrer.
goal-village--aliens = Você está com a vila. Vence se um alien morrer ou, se ninguém for alien, se ninguém morrer.
goal-village--epic = Você está com a vila. Vence se um monstro morrer, ou dois tipos se houver vários em jogo. Se não houver nenhum, ninguém pode morrer.
goal-wolves--epic = Você está com os lobos. Vence se nenhum lobo nem o Curtidor morrer. Com três lados em jogo, outro monstro tem que morrer.
goal-vampires--epic = Você está com os vampiros. Vence se nenhum vampiro morrer. Com três lados em jogo, outro monstro tem que morrer.
goal-aliens--epic = Você está com os aliens. Vence se nenhum alien morrer. Com três lados em jogo, outro monstro tem que morrer.
role-minion--epic =
    .goal = Você vence com os lobos, mesmo morrendo: nenhum lobo ou Curtidor morre e, com três lados em jogo, outro monstro sim. Sem lobos, basta outra pessoa morrer.
role-squire--epic =
    .goal = { role-minion--epic.goal }
role-renfield--epic =
    .goal = Você vence se nenhum vampiro morrer e, com três lados em jogo, outro monstro morrer. Se ninguém for vampiro, você está com a vila.
role-groob--epic =
    .goal = Se alguém for Zerb, você só vence se Zerb morrer e você viver. Se não, nenhum alien pode morrer e, com três lados, outro monstro tem que morrer.
role-zerb--epic =
    .goal = Se alguém for Groob, você só vence se Groob morrer e você viver. Se não, nenhum alien pode morrer e, com três lados, outro monstro tem que morrer.
role-paranormal-investigator--monsters =
    .does = Pode ver até duas cartas de jogadores. Se vir lobo, vampiro, alien ou Curtidor, para e vira um.
role-revealer--monsters =
    .does = Pode deixar à mostra a carta de outra pessoa. Lobo, vampiro, alien ou Curtidor volta a ficar oculto.
role-cursed--monsters =
    .does = Dorme. Vira Lobisomem se levar voto de lobo; se não, vira Vampiro se levar voto de vampiro.
    .tip = Se um lobo ou um vampiro votar em você, você muda de lado. Lembre-se disso.
role-witch--monsters =
    .tip = Você sabe qual carta uma pessoa ganhou. Se for de monstro, ela ainda não sabe.
role-troublemaker--monsters =
    .tip = Um monstro que acreditar que você moveu a carta dele pode acabar confessando.
role-villager--monsters =
    .tip = Monstros também adoram dizer que são Aldeões. Procure histórias que não batem.
role-hunter--monsters =
    .tip = Seu voto também é seu tiro, então mire em um monstro.
role-bodyguard--monsters =
    .tip = Vote em alguém de confiança, nunca em um monstro.
pop-up-catches = Outras cartas podem mudar isso: veja /roles.
you-met-masons--later =
    { $count ->
        [0] 🧱 Nenhum outro Maçom acordou.
        [one] 🧱 Você viu que <b>{ $who }</b> é Maçom.
       *[other] 🧱 Você viu que <b>{ $who }</b> são Maçons.
    }
dawn-moved--later = Sua carta pode ter sido trocada sem você saber. Vale o que você tem agora.
night-practice--monsters = Pode haver monstros entre vocês. Use sua carta à noite, compare as histórias de dia e vote para eliminar alguém.
night-sides = ⚔️ Lobos, vampiros e aliens são <b>monstros</b>. Cada tipo é um lado, e a vila é outro.
hunch-question--monsters =
    { $round ->
        [1] <b>Quem vai cair na votação?</b>
        [2] <b>Quem vai ser monstro no fim?</b>
        [3] <b>Quem vai mentir mais feio?</b>
        [4] <b>Quem vai falar mais?</b>
       *[other] <b>Quem vai vencer?</b>
    }
day-talk--vampires = Conversem! Quem era quem, o que cada um viu e quem é vampiro agora? Vale mentir.
day-talk--aliens = Conversem! Quem era quem, o que cada um viu e quem é alien agora? Vale mentir.
day-talk--epic = Conversem! Quem era quem, o que cada um viu e quem é monstro agora? Vale mentir.
vote-nobody--vampires = <i>Acham que não há vampiro? Se cada um votar no próximo nome da lista, e o último no primeiro, ninguém morre.</i>
vote-nobody--aliens = <i>Acham que não há alien? Se cada um votar no próximo nome da lista, e o último no primeiro, ninguém morre.</i>
vote-epic = ⚔️ <b>Esta pode ser uma batalha épica.</b> Se houver três lados entre vocês, um só voto pode matar e, sem empate em primeiro, o segundo lugar também morre. Aí, votar em círculo mataria todo mundo.
vote-watchers--monsters = 👀 Só assistindo? Toque em quem você acha que é monstro: vale um ponto.
toast-guessed--monsters = Você está assistindo, então isto é um palpite secreto, não um voto. Vale um ponto se { $name } for monstro. Ainda dá para mudar.
rules-later =
    🧛 <b>Vampiros e aliens</b> são monstros, como os lobos: a vila vence se um deles morrer, e eles vencem se ninguém do seu tipo morrer. Uma <b>Marca</b> oculta ou o chamado dos aliens pode mudar seu lado, seja qual for sua carta. Alguns papéis jogam por conta própria, então toque em Como vencer.

    ⚔️ Com três lados entre os jogadores, é uma <b>batalha épica</b>. Um só voto pode matar e, se uma única pessoa for a mais votada, quem ficar em segundo também morre. A vila precisa da morte de dois tipos de monstro. Os monstros precisam sobreviver todos e ver outro tipo morrer.
roles-more-boxes = Ou as outras caixas: <code>/roles vampiro</code> e <code>/roles alien</code>.

## The reveal

verdict-epic-village = A vila pegou monstros de dois tipos: { $monsters }.
    .title = A vila venceu a batalha épica!
verdict-no-wolves-no-deaths--monsters = Ninguém era monstro, e vocês deixaram todos viverem.
    .title = A vila venceu!
verdict-tanner-died--later = O Curtidor queria morrer, e conseguiu.
    .title = O Curtidor venceu!
verdict-nobody--later = Nenhum time conseguiu o que precisava.
    .title = Nenhum time venceu.
reveal-turned--monsters = 🩸 Um monstro votou em { $name } (Amaldiçoado), que virou um deles: { $card }.
reveal-epic = ⚔️ Havia três lados em jogo, então é uma batalha épica: um só voto pode matar e, sem empate em primeiro, o segundo lugar também morre.
reveal-dead-epic =
    { $count ->
        [one] ☠️ <b>{ $who }</b> morre.
       *[other] ☠️ <b>{ $who }</b> morrem.
    }

## Why each player won or lost

reveal-causes = ⚖️ <b>Por quê</b>
reveal-cause-won = 🏆 { $who } ({ $team }): { $cause }.
reveal-cause-lost = 🍂 { $who } ({ $team }): { $cause }.
cause-caught-wolves = um lobo morreu
cause-survived-wolves = nenhum lobo morreu
cause-two-kinds = morreram monstros de dois tipos
cause-one-kind = só um tipo de monstro morreu, e eram precisos dois
cause-none-caught = nenhum monstro morreu
cause-outlasted = ninguém desse tipo morreu, e outro monstro sim
cause-peace = ninguém era monstro, e ninguém morreu
cause-needless = ninguém era monstro, mas alguém morreu
cause-tanner-died = o Curtidor morreu
cause-helper-won = ninguém era lobo, e outra pessoa morreu
cause-helper-lost = ninguém era lobo, e nenhuma outra pessoa morreu
cause-tanner-won = a morte desejada veio
cause-tanner-lost = a morte desejada não veio
