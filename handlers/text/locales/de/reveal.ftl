## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Das Dorf hat einen Wolf erwischt: { $monsters }.
       *[other] Das Dorf hat Wölfe erwischt: { $monsters }.
    }
    .title = Das Dorf gewinnt!
verdict-wolf-and-tanner-died = Das Dorf hat einen Wolf erwischt, und auch der Gerber ist gestorben, ganz wie er wollte.
    .title = Dorf und Gerber gewinnen!
verdict-no-wolves-no-deaths = Niemand war ein Wolf, und ihr habt alle leben lassen.
    .title = Das Dorf gewinnt!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } war der Wolf und hat überlebt.
       *[other] { $monsters } waren die Wölfe und haben überlebt.
    }
    .title = Die Wölfe gewinnen!
verdict-tanner-died = Der Gerber wollte sterben und hat es geschafft. Das schlägt das Dorf und jeden Wolf.
    .title = Der Gerber gewinnt!
verdict-tanner-and-minion = Der Gerber wollte sterben, und ohne Wolf im Spiel ist dem Helfer der Wölfe jeder Tod recht.
    .title = Gerber und Wolfshelfer gewinnen!
verdict-minion-alone = Niemand war ein Wolf, und der Helfer der Wölfe hat jemanden ans Messer geliefert.
    .title = Der Wolfshelfer gewinnt!
verdict-no-village = Das Dorf hätte gewonnen, aber am Ende war niemand auf seiner Seite.
    .title = Kein Team gewinnt.
verdict-nobody = Niemand war ein Wolf, also hätte das Dorf nur ohne Tote gewonnen.
    .title = Kein Team gewinnt.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Stimmen</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Nicht abgestimmt: { $who }
reveal-turned = 🩸 Ein Wolf hat gegen { $name } (Verfluchter) gestimmt, und der Fluch macht daraus einen Werwolf.
reveal-prince = 👑 Stimmen gegen { $name } (Prinz) zählen nicht.
reveal-guarded = 💪 Der Leibwächter hat { $name } beschützt, diese Stimmen zählen also nicht.
reveal-dead =
    { $count ->
        [one] ☠️ <b>{ $who }</b> stirbt.
       *[other] ☠️ Gleichstand: <b>{ $who }</b> sterben.
    }
reveal-nobody-died = 🕊 Niemand hat zwei Stimmen, die zählen, also stirbt niemand.
reveal-shot = 🏹 { $by } (Jäger) nimmt <b>{ $name }</b> mit in den Tod.
reveal-cards = 🃏 <b>Karten</b>, Abend → Morgen
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (als { $role })
reveal-night = 🌙 <b>Was in der Nacht geschah</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Niemand hat sich gerührt.
reveal-claims = 💬 <b>Aussagen</b>
reveal-claim-true = ✅ { $name } sagte die Wahrheit: { $claim }
reveal-claim-false = 🤥 { $name } hat gelogen: { $claim }
reveal-claim-false-night = 🤥 { $name } nannte die richtige Karte, log aber über die Nacht: { $claim }
reveal-hunches = 🎯 <b>Tipps</b>
reveal-hunch = { $name } tippte auf { $guess }
reveal-reasons = 🤖 <b>Warum sie so gestimmt haben</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 Und die Karten …
reveal-private-title = 🌅 <b>Das Ergebnis</b>
reveal-you-won = 🏆 <b>Du hast gewonnen!</b>
reveal-you-lost = 🍂 <b>Diesmal hast du verloren.</b>
reveal-you-voted-out = ☠️ Du wurdest rausgewählt.
reveal-you-taken = ☠️ { $by } ist gestorben und hat dich mitgenommen.
reveal-privately = Ich kann in der Gruppe nicht mehr schreiben, deshalb kommt das Ende hierher.
record-caption = 📜 Dieses Spiel als Datei, zum Aufheben oder zum Nacherzählen mit <code>onuw replay</code>.
ended-title = 🛑 <b>Spiel vorbei</b>
ended-cancelled = 🛑 Das Spiel wurde abgebrochen. /startgame eröffnet ein neues.
ended-expired = 💤 Niemand hat das Spiel gestartet, also habe ich die Karten weggeräumt. /startgame eröffnet ein neues.
ended-deserted = 🍂 Alle sind gegangen, das Spiel ist vorbei. /startgame eröffnet ein neues.
ended-unheard = 📡 Ich konnte etwa einen Tag lang niemanden hören, deshalb endet dieses Spiel ohne Ergebnis. Tut mir leid! /startgame eröffnet ein neues.
ended-silenced = Ich kann in der Gruppe nicht schreiben und musste das Spiel beenden. Ein Admin kann prüfen, ob ich drin bin, Nachrichten senden darf und das Thema offen ist.

## The picture

picture-title = Die Nacht, Karte für Karte
picture-dealt = Abend
picture-dawn = Morgen
picture-votes = Stimmen von
picture-centre = Mitte
picture-look = sah
picture-swap = tauschte
picture-met = traf
picture-dead = starb
picture-won = gewann
