## The Vampire box. Its roles have the attributes of those in roles.ftl, and .catch is a few words for How I win.

tab-vampire = Vampir
team-vampires = Vampire
team-assassin = { role-assassin }
team-apprentice-assassin = { role-apprentice-assassin }
goal-vampires = Du gehörst zu den Vampiren. Du gewinnst, wenn kein Vampir stirbt.
goal-assassin = Du gewinnst, wenn stirbt, wer das Zeichen des Mörders hat. Hat es niemand, gehörst du zum Dorf.
goal-apprentice-assassin = Du gewinnst, wenn der Mörder stirbt. Ohne Mörder muss sterben, wer das Zeichen des Mörders hat. Fehlt beides, gehörst du zum Dorf.
role-copycat = Nachahmer
    .also = nachahmerin, nachmacher
    .does = Sieht eine Karte der Mitte an und wird zu dieser Rolle.
    .ask = <b>Welche Karte der Mitte kopierst du?</b>
    .dealt = Du gewinnst mit dem Team der Rolle, die du kopierst.
    .goal = Die Karte ist die Rolle, die sie kopiert hat, oder ein Dorfbewohner, wenn sie aus der Mitte kam.
    .tip = Du kennst eine Karte der Mitte. Hör hin, ob sich noch jemand als sie ausgibt.
role-vampire = Vampir
    .also = vampire, vampirin
    .does = Erfährt, wer die anderen Vampire sind. Zusammen beißen sie jemanden, der so zum Vampir wird.
    .ask = <b>Wen beißt du?</b> Die Mehrheit entscheidet.
    .tip = Halte jeden Vampir am Leben, auch die gebissenen. Nenn eine Dorfrolle und das Zeichen der Klarheit.
role-master = Meister
    .also = meisterin
    .does = Beißt mit den Vampiren. Gibt ihm ein anderer Vampir seine Stimme, übersteht er die Abstimmung.
    .tip = Zieh die Stimmen auf dich und lass auch einen anderen Vampir gegen dich stimmen: Dann zählt keine davon.
role-count = Graf
    .also = grafen, gräfin
    .does = Beißt mit den Vampiren und vergibt dann das Zeichen der Angst, mit dem man die Nacht verschläft.
    .ask = <b>Wer bekommt das Zeichen der Angst?</b>
    .tip = Die erschreckte Person hat nachts nichts getan und kann die eigene Geschichte kaum belegen.
role-renfield = Renfield
    .also = renfields
    .does = Hilft den Vampiren. Erfährt, wer sie sind und wen sie bissen, und nimmt das Zeichen der Fledermaus.
    .goal = Du gewinnst, wenn kein Vampir stirbt, selbst wenn du stirbst. Ist niemand ein Vampir, gehörst du zum Dorf.
    .tip = Lenk die Stimmen von den Vampiren weg, notfalls auf dich.
role-diseased = Verseuchte
    .also = verseuchter, verseuchten, kranke, kranker
    .does = Gibt jemandem nebenan das Zeichen der Seuche. Wer gegen eine der beiden Personen stimmt, verliert.
    .ask = <b>Wer neben dir bekommt das Zeichen?</b>
    .tip = Warne das Dorf davor, gegen dich oder die angesteckte Person zu stimmen.
    .ballot = 🤢 Du verlierst, wenn du gegen die Verseuchte stimmst oder gegen jemanden mit dem Zeichen der Seuche.
    .catch = Wer gegen Verseuchte oder ihr Zeichen stimmt, verliert.
role-cupid = Amor
    .also = liebesgott
    .does = Darf zwei Leuten das Zeichen der Liebe geben. Stirbt eine Person, stirbt auch die andere.
    .ask = <b>Wer verliebt sich?</b> Wähl zwei nacheinander, gern auch dich.
    .ask-next = <b>{ $first } und wer noch?</b>
    .tip = Ist eine Hälfte des Paars ein Monster, töten Stimmen gegen die andere beide.
role-instigator = Anstifter
    .also = anstifterin, aufwiegler
    .does = Darf jemandem das Zeichen des Verrats geben. Damit gewinnt man nur, wenn ein Teammitglied stirbt.
    .ask = <b>Wer bekommt das Zeichen?</b> Du darfst dich selbst wählen.
    .tip = Wer dein Zeichen hat, will ein Teammitglied tot sehen. Achte darauf, wen die Person beschuldigt.
role-priest = Priester
    .also = priesterin, pfarrer
    .does = Nimmt ein Zeichen der Klarheit, das Biss und andere Zeichen aufhebt, und darf noch jemandem eins geben.
    .ask = <b>Wer bekommt noch ein Zeichen der Klarheit?</b>
    .tip = Bei dir und der gewählten Person hast du jeden Biss geheilt, eine Vampirkarte aber nicht.
