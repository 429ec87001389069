## The Alien box and the last bonus pack. Its roles have the attributes of those in roles.ftl and vampire.ftl.

tab-alien = Alien
team-aliens = Aliens
team-synthetic-alien = { role-synthetic-alien }
team-groob = { role-groob }
team-zerb = { role-zerb }
team-leader = { role-leader }
team-blob = { role-blob }
team-mortician = { role-mortician }
goal-aliens = Du gehörst zu den Aliens. Du gewinnst, wenn kein Alien stirbt.
goal-synthetic-alien = Du gewinnst nur, wenn du stirbst.
goal-blob = Du gewinnst, wenn niemand im Blob stirbt: Das sind du und ein paar Plätze neben dir. Welche, sage ich zu Beginn der Nacht.
goal-mortician = Du gewinnst, wenn jemand neben dir stirbt: in der Liste direkt vor oder nach dir.
role-oracle = Orakel
    .also = orakels
    .does = Beantwortet eine Frage, und morgens hören alle die Antwort. Ohne Orakel erfinde ich eine.
    .tip = Alle haben deine Antwort gehört, aber nur du weißt, dass sie von einem echten Orakel kam.
ask-oracle-join-wolves = <b>Gehst du zu den Wölfen?</b> Morgens hören alle deine Antwort.
ask-oracle-join-vampires = <b>Gehst du zu den Vampiren?</b> Morgens hören alle deine Antwort.
ask-oracle-join-aliens = <b>Gehst du zu den Aliens?</b> Morgens hören alle deine Antwort.
ask-oracle-parity = <b>Nennst du deinen Platz gerade oder ungerade?</b> Es ist Nr. { $number }, du darfst lügen.
ask-oracle-swap = <b>Tauschst du deine Karte blind gegen eine aus der Mitte?</b>
ask-oracle-centre = <b>Welche Karte der Mitte siehst du dir an?</b>
word-yes = Ja
word-no = Nein
word-even = Gerade
word-odd = Ungerade
role-alien = Alien
    .also = aliens, außerirdischer, außerirdische
    .does = Erfährt, wer die anderen Aliens sind. Was sie dann tun, wechselt von Spiel zu Spiel.
    .tip = Gib dich als jemand aus dem Dorf aus. Eine Rolle, die sonst niemand nennt, liegt vielleicht in der Mitte.
ask-alien-look = <b>Wessen Karte siehst du dir an?</b>
ask-alien-recruit = <b>Wen willst du anwerben?</b> Die Mehrheit entscheidet.
role-synthetic-alien = Robo-Alien
    .also = robo-aliens, synthetisches alien, synthetischer alien, roboter
    .does = Erwacht mit den Aliens, ist aber keins und will rausgewählt werden.
    .tip = Spiel ein Alien mit schlechter Ausrede. Die echten werden dich retten wollen.
    .ballot = 🦾 Stirbt das Robo-Alien, gewinnt kein Team.
    .catch = Stirbt das Robo-Alien, gewinnt kein Team.
role-cow = Kuh
    .also = kühe, kuehe
    .does = Erfährt, ob auf einem Nachbarplatz ein Alien erwacht ist.
    .tip = Was du gespürt hast, belastet zwei Leute oder spricht für beide.
role-groob = Groob
    .also = groobs
    .does = Ein Alien, das auch Zerb trifft. Spielen beide mit, will jeder den anderen tot sehen.
    .goal = Du gewinnst, wenn kein Alien stirbt. Ist aber jemand Zerb, gewinnst du nur, wenn Zerb stirbt und du lebst.
    .tip = Hast du Zerb getroffen, verrate Zerb, ohne dich selbst zu verraten.
role-zerb = Zerb
    .also = zerbs
    .does = Ein Alien, das auch Groob trifft. Spielen beide mit, will jeder den anderen tot sehen.
    .goal = Du gewinnst, wenn kein Alien stirbt. Ist aber jemand Groob, gewinnst du nur, wenn Groob stirbt und du lebst.
    .tip = Hast du Groob getroffen, verrate Groob, ohne dich selbst zu verraten.
role-body-snatcher = Körperfresser
    .also = koerperfresser, körperfresserin, körperdieb
    .does = Erwacht mit den Aliens und tauscht dann mit jemandem die Karte. Beide Karten sind nun Aliens.
    .ask = <b>Wessen Karte nimmst du?</b>
    .tip = Gib dich als die Karte aus, die du genommen hast. Wer sie hatte, ist jetzt ein Alien und weiß es nicht.
