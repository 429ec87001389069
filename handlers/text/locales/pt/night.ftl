## Night

night-title = 🌙 <b>A noite cai.</b>
night-practice = Pode haver lobisomens entre vocês. Use sua carta à noite, compare as histórias de dia e vote para eliminar alguém.
night-players = <b>Jogadores:</b> { $who }
night-deck = <b>As cartas</b>, na ordem em que acordam. Três ficam no centro.
night-lone-wolf = Regra da casa: um lobo solitário pode ver uma carta do centro.
night-round = Rodada { $round } de { $rounds }
night-clock = ⏳ Fim do tempo: { $time }
card-title = 🌙 <b>Noite</b>
card-yours = Você recebeu <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 Um escudo protege a carta de { $who }.
       *[other] 🛡 Escudos protegem as cartas de { $who }.
    }
shield-yours = 🛡 Sua carta tem um escudo: ninguém pode vê-la nem movê-la, nem você.
ask-lone-wolf = <b>Se você for o único lobo, qual carta do centro quer ver?</b>
hunch-intro = Nada para escolher agora. Dê um palpite por diversão, assim ninguém percebe quem está agindo.
hunch-alone = Nada para escolher agora, então dê um palpite por diversão.
hunch-question =
    { $round ->
        [1] <b>Quem vai cair na votação?</b>
        [2] <b>Quem vai ser lobo no fim?</b>
        [3] <b>Quem vai mentir mais feio?</b>
        [4] <b>Quem vai falar mais?</b>
       *[other] <b>Quem vai vencer?</b>
    }
hunch-noted = ✅ Seu palpite: { $choice }. Durma bem. Escrevo de novo quando todos terminarem.
night-noted = ✅ Você escolheu: { $choice }. O resultado vem ao amanhecer.
night-how = <b>Toque em Minha carta</b> e responda com os botões abaixo. Só você vê sua carta e seus toques. Silêncio até amanhecer!
night-goes-on = 🌙 <b>A noite continua.</b>
night-how-again = Todos têm uma nova pergunta: <b>toque em Minha carta</b> de novo.
night-nudge = ⏰ Metade do tempo já foi, e ainda preciso da sua resposta.
card-cover = <i>Só para os seus olhos: toque para ver.</i>
button-my-card = 🌙 Minha carta
button-how-i-win = 🏆 Como vencer
button-change = ✏️ Mudar resposta
toast-taken-back = Escolha de novo.

## The keypad's pop-ups

pop-up-ask = 👇 { $question }
pop-up-hunch = 👇 Sem ação agora, chute um nome: { $question }
pop-up-key = ✔ { $choice }
pop-up-noted = ✅ Você escolheu: { $choice }.
pop-up-hunch-noted = ✅ Seu palpite: { $choice }.
pop-up-change = Para mudar, escolha de novo.
pop-up-page = … { $number }/{ $count }, toque de novo
pop-up-rest = … mais em “Minha carta”
pop-up-at-dawn = 🌅 O que você descobrir vem ao amanhecer.
pop-up-shielded = 🛡 Sua carta tem escudo.
pop-up-may-move = Pode haver trocas: vale a carta que você tiver no fim.
refusal-key = 🚫 Essa opção não vale agora.
refusal-key-self = 🚫 Não vale escolher você.
refusal-key-shielded = 🚫 Essa carta tem escudo.
refusal-key-stands = 🚫 Já viu uma carta: não dá para mudar.
