## The practice menu, the ladder and the rating

command-practice = Jogar contra robôs: a trilha e seu rating
practice-title = 🤖 <b>Treino</b>
practice-own = 🎲 <b>Do seu jeito:</b> escolha abaixo os lugares e a sua carta, e o baralho com /deck. O nível também vale para a trilha.
practice-seats = Lugares: { $value }
    .about = 🪑 Quantos jogam, contando você?
practice-level = Nível: { $value }
    .about = 🤖 Em que nível os robôs devem jogar? Um bom voto contra os mais difíceis rende mais rating.
practice-card = Minha carta: { $value }
    .about = 🃏 Qual carta você quer receber? Os robôs não ficam sabendo, e ela ainda pode ser trocada à noite. Com /deck você traz outras.
practice-any = Qualquer uma
practice-elsewhere = Os treinos são no meu privado, contra robôs.
button-practice-menu = 🪜 Trilha e opções
button-ladder = 🪜 Jogar a trilha: { $card }
button-own-game = 🎲 Jogar do meu jeito
ladder-step = 🪜 <b>Trilha:</b> a próxima etapa é a { $step } de { $steps }, { $card }.
ladder-how = Você recebe { $card }. Vença, ou jogue { $most } vezes, para conhecer o próximo papel.
ladder-done = 🪜 <b>Trilha:</b> você jogou com todos os papéis. Mandou bem!
rating = 📈 Rating de treino: <b>{ $rating }</b> · partidas avaliadas: { $count }
rating-none = 📈 Sua primeira partida já rende um rating. Ele avalia seu voto pelo que dava para saber, ganhando ou perdendo.
rating-changed = 📈 Rating: <b>{ $rating }</b> ({ $change }), pelo seu voto. Minha análise explica por quê.
