## The daily puzzle

command-puzzle = L'enigma di oggi: trova il lupo
button-why = 💡 Perché?
button-share = 📣 Condividi
puzzle-title = 🧩 <b>L'enigma del lupo</b> · { $date }
puzzle-rule = Chi <b>ha iniziato</b> con una carta da lupo inventa una storia. Tutti gli altri, anche tu, dicono tutta la verità.
puzzle-deck = <b>Le carte</b>, in ordine di risveglio (tre sono al centro): { $cards }
puzzle-you = <b>{ $name } (tu)</b>: { $claim }
puzzle-claim = <b>{ $name }</b>: { $claim }
puzzle-question = 🗳 <b>Chi ha di sicuro una carta da lupo adesso, dopo gli eventuali scambi?</b>
puzzle-one-try = Vale la tua prima risposta.
puzzle-in-secret = Tutti possono rispondere, in segreto. Vale la tua prima risposta.

## After an answer

puzzle-first-stands = Resta la prima risposta.
puzzle-right = ✅ Esatto: { $name } ha una carta da lupo.
puzzle-wrong = ❌ Non { $vote }: solo { $name } ha di sicuro una carta da lupo.
puzzle-streak = 🔥 Giorni di fila: { $count }
puzzle-old = È un enigma vecchio, non conta. Quello di oggi: /puzzle
puzzle-see-why = 💡 spiega perché.
puzzle-next = Prossimo /puzzle { $time }.
puzzle-next-now = Ti aspetta un nuovo /puzzle.
puzzle-share =
    { $count ->
        [0] ❌ Il lupo me l'ha fatta. Tu riesci a trovarlo?
       *[other] ✅ Ho trovato il lupo! 🔥 Giorni di fila: { $count }
    }
puzzle-stats = 🧩 Enigmi del giorno risolti: { $solved } su { $tried }. Giorni di fila: { $now } (record: { $best })
refusal-puzzle-unanswered = Prima tocca un nome. Poi ti mostro la soluzione.
refusal-puzzle-gone = Non ho più quell'enigma. /puzzle mostra quello di oggi.

## The proof

puzzle-space = {" "}
puzzle-given = Tu sei { $name }, quindi quella storia è vera.
puzzle-step = { $number }. { $step }
puzzle-clue-own = { $name } dichiara { $card }.
puzzle-clue-seen = Secondo { $name }, la carta iniziale di { $place } era { $card }.
puzzle-clue-moved = { $name } { $saw }. Annullando gli scambi di { $who }, quella era la carta iniziale di { $place }.
puzzle-clue-unmoved = Supponiamo che non ci siano scambi fatti da { $who }.
puzzle-same-place = Non può essere entrambe le cose.
puzzle-too-many = Ma il mazzo ha solo { $count } × { $card }.
puzzle-neither = Ma { $place } dichiara { $claimed }, quindi ha ricevuto quella carta o un lupo.
puzzle-vouches = Non è un lupo.
puzzle-in-centre = Il mazzo ha solo { $count } carte da lupo.
puzzle-so = Quindi <b>{ $then }</b>.
puzzle-so-if = Quindi, <b>se { $given }, { $then }</b>.
puzzle-honest =
    { $count ->
        [1] { $who } dice il vero
       *[other] { $who } dicono il vero
    }
puzzle-lie =
    { $count ->
        [1] { $who } mente
       *[other] { $who } mentono
    }
puzzle-some-lie =
    { $count ->
        [1] { $who } mente
       *[other] almeno una persona tra { $who } mente
    }
puzzle-at-most =
    { $count ->
        [0] nessuno mente
       *[other] mente al massimo una persona
    }
puzzle-cases =
    { $count ->
        [1] I bugiardi non possono essere più di due, quindi resta un solo caso:
       *[other] I bugiardi non possono essere più di due, quindi restano due casi:
    }
puzzle-case =
    { $count ->
        [1] • <b>Mente solo { $who }.</b>
       *[other] • <b>Mentono { $who }.</b>
    }
puzzle-kept = { $name } tiene una carta da lupo.
puzzle-moved = La carta da lupo di { $name } va { $stops }.
puzzle-stop = a { $place } (scambio di { $name })
puzzle-then = {", poi "}
puzzle-answer =
    { $count ->
        [1] 🐺 Quindi il voto sicuro è per <b>{ $name }</b>.
       *[other] 🐺 Solo <b>{ $name }</b> ha una carta da lupo in entrambi i casi.
    }
