## What is wrong with a game record

refusal-record-key = „{ $key }“ sieht nach einem Tippfehler für „{ $meant }“ aus.
refusal-record-no-seat = einen Platz „{ $seat }“ gibt es in dieser Verteilung nicht.
refusal-record-vote = { $seat } stimmt gegen „{ $target }“, aber eine Stimme gilt dem Platz von jemand anderem.
refusal-record-role = „{ $card }“, ausgeteilt an { $place }, ist keine Rolle. Rollen schreibt man wie alpha_wolf.
refusal-record-places = die Verteilung braucht p1, p2 und so weiter für { $fewest } bis { $most } Leute, dazu c1, c2 und c3.
refusal-record-fourth = c4 ist ein werewolf, wenn alpha_wolf im Deck ist, und fehlt sonst.
refusal-record-must = { $seat } muss als { $action } etwas wählen, und diese Wahl fehlt oder ist unvollständig.
refusal-record-target = { $seat } kann als { $action } nicht „{ $choice }“ wählen.
refusal-record-action = { $seat } hatte die Aktion „{ $action }“ nie.
refusal-record-twice = „{ $key }“ kommt zweimal vor.
refusal-record-script = „{ $name }“ im Skript muss eins hiervon sein: { $options }.
refusal-record-script-spare = das Skript enthält „{ $name }“, aber keine Karte dieser Verteilung folgt dem.
