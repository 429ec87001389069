## Games with more than wolves. Wolves, vampires and aliens are the monsters.
##
## A text named KEY--EDITION stands in for KEY in some games. The first edition that has the text counts:
##   vampires, aliens   that is the only kind of monster that the game can have
##   epic               it can have two kinds or more
##   monsters           any of those three
##   later              it has any card of the Vampire or Alien box, or the bonus artifacts
##   plain              none of those, and nobody can play for a goal of their own

goal-wolves--plain = Du gehörst zu den Wölfen. Du gewinnst, wenn kein Wolf stirbt.
role-minion--plain =
    .goal = Du gewinnst, wenn kein Wolf stirbt, selbst wenn du stirbst. Ist niemand ein Wolf, gewinnst du, wenn jemand anderes stirbt.
role-squire--plain =
    .goal = { role-minion--plain.goal }
goal-village--vampires = Du gehörst zum Dorf. Du gewinnst, wenn ein Vampir stirbt. Ist niemand einer, darf niemand sterben.
goal-village--aliens = Du gehörst zum Dorf. Du gewinnst, wenn ein Alien stirbt. Ist niemand eins, darf niemand sterben.
goal-village--epic = Du gehörst zum Dorf. Du gewinnst, wenn ein Monster stirbt; spielen mehrere Arten mit, müssen es zwei Arten sein. Ohne Monster darf niemand sterben.
goal-wolves--epic = Du gehörst zu den Wölfen. Du gewinnst, wenn kein Wolf und kein Gerber stirbt. Bei drei Seiten im Spiel muss ein anderes Monster sterben.
goal-vampires--epic = Du gehörst zu den Vampiren. Du gewinnst, wenn kein Vampir stirbt. Bei drei Seiten im Spiel muss ein anderes Monster sterben.
goal-aliens--epic = Du gehörst zu den Aliens. Du gewinnst, wenn kein Alien stirbt. Bei drei Seiten im Spiel muss ein anderes Monster sterben.
role-minion--epic =
    .goal = Du gewinnst mit den Wölfen, auch tot: Kein Wolf oder Gerber stirbt, bei drei Seiten im Spiel aber ein anderes Monster. Ohne Wolf genügt der Tod von jemand anderem.
role-squire--epic =
    .goal = { role-minion--epic.goal }
role-renfield--epic =
    .goal = Du gewinnst, wenn kein Vampir stirbt, bei drei Seiten im Spiel aber ein anderes Monster. Ist niemand ein Vampir, gehörst du zum Dorf.
role-groob--epic =
    .goal = Ist jemand Zerb, gewinnst du nur, wenn Zerb stirbt und du lebst. Sonst darf kein Alien sterben, und bei drei Seiten muss ein anderes Monster sterben.
role-zerb--epic =
    .goal = Ist jemand Groob, gewinnst du nur, wenn Groob stirbt und du lebst. Sonst darf kein Alien sterben, und bei drei Seiten muss ein anderes Monster sterben.
role-paranormal-investigator--monsters =
    .does = Darf bis zu zwei fremde Karten ansehen. Bei Wolf, Vampir, Alien oder Gerber hört er auf und wird selbst dazu.
role-revealer--monsters =
    .does = Darf die Karte von jemand anderem aufdecken. Wolf, Vampir, Alien und Gerber werden wieder verdeckt.
role-cursed--monsters =
    .does = Schläft. Wird durch die Stimme eines Wolfs zum Werwolf, sonst durch die eines Vampirs zum Vampir.
    .tip = Stimmt ein Wolf oder Vampir gegen dich, wechselst du die Seite. Denk daran.
role-witch--monsters =
    .tip = Du weißt, was eine Person bekommen hat. Ist es ein Monster, ahnt sie noch nichts davon.
role-troublemaker--monsters =
    .tip = Ein Monster, das glaubt, du hättest seine Karte vertauscht, packt vielleicht aus.
role-villager--monsters =
    .tip = Auch Monster geben sich gern als Dorfbewohner aus. Achte auf Widersprüche.
role-hunter--monsters =
    .tip = Deine Stimme ist auch dein Schuss, also ziel auf ein Monster.
role-bodyguard--monsters =
    .tip = Gib deine Stimme jemandem, dem du traust, nie einem Monster.
pop-up-catches = Andere Karten können das kippen: /roles
you-met-masons--later =
    { $count ->
        [0] 🧱 Kein anderer Freimaurer ist erwacht.
        [one] 🧱 Du hast gesehen: <b>{ $who }</b> ist Freimaurer.
       *[other] 🧱 Du hast gesehen: <b>{ $who }</b> sind Freimaurer.
    }
