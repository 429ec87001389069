## Ids

id-yours = Deine ID: { $id }
id-group = Die ID dieser Gruppe: { $id }
id-no-owner = Wenn du diesen Bot betreibst, trag die Nummer in <code>ONUW_OWNER</code> ein (auf AWS: <code>Owner</code>), um ihn von diesem Chat aus zu verwalten.
id-owner = 🔑 Dieser Bot gehört dir: /owner zeigt deine Befehle.

## Limits, and those who may not play

refusal-too-fast = Da komme ich nicht mehr mit, deshalb überspringe ich vorerst, was du schickst und antippst. In { $wait } geht’s weiter.
refusal-limit-games = Dein Tageslimit von { $most } Spielen allein mit Computern ist erreicht. Weiter geht’s in etwa { $wait }, um 00:00 UTC. Spiele mit Freunden sind unbegrenzt.
refusal-limit-reviews = Dein Tageslimit von { $most } Analysen ist erreicht. Weiter geht’s in etwa { $wait }, um 00:00 UTC.
refusal-limit-puzzles = Dein Tageslimit von { $most } Blicken auf alte Rätsel ist erreicht. Weiter geht’s in etwa { $wait }, um 00:00 UTC. Das heutige /puzzle bleibt offen.
refusal-limit-tables = Dein Tageslimit von { $most } neuen Gruppen und Themen ist erreicht. Weiter geht’s in etwa { $wait }, um 00:00 UTC. Oder spiel dort, wo du schon gespielt hast.
refusal-refused = Tut mir leid, mein Betreiber hat mich gebeten, keine Spiele mehr mit dir zu beginnen.
refusal-refused-group = Tut mir leid, mein Betreiber hat mich gebeten, hier keine Spiele mehr zu leiten. Falls ihr nachfragt: Die ID dieses Chats ist { $chat }.
refusal-banned = Mein Betreiber hat dich oder diesen Chat gesperrt.
ended-stopped = 🛑 Mein Betreiber hat dieses Spiel beendet.
privacy-limits = Ich zähle auch, wie viel du von den Tageslimits verbrauchst. Nach /forgetme bleibt der Zähler dieses Tages unter einem Vermerk ohne deinen Namen. Hat mein Betreiber dich abgelehnt oder gesperrt, bleibt nur deine ID auf seiner Liste.
forgotten-barred = Erledigt: Ich habe dich vergessen. Nur deine ID bleibt auf der Liste derer, die mein Betreiber nicht spielen lässt.
forgotten-allowed = Erledigt: Ich habe dich vergessen, und auch, dass mein Betreiber dich zugelassen hat. Um wiederzukommen, musst du vielleicht neu fragen.

## The owner's commands

owner-help =
    🔑 <b>Deine Befehle</b>
    Sie gehen nur für dich und nur in diesem Chat. ID steht für die ID einer Person oder Gruppe, oder für mehrere.

    /usage: wer wie viel spielt. Mit einer ID siehst du Genaueres.
    /allow ID: darf spielen, auch wenn der Bot privat ist.
    /refuse ID: darf zu Ende spielen und wird dann höflich abgewiesen.
    /ban ID: ist sofort aus allen Spielen raus und wird ignoriert.
    /unban ID: ist nicht mehr abgelehnt oder gesperrt.

    Um eine ID zu erfahren, antworte in der Gruppe mit /id auf eine Nachricht der Person.
owner-all-words = alle, allen, jeden, andere, anderen
owner-open = Alle dürfen spielen, außer sie sind abgelehnt oder gesperrt. <code>/refuse alle</code> macht den Bot privat.
owner-closed =
    Der Bot ist privat: Spielen darf nur, wen du zulässt, und wer Mitglied einer zugelassenen Gruppe ist.
    <code>/allow alle</code> öffnet ihn für alle.
owner-listed = Der Bot ist privat, weil seine Einstellungen die erlaubten Chats aufzählen. Diese dürfen spielen, dazu alle, die du hier zulässt. Um ihn für alle zu öffnen, leere diese Einstellung.
owner-in-settings = 📋 <b>In den Einstellungen zugelassen</b>
owner-allowed = ✅ <b>Zugelassen</b>
    .means = Spätestens in einer Minute können sie spielen.
owner-refused = ✋ <b>Abgelehnt</b>
    .means = Ein schon ausgeteiltes Spiel dürfen sie beenden, aber kein neues beginnen. /unban hebt das auf.
owner-banned = ⛔ <b>Gesperrt</b>
    .means = Sie sind aus ihren Spielen raus, und spätestens in einer Minute ignoriere ich sie. /unban hebt das auf.
owner-lifted = ↩️ <b>Nicht mehr abgelehnt oder gesperrt</b>
    .means = Für sie gilt wieder dasselbe wie für alle. Ist der Bot privat, brauchen sie vielleicht auch /allow.
owner-not-barred = <b>Weder abgelehnt noch gesperrt</b>
    .means = Es gab nichts aufzuheben.
owner-unknown = (Name unbekannt)
owner-usage =
    📊 <b>Nutzung</b>
    Gerade offene Spiele: { $playing }
    Leute, die ich kenne: { $people }
    Gruppen, die in den letzten 7 Tagen gespielt haben: { $chats }

    <b>Beendet in Gruppen</b>
    { $groups }
    <b>Beendete Übungsspiele</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] Spiel
       *[other] Spiele
    } in 24 Stunden, { $week } in 7 Tagen
owner-busiest = <b>Aktivste Gruppen</b>
owner-keenest = <b>Heute am aktivsten</b>
owner-players = <b>Zuletzt dabei</b>
owner-today = <b>Heutige Limits</b>
owner-spent =
    .games = Spiele allein: { $used }
    .reviews = Analysen: { $used }
    .puzzles = alte Rätsel: { $used }
    .tables = neue Gruppen und Themen: { $used }
owner-usage-note = Gezählt werden nur die letzten 50 Spiele jedes Chats. Häng eine ID an /usage an, um Genaueres zu sehen.
owner-usage-cut = ⚠️ Das ist zu viel, um es auf einmal zu zählen, die echten Zahlen sind also höher. Häng eine ID an /usage an, um die eines Chats zu sehen.
refusal-owner-whom = Setz eine ID hinter den Befehl, etwa 123456789 oder -1001234567890. /usage und /id zeigen IDs.
refusal-owner-not-id = „{ $word }“ ist keine ID, deshalb habe ich nichts getan. Schick nur IDs, etwa 123456789 oder -1001234567890.
refusal-owner-username = Ich kann { $word } nicht nachschlagen und habe nichts getan. Die ID bekommst du, wenn du in der Gruppe mit /id auf eine Nachricht der Person antwortest.
refusal-owner-meant = Ich kenne { $word } nicht und habe nichts getan. Meintest du die Gruppe { $chat }?
refusal-owner-many = Ich nehme höchstens { $most } IDs auf einmal und habe deshalb nichts getan.
refusal-owner-full = Meine Listen fassen höchstens { $most } IDs, deshalb habe ich nichts getan. /unban schafft Platz.
refusal-owner-self = Wer den Bot betreibt, kann nicht abgelehnt oder gesperrt werden. Ich habe nichts getan.
