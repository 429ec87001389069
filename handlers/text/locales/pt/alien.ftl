## The Alien box and the last bonus pack

tab-alien = Alien
team-aliens = Aliens
team-synthetic-alien = { role-synthetic-alien }
team-groob = { role-groob }
team-zerb = { role-zerb }
team-leader = { role-leader }
team-blob = { role-blob }
team-mortician = { role-mortician }
goal-aliens = Você está com os aliens. Vence se nenhum alien morrer.
goal-synthetic-alien = Você só vence se morrer.
goal-blob = Você vence se ninguém da Bolha morrer: ela é você e alguns lugares ao seu lado, que eu digo ao anoitecer.
goal-mortician = Você vence se um vizinho morrer: quem vem logo antes ou logo depois de você na lista.
role-oracle = Oráculo
    .also = oráculos
    .does = Responde a uma pergunta, e todos ouvem ao amanhecer. Sem Oráculo, eu invento.
    .tip = Todos ouviram sua resposta, mas só você sabe que ela veio de um Oráculo de verdade.
ask-oracle-join-wolves = <b>Quer se juntar aos lobos?</b> Todos ouvem a resposta ao amanhecer.
ask-oracle-join-vampires = <b>Quer se juntar aos vampiros?</b> Todos ouvem a resposta ao amanhecer.
ask-oracle-join-aliens = <b>Quer se juntar aos aliens?</b> Todos ouvem a resposta ao amanhecer.
ask-oracle-parity = <b>Vai dizer que seu lugar é par ou ímpar?</b> É o número { $number }, e vale mentir.
ask-oracle-swap = <b>Quer trocar sua carta por uma do centro, sem ver?</b>
ask-oracle-centre = <b>Qual carta do centro você quer ver?</b>
word-yes = Sim
word-no = Não
word-even = Par
word-odd = Ímpar
role-alien = Alien
    .also = aliens, alienígena, alienígenas, extraterrestre
    .does = Descobre quem são os outros aliens. O que fazem depois muda a cada partida.
    .tip = Escolha um papel da vila para declarar. Se ninguém mais o declarar, ele pode estar no centro.
ask-alien-look = <b>Quer ver a carta de quem?</b>
ask-alien-recruit = <b>Quem você quer recrutar?</b> A maioria decide.
role-synthetic-alien = Alien Sintético
    .also = aliens sintéticos, sintético, alienígena sintético
    .does = Acorda com os aliens, mas não é um deles, e quer morrer na votação.
    .tip = Aja como um alien com uma história ruim. Os de verdade vão tentar te salvar.
    .ballot = 🦾 Se o Alien Sintético morrer, nenhum time vence.
    .catch = Se o Alien Sintético morrer, nenhum time vence.
role-cow = Vaca
    .also = vacas, vaquinha
    .does = Descobre se algum alien acordou ao seu lado.
    .tip = O que você sentiu aponta para duas pessoas, ou fala a favor das duas.
role-groob = Groob
    .also = groobs
    .does = Alien que também conhece Zerb. Se os dois estão em jogo, um quer a morte do outro.
    .goal = Você vence se nenhum alien morrer. Mas, se alguém for Zerb, só vence se Zerb morrer e você viver.
    .tip = Se você viu Zerb, entregue Zerb sem se entregar.
role-zerb = Zerb
    .also = zerbs
    .does = Alien que também conhece Groob. Se os dois estão em jogo, um quer a morte do outro.
    .goal = Você vence se nenhum alien morrer. Mas, se alguém for Groob, só vence se Groob morrer e você viver.
    .tip = Se você viu Groob, entregue Groob sem se entregar.
role-body-snatcher = Invasor de Corpos
    .also = invasores de corpos, invasora de corpos, invasor, invasora
    .does = Acorda com os aliens e troca de carta com alguém. As duas cartas passam a ser aliens.
    .ask = <b>Quer pegar a carta de quem?</b>
    .tip = Declare a carta que você pegou. Quem estava com ela agora é alien e não sabe.
