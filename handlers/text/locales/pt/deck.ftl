## Deck

deck = <b>Baralho</b> ({ $count }): { $cards }
deck-fourth = Uma carta extra de { $card } começa no Centro 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } cartas: certinho para { $players } jogadores.
deck-or-players = Do jeito que está, serve para { $players } jogadores.
deck-adapted = <i>Seu baralho, ajustado ao número de jogadores.</i>
warning-no-monster = ⚠️ Não há lobo neste baralho.
warning-idle-insomniac = ⚠️ Ninguém move as cartas dos jogadores, então a Insone não tem o que descobrir.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>Para os seus treinos neste chat.</i>
builder-for-now = <i>Enquanto não entrar mais gente, uso só estas:</i>
builder-how =
    Toque para pôr ou tirar uma carta, ou digite: <code>/deck 2 lobos, vidente, ladrão, doppelganger, curtidor</code>
    Ou mude só uma parte: <code>/deck +curtidor -ladrão</code>
builder-balance = <b>Quem vence</b> quando { $players } robôs jogam
builder-rates = { $name }: { $rates }
builder-rate = { $team } ≈{ $percent }%
tab-open = • { $tab }
tab-base = Base
tab-daybreak = Daybreak
tab-bonus = Bônus
tab-presets = Prontos
preset-custom = Seu próprio baralho
preset-random = aleatório
preset-starter = Iniciante
preset-mischief = Travessura
preset-masquerade = Baile de máscaras
preset-dark-pack = Alcateia sombria
preset-bad-dreams = Pesadelos
preset-watchers = Vigias
preset-investigation = Investigação
preset-bedlam = Pandemônio
preset-first-bite = Primeira mordida
preset-first-contact = Primeiro contato
preset-epic-battle = Batalha épica
deck-joining-words = e, mais, com, o, a, os, as, de, carta, cartas
deck-number-words = um, uma; dois, duas, ambos, ambas, par, um par; três; quatro; cinco; seis; sete; oito; nove; dez; onze; doze; treze; catorze, quatorze; quinze
deck-all-words = tudo, todos, todas

## What is wrong with a deck

refusal-deck-short =
    { $gap ->
        [one] Ponha mais uma carta: é uma para cada um dos { $players } jogadores, e três para o centro.
       *[other] Ponha mais { $gap } cartas: é uma para cada um dos { $players } jogadores, e três para o centro.
    }
refusal-deck-long =
    { $gap ->
        [one] Tire uma carta: é uma para cada um dos { $players } jogadores, e três para o centro.
       *[other] Tire { $gap } cartas: é uma para cada um dos { $players } jogadores, e três para o centro.
    }
refusal-deck-too-many = { $role }: o máximo por baralho é { $most }. Tire o resto.
refusal-deck-pair = As cartas de { $role } vêm em par. Use duas ou nenhuma.
refusal-deck-too-large = Um baralho tem no máximo { $most } cartas. Tire { $extra }.
refusal-deck-text-word = Não conheço nenhum papel chamado “{ $word }”. Para ver a lista, mande <code>/roles tudo</code>
refusal-deck-text-count = Não sei a qual papel o { $count } se refere. Escreva assim: 2 lobos, vidente, ladrão.
refusal-deck-text-empty = Não achei nenhum papel aí. Escreva assim: 2 lobos, vidente, ladrão.
refusal-deck-text-long = Isso passa de { $most } caracteres. Escreva assim: 2 lobos, vidente, ladrão.
