## The daily puzzle

command-puzzle = Enigma do dia: ache o lobo
button-why = 💡 Por quê?
button-share = 📣 Compartilhar
puzzle-title = 🧩 <b>Enigma do lobisomem</b> · { $date }
puzzle-rule = Quem <b>começou</b> com carta de lobo inventa uma história. Todos os outros, incluindo você, contam toda a verdade.
puzzle-deck = <b>As cartas</b>, na ordem em que acordam (três ficam no centro): { $cards }
puzzle-you = <b>{ $name } (você)</b>: { $claim }
puzzle-claim = <b>{ $name }</b>: { $claim }
puzzle-question = 🗳 <b>Quem com certeza tem uma carta de lobo agora, depois das trocas?</b>
puzzle-one-try = Vale a sua primeira resposta.
puzzle-in-secret = Todos podem responder, em segredo. Vale a sua primeira resposta.

## After an answer

puzzle-first-stands = Vale a primeira resposta.
puzzle-right = ✅ Isso: { $name } tem carta de lobo.
puzzle-wrong = ❌ Não é { $vote }: só { $name } com certeza tem carta de lobo.
puzzle-streak = 🔥 Dias seguidos: { $count }
puzzle-old = Enigma antigo, então não conta. O de hoje: /puzzle
puzzle-see-why = 💡 mostra a prova.
puzzle-next = Próximo /puzzle { $time }.
puzzle-next-now = Tem /puzzle novo esperando.
puzzle-share =
    { $count ->
        [0] ❌ O lobo me enganou. Você consegue achá-lo?
       *[other] ✅ Achei o lobo! 🔥 Dias seguidos: { $count }
    }
puzzle-stats = 🧩 Enigmas do dia: acertou { $solved } de { $tried }. Dias seguidos: { $now } (recorde: { $best })
refusal-puzzle-unanswered = Toque em um nome primeiro. Depois eu mostro a prova.
refusal-puzzle-gone = Não tenho mais esse enigma. /puzzle mostra o de hoje.

## The proof

puzzle-space = {" "}
puzzle-given = Você é { $name }, então essa história é verdadeira.
puzzle-step = { $number }. { $step }
puzzle-clue-own = { $name } diz ser { $card }.
puzzle-clue-seen = Segundo { $name }, a carta inicial de { $place } era { $card }.
puzzle-clue-moved = { $name } { $saw }. Desfazendo as trocas de { $who }, essa era a carta inicial de { $place }.
puzzle-clue-unmoved = Suponha que não houve troca feita por { $who }.
puzzle-same-place = Não dá para ser as duas coisas.
puzzle-too-many = Mas só há { $count } × { $card }.
puzzle-neither = Mas { $place } diz ser { $claimed }, então recebeu essa carta ou uma de lobo.
puzzle-vouches = Isso não é lobo.
puzzle-in-centre = O baralho só tem { $count } cartas de lobo.
puzzle-so = Logo, <b>{ $then }</b>.
puzzle-so-if = Logo, <b>se { $given }, { $then }</b>.
puzzle-honest =
    { $count ->
        [1] { $who } diz a verdade
       *[other] { $who } dizem a verdade
    }
puzzle-lie =
    { $count ->
        [1] { $who } mente
       *[other] { $who } mentem
    }
puzzle-some-lie =
    { $count ->
        [1] { $who } mente
       *[other] pelo menos uma pessoa entre { $who } mente
    }
puzzle-at-most =
    { $count ->
        [0] ninguém mente
       *[other] no máximo uma pessoa mente
    }
puzzle-cases =
    { $count ->
        [1] Não pode haver mais de dois mentirosos, então sobra um caso:
       *[other] Não pode haver mais de dois mentirosos, então sobram dois casos:
    }
puzzle-case =
    { $count ->
        [1] • <b>Só { $who } mente.</b>
       *[other] • <b>{ $who } mentem.</b>
    }
puzzle-kept = { $name } continua com carta de lobo.
puzzle-moved = A carta de lobo de { $name } vai { $stops }.
puzzle-stop = para { $place } (troca de { $name })
puzzle-then = {", depois "}
puzzle-answer =
    { $count ->
        [1] 🐺 Então o voto certeiro é em <b>{ $name }</b>.
       *[other] 🐺 Só <b>{ $name }</b> tem carta de lobo nos dois casos.
    }