role-leader = Anführer
    .also = anführerin, anfuehrer
    .does = Erfährt, wer die Aliens sind. Stimmen sie alle gegen den Anführer, gewinnen sie.
    .goal = Du gehörst zum Dorf. Es verliert, wenn alle Aliens gegen dich stimmen. Spielen Groob und Zerb beide mit, gewinnst du nur, wenn beide leben.
    .tip = Lenk die Stimmen auf ein Alien, ohne zu zeigen, wer du bist.
    .ballot = 🎖 Stimmen alle Aliens gegen den Anführer, gewinnen sie, und das Dorf verliert.
    .catch = Stimmen alle Aliens gegen den Anführer, siegen sie.
role-nostradamus = Nostradamus
    .also = nostra
    .does = Darf bis zu drei fremde Karten ansehen und gehört zum Team der letzten. Morgens hören alle, zu welchem.
    .ask = <b>Wessen Karte siehst du dir an?</b>
    .ask-next = <b>Noch eine ansehen?</b> Du gehörst zum Team der letzten Karte.
    .goal = Du gewinnst, wenn du lebst und das Team gewinnt, das morgens für Nostradamus verkündet wird.
    .tip = Alle wissen, zu welchem Team deine Karte gehört. Bleib vor allem am Leben.
role-psychic = Medium
    .also = medien, gedankenleser, gedankenleserin
    .does = Darf eine Karte ansehen. Welche erlaubt sind, wechselt von Spiel zu Spiel.
    .tip = Lass erst die anderen reden: Was du gesehen hast, kann eine Lüge entlarven.
ask-psychic-neighbour = <b>Welche Nachbarkarte siehst du dir an?</b>
ask-psychic-even = <b>Wessen Karte siehst du dir an?</b> Wähl einen geraden Platz.
ask-psychic-odd = <b>Wessen Karte siehst du dir an?</b> Wähl einen ungeraden Platz.
ask-psychic-centre = <b>Welche Karte der Mitte siehst du dir an?</b>
role-rascal = Schlingel
    .also = lausbub, frechdachs
    .does = Bewegt Karten wie eine andere Rolle. Welche, wechselt von Spiel zu Spiel.
    .tip = Wer die eigene Karte für vertauscht hält, packt vielleicht aus.
role-exposer = Paparazzo
    .also = paparazzi, fotograf, fotografin
    .does = Darf Karten der Mitte für alle aufdecken. Wie viele, wechselt je nach Spiel.
    .tip = Offene Karten in der Mitte stützen deine Geschichte und lassen weniger Raum für Lügen.
ask-exposer-1 = <b>Welche Karte der Mitte deckst du auf?</b>
ask-exposer-2 = <b>Welche zwei Karten der Mitte deckst du auf?</b> Wähl die erste.
ask-exposer-2-next = <b>{ $first } und welche Karte der Mitte noch?</b>
ask-exposer-3 = <b>Deckst du drei Karten der Mitte auf?</b> Wähl sie nacheinander.
ask-exposer-3-next = <b>{ $first } und welche Karte als Nächstes?</b>
role-empath = Empathin
    .also = empath, empathen
    .does = Alle dürfen zeigen, wem sie am wenigsten trauen. Die Empathin sieht, wer auf wen zeigt.
    .ask = <b>Wem traust du am wenigsten?</b> Ich frage alle, nur die Empathin sieht es.
    .tip = Sag den Leuten, auf wen sie gezeigt haben, dann wissen sie, dass du die Empathin bist.
role-mortician = Bestatter
    .also = bestatterin, totengräber, leichenbestatter
    .does = Will, dass jemand nebenan stirbt, und sieht in manchen Spielen die Nachbarkarten.
    .ask = <b>Welche Nachbarkarte siehst du dir an?</b>
    .tip = Lass jemanden neben dir schuldig aussehen, egal mit welcher Karte.
role-blob = Blob
    .also = blobs
    .does = Schläft. Verleibt sich ein paar Plätze nebenan ein und will, dass sie alle leben.
    .tip = Setz dich für alle im Blob ein, egal, was sie sind.
warning-idle-cow = ⚠️ In diesem Deck ist kein Alien, also erfährt die Kuh nichts.
warning-idle-leader = ⚠️ In diesem Deck ist kein Alien, also erfährt der Anführer nichts.
ask-as = Als { $card }: { $question }

## The script, which all are shown. The words in square brackets are not translated.

