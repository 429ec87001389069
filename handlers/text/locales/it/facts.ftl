## What a player learnt, told to them

you-saw = 👁 Hai guardato { $place } e hai visto <b>{ $card }</b>.
you-saw-own = 👁 Hai guardato la tua carta e hai visto <b>{ $card }</b>.
you-copied = 🎭 Hai copiato { $place }, e ora sei <b>{ $card }</b>.
you-revealed = 💡 Hai lasciato una carta scoperta per tutti: { $place }.
you-became = ⚡ La tua carta ora è <b>{ $card }</b>, ma chi la guarda vede il ruolo di prima.
you-swapped = 🔀 Hai scambiato le carte di <b>{ $place }</b> e <b>{ $other }</b>.
you-swapped-own = 🔀 Hai scambiato la tua carta con <b>{ $place }</b>.
you-shifted-next = 🔀 Hai spostato le carte degli altri al posto successivo.
you-shifted-previous = 🔀 Hai spostato le carte degli altri al posto precedente.
you-shielded = 🛡 Hai messo uno scudo sulla carta di <b>{ $place }</b>.
you-placed = 🏺 Hai dato un artefatto a <b>{ $place }</b>.
you-placed-own = 🏺 Hai tenuto un artefatto per te.
you-tapped = 👻 Hai dato un colpetto a <b>{ $place }</b>.
you-felt = 👻 Hai sentito un colpetto dal lato di <b>{ $place }</b>.
you-holds = 🏺 Il tuo artefatto: <b>{ $token }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Hai cercato i lupi, ma tra gli altri non ne hai visti.
        [one] 🐺 Hai visto che <b>{ $who }</b> è un lupo.
       *[other] 🐺 Hai visto che <b>{ $who }</b> sono lupi.
    }
you-met-masons =
    { $count ->
        [0] 🧱 Nessun altro Massone si è svegliato, quindi quella carta è partita dal centro.
        [one] 🧱 Hai visto che <b>{ $who }</b> è un Massone.
       *[other] 🧱 Hai visto che <b>{ $who }</b> sono Massoni.
    }
you-met-tanners =
    { $count ->
        [0] 💀 Nessun altro ha ricevuto il Conciatore.
        [one] 💀 Hai visto che <b>{ $who }</b> è il Conciatore.
       *[other] 💀 Hai visto che <b>{ $who }</b> sono Conciatori.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Nessun altro si è svegliato come Veggente o Apprendista Veggente.
       *[other] 🔮 Hai visto chi si è svegliato come Veggente o Apprendista Veggente: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Nessun altro aveva visto o spostato una carta.
       *[other] ✨ Hai percepito chi aveva visto o spostato una carta: <b>{ $who }</b>.
    }
you-nothing = 💤 Stanotte non hai visto niente.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up

did-saw = ha visto { $place }: { $card }
did-saw-too = { $place }: { $card }
did-saw-own = ha visto la propria carta: { $card }
did-copied = ha copiato { $place }: { $card }
did-revealed = l'ha lasciata scoperta
did-became = diventa { $card }
did-swapped = ha scambiato { $place } ⇄ { $other }
did-swapped-own = ha scambiato con { $place }
did-shifted-next = ha spostato le carte al posto dopo
did-shifted-previous = ha spostato le carte al posto prima
did-shielded = ha dato lo scudo a { $place }
did-placed = ha dato un artefatto a { $place }
did-placed-own = ha preso un artefatto
did-tapped = ha toccato { $place }
did-felt = ha sentito il tocco di { $place }
did-holds = ha avuto: { $token }
did-met-wolves =
    { $count ->
        [0] non ha visto lupi
        [one] ha visto un lupo: { $who }
       *[other] ha visto i lupi: { $who }
    }
did-met-masons =
    { $count ->
        [0] non ha visto altri Massoni
        [one] ha visto un Massone: { $who }
       *[other] ha visto i Massoni: { $who }
    }
did-met-tanners =
    { $count ->
        [0] non ha visto Conciatori
       *[other] ha visto il Conciatore: { $who }
    }
did-met-seers =
    { $count ->
        [0] non ha visto Veggenti
        [one] ha visto un Veggente: { $who }
       *[other] ha visto i Veggenti: { $who }
    }
did-met-restless =
    { $count ->
        [0] non ha sentito agire nessuno
       *[other] ha sentito agire { $who }
    }
did-nothing = non ha fatto nulla
claim = { $card }, { $doings }
pop-up-dealt = Hai ricevuto { $card }.
