## The daily puzzle

command-puzzle = Das Rätsel des Tages: Finde den Wolf
button-why = 💡 Warum?
button-share = 📣 Ergebnis teilen
puzzle-title = 🧩 <b>Werwolf-Rätsel</b> · { $date }
puzzle-rule = Wer eine Wolfskarte als <b>Startkarte</b> hatte, erfindet eine Geschichte. Alle anderen, auch du, sagen die ganze Wahrheit.
puzzle-deck = <b>Die Karten</b>, in der Reihenfolge ihres Erwachens (drei liegen in der Mitte): { $cards }
puzzle-you = <b>{ $name } (du)</b>: { $claim }
puzzle-claim = <b>{ $name }</b>: { $claim }
puzzle-question = 🗳 <b>Wer hat jetzt, nach allem Tauschen, sicher eine Wolfskarte?</b>
puzzle-one-try = Deine erste Antwort zählt.
puzzle-in-secret = Alle können antworten, und zwar geheim. Deine erste Antwort zählt.

## After an answer. The first six share a pop-up, so keep them short.

puzzle-first-stands = Deine erste Antwort gilt.
puzzle-right = ✅ Richtig: { $name } hat eine Wolfskarte.
puzzle-wrong = ❌ Nicht { $vote }: Nur { $name } hat sicher eine Wolfskarte.
puzzle-streak = 🔥 Tage in Folge: { $count }
puzzle-old = Ein älteres Rätsel, es zählt also nicht. Das von heute: /puzzle
puzzle-see-why = 💡 zeigt den Beweis.
puzzle-next = Nächstes /puzzle { $time }.
puzzle-next-now = Ein neues /puzzle wartet.
puzzle-share =
    { $count ->
        [0] ❌ Der Wolf hat mich reingelegt. Findest du ihn?
       *[other] ✅ Ich habe den Wolf gefunden! 🔥 Tage in Folge: { $count }
    }
puzzle-stats = 🧩 Tagesrätsel: { $solved } von { $tried } gelöst. Tage in Folge: { $now } (Rekord: { $best })
refusal-puzzle-unanswered = Tipp erst einen Namen an. Dann zeige ich dir den Beweis.
refusal-puzzle-gone = Dieses Rätsel habe ich nicht mehr. /puzzle zeigt das von heute.

## The proof. A step is its clues, what is wrong with them, and what follows. $place may be a centre card.

puzzle-space = {" "}
puzzle-given = Du bist { $name }, diese Geschichte stimmt also.
puzzle-step = { $number }. { $step }
puzzle-clue-own = { $name } will { $card } gewesen sein.
puzzle-clue-seen = Laut { $name } war die Startkarte von { $place } { $card }.
puzzle-clue-moved = { $name } { $saw }. Macht man das Tauschen von { $who } rückgängig, war das die Startkarte von { $place }.
puzzle-clue-unmoved = Angenommen, von { $who } wurde nichts getauscht.
puzzle-same-place = Beides zugleich geht nicht.
puzzle-too-many = Es gibt aber nur { $count } × { $card }.
puzzle-neither = Aber { $place } will { $claimed } gewesen sein, hatte also entweder das oder einen Wolf als Startkarte.
puzzle-vouches = Das ist kein Wolf.
puzzle-in-centre = Das Deck hat nur { $count } Wolfskarten.
puzzle-so = Also: <b>{ $then }</b>.
puzzle-so-if = Also: <b>Angenommen, { $given }. Dann gilt: { $then }</b>.
puzzle-honest =
    { $count ->
        [1] { $who } ist ehrlich
       *[other] { $who } sind ehrlich
    }
puzzle-lie =
    { $count ->
        [1] { $who } lügt
       *[other] { $who } lügen
    }
puzzle-some-lie =
    { $count ->
        [1] { $who } lügt
       *[other] Von { $who } lügt mindestens eine Person
    }
puzzle-at-most =
    { $count ->
        [0] Niemand lügt
       *[other] Höchstens eine Person lügt
    }
puzzle-cases =
    { $count ->
        [1] Mehr als zwei können nicht lügen, es bleibt also ein Fall:
       *[other] Mehr als zwei können nicht lügen, es bleiben also zwei Fälle:
    }
puzzle-case =
    { $count ->
        [1] • <b>Nur { $who } lügt.</b>
       *[other] • <b>{ $who } lügen.</b>
    }
puzzle-kept = { $name } behält eine Wolfskarte.
puzzle-moved = Die Wolfskarte von { $name } wandert { $stops }.
puzzle-stop = zu { $place } (Tausch von { $name })
puzzle-then = {", dann "}
puzzle-answer =
    { $count ->
        [1] 🐺 Die sichere Wahl ist also <b>{ $name }</b>.
       *[other] 🐺 Nur <b>{ $name }</b> hat in beiden Fällen eine Wolfskarte.
    }