role-leader = Líder
    .also = líderes
    .does = Descobre quem são os aliens. Se todos eles votarem no Líder, eles vencem.
    .goal = Você está com a vila, que perde se todos os aliens votarem em você. Se Groob e Zerb estiverem entre os jogadores, você só vence se ambos viverem.
    .tip = Leve os votos para um alien sem deixar que percebam quem você é.
    .ballot = 🎖 Se todos os aliens votarem no Líder, eles vencem e a vila perde.
    .catch = Se todo alien votar no Líder, eles vencem.
role-nostradamus = Nostradamus
    .also = nostra
    .does = Pode ver até três cartas de jogadores e entra no time da última, anunciado ao amanhecer.
    .ask = <b>Quer ver a carta de quem?</b>
    .ask-next = <b>Quer ver mais uma?</b> Você entra no time da última que vir.
    .goal = Você vence se viver e se o time anunciado ao amanhecer para Nostradamus vencer.
    .tip = Todos sabem em que time está a sua carta. Acima de tudo, sobreviva.
role-psychic = Médium
    .also = médiuns
    .does = Pode ver uma carta. As opções mudam a cada partida.
    .tip = Deixe os outros falarem primeiro: o que você viu pode desmascarar uma mentira.
ask-psychic-neighbour = <b>Quer ver a carta de qual vizinho?</b>
ask-psychic-even = <b>Quer ver a carta de quem?</b> Escolha um lugar par.
ask-psychic-odd = <b>Quer ver a carta de quem?</b> Escolha um lugar ímpar.
ask-psychic-centre = <b>Qual carta do centro você quer ver?</b>
role-rascal = Pestinha
    .also = pestinhas, moleque, moleca
    .does = Move cartas imitando outro papel, que muda a cada partida.
    .tip = Quem acreditar que você moveu a carta dele pode acabar confessando.
role-exposer = Paparazzo
    .also = paparazzi, expositor
    .does = Pode virar cartas do centro para todos verem. A quantidade muda a cada partida.
    .tip = Cartas viradas no centro confirmam sua história e deixam menos opções para quem mente.
ask-exposer-1 = <b>Qual carta do centro você quer virar?</b>
ask-exposer-2 = <b>Quais duas cartas do centro você quer virar?</b> Escolha a primeira.
ask-exposer-2-next = <b>{ $first } e qual outra carta do centro?</b>
ask-exposer-3 = <b>Quer virar três cartas do centro?</b> Escolha uma por uma.
ask-exposer-3-next = <b>{ $first }, e agora qual carta do centro?</b>
role-empath = Sensitiva
    .also = sensitivas, sensitivo, empática, empático
    .does = Cada um pode apontar em quem menos confia, e a Sensitiva vê quem aponta para quem.
    .ask = <b>Em quem você menos confia?</b> Pergunto a todos, e só a Sensitiva vê.
    .tip = Diga para quem cada um apontou, e vão saber que você é a Sensitiva.
role-mortician = Coveiro
    .also = coveiros, coveira, agente funerário
    .does = Quer a morte de um vizinho e, em algumas partidas, vê as cartas dos vizinhos.
    .ask = <b>Quer ver a carta de qual vizinho?</b>
    .tip = Jogue a culpa em um dos seus vizinhos, seja ele o que for.
role-blob = Bolha
    .also = bolhas, gosma
    .does = Dorme. Engole alguns lugares ao seu lado e quer que todos ali vivam.
    .tip = Defenda todo mundo que está na Bolha, seja quem for.
warning-idle-cow = ⚠️ Não há alien neste baralho, então a Vaca não tem o que descobrir.
warning-idle-leader = ⚠️ Não há alien neste baralho, então o Líder não tem o que descobrir.
ask-as = Como { $card }: { $question }

## The script, which all are shown

