## Greetings and help

greeting =
    🐺 <b>Hallo! Ich leite One Night Ultimate Werewolf.</b>
    Eine Nacht, ein Tag, eine Abstimmung: zehn Minuten Bluffen für 3 bis 12 Leute. Ich teile aus, hüte die Geheimnisse und erkläre alles unterwegs.

    Tipp auf „Neues Spiel“ oder schick /startgame. Mit /settings änderst du Sprache und Zeiten.
welcome =
    🐺 <b>Hallo! Ich leite One Night Ultimate Werewolf,</b> zehn Minuten Bluffen für 3 bis 12 Leute.

    Hol mich in eine Gruppe und schick dort /startgame. Gespielt wird ganz in der Gruppe, und deine geheime Karte kommt auch hierher.

    Gerade allein? Probier ein Übungsspiel gegen Computer.
help =
    🐺 <b>Spielen</b>
    /startgame – ein Spiel eröffnen
    /join, /leave – Platz nehmen oder aussteigen
    /go – die Karten austeilen
    /claim – sagen, was du warst
    /vote – das Ende des Tages beantragen
    /extend – mehr Zeit geben
    /pause, /resume – die Uhr anhalten und weiterspielen
    /status – die Tafel noch mal zeigen

    <b>Lernen</b>
    /rules – das Spiel in einer Minute
    /roles – was jede Karte kann
    /practice – gegen Computer spielen und die Leiter erklimmen
    /puzzle – finde den Wolf: jeden Tag neu

    <b>Euer Tisch</b>
    /deck – die Karten wählen, per Knopf oder so: <code>/deck 2 Wölfe, Seherin, Räuber, Doppelgänger, Gerber</code>
    /stats, /history, /record – frühere Spiele
    /seats – die Plätze so ordnen, wie ihr sitzt
    /goodnight – den Abend mit einer Bilanz beenden
    /nextgame – Bescheid bekommen, wenn das nächste Spiel öffnet
    /kick, /cancel – für Host und Admins
    /settings – Zeiten, Regeln und Sprache; ändern können sie Admins
    /privacy, /forgetme – deine Daten

    <b>Knöpfe</b>
    🌙 Nachts zeigt „Meine Karte“ nur dir deine Karte und deine Frage.
    💬 Tagsüber machst du eine Aussage über deine Nacht oder legst einen Marker auf eine Karte.
    🔍 Nach der Auflösung zeigt „Meine Analyse“, worauf du hättest kommen können.
    🤖 Zu wenige Leute? Nimm in der Lobby Computer dazu oder tipp in unserem privaten Chat auf „Übungsspiel“.

    Landen deine Befehle bei einem anderen Bot, wähl meine aus dem Menü.
rules =
    📖 <b>So geht’s</b>
    Alle bekommen eine geheime Karte, drei weitere liegen verdeckt in der Mitte. Manche von euch sind vielleicht Werwölfe.

    🌙 <b>Nacht.</b> Tipp auf „Meine Karte“ und antworte mit den Knöpfen darunter: Beides siehst nur du. Manche Rollen sehen Karten an, andere vertauschen sie, deine Karte kann sich also unbemerkt ändern. Du handelst als deine Startkarte, aber <b>du gewinnst oder verlierst mit der Karte, die du am Ende hast</b>.

    ☀️ <b>Tag.</b> Redet und findet heraus, wer jetzt was ist. Sag, was du willst, auch Lügen, aber zeig nie meine Nachrichten. Du kannst auch eine <b>Aussage</b> an die Tafel schreiben, wahr oder falsch, oder als Notiz für alle einen <b>Marker</b> auf eine Karte legen.

    🗳 <b>Abstimmung.</b> Alle stimmen gegen jemand anderen. Wer die meisten Stimmen bekommt, stirbt; bei Gleichstand alle, die vorn liegen. Bekommt niemand zwei Stimmen, stirbt niemand.

    🏆 <b>Das Dorf gewinnt</b>, wenn ein Wolf stirbt, oder wenn niemand ein Wolf ist und niemand stirbt. <b>Die Wölfe gewinnen</b>, wenn sie alle überleben. <b>Der Gerber gewinnt</b>, wenn er stirbt, und verdirbt damit den Wölfen den Sieg. Tote gewinnen mit ihrem Team. Ist niemand ein Wolf und jemand stirbt, verliert das Dorf, und ein Günstling gewinnt, wenn jemand anderes gestorben ist.

    🤖 Computer können leere Plätze füllen oder in unserem privaten Chat mit dir üben. Nach jedem Spiel zeigt <b>Meine Analyse</b>, worauf du hättest kommen können.

    /roles sagt, was jede Karte kann.
