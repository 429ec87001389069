## Review

review-title = 🔍 <b>Deine Analyse</b>
review-knew = 🧠 <b>Was du wissen konntest</b>
review-dealt = In dieser Nacht hast du als <b>{ $card }</b> begonnen.
review-no-claims = Sonst hat niemand eine Aussage gemacht, du hattest also nur deine Nacht.
review-no-proof = Aus den Aussagen konnte ich nichts Weiteres beweisen.
review-why-lie = 💡 Dem Dorf nützt eine Lüge selten. Wer lügt, ist also zuerst verdächtig.
review-bet = ⚖️ <b>Die beste Wahl in dem Moment</b>
review-why-suspect = Niemand war deutlich eher ein Wolf als { $best }, mit etwa { $percent } %.
review-why-numbers = { $best } war nicht der Hauptverdacht, aber Stimmen wirken nur zusammen, und diese passte dazu, wie die anderen wohl stimmen würden.
review-why-peace = Wahrscheinlich gab es keinen Wolf, und dann gewinnt das Dorf nur, wenn niemand stirbt.
review-why-pack = Du warst wahrscheinlich auf der Seite der Wölfe, also sollte jeder Wolf am Leben bleiben.
review-why-alone = Du hattest wahrscheinlich ein eigenes Ziel, und das hängt vor allem von den Stimmen der anderen ab.
review-why-guard = Deine Stimme hat ihr Ziel wahrscheinlich geschützt, sie gehörte also zu jemandem, dem du trauen konntest.
review-best = ⭐ Deine Stimme ging an { $vote }, und keine Wahl war wirklich besser.
review-good = 👍 Deine Stimme ging an { $vote }, eine ordentliche Wahl. { $best } war einen Tick besser.
review-mistake = 🤔 Deine Stimme ging an { $vote }, aber { $best } war die bessere Wahl.
review-none = Du hast nicht abgestimmt. Die beste Wahl war { $best }.
review-really = 🗳 <b>Was deine Stimme wirklich bewirken konnte</b>, bei diesen Stimmen der anderen
review-own-vote = 👉 { $who }, deine Stimme: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>du gewinnst</b>
review-lost = du verlierst
review-dead = ☠️ { $who }
review-nobody-dead = niemand stirbt
review-me = du
review-any-vote = Mit jeder Stimme hättest du gewonnen.
review-no-vote = Diesmal hättest du mit keiner Stimme gewonnen.
review-only-vote = Nur mit genau dieser Stimme konntest du gewinnen.
review-mattered = Auf deine Stimme kam es an, und sie hat gewonnen.
review-beat-odds = Deine Stimme hat gewonnen, meine Wahl, { $best }, hätte verloren. Gut erkannt!
review-was-there = Die beste Wahl, { $best }, hätte gewonnen.
review-unlucky = Die beste Wahl hat diesmal verloren: Die Stimme zum Sieg war schwer zu erkennen.
review-basis = <b>Meine Schätzungen</b>, aus deiner Nacht und den Aussagen. Den Rest des Gesprächs höre ich nicht.
review-you = Was du am Morgen warst: { $roles }
review-role = { $card } { $percent } %
review-player = { $name }: zu { $percent } % ein Wolf

## The steps of a deduction. $condition is one of step-if.

step-claimed-mine = ❗ { $who } gab sich als { $card } aus, aber die einzige solche Karte hattest du bekommen. Also hat { $who } gelogen.
step-claimed-wrong = ❗ { $who } gab sich als { $card } aus, was deine Nacht ausschließt. Also hat { $who } gelogen.
step-saw-wrong = ❗ Laut { $who } war die Startkarte von { $place } { $card }, was deine Nacht ausschließt. Also hat { $who } gelogen.
step-saw-wrong-own = ❗ Laut { $who } war deine Startkarte { $card }, und das stimmt nicht. Also hat { $who } gelogen.
step-cannot-be = ❗ Keine Verteilung passt zur Geschichte von { $who } und zu deiner Nacht. Also hat { $who } gelogen.
step-same-card = ❗ { $who } gaben sich jeweils als { $card } aus, und so viele gab es nicht. Mindestens eine Aussage war gelogen.
step-clash = ❗ Die Geschichten von { $who } passen zusammen nicht zu deiner Nacht. Mindestens eine war gelogen.
step-saw-right = ✔️ { $who } nannte { $card } als Startkarte von { $place }, und du konntest wissen, dass das stimmt.
step-saw-right-own = ✔️ { $who } nannte deine Startkarte richtig: { $card }.
step-exposed = 🎭 Deine falsche Geschichte stand für alle sichtbar im Widerspruch zu { $who }.
step-unexposed = 🎭 Die Tafel zeigte bei deiner falschen Geschichte keinen Widerspruch an.
step-dealt = ➡️ { $condition }, war die Startkarte von { $who } { $card }.
step-no-monster = ➡️ { $condition }, hat niemand als Wolf begonnen.
step-moved = 🔀 { $condition }, landete die Startkarte von { $who } bei { $place }.
step-received = 🔀 { $condition }, landete die Startkarte von { $place } bei dir.
step-unmoved = ➡️ Laut keiner Aussage wurde die Karte von { $who } bewegt.
step-if-nothing = Geht man nur nach deiner Nacht
step-if-true = Wenn man { $who } glauben darf
step-if-mine = Wenn nur du Karten bewegt hast
step-if-theirs = Wenn Karten nur so wanderten wie von { $who } erzählt
step-if-both = Wenn Karten außer durch deinen Zug nur so wanderten wie von { $who } erzählt

## With the later boxes, where a side and a goal can change without a card moving

review-why-lie--later = 💡 Dem Dorf nützt eine Lüge selten. Aber hier lügen manche für ein eigenes Ziel, und die Seite kann wechseln, ohne dass eine Karte wandert.
review-why-suspect--monsters = Niemand war deutlich eher ein Monster als { $best }, mit etwa { $percent } %.
review-why-peace--later = Wahrscheinlich war niemand ein Monster.
review-why-pack--later = Du warst wahrscheinlich ein Monster oder hast einem geholfen.
review-why-alone--later = Du hattest wahrscheinlich ein eigenes Ziel.
review-player--monsters = { $name }: zu { $percent } % ein Monster
step-no-monster--monsters = ➡️ { $condition }, hat niemand mit einer Monsterkarte begonnen.
