## Buttons

button-new-game = 🐺 Nova partida
button-join = ✋ Entrar
button-leave = Sair
button-start = 🌙 Começar
button-deck = 🃏 Mudar baralho
button-build-privately = ⚡ É mais rápido no privado
button-add-computer = 🤖 Adicionar robô
button-drop-computer = Tirar um
button-my-night = 🌙 Minha noite
button-to-claim = ✍️ Montar história
button-more-time = ⏳ Mais tempo
button-vote-now = 🗳 Votar já
button-again = 🔁 Jogar de novo
button-review = 🔍 Minha análise
button-back-to-group = ↩️ Voltar ao grupo
button-to-game = ✋ Ir à partida
button-rules = 📖 Como jogar
button-practise = 🤖 Treinar
button-add-to-group = ➕ Me adicione a um grupo
button-open-chat = Abrir o privado
button-forget = Sim, me esqueça
button-my-stats = 📊 Meus números
button-done = ✅ Pronto
button-fit = 🪄 Ajuste para mim
button-random = 🎲 Sortear: base
button-random-all = 🎲 Sortear: tudo
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Não fazer nada
word-luck = 🎲 Escolha por mim
word-next = Lugar seguinte
word-previous = Lugar anterior
word-claim = 💬 Declarar
word-token = 🏷 Pôr uma ficha
word-truth = 😇 A verdade: { $card }
word-only = Declarar só a carta
word-clear = 🗑 Retirar
word-back = ‹ Voltar
word-nobody-else = Mais ninguém
