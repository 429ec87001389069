## Dawn

dawn-title = 🌅 <b>Der Morgen</b>
dawn-dealt = Deine Startkarte: <b>{ $card }</b>.
dawn-late = ⏳ Von dir kam keine Antwort, also habe ich für dich gepasst.
dawn-drawn = ⏳ Dein Zug war nicht fertig, also habe ich ihn für dich beendet.
dawn-face-up = 💡 Deine Karte liegt für alle offen: <b>{ $card }</b>.
dawn-moved = Deine Karte kann unbemerkt vertauscht worden sein. Du gewinnst oder verlierst mit der Karte, die du jetzt hast.
dawn-goal = Falls das { $card } ist: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Jetzt wird geredet! Wenn du magst, schreib deine Geschichte an die Tafel, wahr oder nicht.
draft-role = <b>Welche Karte nennst du als deine Startkarte?</b>
draft-so-far = <i>Deine Geschichte bisher:</i> { $claim }
draft-as-if = Antworte so, wie du es erzählen willst:
draft-face = <b>{ $place }: Welche Karte willst du gesehen haben?</b>
draft-own-face = <b>Welche Karte willst du bei dir gesehen haben?</b>
draft-met =
    { $count ->
        [0] <b>Wen willst du gesehen haben?</b>
       *[other] <b>{ $who } und wen noch?</b>
    }
draft-token-place = <b>Auf welche Karte kommt der Marker?</b> Marker sind gemeinsame Notizen, alle dürfen sie umlegen.
draft-token-role = <b>{ $place }: Welcher Marker?</b>

## Day

day-title = ☀️ <b>Der Tag bricht an.</b>
day-talk = Redet! Wer wart ihr, was habt ihr gesehen, und wer ist jetzt ein Wolf? Alle dürfen lügen.
day-practice = Die Computer erzählen ihre Geschichten, und manche lügen. Erzähl deine, frag nach und stimm dann ab.
day-ready = 🗳 Bereit zur Abstimmung: { $count } von { $needed } nötigen.
day-clock = ⏳ Abstimmung: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
board-away = ausgestiegen
board-role-token = 🏷 { $card }?
clash-place = ❗ { $who } widersprechen sich bei der Startkarte von { $place }.
clash-role = ❗ { $who } widersprechen sich: Im Deck ist nur { $count } × { $card }.
clash-met = ❗ { $who } widersprechen sich darin, wer nachts zu sehen war.
clash-alone = ❗ Was { $who } gesehen haben will, geht mit diesem Deck nicht.

## Vote

vote-title = 🗳 <b>Zeit abzustimmen!</b>
vote-how = Tipp an, wer sterben soll. Deine Stimme ist geheim, und du kannst sie ändern, bis die letzte da ist.
vote-nobody = <i>Ihr glaubt, es gibt keinen Wolf? Stimmen alle gegen den nächsten Namen der Liste und der letzte gegen den ersten, stirbt niemand.</i>
vote-waiting = Noch nicht abgestimmt: { $who }
vote-clock = ⏳ Schluss: { $time }
vote-reminder = Die Zeit wird knapp, und deine Stimme fehlt noch. Wer soll sterben?
