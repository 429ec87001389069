## What computer players say

speech = 💬 <b>{ $name }</b>: { $words }
speech-plan = 🗳 <b>{ $name }</b>: { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 O quadro
act-answer = 💬 <b>{ $name }</b> responde a { $target }.
act-answer-all = 💬 <b>{ $name }</b> responde.
say-claim =
    .blunt = Eu era { $card }.
    .wary = Comecei como { $card }.
    .warm = Bom dia! Eu era { $card }.
    .blunt-too = É o seguinte: eu era { $card }.
    .wary-too = Só para constar, recebi { $card }.
    .warm-too = Minha vez! Eu era { $card }.
say-counter =
    .blunt = Boa tentativa, { $who }. Eu era { $card }.
    .wary = Tem algo errado, { $who }. Eu era { $card }.
    .warm = Peraí, { $who }, não pode ser! Eu era { $card }.
say-own-up =
    .blunt = Tá, eu menti. Na verdade eu era { $card }.
    .wary = Preciso me corrigir: na verdade eu era { $card }.
    .warm = Tá bom, eu confesso! Na verdade eu era { $card }.
say-again =
    .blunt = Já falei: eu era { $card }.
    .wary = Como eu disse, eu era { $card }.
    .warm = Repito com prazer: eu era { $card }.
say-board =
    .blunt = A gente já falou. Está tudo no quadro.
    .wary = Nossas histórias estão no quadro.
    .warm = Está tudo no quadro, dá uma olhada!
say-press =
    .blunt = Que silêncio, { $who }. Qual era a carta?
    .wary = Ainda falta ouvir { $who }. Qual era a carta inicial?
    .warm = Agora é a vez de { $who }! Qual era a carta?
say-details =
    .blunt = E o que você fez, { $target }? Detalhes.
    .wary = Pode contar como foi sua noite, { $target }?
    .warm = Conta mais, { $target }, o que você fez à noite?
say-sure =
    .blunt = { $target } é lobo.
    .wary = Tenho quase certeza de que { $target } é lobo.
    .warm = Foi mal, { $target }, mas você é lobo!
    .blunt-too = É { $target }, sem dúvida.
    .wary-too = Tudo aponta para { $target }.
    .warm-too = Já sei: { $target } é lobo!
say-likely =
    .blunt = Aposto em { $target }.
    .wary = Pesando tudo, suspeito de { $target }.
    .warm = Dói dizer, mas acho que é { $target }.
    .blunt-too = Não confio em { $target }.
    .wary-too = Para mim, o lobo mais provável é { $target }.
    .warm-too = Hum, estou de olho em você, { $target }.
say-maybe =
    .blunt = Estou de olho em { $target }.
    .wary = Estou longe de ter certeza, mas talvez { $target }.
    .warm = É só intuição, mas será que é { $target }?
    .blunt-too = Se é para escolher, { $target }.
    .wary-too = É só um palpite, mas { $target } me preocupa.
    .warm-too = { $target } me deixa com a pulga atrás da orelha.
say-turned =
    .blunt = Esquece. É { $target }.
    .wary = Mudei de ideia: agora suspeito de { $target }.
    .warm = Opa, isso muda tudo! Agora acho que é { $target }.
say-agree =
    .blunt = Concordo: { $target }.
    .wary = Também suspeito de { $target }.
    .warm = Isso, eu também estava pensando em { $target }!
say-doubt =
    .blunt = Não caiam na conversa de { $target }.
    .wary = Eu não confiaria em { $target } tão depressa.
    .warm = Queria confiar em { $target }, mas não consigo.
say-trust =
    .blunt = Acredito em { $target }.
    .wary = { $target } deve estar do nosso lado.
    .warm = Eu confio em { $target }!
say-disagree =
    .blunt = Não, não é { $target }.
    .wary = Duvido que seja { $target }.
    .warm = Ah, acho que não é { $target }.
say-cleared =
    .blunt = Esqueçam o que eu disse sobre { $target }.
    .wary = Retiro o que disse sobre { $target }.
    .warm = Desculpa, { $target }, te julguei mal!
say-defend =
    .blunt = Eu? Não. Eu era { $card }.
    .wary = Entendo a dúvida, mas eu era mesmo { $card }.
    .warm = Ei, eu não! Eu era { $card }, juro.
say-insist =
    .blunt = Pode repetir à vontade. Não sou lobo.
    .wary = Minha resposta é a mesma: não sou lobo.
    .warm = Continua não sendo eu, juro!
say-cornered =
    .blunt = Falei a verdade sobre minha carta. Provem que ela mudou.
    .wary = Já contei o que recebi. Temos que acreditar em todos os outros?
    .warm = Só sei da minha noite! Alguém pode estar inventando coisas.
say-unsure =
    .blunt = Sei lá.
    .wary = Prefiro não chutar.
    .warm = Sinceramente, não faço ideia!
say-peace =
    .blunt = Para mim, não tem lobo aqui.
    .wary = Ao que parece, ninguém aqui é lobo.
    .warm = Boa notícia: acho que ninguém aqui é lobo!
say-open =
    .blunt = Pode ser { $target }, pode ser outra pessoa.
    .wary = Ainda não sei o que pensar de { $target }.
    .warm = Ainda estou na dúvida sobre { $target }.
say-odd =
    .blunt = Isso não fecha, { $target }.
    .wary = Tem um porém, { $target }.
    .warm = Peraí, { $target }, agora me perdi.
say-changed =
    .blunt = Não foi isso que você disse antes, { $target }.
    .wary = Notei que sua história mudou, { $target }.
    .warm = Opa, história nova, { $target }?
say-noted =
    .blunt = Isso qualquer um diz, { $target }.
    .wary = Anotado, { $target }. Pode ser verdade.
    .warm = Valeu, { $target }! Tomara que seja verdade.
say-thanks =
    .blunt = Boa, { $target }.
    .wary = Agradeço, { $target }.
    .warm = Ah, valeu, { $target }!
say-mute = { $target } não disse uma palavra. Talvez aquele artefato proíba.
say-yes =
    .blunt = Fechado.
    .wary = Parece sensato.
    .warm = Boa ideia!
say-no =
    .blunt = Não.
    .wary = Eu faria diferente.
    .warm = Tenho outra ideia!
say-mine =
    .blunt = Vou votar em { $target }.
    .wary = Da minha parte, voto em { $target }.
    .warm = Meu voto vai para { $target }, foi mal!
say-object =
    .blunt = Vão se arrepender. Vou votar em { $target }.
    .wary = Seria um erro. Vou votar em { $target }.
    .warm = Não, por favor, eu não! Vou votar em { $target }.

## A plan: for everyone on one player, for one player with votes to spare, for a tie, and for no death

say-plan-all =
    .blunt = Chega de papo. Todo mundo vota em { $who }.
    .wary = Sugiro votarmos todos em { $who }.
    .warm = Vamos nos unir e votar todos em { $who }!
say-plan-one =
    .blunt = Chega de papo. { $who } tem que sair.
    .wary = Sugiro eliminarmos { $who }.
    .warm = Bora eliminar { $who }!
say-plan-tie =
    .blunt = Vamos empatar { $who }. Quem empata morre.
    .wary = Um empate entre { $who } é o mais seguro, já que todos os empatados morrem.
    .warm = Bora empatar { $who }, assim ninguém escapa!
say-plan-peace =
    .blunt = Hoje ninguém morre. Cada um vota no próximo da lista.
    .wary = Sugiro que ninguém morra: cada um vota no próximo da lista.
    .warm = Vamos todos viver! Cada um vota no próximo da lista.
plan-you = <b>{ $name }, vote em { $target }.</b>
plan-votes = { $who } → { $target }

## The ground for an accusation, or for trust

ground-my-card = Foi aí que minha carta de lobo foi parar.
ground-handed = Sigam as trocas: essa carta veio de { $who }.
ground-handed-me = Sigam as trocas: essa carta era a minha.
ground-admitted = É só ouvir como essa história termina.
ground-seen = Vi com meus próprios olhos.
ground-same = Não dá para nós dois sermos { $card }.
ground-crowd = Tem { $role } sobrando.
ground-impossible = Essa história é impossível com este baralho.
ground-gone = Mas acho que isso mudou, e agora estou com a vila.
ground-clash = Nossas histórias se contradizem.
ground-reported = Ouvi isso de { $who }, e acredito.
ground-dispute = Essa história não bate com o que ouvimos de { $who }.
ground-silent = Até agora, história nenhuma.
ground-changed = Essa história mudou no meio do caminho.
ground-unbacked = Ninguém viu essa carta.
ground-confirmed = Essa história bate com o que eu vi.
ground-backed = Essa história tem o apoio de { $who }.
ground-backs-me = Podem confirmar com { $who }.
ground-fits = Essa história não contradiz nenhuma outra.

## A night in the first person

i-saw = Olhei { $place }: { $card }.
i-saw-own = Olhei minha carta: { $card }.
i-copied = Copiei { $place }: { $card }.
i-revealed = Deixei a carta à mostra.
i-became = Com isso, virei { $card }.
i-swapped = Troquei { $place } com { $other }.
i-swapped-own = Troquei de carta com { $place }.
i-shifted-next = Movi as cartas dos outros para o lugar seguinte.
i-shifted-previous = Movi as cartas dos outros para o lugar anterior.
i-shielded = Pus o escudo em { $place }.
i-placed = Dei um artefato para { $place }.
i-placed-own = Fiquei com um artefato.
i-tapped = Cutuquei { $place }.
i-met-wolves =
    { $count ->
        [0] Não vi nenhum lobo entre vocês.
        [one] Vi que { $who } era lobo.
       *[other] Vi que { $who } eram lobos.
    }
i-met-masons =
    { $count ->
        [0] Nenhum outro Maçom acordou.
       *[other] Acordei com { $who }.
    }
i-met-tanners =
    { $count ->
        [0] Não vi nenhum Curtidor.
       *[other] Vi o Curtidor: { $who }.
    }
i-met-seers =
    { $count ->
        [0] Não vi nenhuma Vidente.
       *[other] Vi quem acordou como Vidente: { $who }.
    }
i-met-restless =
    { $count ->
        [0] Não senti ninguém agir.
       *[other] Senti { $who } em ação.
    }
