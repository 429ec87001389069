## What computer players say in games with the Vampire and Alien boxes

say-silenced = { $target } não pode falar hoje: é a anomalia.
say-plan-circle = Vamos votar cada um no próximo da lista. Sem batalha épica ninguém morre, e com ela morrem todos, até os monstros.
ground-epic = Na batalha épica, o segundo mais votado também morre.
ground-traded = Sigam as Marcas: essa veio de { $who }.
ground-traded-me = Sigam as Marcas: essa era a minha.
i-other = E mais: { $doing }.
i-saw-mark = Olhei a Marca de { $place }: { $token }.
i-saw-mark-own = Eu estava com a { $token }.
i-marked = Dei a { $token } para { $who }.
i-marked-own =
    { $count ->
        [0] Fiquei com a { $token }.
       *[other] Dei a { $token } para mim e para { $who }.
    }
i-swapped-marks = Troquei as Marcas de { $place } e { $other }.
i-swapped-marks-own = Troquei de Marca com { $place }.
i-bit = Mordemos { $place }.
i-saw-bite = Vi morderem { $place }.
i-saw-bite-own = Me morderam.
i-recruited = Recrutamos { $place }.
i-tipped-yes = Um alien acordou ao meu lado.
i-tipped-no = Nenhum alien acordou ao meu lado.
i-met-vampires =
    { $count ->
        [0] Não vi nenhum vampiro entre vocês.
       *[other] Vi quem acordou como vampiro: { $who }.
    }
i-met-aliens =
    { $count ->
        [0] Não vi nenhum alien entre vocês.
       *[other] Vi quem acordou como alien: { $who }.
    }
i-found-lovers =
    { $count ->
        [0] Não encontrei meu par.
       *[other] Me apaixonei por { $who }.
    }
reason-own-goal = Achei que eu tinha um objetivo só meu, e votar em { $target } era o melhor caminho.
reason-vampires-hide = Achei que eu era vampiro, e { $target } dava um bom bode expiatório.
reason-vampires-help = Achei que eu estava com os vampiros, e { $target } dava um bom bode expiatório.
reason-aliens-hide = Achei que eu era alien, e votar em { $target } era o melhor para mim.
reason-synthetic-alien-alone = Achei que eu só venceria morrendo, então votei só para disfarçar.
reason-assassin-alone = Achei que eu era o Assassino, e votar em { $target } dava a maior chance de meu alvo morrer.
reason-apprentice-assassin-alone = Achei que eu era Aprendiz de Assassino, e votar em { $target } dava a maior chance da morte de que eu precisava.
reason-blob-alone = Achei que eu era a Bolha, e votar em { $target } dava a maior chance de mantê-la inteira.
reason-mortician-alone = Achei que eu era o Coveiro, e votar em { $target } dava a maior chance de um vizinho morrer.
say-sure--vampires =
    .blunt = { $target } é vampiro.
    .wary = Tenho quase certeza de que { $target } é vampiro.
    .warm = Foi mal, { $target }, mas você é vampiro!
    .warm-too = Já sei: { $target } é vampiro!
say-likely--vampires =
    .wary-too = Para mim, o vampiro mais provável é { $target }.
say-insist--vampires =
    .blunt = Pode repetir à vontade. Não sou vampiro.
    .wary = Minha resposta é a mesma: não sou vampiro.
say-peace--vampires =
    .blunt = Para mim, não tem vampiro aqui.
    .wary = Ao que parece, ninguém aqui é vampiro.
    .warm = Boa notícia: acho que ninguém aqui é vampiro!
ground-my-card--vampires = Foi aí que minha carta de vampiro foi parar.
reason-suspect--vampires = Eu dava { $percent }% de chance de { $target } ser vampiro.
reason-moved--vampires = Segui as trocas e desconfiei que { $target } tinha acabado com uma carta de vampiro.
reason-peace--vampires = Eu queria que ninguém morresse, torcendo para não haver vampiro entre nós.
reason-swapped-in--vampires = Achei que eu tinha virado vampiro, então me voltei contra { $target }.
say-sure--aliens =
    .blunt = { $target } é alien.
    .wary = Tenho quase certeza de que { $target } é alien.
    .warm = Foi mal, { $target }, mas você é alien!
    .warm-too = Já sei: { $target } é alien!
say-likely--aliens =
    .wary-too = Para mim, o alien mais provável é { $target }.
say-insist--aliens =
    .blunt = Pode repetir à vontade. Não sou alien.
    .wary = Minha resposta é a mesma: não sou alien.
say-peace--aliens =
    .blunt = Para mim, não tem alien aqui.
    .wary = Ao que parece, ninguém aqui é alien.
    .warm = Boa notícia: acho que ninguém aqui é alien!
ground-my-card--aliens = Foi aí que minha carta de alien foi parar.
reason-suspect--aliens = Eu dava { $percent }% de chance de { $target } ser alien.
reason-moved--aliens = Segui as trocas e desconfiei que { $target } tinha acabado com uma carta de alien.
reason-peace--aliens = Eu queria que ninguém morresse, torcendo para não haver alien entre nós.
reason-swapped-in--aliens = Achei que eu tinha virado alien, então me voltei contra { $target }.
say-sure--monsters =
    .blunt = { $target } é monstro.
    .wary = Tenho quase certeza de que { $target } é monstro.
    .warm = Foi mal, { $target }, mas você é monstro!
    .warm-too = Já sei: { $target } é monstro!
say-likely--monsters =
    .wary-too = Para mim, o monstro mais provável é { $target }.
say-insist--monsters =
    .blunt = Pode repetir à vontade. Não sou monstro.
    .wary = Minha resposta é a mesma: não sou monstro.
say-peace--monsters =
    .blunt = Para mim, não tem monstro aqui.
    .wary = Ao que parece, ninguém aqui é monstro.
    .warm = Boa notícia: acho que ninguém aqui é monstro!
ground-my-card--monsters = Foi aí que minha carta de monstro foi parar.
reason-suspect--monsters = Eu dava { $percent }% de chance de { $target } ser monstro.
reason-moved--monsters = Segui as trocas e desconfiei que { $target } tinha acabado com uma carta de monstro.
reason-peace--monsters = Eu queria que ninguém morresse, torcendo para não haver monstro entre nós.
reason-swapped-in--monsters = Achei que eu tinha virado monstro, então me voltei contra { $target }.
