## Why a computer player voted as it did

reason-suspect = Eu dava { $percent }% de chance de { $target } ser lobo.
reason-caught = { $target } declarou a carta que eu recebi, então era mentira.
reason-moved = Segui as trocas e desconfiei que { $target } tinha acabado com uma carta de lobo.
reason-hunch = Eu tinha poucas pistas, e meu palpite foi { $target }.
reason-plan = { $target } não era minha maior suspeita, mas vila que divide os votos perde.
reason-tie = { $target } não era minha maior suspeita. Eu queria um empate entre os suspeitos, porque aí todos eles morrem.
reason-spare = Eu não queria que { $target } morresse. Pus meu voto onde não atrapalhava a contagem.
reason-odds = Votar em { $target } parecia a melhor aposta, pelo que eu esperava dos outros votos.
reason-peace = Eu queria que ninguém morresse, torcendo para não haver lobo entre nós.
reason-swapped-out = Achei que agora eu era da vila, então mudei de lado e fui atrás de { $target }.
reason-swapped-in = Achei que eu tinha virado lobo, então me voltei contra { $target }.
reason-wolves-hide = Achei que eu era lobo, e { $target } dava um bom bode expiatório.
reason-wolves-help = Achei que eu estava com os lobos, e { $target } dava um bom bode expiatório.
reason-tanner-alone = Achei que eu estava do lado do Curtidor, então votei só para disfarçar.
reason-guard = Achei que eu estava com a carta de Guarda-costas, então votei em { $target } para dar proteção.
