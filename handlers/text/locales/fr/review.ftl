## Review

review-title = 🔍 <b>Ton analyse</b>
review-knew = 🧠 <b>Ce que tu pouvais savoir</b>
review-dealt = Cette nuit-là, ta carte de départ était <b>{ $card }</b>.
review-no-claims = Personne d’autre n’a fait d’annonce, tu n’avais donc que ta nuit.
review-no-proof = Les annonces ne m’ont rien permis de prouver de plus.
review-why-lie = 💡 Le village gagne rarement à mentir, alors soupçonne d’abord qui ment.
review-bet = ⚖️ <b>Le meilleur pari sur le moment</b>
review-why-suspect = { $best } avait environ { $percent } % de chances d’être un loup, et personne n’en avait nettement plus.
review-why-numbers = { $best } n’était pas la première piste, mais les voix ne comptent qu’ensemble, et celle-ci allait avec le vote probable des autres.
review-why-peace = Il n’y avait sans doute pas de loup, et le village ne gagne alors que si personne ne meurt.
review-why-pack = Tu étais sans doute du côté des loups, il fallait donc les garder tous en vie.
review-why-alone = Tu jouais sans doute pour ton propre but, qui dépend surtout du vote des autres.
review-why-guard = Ton vote protégeait sans doute sa cible, il devait donc aller à quelqu’un de confiance.
review-best = ⭐ Ta voix est allée à { $vote }, et aucun pari n’était vraiment meilleur.
review-good = 👍 Ta voix est allée à { $vote }, un pari correct. Choisir { $best } était un poil mieux.
review-mistake = 🤔 Ta voix est allée à { $vote }, mais il valait mieux parier sur { $best }.
review-none = Tu n’as pas voté. Le meilleur pari était { $best }.
review-really = 🗳 <b>Ce que ton vote pouvait vraiment changer</b>, vu les autres voix
review-own-vote = 👉 { $who }, ton vote : { $end } ({ $dead })
review-other-vote = • { $who } : { $end } ({ $dead })
review-won = <b>tu gagnes</b>
review-lost = tu perds
review-dead = ☠️ { $who }
review-nobody-dead = personne ne meurt
review-me = toi
review-any-vote = N’importe quel vote aurait gagné.
review-no-vote = Aucun vote de ta part ne pouvait gagner cette fois.
review-only-vote = Ton vote était le seul gagnant.
review-mattered = Ton vote a compté, et il a gagné.
review-beat-odds = Ton vote a gagné, et mon pari sur { $best } aurait perdu. Bien vu !
review-was-there = Le meilleur pari, { $best }, aurait gagné.
review-unlucky = Le meilleur pari a perdu cette fois : le vote gagnant était difficile à voir.
review-basis = <b>Mes estimations</b>, d’après ta nuit et les annonces. Je n’entends pas le reste du débat.
review-you = Ce que tu étais à l’aube : { $roles }
review-role = { $card } { $percent } %
review-player = { $name } : loup à { $percent } %

## The steps of a deduction. $condition is one of step-if.

step-claimed-mine = ❗ { $who } a annoncé { $card }, mais tu as reçu l’unique exemplaire. Donc { $who } a menti.
step-claimed-wrong = ❗ { $who } a annoncé { $card }, ce que ta nuit exclut. Donc { $who } a menti.
step-saw-wrong = ❗ D’après { $who }, { $place } avait au départ { $card }, ce que ta nuit exclut. Donc { $who } a menti.
step-saw-wrong-own = ❗ D’après { $who }, tu avais au départ { $card }, et c’est faux. Donc { $who } a menti.
step-cannot-be = ❗ Aucune donne ne colle à la fois à ta nuit et à ce que raconte { $who }. Donc { $who } a menti.
step-same-card = ❗ { $who } ont annoncé { $card }, et il n’y en avait pas pour tout le monde. Au moins une de ces annonces était un mensonge.
step-clash = ❗ Ce que racontent { $who } ne tient pas avec ta nuit. Au moins une de ces histoires était un mensonge.
step-saw-right = ✔️ { $who } a dit vrai, et tu pouvais le savoir : { $place } avait au départ { $card }.
step-saw-right-own = ✔️ { $who } a dit vrai : tu avais au départ { $card }.
step-exposed = 🎭 Ta fausse histoire contredisait { $who }, aux yeux de tous.
step-unexposed = 🎭 Le tableau n’a signalé aucune contradiction dans ta fausse histoire.
step-dealt = ➡️ { $condition }, { $who } avait au départ { $card }.
step-no-monster = ➡️ { $condition }, aucun joueur n’a reçu de loup.
step-moved = 🔀 { $condition }, la carte qu’avait { $who } au départ est passée à { $place }.
step-received = 🔀 { $condition }, tu as fini avec la carte qu’avait { $place } au départ.
step-unmoved = ➡️ Aucune annonce ne dit que la carte reçue par { $who } a bougé.
step-if-nothing = À en juger par ta seule nuit
step-if-true = Si l’on en croit { $who }
step-if-mine = Si personne d’autre que toi n’a déplacé de carte
step-if-theirs = Si les seuls échanges sont ceux annoncés par { $who }
step-if-both = Si, à part ton action, les seuls échanges sont ceux annoncés par { $who }

## With the later boxes, where a side and a goal can change without a card moving

review-why-lie--later = 💡 Le village gagne rarement à mentir. Mais ici, certains mentent pour leur propre but, et on peut changer de camp sans qu’une carte bouge.
review-why-suspect--monsters = { $best } avait environ { $percent } % de chances d’être un monstre, et personne n’en avait nettement plus.
review-why-peace--later = Il n’y avait sans doute aucun monstre parmi les joueurs.
review-why-pack--later = Tu étais sans doute un monstre, ou complice d’un monstre.
review-why-alone--later = Tu avais sans doute ton propre but.
review-player--monsters = { $name } : monstre à { $percent } %
step-no-monster--monsters = ➡️ { $condition }, aucun joueur n’a reçu de carte de monstre.