script-oracle =
    { $first ->
        [join_wolves] 🧿 Das Orakel wird gefragt, ob es zu den Wölfen geht.
        [join_vampires] 🧿 Das Orakel wird gefragt, ob es zu den Vampiren geht.
        [join_aliens] 🧿 Das Orakel wird gefragt, ob es zu den Aliens geht.
        [parity] 🧿 Das Orakel sagt, ob sein Platz gerade oder ungerade ist, und darf lügen.
        [swap] 🧿 Das Orakel darf blind mit der Mitte tauschen.
       *[centre] 🧿 Das Orakel darf eine Karte der Mitte ansehen.
    }
script-aliens =
    { $first ->
        [look] 👽 Jedes Alien darf die Karte von jemand anderem ansehen.
        [show] 👽 Die Aliens zeigen einander ihre Karten.
        [next] 👽 Die Karte jedes Aliens geht ans nächste Alien, das sie ansieht.
        [previous] 👽 Die Karte jedes Aliens geht ans vorige Alien, das sie ansieht.
        [recruit] 👽 Die Aliens werben jemanden an. Die Person erfährt es morgens und ist ein Alien, egal mit welcher Karte.
       *[stare] 👽 Die Aliens erfahren nur, wer die anderen sind.
    }
script-psychic =
    { $first ->
        [neighbour] 🧠 Das Medium darf eine Nachbarkarte ansehen.
        [even] 🧠 Das Medium darf eine Karte auf einem geraden Platz ansehen.
        [odd] 🧠 Das Medium darf eine Karte auf einem ungeraden Platz ansehen.
       *[centre] 🧠 Das Medium darf eine Karte der Mitte ansehen.
    }
script-rascal =
    { $first ->
        [robber] 😜 Der Schlingel darf mit jemandem die Karte tauschen und die neue ansehen.
        [witch] 😜 Der Schlingel darf eine Karte der Mitte ansehen und muss sie dann mit der einer beliebigen Person tauschen.
        [village_idiot] 😜 Der Schlingel darf die Karten aller anderen einen Platz weiterschieben.
        [drunk] 😜 Der Schlingel tauscht blind mit der Mitte.
       *[troublemaker] 😜 Der Schlingel darf die Karten von zwei anderen blind vertauschen.
    }
script-exposer =
    { $first ->
        [one] 📸 Der Paparazzo darf { $first } Karte der Mitte aufdecken.
       *[other] 📸 Der Paparazzo darf { $first } Karten der Mitte aufdecken.
    }
script-mortician =
    { $first ->
        [one] ⚰ Der Bestatter darf eine Nachbarkarte ansehen.
        [both] ⚰ Der Bestatter sieht beide Nachbarkarten.
       *[none] ⚰ Der Bestatter sieht keine Karte.
    }
script-blob = 🦠 Zum Blob gehört, wer am Ende seine Karte hat, dazu die nächsten Plätze reihum: { $first } davor und { $last } danach.
    .goal = Du gewinnst, wenn niemand im Blob stirbt: du und die nächsten Plätze reihum, { $first } vor dir und { $last } nach dir.
script-ripple =
    { $first ->
        [silence] 🌊 Ein Zeitriss: { $place } muss bis zur Abstimmung schweigen.
        [two_votes] 🌊 Ein Zeitriss: Die Stimme von { $place } zählt doppelt.
        [seer] 🌊 Ein Zeitriss: Ganz zuletzt darf { $place } die Karte von jemand anderem oder zwei Karten der Mitte ansehen.
        [robber] 🌊 Ein Zeitriss: Ganz zuletzt darf { $place } mit jemandem die Karte tauschen und die neue ansehen.
        [troublemaker] 🌊 Ein Zeitriss: Ganz zuletzt darf { $place } die Karten von zwei anderen vertauschen.
        [insomniac] 🌊 Ein Zeitriss: Ganz zuletzt sieht { $place } die eigene Karte.
       *[short_day] 🌊 Ein Zeitriss: Der Tag dauert nur ein Fünftel der üblichen Zeit.
    }
board-silent = 🤐 schweigt
refusal-silent = Wegen eines Zeitrisses musst du heute schweigen. Abstimmen darfst du trotzdem.
setting-ripples = Zeitrisse
    .about = Wenn an, hat jedes dritte Spiel mit einer Alienkarte eine Überraschung, etwa einen kurzen Tag oder eine doppelte Stimme. Alle erfahren sie zu Beginn der Nacht.

## What all are told at dawn. $first is the script's word, and $said the answer.

