## The Vampire box

tab-vampire = Vampiro
team-vampires = Vampiros
team-assassin = { role-assassin }
team-apprentice-assassin = { role-apprentice-assassin }
goal-vampires = Você está com os vampiros. Vence se nenhum vampiro morrer.
goal-assassin = Você vence se quem tem a Marca do Assassino morrer. Se ninguém a tiver, você está com a vila.
goal-apprentice-assassin = Você vence se o Assassino morrer. Sem Assassino, vence se quem tem a Marca dele morrer; sem nenhum dos dois, você está com a vila.
role-copycat = Imitador
    .also = imitadores, imitadora
    .does = Vê uma carta do centro e assume esse papel.
    .ask = <b>Qual carta do centro você quer copiar?</b>
    .dealt = Você vence com o time do papel que copiar.
    .goal = A carta vale como o papel que copiou, ou como Aldeão se veio do centro.
    .tip = Você conhece uma carta do centro. Repare se mais alguém a declara.
role-vampire = Vampiro
    .also = vampiros, vampira, vampiras
    .does = Descobre quem são os outros vampiros. Juntos, mordem alguém, que vira vampiro.
    .ask = <b>Quem você quer morder?</b> A maioria decide.
    .tip = Mantenha vivos todos os vampiros, até os mordidos. Declare um papel da vila e a Marca da Clareza.
role-master = Mestre
    .also = mestres, mestra
    .does = Morde com os vampiros. Escapa da votação se outro vampiro votar nele.
    .tip = Atraia os votos e faça outro vampiro votar em você: aí nenhum deles conta.
role-count = Conde
    .also = condes, condessa
    .does = Morde com os vampiros e dá a Marca do Medo, que faz alguém dormir a noite toda.
    .ask = <b>Quem leva a Marca do Medo?</b>
    .tip = Quem você assustou não fez nada à noite, então mal tem como provar sua história.
role-renfield = Renfield
    .also = renfields
    .does = Ajuda os vampiros. Descobre quem são e quem morderam, e pega a Marca do Morcego.
    .goal = Você vence se nenhum vampiro morrer, mesmo que você morra. Se ninguém for vampiro, você está com a vila.
    .tip = Afaste os votos dos vampiros, nem que seja atraindo-os para você.
role-diseased = Doente
    .also = doentes
    .does = Dá a Marca da Doença a um vizinho. Quem votar em um dos dois perde.
    .ask = <b>Qual vizinho leva a Marca da Doença?</b>
    .tip = Avise a vila para não votar em você nem no seu vizinho.
    .ballot = 🤢 Você perde se votar no Doente ou em quem tem a Marca da Doença.
    .catch = Votar no Doente ou na Marca dele faz perder.
role-cupid = Cupido
    .also = cupidos
    .does = Pode dar a Marca do Amor a duas pessoas. Se uma morrer, a outra morre junto.
    .ask = <b>Quem vai se apaixonar?</b> Escolha a primeira pessoa. Pode ser você.
    .ask-next = <b>{ $first } e quem mais?</b>
    .tip = Se uma pessoa do casal for monstro, votar na outra mata as duas.
role-instigator = Provocador
    .also = provocadores, provocadora, instigador
    .does = Pode dar a alguém a Marca do Traidor. O traidor só vence se um colega de time morrer.
    .ask = <b>Quem leva a Marca do Traidor?</b> Pode ser você.
    .tip = Seu traidor quer a morte de um colega de time, então repare em quem ele acusa.
role-priest = Padre
    .also = padres, sacerdote, sacerdotisa
    .does = Pega uma Marca da Clareza, que anula mordida ou outra Marca, e pode dar uma a mais alguém.
    .ask = <b>Quem mais leva uma Marca da Clareza?</b>
    .tip = Você tirou qualquer mordida de si e de quem escolheu, mas isso não muda uma carta de vampiro.
role-assassin = Assassino
    .also = assassinos, assassina
    .does = Dá a alguém a Marca do Assassino, e quer a morte de quem estiver com ela.
    .ask = <b>Quem é o seu alvo?</b> Pode ser você.
    .tip = Jogue a culpa no seu alvo, e não conte qual é a sua carta.