role-assassin = Mörder
    .also = mörderin, moerder, assassine, attentäter, meuchelmörder
    .does = Gibt jemandem das Zeichen des Mörders und will tot sehen, wer es hat.
    .ask = <b>Wer ist dein Opfer?</b> Du darfst dich selbst wählen.
    .tip = Lass dein Opfer schuldig aussehen und behalte deine Karte für dich.
role-apprentice-assassin = Mörderlehrling
    .also = mörder lehrling, moerderlehrling, assassinenlehrling
    .does = Trifft den Mörder und will ihn tot sehen. Ist keiner da, markiert er selbst ein Opfer.
    .ask = <b>Wer ist dein Opfer?</b> Du darfst dich selbst wählen.
    .tip = Lass die Person, auf die du es abgesehen hast, schuldig aussehen und behalte deine Karte für dich.
role-marksman = Schütze
    .also = schützin, schuetze, scharfschütze
    .does = Darf bei einer anderen Person die Karte ansehen und bei einer weiteren das Zeichen.
    .ask = <b>Wessen Karte siehst du dir an?</b> Danach kommt ein Zeichen.
    .tip = Lass erst die anderen reden: Die Karte oder das Zeichen, das du gesehen hast, kann eine Lüge entlarven.
ask-marksman-mark = <b>Wessen Zeichen siehst du dir an?</b>
role-pickpocket = Taschendieb
    .also = taschendiebin, taschendiebe
    .does = Darf mit jemandem das Zeichen tauschen und das neue ansehen.
    .ask = <b>Wessen Zeichen nimmst du?</b>
    .tip = Du weißt, welches Zeichen die andere Person hatte und welches sie jetzt hat. Sie nicht.
role-gremlin = Gremlin
    .also = gremlins, kobold
    .does = Darf bei zwei beliebigen Leuten die Karten oder die Zeichen vertauschen, ohne hinzusehen.
    .ask = <b>Vertauschst du zwei Karten oder zwei Zeichen?</b>
    .tip = Wer die eigene Karte oder das eigene Zeichen für vertauscht hält, packt vielleicht aus.
ask-gremlin-cards = <b>Wessen Karten vertauschst du?</b> Wähl zwei nacheinander, gern auch dich.
ask-gremlin-cards-next = <b>Die Karten von { $first } und wem tauschen?</b>
ask-gremlin-marks = <b>Wessen Zeichen vertauschst du?</b> Wähl zwei nacheinander, gern auch dich.
ask-gremlin-marks-next = <b>Die Zeichen von { $first } und wem tauschen?</b>
warning-idle-renfield = ⚠️ In diesem Deck ist kein Vampir, also kann Renfield niemandem helfen.
word-cards = 🃏 Zwei Karten
word-marks = 🔖 Zwei Zeichen

## Marks. .does is told to the holder. .night is a line of the night's message, and .moved a warning at dawn.

token-mark = Zeichen
    .kinds = 🔖 <b>Zeichen.</b> Alle haben eins, das die anderen nicht sehen. Wer es hat, erfährt:
    .night = 🔖 Alle beginnen mit einem Zeichen der Klarheit, das nichts bewirkt. Manche Karten ersetzen es durch ein anderes, und bis zum Morgen siehst du deins.
    .moved = Zeichen können wandern: Es zählt dein letztes.
mark-clarity = Zeichen der Klarheit
    .does = Es ändert nichts.
mark-vampire = Zeichen des Vampirs
    .does = Du bist jetzt ein Vampir, egal mit welcher Karte.
mark-fear = Zeichen der Angst
    .does = Wer es nach der Dämmerung hat, verschläft die Nacht. Dein Ziel ändert es nicht.
mark-bat = Zeichen der Fledermaus
    .does = Dein Ziel ändert es nicht.
mark-disease = Zeichen der Seuche
    .does = Wer gegen dich stimmt, verliert. Dein Ziel ändert es nicht.
mark-love = Zeichen der Liebe
    .does = Stirbt eine Hälfte des Paars, sterben beide. Dein Team bleibt dasselbe.
mark-traitor = Zeichen des Verrats
    .does = Ist noch jemand in deinem Team, gewinnst du nur, wenn davon jemand stirbt.
    .goal = Verrat! Du gewinnst nur, wenn jemand anderes aus deinem Team stirbt. Bist du darin allein, gewinnst du wie sonst.
mark-assassin = Zeichen des Mörders
    .does = Ein Mörder gewinnt, wenn du stirbst. Dein Team ändert es nicht.

## Facts, as in facts.ftl. $token is a Mark's name.

you-met-vampires =
    { $count ->
        [0] 🧛 Du hast nach Vampiren geschaut und unter den anderen keinen gesehen.
        [one] 🧛 Du hast gesehen: <b>{ $who }</b> ist ein Vampir.
       *[other] 🧛 Du hast gesehen: <b>{ $who }</b> sind Vampire.
    }