announced-oracle =
    { $first ->
        [parity]
            { $said ->
                [even] 🧿 Das Orakel nennt seinen Platz <b>gerade</b>.
               *[odd] 🧿 Das Orakel nennt seinen Platz <b>ungerade</b>.
            }
        [swap]
            { $said ->
                [yes] 🧿 Hat das Orakel mit der Mitte getauscht? Die Antwort ist <b>Ja</b>.
               *[no] 🧿 Hat das Orakel mit der Mitte getauscht? Die Antwort ist <b>Nein</b>.
            }
        [centre]
            { $said ->
                [yes] 🧿 Hat das Orakel eine Karte der Mitte angesehen? Die Antwort ist <b>Ja</b>.
               *[no] 🧿 Hat das Orakel eine Karte der Mitte angesehen? Die Antwort ist <b>Nein</b>.
            }
        [join_wolves]
            { $said ->
                [yes] 🧿 Das Orakel hat <b>Ja</b> zu den Wölfen gesagt: Diese Karte ist jetzt ein Werwolf.
               *[no] 🧿 Das Orakel hat <b>Nein</b> zu den Wölfen gesagt.
            }
        [join_vampires]
            { $said ->
                [yes] 🧿 Das Orakel hat <b>Ja</b> zu den Vampiren gesagt: Diese Karte ist jetzt ein Vampir.
               *[no] 🧿 Das Orakel hat <b>Nein</b> zu den Vampiren gesagt.
            }
       *[join_aliens]
            { $said ->
                [yes] 🧿 Das Orakel hat <b>Ja</b> zu den Aliens gesagt: Diese Karte ist jetzt ein Alien.
               *[no] 🧿 Das Orakel hat <b>Nein</b> zu den Aliens gesagt.
            }
    }
announced-nostradamus = 📜 Nostradamus gehört zu diesem Team: <b>{ $team }</b>.
    .goal = Du gewinnst, wenn du lebst und dieses Team gewinnt: { $team }.
refusal-record-announced = was „{ $name }“ verkündet hat, muss eins hiervon sein: { $options }.
refusal-record-announced-spare = „announced“ enthält „{ $name }“, aber keine Karte dieser Verteilung verkündet das.

## Facts, as in facts.ftl

token-recruit = angeworben
recruit-alien = Angeworben
    .does = Du bist jetzt ein Alien, egal mit welcher Karte.
you-met-aliens =
    { $count ->
        [0] 👽 Du hast nach Aliens geschaut und unter den anderen keins gesehen.
        [one] 👽 Du hast gesehen: <b>{ $who }</b> ist ein Alien.
       *[other] 👽 Du hast gesehen: <b>{ $who }</b> sind Aliens.
    }
you-met-rivals =
    { $count ->
        [0] 👾 Sonst ist niemand als Groob oder Zerb erwacht.
       *[other] 👾 Du hast gesehen, wer noch als Groob oder Zerb erwacht ist: <b>{ $who }</b>.
    }
you-found-rivals =
    { $count ->
        [0] 👾 Groob und Zerb haben sich nicht getroffen.
       *[other] 👾 Du hast gesehen, wer sich als Groob und Zerb getroffen hat: <b>{ $who }</b>.
    }
you-recruited = 🛸 Die Aliens haben jemanden angeworben: <b>{ $place }</b> ist jetzt ein Alien.
you-was-recruited = 🛸 <b>Die Aliens haben dich angeworben.</b> { $effect }
you-passed-next = 🔀 Die Karte jedes Aliens ging ans nächste Alien.
you-passed-previous = 🔀 Die Karte jedes Aliens ging ans vorige Alien.
you-snatched = ⚡ Die Karte, die du genommen hast, ist jetzt <b>{ $card }</b>. Wer sie ansieht, sieht aber die alte Rolle.
you-tipped-yes = 🐄 Du wurdest umgeschubst: <b>Neben dir ist ein Alien erwacht</b>.
you-tipped-no = 🐄 Niemand hat dich umgeschubst: <b>Neben dir ist kein Alien erwacht</b>.
you-pointed = 👉 { $place } hat auf <b>{ $other }</b> gezeigt.
you-pointed-own = 👉 { $place } hat auf <b>dich</b> gezeigt.
did-met-aliens =
    { $count ->
        [0] sah kein Alien
        [one] sah ein Alien: { $who }
       *[other] sah Aliens: { $who }
    }
did-met-rivals =
    { $count ->
        [0] traf weder Groob noch Zerb
       *[other] traf Groob oder Zerb: { $who }
    }
did-found-rivals =
    { $count ->
        [0] sah Groob nicht mit Zerb
       *[other] sah Groob und Zerb: { $who }
    }