role-apprentice-assassin = Aprendiz de Assassino
    .also = aprendizes de assassino, aprendiz de assassina, aprendiz do assassino
    .does = Conhece o Assassino e quer que ele morra. Se não houver um, marca um alvo.
    .ask = <b>Quem é o seu alvo?</b> Pode ser você.
    .tip = Jogue a culpa em quem você persegue, e não conte qual é a sua carta.
role-marksman = Atirador
    .also = atiradores, atiradora
    .does = Pode ver a carta de outra pessoa e a Marca de uma terceira.
    .ask = <b>Quer ver a carta de quem?</b> Depois vem a Marca.
    .tip = Deixe os outros falarem primeiro: a carta ou a Marca que você viu pode desmascarar uma mentira.
ask-marksman-mark = <b>Quer ver a Marca de quem?</b>
role-pickpocket = Gatuno
    .also = gatunos, gatuna, batedor de carteira, batedor de carteiras, trombadinha
    .does = Pode trocar de Marca com outra pessoa e ver a nova.
    .ask = <b>Quer pegar a Marca de quem?</b>
    .tip = Você sabe qual Marca a outra pessoa tinha e qual tem agora. Ela não.
role-gremlin = Gremlin
    .also = gremlins
    .does = Pode trocar as cartas ou as Marcas de duas pessoas, sem olhar.
    .ask = <b>Quer trocar duas cartas ou duas Marcas?</b>
    .tip = Quem acreditar que você moveu a carta ou a Marca dele pode acabar confessando.
ask-gremlin-cards = <b>Trocar as cartas de quem?</b> Escolha a primeira pessoa. Pode ser você.
ask-gremlin-cards-next = <b>Trocar a carta de { $first } com a de quem?</b>
ask-gremlin-marks = <b>Trocar as Marcas de quem?</b> Escolha a primeira pessoa. Pode ser você.
ask-gremlin-marks-next = <b>Trocar a Marca de { $first } com a de quem?</b>
warning-idle-renfield = ⚠️ Não há vampiro neste baralho, então Renfield não tem a quem ajudar.
word-cards = 🃏 Duas cartas
word-marks = 🔖 Duas Marcas

## Marks

token-mark = Marca
    .kinds = 🔖 <b>Marcas.</b> Cada pessoa tem uma, que os outros não veem. Quem a tiver fica sabendo:
    .night = 🔖 Todos começam com a Marca da Clareza, que não faz nada. Algumas cartas a trocam por outra Marca, e você verá a sua até o amanhecer.
    .moved = Marcas podem ser trocadas: vale a que você tiver no fim.
mark-clarity = Marca da Clareza
    .does = Não muda nada.
mark-vampire = Marca do Vampiro
    .does = Agora você é vampiro, seja qual for sua carta.
mark-fear = Marca do Medo
    .does = Quem está com ela depois do anoitecer dorme a noite toda. Não muda como você vence.
mark-bat = Marca do Morcego
    .does = Não muda como você vence.
mark-disease = Marca da Doença
    .does = Quem votar em você perde. Não muda como você vence.
mark-love = Marca do Amor
    .does = Se alguém do casal morrer, morrem os dois. Seu time não muda.
mark-traitor = Marca do Traidor
    .does = Se tiver colegas de time, você só vence se um deles morrer.
    .goal = Você trai seu time: só vence se um colega morrer. Sem colegas, vence como de costume.
mark-assassin = Marca do Assassino
    .does = Um assassino vence se você morrer. Seu time não muda.

## Facts, as in facts.ftl

you-met-vampires =
    { $count ->
        [0] 🧛 Você procurou vampiros e não viu nenhum entre os outros.
        [one] 🧛 Você viu que <b>{ $who }</b> é vampiro.
       *[other] 🧛 Você viu que <b>{ $who }</b> são vampiros.
    }
you-met-apprentices =
    { $count ->
        [0] 🔪 Ninguém acordou como Aprendiz de Assassino.
       *[other] 🔪 Você viu quem é Aprendiz de Assassino e quer sua morte: <b>{ $who }</b>.
    }
you-found-assassins =
    { $count ->
        [0] 🥷 Você não encontrou nenhum Assassino.
       *[other] 🥷 Você conheceu o Assassino: <b>{ $who }</b>.
    }