script-oracle =
    { $first ->
        [join_wolves] 🧿 O Oráculo decide se quer se juntar aos lobos.
        [join_vampires] 🧿 O Oráculo decide se quer se juntar aos vampiros.
        [join_aliens] 🧿 O Oráculo decide se quer se juntar aos aliens.
        [parity] 🧿 O Oráculo diz se o lugar dele é par ou ímpar, e pode mentir.
        [swap] 🧿 O Oráculo pode trocar de carta com o centro, sem ver.
       *[centre] 🧿 O Oráculo pode ver uma carta do centro.
    }
script-aliens =
    { $first ->
        [look] 👽 Cada alien pode ver a carta de outra pessoa.
        [show] 👽 Os aliens mostram suas cartas uns aos outros.
        [next] 👽 A carta de cada alien passa para o alien seguinte, que a vê.
        [previous] 👽 A carta de cada alien passa para o alien anterior, que a vê.
        [recruit] 👽 Os aliens recrutam alguém, que fica sabendo ao amanhecer e vira alien, seja qual for sua carta.
       *[stare] 👽 Os aliens só descobrem quem são os outros.
    }
script-psychic =
    { $first ->
        [neighbour] 🧠 O Médium pode ver a carta de um vizinho.
        [even] 🧠 O Médium pode ver a carta de um lugar par.
        [odd] 🧠 O Médium pode ver a carta de um lugar ímpar.
       *[centre] 🧠 O Médium pode ver uma carta do centro.
    }
script-rascal =
    { $first ->
        [robber] 😜 O Pestinha pode trocar de carta com alguém e ver a nova.
        [witch] 😜 O Pestinha pode ver uma carta do centro, e aí tem que trocá-la pela de qualquer jogador.
        [village_idiot] 😜 O Pestinha pode mover as cartas de todos os outros um lugar para o lado.
        [drunk] 😜 O Pestinha troca de carta com o centro, sem ver.
       *[troublemaker] 😜 O Pestinha pode trocar as cartas de outras duas pessoas, sem ver.
    }
script-exposer =
    { $first ->
        [one] 📸 O Paparazzo pode virar { $first } carta do centro para cima.
       *[other] 📸 O Paparazzo pode virar { $first } cartas do centro para cima.
    }
script-mortician =
    { $first ->
        [one] ⚰ O Coveiro pode ver a carta de um vizinho.
        [both] ⚰ O Coveiro vê as cartas dos dois vizinhos.
       *[none] ⚰ O Coveiro não vê nenhuma carta.
    }
script-blob = 🦠 A Bolha é quem terminar com essa carta, mais os lugares mais próximos na roda: { $first } antes e { $last } depois.
    .goal = Você vence se ninguém da Bolha morrer: você e os lugares mais próximos na roda, { $first } antes e { $last } depois.
script-ripple =
    { $first ->
        [silence] 🌊 Anomalia: { $place } tem que ficar em silêncio até a votação.
        [two_votes] 🌊 Anomalia: o voto de { $place } vale por dois.
        [seer] 🌊 Anomalia: no fim da noite, { $place } pode ver a carta de outra pessoa ou duas do centro.
        [robber] 🌊 Anomalia: no fim da noite, { $place } pode trocar de carta com alguém e ver a nova.
        [troublemaker] 🌊 Anomalia: no fim da noite, { $place } pode trocar as cartas de outras duas pessoas.
        [insomniac] 🌊 Anomalia: no fim da noite, { $place } vê a própria carta.
       *[short_day] 🌊 Anomalia: o dia dura só um quinto do tempo normal.
    }
board-silent = 🤐 em silêncio
refusal-silent = Uma anomalia te deixa em silêncio hoje. Você ainda pode votar.
setting-ripples = Anomalias
    .about = Se ativado, uma em cada três partidas com carta de alien tem uma surpresa, como um dia curto ou um voto que vale por dois. Todos ficam sabendo ao anoitecer.

## What all are told at dawn