you-met-apprentices =
    { $count ->
        [0] 🔪 Kein Mörderlehrling ist erwacht.
       *[other] 🔪 Du hast den Mörderlehrling getroffen, der dich tot sehen will: <b>{ $who }</b>.
    }
you-found-assassins =
    { $count ->
        [0] 🥷 Du hast keinen Mörder gefunden.
       *[other] 🥷 Du hast den Mörder getroffen: <b>{ $who }</b>.
    }
you-found-lovers =
    { $count ->
        [0] 💘 Sonst hat niemand das Zeichen der Liebe.
       *[other] 💘 Du bist in <b>{ $who }</b> verliebt.
    }
you-bit = 🦷 Die Vampire haben zugebissen: <b>{ $place }</b> bekommt das Zeichen des Vampirs.
you-saw-bite = 🦷 Du hast gesehen, wie die Vampire <b>{ $place }</b> gebissen haben.
you-saw-bite-own = 🦷 Die Vampire haben dich gebissen, aber dein eigenes Zeichen ersetzt den Biss.
you-marked = 🔖 Du hast <b>{ $who }</b> das { $token } gegeben.
you-marked-own =
    { $count ->
        [0] 🔖 Du hast dir selbst das { $token } gegeben.
       *[other] 🔖 Du hast dir und <b>{ $who }</b> das { $token } gegeben.
    }
you-saw-mark = 🔖 Du hast gesehen: { $place } hatte das <b>{ $token }</b>.
you-saw-mark-own = 🔖 Du hast dein Zeichen angesehen: das <b>{ $token }</b>.
you-swapped-marks = 🔀 Du hast die Zeichen von <b>{ $place }</b> und <b>{ $other }</b> vertauscht.
you-swapped-marks-own = 🔀 Du hast dein Zeichen mit <b>{ $place }</b> getauscht.
did-met-vampires =
    { $count ->
        [0] sah keinen Vampir
        [one] sah einen Vampir: { $who }
       *[other] sah Vampire: { $who }
    }
did-met-apprentices =
    { $count ->
        [0] traf keinen Lehrling
       *[other] traf den Lehrling: { $who }
    }
did-found-assassins =
    { $count ->
        [0] traf keinen Mörder
       *[other] traf den Mörder: { $who }
    }
did-found-lovers =
    { $count ->
        [0] traf keine Verliebten
       *[other] liebte { $who }
    }
did-bit = biss { $place }
did-saw-bite = sah den Biss bei { $place }
did-saw-bite-own = wurde gebissen
did-marked = gab { $who } das { $token }
did-marked-own =
    { $count ->
        [0] nahm das { $token }
       *[other] teilte das { $token } mit { $who }
    }
did-saw-mark = sah { $place }: { $token }
did-saw-mark-own = hatte das { $token }
did-swapped-marks = tauschte Zeichen { $place } ⇄ { $other }
did-swapped-marks-own = tauschte Zeichen mit { $place }
all-bit = 🦷 Die Vampire bissen <b>{ $place }</b>.
clash-mark = ❗ { $who } widersprechen sich beim Zeichen von { $place }.
draft-mark = <b>{ $place }: Welches Zeichen willst du gesehen haben?</b>
draft-mark-own = <b>Welches Zeichen willst du gehabt haben?</b>
draft-bitten = <b>Wer wurde laut dir gebissen?</b>

## The reveal. Causes are explained in monsters.ftl.

verdict-vampires-caught =
    { $count ->
        [one] Das Dorf hat einen Vampir erwischt: { $monsters }.
       *[other] Das Dorf hat Vampire erwischt: { $monsters }.
    }
    .title = Das Dorf gewinnt!
verdict-vampires-survived =
    { $count ->
        [one] { $monsters } war der Vampir und hat überlebt.
       *[other] { $monsters } waren die Vampire und haben überlebt.
    }
    .title = Die Vampire gewinnen!
verdict-assassin = Das Opfer des Mörders ist gestorben.
    .title = Der Mörder gewinnt!
verdict-apprentice-assassin = Die Person, auf die es der Mörderlehrling abgesehen hatte, ist gestorben.
    .title = Der Mörderlehrling gewinnt!
reveal-master = 🎩 Ein Vampir hat gegen { $name } (Meister) gestimmt, also zählt keine Stimme gegen den Meister.
reveal-heartbroken = 💔 <b>{ $name }</b> hat { $by } geliebt und stirbt auch.
cause-caught-vampires = ein Vampir starb
cause-survived-vampires = kein Vampir starb
cause-assassin-won = das Opfer starb
cause-assassin-lost = das Opfer überlebte
cause-apprentice-assassin-won = das Opfer starb
cause-apprentice-assassin-lost = das Opfer überlebte
cause-traitor-won = Verrat, und ein Teammitglied starb
cause-traitor-lost = Verrat, aber kein Teammitglied starb
cause-disease-lost = gegen die Verseuchte oder das Zeichen der Seuche gestimmt