did-recruited = warb { $place } an
did-was-recruited = wurde von Aliens angeworben
did-passed-next = gab Karten weiter
did-passed-previous = gab Karten zurück
did-snatched = machte daraus { $card }
did-tipped-yes = hatte ein Alien nebenan
did-tipped-no = hatte kein Alien nebenan
did-pointed = sah, wer zeigte: { $place } → { $other }
did-pointed-too = { $place } → { $other }
did-revealed-all = ließ sie offen liegen
all-recruited = 🛸 Die Aliens warben <b>{ $place }</b> an.
all-passed-next = { you-passed-next }
all-passed-previous = { you-passed-previous }
draft-recruited = <b>Wer wurde laut dir angeworben?</b>
draft-tipped = <b>Sagst du, dass neben dir ein Alien erwacht ist?</b>

## The reveal. Causes are explained in monsters.ftl.

verdict-aliens-caught =
    { $count ->
        [one] Das Dorf hat ein Alien erwischt: { $monsters }.
       *[other] Das Dorf hat Aliens erwischt: { $monsters }.
    }
    .title = Das Dorf gewinnt!
verdict-aliens-survived =
    { $count ->
        [one] { $monsters } war das Alien und hat überlebt.
       *[other] { $monsters } waren die Aliens und haben überlebt.
    }
    .title = Die Aliens gewinnen!
verdict-leader-found = Alle Aliens haben gegen den Anführer gestimmt.
    .title = Die Aliens gewinnen!
verdict-no-aliens = Die Aliens hätten gewonnen, aber Groob und Zerb brauchten jeweils den Tod des anderen.
    .title = Kein Team gewinnt.
verdict-synthetic-alien = Das Robo-Alien wollte sterben und hat es geschafft. Das schlägt jedes Team.
    .title = Das Robo-Alien gewinnt!
verdict-groob = Zerb ist tot, und Groob lebt.
    .title = Groob gewinnt!
verdict-zerb = Groob ist tot, und Zerb lebt.
    .title = Zerb gewinnt!
verdict-leader = Groob und Zerb haben beide überlebt.
    .title = Der Anführer gewinnt!
verdict-blob = Kein Teil des Blobs ist gestorben.
    .title = Der Blob gewinnt!
verdict-mortician = Neben dem Bestatter ist jemand gestorben.
    .title = Der Bestatter gewinnt!
reveal-twice = { $name } ×2
cause-caught-aliens = ein Alien starb
cause-survived-aliens = kein Alien starb
cause-leader-found = alle Aliens stimmten gegen den Anführer
cause-synthetic-alien-died = das Robo-Alien starb
cause-synthetic-alien-won = den Tod gesucht und gefunden
cause-synthetic-alien-lost = den Tod gesucht, aber überlebt
cause-groob-won = Zerb starb, Groob nicht
cause-groob-lost = Zerb hätte sterben und Groob leben müssen
cause-zerb-won = Groob starb, Zerb nicht
cause-zerb-lost = Groob hätte sterben und Zerb leben müssen
cause-leader-won = Groob und Zerb blieben beide am Leben
cause-leader-lost = Groob oder Zerb starb
cause-blob-won = kein Teil des Blobs starb
cause-blob-lost = ein Teil des Blobs starb
cause-mortician-won = nebenan starb jemand
cause-mortician-lost = nebenan starb niemand
cause-nostradamus-won = überlebt und ein Siegerteam vorhergesagt
cause-nostradamus-lost = nötig war, zu überleben und ein Siegerteam vorherzusagen

## The bonus artifacts

setting-bonus-artifacts = Mehr Artefakte
    .about = Wenn an, kann der Kurator auch Bogen, Umhang, Schwert und Dolch verteilen, und mit Vampiren oder Aliens ein Artefakt, das jemanden zu einem von ihnen macht.
artifact-bow = Bogen
    .does = Du bist jetzt Jäger, egal mit welcher Karte. Stirbst du, stirbt auch das Ziel deiner Stimme.
artifact-cloak = Umhang
    .does = Du bist jetzt Prinz, egal mit welcher Karte. Stimmen gegen dich zählen nicht.
artifact-sword = Schwert
    .does = Du bist jetzt Leibwächter, egal mit welcher Karte. Deine Stimme schützt.
artifact-dagger = Dolch
    .does = Ist noch jemand in deinem Team, gewinnst du nur, wenn davon jemand stirbt.
    .goal = { mark-traitor.goal }
artifact-mist = Nebel
    .does = Du bist jetzt ein Vampir, egal mit welcher Karte.
artifact-alien = Alienrelikt
    .does = Du bist jetzt ein Alien, egal mit welcher Karte.