privacy =
    🔒 <b>Was ich speichere</b>
    • Deine Telegram-ID, deine Statistik, Erfolge und Rätselserie, deine letzte Rätselantwort, in welchen Gruppen du spielst und ob ich dir schreiben kann: bis du /forgetme schickst.
    • Deine Übungseinstellungen, Leiter und Wertung, genauso lange.
    • Die letzten 50 Spiele jeder Gruppe, mit Vornamen, Benutzernamen, Sprachen, Karten, Aussagen und Stimmen der Mitspielenden.
    • Titel, Einstellungen, Decks, Bestenliste und die Liste für /nextgame jeder Gruppe.
    • Warteliste, letzte Sitzordnung und Punktestand des Abends für jeden Tisch, mit Vornamen.

    Was du in einen Chat schreibst, speichere oder protokolliere ich nie. Am Tag lese ich die Nachrichten der Mitspielenden, die mich erreichen, und behalte nur, was ich verstanden habe, etwa eine Aussage. Eine Gruppe kann das in den Einstellungen auf das beschränken, was an mich gerichtet ist. Backups der Person, die diesen Bot betreibt, können 35 Tage bestehen bleiben.

    /forgetme entfernt deinen Namen und deine Statistik überall, auch aus alten Spielen. Schon gesendete Nachrichten bleiben in ihren Chats. Deine Übungsspiele werden ebenfalls gelöscht. Wurdest du aus einem Spiel entfernt, hält dich ein Vermerk ohne deinen Namen bis zu dessen Ende draußen.
forget-me = Das entfernt deinen Namen und deine Statistik aus jeder Gruppe und jedem alten Spiel und nimmt dich aus allen laufenden Spielen. Es lässt sich nicht rückgängig machen. Willst du alles behalten, ignorier das hier einfach.
forgotten = Erledigt: Ich habe dich vergessen. Du bist jederzeit wieder willkommen.
roles-title = 🃏 <b>Die Rollen</b>, in der Reihenfolge ihres Erwachens
roles-more = Mehr: <code>/roles Seherin</code>, <code>/roles Basis</code>, <code>/roles Daybreak</code> oder <code>/roles Bonus</code>.
role-line = <b>{ $card }</b>: { $does }

## When the bot cannot help

refusal-private-bot = Dieser Bot ist privat. Wer ihn betreibt, kann diesen Chat zulassen und dazu { $chat } bei den erlaubten Chats eintragen.
    .practice = Ich spiele nur mit Mitgliedern bestimmter Gruppen. Bist du in einer, tipp erst dort auf „Mitspielen“. Oder wer mich betreibt, erlaubt den Chat { $chat }.
refusal-groups-only = Schick das in der Gruppe, in der du spielst. In diesem Chat beginnt /startgame ein Übungsspiel.
refusal-unknown-command = Den Befehl kenne ich nicht. /help zeigt, welche ich kenne.
refusal-chat = Getippte Aussagen lese ich am Tag eines Übungsspiels. Sonst verstehe ich nur Knöpfe und Befehle. /status zeigt dein Spiel noch mal, /help den Rest.
refusal-stale-command = Ich war weg und habe die älteren Befehle hier übersprungen. Schick deinen noch mal, wenn er noch gilt.
refusal-stray-words = Nach { $command } kommt nichts, deshalb habe ich noch nichts getan. Wenn du es so meintest, schick den Befehl allein.
refusal-vote-words = Schick /vote allein, um das Ende des Tages zu beantragen. Tipp dann auf dem Stimmzettel einen Namen an, dort bleibt deine Stimme geheim.
refusal-mid-sentence = { $command } stand mitten im Satz, deshalb habe ich noch nichts getan. Wenn du es so meintest, setz den Befehl an den Anfang.
words-ignored = Übrigens: Nach { $command } kommt nichts, den Rest habe ich also weggelassen.
polite-words = bitte, jetzt, danke, danke schön, dankeschön, mal

## Command menu

command-startgame = Ein Spiel eröffnen
command-join = Platz nehmen
command-leave = Deinen Platz aufgeben
command-go = Die Karten austeilen
command-vote = Tagesende und Abstimmung beantragen
command-status = Die Tafel noch mal zeigen
command-extend = Mehr Zeit geben
command-deck = Die Karten ansehen oder wählen
command-roles = Was jede Karte kann
command-rules = Das Spiel in einer Minute
command-stats = Siege, Serien und Bestenliste
command-history = Die letzten Spiele
command-record = Das letzte Spiel als Datei
command-nextgame = Sag mir, wenn hier ein Spiel öffnet
command-kick = Jemanden entfernen (Host oder Admin)
command-cancel = Das Spiel abbrechen (Host oder Admin)
command-settings = Zeiten, Regeln und Sprache
command-privacy = Was der Bot speichert
command-forgetme = Meinen Namen und meine Statistik löschen
command-help = Alle Befehle