dawn-moved--later = Deine Karte kann unbemerkt vertauscht worden sein. Es zählt, was du jetzt hast.
night-practice--monsters = Manche von euch sind vielleicht Monster. Nutzt nachts eure Karte, vergleicht am Tag eure Geschichten und wählt dann jemanden raus.
night-sides = ⚔️ Wölfe, Vampire und Aliens sind <b>Monster</b>. Jede Art ist eine eigene Seite, das Dorf ebenso.
hunch-question--monsters =
    { $round ->
        [1] <b>Wer wird rausgewählt?</b>
        [2] <b>Wer ist am Ende ein Monster?</b>
        [3] <b>Wer lügt am dreistesten?</b>
        [4] <b>Wer redet am meisten?</b>
       *[other] <b>Wer gewinnt?</b>
    }
day-talk--vampires = Redet! Wer wart ihr, was habt ihr gesehen, und wer ist jetzt ein Vampir? Alle dürfen lügen.
day-talk--aliens = Redet! Wer wart ihr, was habt ihr gesehen, und wer ist jetzt ein Alien? Alle dürfen lügen.
day-talk--epic = Redet! Wer wart ihr, was habt ihr gesehen, und wer ist jetzt ein Monster? Alle dürfen lügen.
vote-nobody--vampires = <i>Ihr glaubt, es gibt keinen Vampir? Stimmen alle gegen den nächsten Namen der Liste und der letzte gegen den ersten, stirbt niemand.</i>
vote-nobody--aliens = <i>Ihr glaubt, es gibt kein Alien? Stimmen alle gegen den nächsten Namen der Liste und der letzte gegen den ersten, stirbt niemand.</i>
vote-epic = ⚔️ <b>Das kann eine epische Schlacht sein.</b> Sind drei Seiten unter euch, kann schon eine Stimme töten, und ohne Gleichstand an der Spitze stirbt auch Platz zwei. Im Kreis zu stimmen würde dann alle töten.
vote-watchers--monsters = 👀 Du schaust nur zu? Errate ein Monster, das gibt einen Punkt.
toast-guessed--monsters = Du schaust zu, das ist also ein geheimer Tipp und keine Stimme. Ist { $name } ein Monster, bekommst du einen Punkt. Ändern geht noch.
rules-later =
    🧛 <b>Vampire und Aliens</b> sind Monster wie die Wölfe: Das Dorf gewinnt, wenn eins stirbt, und sie gewinnen, wenn keins ihrer Art stirbt. Ein verborgenes <b>Zeichen</b> oder der Ruf der Aliens kann deine Seite ändern, egal mit welcher Karte. Manche Rollen spielen für sich allein, tipp also auf „Mein Ziel“.

    ⚔️ Sind drei Seiten am Tisch, ist es eine <b>epische Schlacht</b>. Schon eine Stimme kann töten, und hat jemand allein die meisten, sterben auch die mit den zweitmeisten. Das Dorf braucht tote Monster zweier Arten. Monster müssen alle überleben und eine andere Art sterben sehen.
roles-more-boxes = Oder die späteren Boxen: <code>/roles Vampir</code> und <code>/roles Alien</code>.

## The reveal

verdict-epic-village = Das Dorf hat Monster zweier Arten erwischt: { $monsters }.
    .title = Das Dorf gewinnt die epische Schlacht!
verdict-no-wolves-no-deaths--monsters = Niemand war ein Monster, und ihr habt alle leben lassen.
    .title = Das Dorf gewinnt!
verdict-tanner-died--later = Der Gerber wollte sterben und hat es geschafft.
    .title = Der Gerber gewinnt!
verdict-nobody--later = Kein Team hat erreicht, was es brauchte.
    .title = Kein Team gewinnt.
reveal-turned--monsters = 🩸 Ein Monster hat gegen { $name } (Verfluchter) gestimmt, und der Fluch wirkt: { $card }.
reveal-epic = ⚔️ Drei Seiten waren im Spiel, es ist also eine epische Schlacht: Schon eine Stimme kann töten, und ohne Gleichstand an der Spitze stirbt auch Platz zwei.
reveal-dead-epic =
    { $count ->
        [one] ☠️ <b>{ $who }</b> stirbt.
       *[other] ☠️ <b>{ $who }</b> sterben.
    }

## Why each player won or lost. A cause follows the names of one or more players, and their $team.

reveal-causes = ⚖️ <b>Warum</b>
reveal-cause-won = 🏆 { $who } ({ $team }): { $cause }.
reveal-cause-lost = 🍂 { $who } ({ $team }): { $cause }.
cause-caught-wolves = ein Wolf starb
cause-survived-wolves = kein Wolf starb
cause-two-kinds = Monster zweier Arten starben
cause-one-kind = nur eine Monsterart starb, nötig waren zwei
cause-none-caught = kein Monster starb
cause-outlasted = von dieser Art starb niemand, aber ein anderes Monster
cause-peace = niemand war ein Monster, und niemand starb
cause-needless = niemand war ein Monster, und doch starb jemand
cause-tanner-died = der Gerber starb
cause-helper-won = niemand war ein Wolf, und jemand anderes starb
cause-helper-lost = niemand war ein Wolf, und niemand anderes starb
cause-tanner-won = der erhoffte Tod kam
cause-tanner-lost = der erhoffte Tod blieb aus
