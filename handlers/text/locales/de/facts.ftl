## What a player learnt, told to them. $place and $other are a player's name or "Centre 1".

you-saw = 👁 Du hast die Karte von { $place } angesehen: <b>{ $card }</b>.
you-saw-own = 👁 Du hast deine Karte angesehen: <b>{ $card }</b>.
you-copied = 🎭 Du hast { $place } kopiert und wurdest <b>{ $card }</b>.
you-revealed = 💡 Du hast die Karte von { $place } für alle offen liegen lassen.
you-became = ⚡ Deine Karte ist jetzt <b>{ $card }</b>. Wer sie ansieht, sieht aber die alte Rolle.
you-swapped = 🔀 Du hast die Karten von <b>{ $place }</b> und <b>{ $other }</b> vertauscht.
you-swapped-own = 🔀 Du hast deine Karte mit <b>{ $place }</b> getauscht.
you-shifted-next = 🔀 Du hast die Karten der anderen je einen Platz vorgeschoben.
you-shifted-previous = 🔀 Du hast die Karten der anderen je einen Platz zurückgeschoben.
you-shielded = 🛡 Du hast die Karte von <b>{ $place }</b> mit dem Schild geschützt.
you-placed = 🏺 Du hast <b>{ $place }</b> ein Artefakt gegeben.
you-placed-own = 🏺 Du hast dir selbst ein Artefakt gegeben.
you-tapped = 👻 Du hast <b>{ $place }</b> angestupst.
you-felt = 👻 Etwas hat dich von der Seite angestupst, auf der <b>{ $place }</b> sitzt.
you-holds = 🏺 Dein Artefakt: <b>{ $token }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Du hast nach Wölfen geschaut und unter den anderen keinen gesehen.
        [one] 🐺 Du hast gesehen: <b>{ $who }</b> ist ein Wolf.
       *[other] 🐺 Du hast gesehen: <b>{ $who }</b> sind Wölfe.
    }
you-met-masons =
    { $count ->
        [0] 🧱 Kein anderer Freimaurer ist erwacht, die Karte lag also anfangs in der Mitte.
        [one] 🧱 Du hast gesehen: <b>{ $who }</b> ist Freimaurer.
       *[other] 🧱 Du hast gesehen: <b>{ $who }</b> sind Freimaurer.
    }
you-met-tanners =
    { $count ->
        [0] 💀 Von den anderen hat niemand als Gerber begonnen.
        [one] 💀 Du hast gesehen: <b>{ $who }</b> ist der Gerber.
       *[other] 💀 Du hast gesehen: <b>{ $who }</b> sind Gerber.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Von den anderen ist niemand als Seherin oder Seherlehrling erwacht.
       *[other] 🔮 Du hast gesehen, wer als Seherin oder Seherlehrling erwacht ist: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Sonst hatte niemand eine Karte gesehen oder bewegt.
       *[other] ✨ Du hast gespürt, wer eine Karte gesehen oder bewegt hatte: <b>{ $who }</b>.
    }
you-nothing = 💤 Du hast in der Nacht nichts gesehen.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up.

did-saw = sah { $place }: { $card }
did-saw-too = { $place }: { $card }
did-saw-own = sah eigene Karte: { $card }
did-copied = kopierte { $place }: { $card }
did-revealed = ließ sie offen
did-became = wurde { $card }
did-swapped = tauschte { $place } ⇄ { $other }
did-swapped-own = tauschte mit { $place }
did-shifted-next = schob Karten einen Platz vor
did-shifted-previous = schob Karten einen Platz zurück
did-shielded = schützte { $place }
did-placed = gab { $place } ein Artefakt
did-placed-own = nahm ein Artefakt
did-tapped = stupste { $place } an
did-felt = spürte { $place } stupsen
did-holds = bekam: { $token }
did-met-wolves =
    { $count ->
        [0] sah keinen Wolf
        [one] sah einen Wolf: { $who }
       *[other] sah Wölfe: { $who }
    }
did-met-masons =
    { $count ->
        [0] sah keinen anderen Freimaurer
        [one] sah einen Freimaurer: { $who }
       *[other] sah Freimaurer: { $who }
    }
did-met-tanners =
    { $count ->
        [0] sah keinen Gerber
       *[other] sah den Gerber: { $who }
    }
did-met-seers =
    { $count ->
        [0] sah keine Seherin
        [one] sah eine Seherin: { $who }
       *[other] sah Seherinnen: { $who }
    }
did-met-restless =
    { $count ->
        [0] spürte keine Regung
       *[other] spürte Regung bei { $who }
    }
did-nothing = tat nichts
claim = { $card }, { $doings }
pop-up-dealt = Deine Startkarte: { $card }.
