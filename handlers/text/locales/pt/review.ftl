## Review

review-title = 🔍 <b>Sua análise</b>
review-knew = 🧠 <b>O que dava para saber</b>
review-dealt = Naquela noite você começou como <b>{ $card }</b>.
review-no-claims = Ninguém mais declarou nada, então você só tinha a sua noite.
review-no-proof = As declarações não me deram nenhuma prova além disso.
review-why-lie = 💡 A vila raramente ganha algo mentindo, então suspeite primeiro de quem mente.
review-bet = ⚖️ <b>A melhor aposta na hora</b>
review-why-suspect = Ninguém tinha uma chance claramente maior de ser lobo do que { $best }, com cerca de { $percent }%.
review-why-numbers = { $best } não era a maior suspeita, mas votos só têm força juntos, e este combinava com o voto provável dos outros.
review-why-peace = O mais provável era não haver lobo, e aí a vila só vence se ninguém morrer.
review-why-pack = Você provavelmente estava com os lobos, então a meta era manter todos eles vivos.
review-why-alone = Você provavelmente tinha um objetivo só seu, que depende mais dos votos dos outros.
review-why-guard = Seu voto provavelmente protegia o alvo, então devia ir para alguém de confiança.
review-best = ⭐ Nenhuma aposta era realmente melhor que seu voto em { $vote }.
review-good = 👍 Seu voto em { $vote } foi uma boa aposta. Votar em { $best } era um pouquinho melhor.
review-mistake = 🤔 Você votou em { $vote }, mas a melhor aposta era { $best }.
review-none = Você não votou. A melhor aposta era { $best }.
review-really = 🗳 <b>O que seu voto podia mudar de fato</b>, com os outros votos como foram
review-own-vote = 👉 { $who }, seu voto: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>você vence</b>
review-lost = você perde
review-dead = ☠️ { $who }
review-nobody-dead = ninguém morre
review-me = você
review-any-vote = Qualquer voto daria a vitória.
review-no-vote = Nenhum voto seu daria a vitória desta vez.
review-only-vote = O seu era o único voto que dava a vitória.
review-mattered = Seu voto fez diferença, e deu a vitória.
review-beat-odds = Seu voto venceu, e minha aposta em { $best } teria perdido. Que faro!
review-was-there = A melhor aposta, { $best }, daria a vitória.
review-unlucky = A melhor aposta perdeu desta vez: o voto vencedor era difícil de enxergar.
review-basis = <b>Minhas estimativas</b>, com base na sua noite e nas declarações. Não ouço o resto da conversa.
review-you = O que você era ao amanhecer: { $roles }
review-role = { $card } { $percent }%
review-player = { $name }: { $percent }% lobo

## The steps of a deduction

step-claimed-mine = ❗ { $who } disse ser { $card }, mas você recebeu a única carta dessas. Logo, { $who } mentiu.
step-claimed-wrong = ❗ { $who } disse ser { $card }, o que a sua noite descarta. Logo, { $who } mentiu.
step-saw-wrong = ❗ Segundo { $who }, a carta inicial de { $place } era { $card }, o que a sua noite descarta. Logo, { $who } mentiu.
step-saw-wrong-own = ❗ Segundo { $who }, você recebeu { $card }, e não foi assim. Logo, { $who } mentiu.
step-cannot-be = ❗ Nenhuma distribuição bate com a história de { $who } e com a sua noite ao mesmo tempo. Logo, { $who } mentiu.
step-same-card = ❗ { $who } disseram ser { $card }, e não havia carta para todo mundo. Pelo menos uma dessas pessoas mentiu.
step-clash = ❗ As histórias de { $who }, juntas, não batem com a sua noite. Pelo menos uma dessas pessoas mentiu.
step-saw-right = ✔️ { $who } acertou que a carta inicial de { $place } era { $card }, como você podia confirmar.
step-saw-right-own = ✔️ { $who } acertou que você recebeu { $card }.
step-exposed = 🎭 Sua história falsa contradisse o que ouvimos de { $who }, à vista de todos.
step-unexposed = 🎭 O quadro não apontou contradição na sua história falsa.
step-dealt = ➡️ { $condition }, { $who } recebeu { $card }.
step-no-monster = ➡️ { $condition }, ninguém recebeu carta de lobo.
step-moved = 🔀 { $condition }, a carta inicial de { $who } foi parar com { $place }.
step-received = 🔀 { $condition }, você terminou com a carta inicial de { $place }.
step-unmoved = ➡️ Nenhuma declaração diz que a carta de { $who } foi movida.
step-if-nothing = Só pela sua noite
step-if-true = Se o que ouvimos de { $who } é verdade
step-if-mine = Se só você moveu cartas
step-if-theirs = Se as cartas só se moveram como ouvimos de { $who }
step-if-both = Se, além da sua jogada, as cartas só se moveram como ouvimos de { $who }

## With the later boxes, where a side and a goal can change without a card moving

review-why-lie--later = 💡 A vila raramente ganha algo mentindo. Mas aqui há quem minta por um objetivo próprio, e dá para mudar de lado sem trocar de carta.
review-why-suspect--monsters = Ninguém tinha uma chance claramente maior de ser monstro do que { $best }, com cerca de { $percent }%.
review-why-peace--later = O mais provável era ninguém ser monstro.
review-why-pack--later = Você provavelmente era um monstro, ou ajudante de um.
review-why-alone--later = Você provavelmente tinha um objetivo só seu.
review-player--monsters = { $name }: { $percent }% monstro
step-no-monster--monsters = ➡️ { $condition }, ninguém recebeu carta de monstro.
