## What a player learnt, told to them

you-saw = 👁 Você olhou { $place } e viu <b>{ $card }</b>.
you-saw-own = 👁 Você olhou sua carta e viu <b>{ $card }</b>.
you-copied = 🎭 Você copiou { $place } e virou <b>{ $card }</b>.
you-revealed = 💡 Você deixou uma carta virada para todos verem: { $place }.
you-became = ⚡ Sua carta agora é <b>{ $card }</b>, mas quem olhar para ela vê o papel antigo.
you-swapped = 🔀 Você trocou as cartas de <b>{ $place }</b> e <b>{ $other }</b>.
you-swapped-own = 🔀 Você trocou de carta com <b>{ $place }</b>.
you-shifted-next = 🔀 Você moveu a carta de cada um dos outros para o lugar seguinte.
you-shifted-previous = 🔀 Você moveu a carta de cada um dos outros para o lugar anterior.
you-shielded = 🛡 Você pôs um escudo na carta de <b>{ $place }</b>.
you-placed = 🏺 Você deu um artefato para <b>{ $place }</b>.
you-placed-own = 🏺 Você ficou com um artefato.
you-tapped = 👻 Você cutucou <b>{ $place }</b>.
you-felt = 👻 Você sentiu um cutucão vindo do lado de <b>{ $place }</b>.
you-holds = 🏺 Seu artefato: <b>{ $token }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Você procurou lobos e não viu nenhum entre os outros.
        [one] 🐺 Você viu que <b>{ $who }</b> é lobo.
       *[other] 🐺 Você viu que <b>{ $who }</b> são lobos.
    }
you-met-masons =
    { $count ->
        [0] 🧱 Nenhum outro Maçom acordou, então essa carta começou no centro.
        [one] 🧱 Você viu que <b>{ $who }</b> é Maçom.
       *[other] 🧱 Você viu que <b>{ $who }</b> são Maçons.
    }
you-met-tanners =
    { $count ->
        [0] 💀 Nenhuma outra pessoa recebeu o Curtidor.
        [one] 💀 Você viu que <b>{ $who }</b> é o Curtidor.
       *[other] 💀 Você viu que <b>{ $who }</b> são Curtidores.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Ninguém mais acordou como Vidente ou Aprendiz de Vidente.
       *[other] 🔮 Você viu quem acordou como Vidente ou Aprendiz de Vidente: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Ninguém mais tinha visto ou movido uma carta.
       *[other] ✨ Você sentiu quem tinha visto ou movido uma carta: <b>{ $who }</b>.
    }
you-nothing = 💤 Você não viu nada durante a noite.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up

did-saw = viu { $place }: { $card }
did-saw-too = { $place }: { $card }
did-saw-own = viu a própria carta: { $card }
did-copied = copiou { $place }: { $card }
did-revealed = deixou-a à mostra
did-became = virou { $card }
did-swapped = trocou { $place } ⇄ { $other }
did-swapped-own = trocou com { $place }
did-shifted-next = moveu as cartas ao lugar seguinte
did-shifted-previous = moveu as cartas ao lugar anterior
did-shielded = pôs escudo em { $place }
did-placed = deu um artefato a { $place }
did-placed-own = pegou um artefato
did-tapped = cutucou { $place }
did-felt = levou cutucão de { $place }
did-holds = ganhou { $token }
did-met-wolves =
    { $count ->
        [0] não viu lobos
        [one] viu um lobo: { $who }
       *[other] viu lobos: { $who }
    }
did-met-masons =
    { $count ->
        [0] não viu outro Maçom
        [one] viu um Maçom: { $who }
       *[other] viu Maçons: { $who }
    }
did-met-tanners =
    { $count ->
        [0] não viu Curtidor
       *[other] viu o Curtidor: { $who }
    }
did-met-seers =
    { $count ->
        [0] não viu Videntes
        [one] viu Vidente: { $who }
       *[other] viu Videntes: { $who }
    }
did-met-restless =
    { $count ->
        [0] não sentiu ninguém agir
       *[other] sentiu { $who } em ação
    }
did-nothing = não fez nada
claim = { $card }, { $doings }
pop-up-dealt = Você recebeu { $card }.