announced-oracle =
    { $first ->
        [parity]
            { $said ->
                [even] 🧿 O Oráculo diz estar em um lugar <b>par</b>.
               *[odd] 🧿 O Oráculo diz estar em um lugar <b>ímpar</b>.
            }
        [swap]
            { $said ->
                [yes] 🧿 O Oráculo trocou com o centro? A resposta é <b>sim</b>.
               *[no] 🧿 O Oráculo trocou com o centro? A resposta é <b>não</b>.
            }
        [centre]
            { $said ->
                [yes] 🧿 O Oráculo viu uma carta do centro? A resposta é <b>sim</b>.
               *[no] 🧿 O Oráculo viu uma carta do centro? A resposta é <b>não</b>.
            }
        [join_wolves]
            { $said ->
                [yes] 🧿 O Oráculo disse <b>sim</b> aos lobos: essa carta agora é um Lobisomem.
               *[no] 🧿 O Oráculo disse <b>não</b> aos lobos.
            }
        [join_vampires]
            { $said ->
                [yes] 🧿 O Oráculo disse <b>sim</b> aos vampiros: essa carta agora é um Vampiro.
               *[no] 🧿 O Oráculo disse <b>não</b> aos vampiros.
            }
       *[join_aliens]
            { $said ->
                [yes] 🧿 O Oráculo disse <b>sim</b> aos aliens: essa carta agora é um Alien.
               *[no] 🧿 O Oráculo disse <b>não</b> aos aliens.
            }
    }
announced-nostradamus = 📜 Nostradamus está neste time: <b>{ $team }</b>.
    .goal = Você vence se viver e se este time vencer: { $team }.
refusal-record-announced = o que “{ $name }” anunciou deve ser um destes: { $options }.
refusal-record-announced-spare = “announced” tem “{ $name }”, mas nenhuma carta desta partida anuncia isso.

## Facts, as in facts.ftl

token-recruit = recruta
recruit-alien = Recruta
    .does = Agora você é alien, seja qual for sua carta.
you-met-aliens =
    { $count ->
        [0] 👽 Você procurou aliens e não viu nenhum entre os outros.
        [one] 👽 Você viu que <b>{ $who }</b> é alien.
       *[other] 👽 Você viu que <b>{ $who }</b> são aliens.
    }
you-met-rivals =
    { $count ->
        [0] 👾 Ninguém mais acordou como Groob ou Zerb.
       *[other] 👾 Você viu quem mais acordou como Groob ou Zerb: <b>{ $who }</b>.
    }
you-found-rivals =
    { $count ->
        [0] 👾 Groob e Zerb não se encontraram.
       *[other] 👾 Você viu quem se encontrou como Groob e Zerb: <b>{ $who }</b>.
    }
you-recruited = 🛸 Os aliens recrutaram <b>{ $place }</b>, que agora é alien.
you-was-recruited = 🛸 <b>Os aliens recrutaram você.</b> { $effect }
you-passed-next = 🔀 A carta de cada alien passou para o alien seguinte.
you-passed-previous = 🔀 A carta de cada alien passou para o alien anterior.
you-snatched = ⚡ A carta que você pegou agora é <b>{ $card }</b>, mas quem olhar para ela vê o papel antigo.
you-tipped-yes = 🐄 Derrubaram você: <b>um alien acordou ao seu lado</b>.
you-tipped-no = 🐄 Ninguém derrubou você: <b>nenhum alien acordou ao seu lado</b>.
you-pointed = 👉 { $place } apontou para <b>{ $other }</b>.
you-pointed-own = 👉 { $place } apontou para <b>você</b>.
did-met-aliens =
    { $count ->
        [0] não viu aliens
        [one] viu um alien: { $who }
       *[other] viu aliens: { $who }
    }
did-met-rivals =
    { $count ->
        [0] não viu Groob nem Zerb
       *[other] viu Groob ou Zerb: { $who }
    }
did-found-rivals =
    { $count ->
        [0] não viu Groob com Zerb
       *[other] viu Groob e Zerb: { $who }
    }
