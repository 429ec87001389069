## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Cayó un lobo: { $monsters }.
       *[other] Cayeron { $count } lobos: { $monsters }.
    }
    .title = ¡Gana la aldea!
verdict-wolf-and-tanner-died = Cayó un lobo, y también el Curtidor, que quería morir.
    .title = ¡Ganan la aldea y el Curtidor!
verdict-no-wolves-no-deaths = Nadie era lobo y todos siguen con vida.
    .title = ¡Gana la aldea!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } era el lobo y sobrevivió.
       *[other] { $monsters } eran los lobos y sobrevivieron.
    }
    .title = ¡Ganan los lobos!
verdict-tanner-died = El Curtidor quería morir y lo logró. Pierden la aldea y, si los hay, los lobos.
    .title = ¡Gana el Curtidor!
verdict-tanner-and-minion = El Curtidor quería morir y, sin lobos en juego, al aliado de los lobos le sirve cualquier muerte.
    .title = ¡Ganan el Curtidor y el aliado de los lobos!
verdict-minion-alone = Nadie era lobo, y el aliado de los lobos logró que alguien muriera.
    .title = ¡Gana el aliado de los lobos!
verdict-no-village = La aldea habría ganado, pero nadie acabó en su equipo.
    .title = Ningún equipo gana.
verdict-nobody = Nadie era lobo, así que la aldea solo podía ganar si no moría nadie.
    .title = Ningún equipo gana.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Votos</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Sin votar: { $who }
reveal-turned = 🩸 Un lobo votó por { $name }, el Maldito, que se convirtió en Hombre lobo.
reveal-prince = 👑 Los votos contra { $name }, el Príncipe, no cuentan.
reveal-guarded = 💪 El Guardaespaldas protegió a { $name }, así que esos votos no cuentan.
reveal-dead =
    { $count ->
        [one] ☠️ Muere <b>{ $who }</b>.
       *[other] ☠️ Hay empate: mueren <b>{ $who }</b>.
    }
reveal-nobody-died = 🕊 Nadie tiene dos votos que cuenten, así que nadie muere.
reveal-shot = 🏹 { $by }, el Cazador, se lleva a <b>{ $name }</b> a la tumba.
reveal-cards = 🃏 <b>Cartas</b>, anochecer → amanecer
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (como { $role })
reveal-night = 🌙 <b>Lo que pasó durante la noche</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Nadie se movió.
reveal-claims = 💬 <b>Versiones</b>
reveal-claim-true = ✅ { $name } dijo la verdad: { $claim }
reveal-claim-false = 🤥 { $name } mintió: { $claim }
reveal-claim-false-night = 🤥 { $name } dijo su carta, pero mintió sobre la noche: { $claim }
reveal-hunches = 🎯 <b>Pronósticos</b>
reveal-hunch = { $name } apostó por { $guess }
reveal-reasons = 🤖 <b>Por qué votaron así</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 Y las cartas…
reveal-private-title = 🌅 <b>El resultado</b>
reveal-you-won = 🏆 <b>¡Has ganado!</b>
reveal-you-lost = 🍂 <b>Esta vez has perdido.</b>
reveal-you-voted-out = ☠️ La votación te ha eliminado.
reveal-you-taken = ☠️ { $by } murió y te llevó consigo.
reveal-privately = Ya no puedo escribir en el grupo, así que te cuento aquí cómo acabó.
record-caption = 📜 Esta partida en un archivo, para guardarla o revivirla con <code>onuw replay</code>.
ended-title = 🛑 <b>Fin de la partida</b>
ended-cancelled = 🛑 Se canceló la partida. /startgame abre otra.
ended-expired = 💤 Nadie empezó la partida, así que guardé las cartas. /startgame abre otra.
ended-deserted = 🍂 Se fueron todos, así que se acabó la partida. /startgame abre otra.
ended-unheard = 📡 No pude oír a nadie durante cerca de un día, así que la partida termina sin veredicto. ¡Lo siento! /startgame abre otra.
ended-silenced = No puedo escribir en el grupo, así que tuve que detener la partida. Un admin puede comprobar que sigo dentro, que puedo enviar mensajes y que el tema está abierto.

## The picture

picture-title = La noche, carta por carta
picture-dealt = Anochecer
picture-dawn = Amanecer
picture-votes = votante
picture-centre = Centro
picture-look = miró
picture-swap = cambió
picture-met = se vieron
picture-dead = murió
picture-won = ganó
