## Night

night-title = 🌙 <b>Es wird Nacht.</b>
night-practice = Manche von euch sind vielleicht Werwölfe. Nutzt nachts eure Karte, vergleicht am Tag eure Geschichten und wählt dann jemanden raus.
night-players = <b>Dabei:</b> { $who }
night-deck = <b>Die Karten</b>, in der Reihenfolge ihres Erwachens. Drei liegen in der Mitte.
night-lone-wolf = Hausregel: Ein einsamer Wolf darf eine Karte der Mitte ansehen.
night-round = Runde { $round } von { $rounds }
night-clock = ⏳ Schluss: { $time }
card-title = 🌙 <b>Nacht</b>
card-yours = Deine Startkarte: <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 Ein Schild schützt die Karte von { $who }.
       *[other] 🛡 Schilde schützen die Karten von { $who }.
    }
shield-yours = 🛡 Ein Schild schützt deine Karte: Niemand kann sie ansehen oder bewegen, auch du nicht.
ask-lone-wolf = <b>Falls du der einzige Wolf bist: Welche Karte der Mitte siehst du dir an?</b>
hunch-intro = Gerade gibt es nichts zu wählen. Rate zum Spaß, damit niemand merkt, wer beschäftigt ist.
hunch-alone = Gerade gibt es nichts zu wählen, also rate zum Spaß.
hunch-question =
    { $round ->
        [1] <b>Wer wird rausgewählt?</b>
        [2] <b>Wer ist am Ende ein Wolf?</b>
        [3] <b>Wer lügt am dreistesten?</b>
        [4] <b>Wer redet am meisten?</b>
       *[other] <b>Wer gewinnt?</b>
    }
hunch-noted = ✅ Dein Tipp: { $choice }. Schlaf gut. Ich melde mich, wenn alle fertig sind.
night-noted = ✅ Deine Wahl: { $choice }. Wie es ausging, siehst du am Morgen.
night-how = <b>Tipp auf „Meine Karte“</b> und antworte dann mit den Knöpfen unten. Nur du siehst deine Karte und was du antippst. Bis zum Morgen wird nicht geredet!
night-goes-on = 🌙 <b>Die Nacht geht weiter.</b>
night-how-again = Alle haben eine neue Frage: <b>Tipp noch mal auf „Meine Karte“</b>.
night-nudge = ⏰ Die halbe Zeit ist um, und deine Antwort fehlt noch.
card-cover = <i>Nur für deine Augen: zum Aufdecken antippen.</i>
button-my-card = 🌙 Meine Karte
button-how-i-win = 🏆 Mein Ziel
button-change = ✏️ Antwort ändern
toast-taken-back = Wähl noch mal.

## The keypad's pop-ups. Several of these share 200 characters with a card and its question.

pop-up-ask = 👇 { $question }
pop-up-hunch = 👇 Jetzt kein Zug, also rate: { $question }
pop-up-key = ✔ { $choice }
pop-up-noted = ✅ Deine Wahl: { $choice }.
pop-up-hunch-noted = ✅ Dein Tipp: { $choice }.
pop-up-change = Zum Ändern einfach neu wählen.
pop-up-page = … { $number }/{ $count }, tipp noch mal
pop-up-rest = … mehr in „Meine Karte“
pop-up-at-dawn = 🌅 Was du erfährst, kommt am Morgen.
pop-up-shielded = 🛡 Deine Karte ist geschützt.
pop-up-may-move = Karten können wandern: Es zählt deine letzte.
refusal-key = 🚫 Das geht gerade nicht.
refusal-key-self = 🚫 Wähl nicht dich selbst.
refusal-key-shielded = 🚫 Die Karte ist geschützt.
refusal-key-stands = 🚫 Karte gesehen, es bleibt dabei.
