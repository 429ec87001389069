## What is wrong with a game record

refusal-record-key = “{ $key }” parece um erro de digitação de “{ $meant }”.
refusal-record-no-seat = não existe o lugar “{ $seat }” nesta partida.
refusal-record-vote = { $seat } vota em “{ $target }”, mas o voto deve ir para o lugar de outro jogador.
refusal-record-role = “{ $card }”, dado a { $place }, não é um papel. Os papéis se escrevem como alpha_wolf.
refusal-record-places = a distribuição precisa de p1, p2 etc. para { $fewest } a { $most } jogadores, além de c1, c2 e c3.
refusal-record-fourth = c4 é werewolf quando o baralho tem alpha_wolf, e não existe nos outros casos.
refusal-record-must = { $seat } precisa fazer uma escolha como { $action }, e ela falta ou está incompleta.
refusal-record-target = { $seat } não pode escolher “{ $choice }” como { $action }.
refusal-record-action = { $seat } nunca teve a ação “{ $action }”.
refusal-record-twice = “{ $key }” aparece duas vezes.
refusal-record-script = no roteiro, “{ $name }” deve ser um destes: { $options }.
refusal-record-script-spare = o roteiro tem “{ $name }”, que nenhuma carta desta partida segue.