you-found-lovers =
    { $count ->
        [0] 💘 Ninguém mais tem a Marca do Amor.
       *[other] 💘 Você se apaixonou por <b>{ $who }</b>.
    }
you-bit = 🦷 Os vampiros morderam <b>{ $place }</b>, que leva a Marca do Vampiro.
you-saw-bite = 🦷 Você viu os vampiros morderem <b>{ $place }</b>.
you-saw-bite-own = 🦷 Os vampiros morderam você, mas sua própria Marca substitui a mordida.
you-marked = 🔖 Você deu a { $token } para <b>{ $who }</b>.
you-marked-own =
    { $count ->
        [0] 🔖 Você ficou com a { $token }.
       *[other] 🔖 Você deu a { $token } para si e para <b>{ $who }</b>.
    }
you-saw-mark = 🔖 Você viu que { $place } tinha a <b>{ $token }</b>.
you-saw-mark-own = 🔖 Você olhou sua Marca: era a <b>{ $token }</b>.
you-swapped-marks = 🔀 Você trocou as Marcas de <b>{ $place }</b> e <b>{ $other }</b>.
you-swapped-marks-own = 🔀 Você trocou de Marca com <b>{ $place }</b>.
did-met-vampires =
    { $count ->
        [0] não viu vampiros
        [one] viu um vampiro: { $who }
       *[other] viu vampiros: { $who }
    }
did-met-apprentices =
    { $count ->
        [0] não viu Aprendiz
       *[other] viu Aprendiz: { $who }
    }
did-found-assassins =
    { $count ->
        [0] não viu Assassino
       *[other] viu o Assassino: { $who }
    }
did-found-lovers =
    { $count ->
        [0] não achou seu par
       *[other] ama { $who }
    }
did-bit = mordeu { $place }
did-saw-bite = viu morderem { $place }
did-saw-bite-own = levou a mordida
did-marked = deu a { $token } a { $who }
did-marked-own =
    { $count ->
        [0] pegou a { $token }
       *[other] dividiu a { $token } com { $who }
    }
did-saw-mark = viu { $place }: { $token }
did-saw-mark-own = tinha a { $token }
did-swapped-marks = trocou Marcas { $place } ⇄ { $other }
did-swapped-marks-own = trocou de Marca com { $place }
all-bit = 🦷 Os vampiros morderam <b>{ $place }</b>.
clash-mark = ❗ { $who } discordam sobre a Marca de { $place }.
draft-mark = <b>{ $place }: qual Marca você vai dizer que viu?</b>
draft-mark-own = <b>Qual Marca você vai dizer que tinha?</b>
draft-bitten = <b>Quem você vai dizer que levou a mordida?</b>

## The reveal

verdict-vampires-caught =
    { $count ->
        [one] A vila pegou um vampiro: { $monsters }.
       *[other] A vila pegou vampiros: { $monsters }.
    }
    .title = A vila venceu!
verdict-vampires-survived =
    { $count ->
        [one] { $monsters } era o vampiro, e sobreviveu.
       *[other] { $monsters } eram os vampiros, e sobreviveram.
    }
    .title = Os vampiros venceram!
verdict-assassin = O alvo do Assassino morreu.
    .title = O Assassino venceu!
verdict-apprentice-assassin = Morreu quem a Aprendiz de Assassino perseguia.
    .title = A Aprendiz de Assassino venceu!
reveal-master = 🎩 Um vampiro votou em { $name } (Mestre), então nenhum voto no Mestre conta.
reveal-heartbroken = 💔 <b>{ $name }</b> amava { $by }, e morre também.
cause-caught-vampires = um vampiro morreu
cause-survived-vampires = nenhum vampiro morreu
cause-assassin-won = o alvo morreu
cause-assassin-lost = o alvo sobreviveu
cause-apprentice-assassin-won = o alvo morreu
cause-apprentice-assassin-lost = o alvo sobreviveu
cause-traitor-won = traição, e um colega de time morreu
cause-traitor-lost = traição, e nenhum colega de time morreu
cause-disease-lost = voto no Doente ou na Marca da Doença
