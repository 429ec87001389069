## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] A vila pegou um lobo: { $monsters }.
       *[other] A vila pegou lobos: { $monsters }.
    }
    .title = A vila venceu!
verdict-wolf-and-tanner-died = A vila pegou um lobo, e o Curtidor, que queria morrer, morreu também.
    .title = A vila e o Curtidor venceram!
verdict-no-wolves-no-deaths = Ninguém era lobo, e vocês deixaram todos viverem.
    .title = A vila venceu!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } era o lobo, e sobreviveu.
       *[other] { $monsters } eram os lobos, e sobreviveram.
    }
    .title = Os lobos venceram!
verdict-tanner-died = O Curtidor queria morrer, e conseguiu. Isso derrota a vila e os lobos, se houver.
    .title = O Curtidor venceu!
verdict-tanner-and-minion = O Curtidor queria morrer e, sem lobo em jogo, qualquer morte serve ao ajudante dos lobos.
    .title = O Curtidor e o ajudante dos lobos venceram!
verdict-minion-alone = Ninguém era lobo, e o ajudante dos lobos conseguiu que alguém morresse.
    .title = O ajudante dos lobos venceu!
verdict-no-village = A vila teria vencido, mas ninguém terminou do lado dela.
    .title = Nenhum time venceu.
verdict-nobody = Ninguém era lobo, então a vila só venceria se ninguém morresse.
    .title = Nenhum time venceu.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Votos</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Sem votar: { $who }
reveal-turned = 🩸 Um lobo votou em { $name } (Amaldiçoado), que virou Lobisomem.
reveal-prince = 👑 Os votos em { $name } (Príncipe) não contam.
reveal-guarded = 💪 O Guarda-costas protegeu { $name }, então esses votos não contam.
reveal-dead =
    { $count ->
        [one] ☠️ <b>{ $who }</b> morre.
       *[other] ☠️ Deu empate: <b>{ $who }</b> morrem.
    }
reveal-nobody-died = 🕊 Ninguém tem dois votos válidos, então ninguém morre.
reveal-shot = 🏹 { $by } (Caçador) leva <b>{ $name }</b> junto.
reveal-cards = 🃏 <b>Cartas</b>, anoitecer → amanhecer
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (como { $role })
reveal-night = 🌙 <b>O que aconteceu à noite</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Ninguém se mexeu.
reveal-claims = 💬 <b>Declarações</b>
reveal-claim-true = ✅ { $name } disse a verdade: { $claim }
reveal-claim-false = 🤥 { $name } mentiu: { $claim }
reveal-claim-false-night = 🤥 { $name } disse a carta certa, mas mentiu sobre a noite: { $claim }
reveal-hunches = 🎯 <b>Palpites</b>
reveal-hunch = { $name } chutou { $guess }
reveal-reasons = 🤖 <b>Por que votaram assim</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 E as cartas…
reveal-private-title = 🌅 <b>O resultado</b>
reveal-you-won = 🏆 <b>Você venceu!</b>
reveal-you-lost = 🍂 <b>Desta vez você perdeu.</b>
reveal-you-voted-out = ☠️ Você caiu na votação.
reveal-you-taken = ☠️ { $by } morreu e levou você junto.
reveal-privately = Não consigo mais escrever no grupo, então conto aqui como terminou.
record-caption = 📜 Esta partida em arquivo, para guardar ou rever com <code>onuw replay</code>.
ended-title = 🛑 <b>Fim de partida</b>
ended-cancelled = 🛑 A partida foi cancelada. /startgame abre outra.
ended-expired = 💤 Ninguém começou a partida, então guardei as cartas. /startgame abre outra.
ended-deserted = 🍂 Todo mundo saiu, então a partida acabou. /startgame abre outra.
ended-unheard = 📡 Fiquei cerca de um dia sem conseguir ouvir ninguém, então esta partida acaba sem resultado. Desculpem! /startgame abre outra.
ended-silenced = Não consigo escrever no grupo, então tive que parar a partida. Um admin pode conferir se ainda estou nele, se posso mandar mensagens e se o tópico está aberto.

## The picture

picture-title = A noite, carta por carta
picture-dealt = Anoitecer
picture-dawn = Amanhecer
picture-votes = votos de
picture-centre = Centro
picture-look = olhou
picture-swap = trocou
picture-met = encontrou
picture-dead = morreu
picture-won = venceu