did-recruited = recrutou { $place }
did-was-recruited = virou recruta dos aliens
did-passed-next = passou as cartas adiante
did-passed-previous = passou as cartas para trás
did-snatched = fez dela { $card }
did-tipped-yes = tinha um alien ao lado
did-tipped-no = não tinha alien ao lado
did-pointed = viu quem apontou: { $place } → { $other }
did-pointed-too = { $place } → { $other }
did-revealed-all = deixou-as à mostra
all-recruited = 🛸 Os aliens recrutaram <b>{ $place }</b>.
all-passed-next = { you-passed-next }
all-passed-previous = { you-passed-previous }
draft-recruited = <b>Quem você vai dizer que os aliens recrutaram?</b>
draft-tipped = <b>Vai dizer que um alien acordou ao seu lado?</b>

## The reveal

verdict-aliens-caught =
    { $count ->
        [one] A vila pegou um alien: { $monsters }.
       *[other] A vila pegou aliens: { $monsters }.
    }
    .title = A vila venceu!
verdict-aliens-survived =
    { $count ->
        [one] { $monsters } era o alien, e sobreviveu.
       *[other] { $monsters } eram os aliens, e sobreviveram.
    }
    .title = Os aliens venceram!
verdict-leader-found = Todos os aliens votaram no Líder.
    .title = Os aliens venceram!
verdict-no-aliens = Os aliens teriam vencido, mas Groob e Zerb precisavam cada um da morte do outro.
    .title = Nenhum time venceu.
verdict-synthetic-alien = O Alien Sintético queria morrer, e conseguiu. Isso derrota todos os times.
    .title = O Alien Sintético venceu!
verdict-groob = Zerb morreu, e Groob viveu.
    .title = Groob venceu!
verdict-zerb = Groob morreu, e Zerb viveu.
    .title = Zerb venceu!
verdict-leader = Groob e Zerb sobreviveram.
    .title = O Líder venceu!
verdict-blob = Nenhuma parte da Bolha morreu.
    .title = A Bolha venceu!
verdict-mortician = Um vizinho do Coveiro morreu.
    .title = O Coveiro venceu!
reveal-twice = { $name } ×2
cause-caught-aliens = um alien morreu
cause-survived-aliens = nenhum alien morreu
cause-leader-found = todos os aliens votaram no Líder
cause-synthetic-alien-died = o Alien Sintético morreu
cause-synthetic-alien-won = a meta era morrer, e deu certo
cause-synthetic-alien-lost = a meta era morrer, e não deu certo
cause-groob-won = Groob viveu e Zerb morreu
cause-groob-lost = era preciso viver e Zerb morrer
cause-zerb-won = Zerb viveu e Groob morreu
cause-zerb-lost = era preciso viver e Groob morrer
cause-leader-won = Groob e Zerb sobreviveram
cause-leader-lost = Groob ou Zerb morreu
cause-blob-won = nenhuma parte da Bolha morreu
cause-blob-lost = uma parte da Bolha morreu
cause-mortician-won = um vizinho morreu
cause-mortician-lost = os dois vizinhos sobreviveram
cause-nostradamus-won = a meta era viver e prever um vencedor, e deu certo
cause-nostradamus-lost = era preciso viver e prever um vencedor

## The bonus artifacts

setting-bonus-artifacts = Mais artefatos
    .about = Se ativado, o Antiquário também pode entregar o Arco, o Manto, a Espada e a Adaga e, havendo vampiros ou aliens, um artefato que cria mais um deles.
artifact-bow = Arco
    .does = Agora você é Caçador, seja qual for sua carta. Se morrer, quem levou seu voto morre junto.
artifact-cloak = Manto
    .does = Agora você é Príncipe, seja qual for sua carta. Votos em você não contam.
artifact-sword = Espada
    .does = Agora você é Guarda-costas, seja qual for sua carta. Seu voto protege.
artifact-dagger = Adaga
    .does = Se tiver colegas de time, você só vence se um deles morrer.
    .goal = { mark-traitor.goal }
artifact-mist = Névoa
    .does = Agora você é Vampiro, seja qual for sua carta.
artifact-alien = Relíquia Alien
    .does = Agora você é Alien, seja qual for sua carta.
