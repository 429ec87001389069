## Deck

deck = <b>Mazzo</b> ({ $count }): { $cards }
deck-fourth = Una carta { $card } in più parte come Centro 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } carte: giuste per { $players } giocatori.
deck-or-players = Così com'è, va bene per { $players } giocatori.
deck-adapted = <i>Il tuo mazzo, adattato al numero di giocatori.</i>
warning-no-monster = ⚠️ In questo mazzo non ci sono lupi.
warning-idle-insomniac = ⚠️ Nessuno sposta le carte dei giocatori, quindi l'Insonne non ha niente da scoprire.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>Per i tuoi allenamenti in questa chat.</i>
builder-for-now = <i>Finché non entra altra gente, uso solo queste:</i>
builder-how =
    Tocca per aggiungere o togliere una carta, oppure scrivi: <code>/deck 2 lupi, veggente, ladro, doppelganger, conciatore</code>
    O modificalo così: <code>/deck +conciatore -ladro</code>
builder-balance = <b>Chi vince</b> quando giocano { $players } robot
builder-rates = { $name }: { $rates }
builder-rate = { $team } ≈{ $percent }%
tab-open = • { $tab }
tab-base = Base
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Già pronti
preset-custom = Il tuo mazzo
preset-random = casuale
preset-starter = Primi passi
preset-mischief = Dispetti
preset-masquerade = Ballo in maschera
preset-dark-pack = Branco oscuro
preset-bad-dreams = Brutti sogni
preset-watchers = Vedette
preset-investigation = Indagine
preset-bedlam = Baraonda
preset-first-bite = Primo morso
preset-first-contact = Primo contatto
preset-epic-battle = Battaglia epica
deck-joining-words = e, ed, più, con, il, lo, la, l, i, gli, le, di, carta, carte
deck-number-words = un, uno, una; due, entrambi, entrambe, coppia, una coppia, un paio; tre; quattro; cinque; sei; sette; otto; nove; dieci; undici; dodici; tredici; quattordici; quindici
deck-all-words = tutti, tutto, tutte

## What is wrong with a deck

refusal-deck-short =
    { $gap ->
        [one] Aggiungi una carta: ne serve una a testa per { $players } giocatori, più tre per il centro.
       *[other] Aggiungi { $gap } carte: ne serve una a testa per { $players } giocatori, più tre per il centro.
    }
refusal-deck-long =
    { $gap ->
        [one] Togli una carta: ne serve una a testa per { $players } giocatori, più tre per il centro.
       *[other] Togli { $gap } carte: ne serve una a testa per { $players } giocatori, più tre per il centro.
    }
refusal-deck-too-many = { $role }: il massimo per un mazzo è { $most }. Togli le altre.
refusal-deck-pair = Le carte { $role } vanno in coppia. Usane due o nessuna.
refusal-deck-too-large = Un mazzo ha al massimo { $most } carte. Togline { $extra }.
refusal-deck-text-word = Non conosco un ruolo chiamato «{ $word }». Per l'elenco, invia <code>/roles tutti</code>
refusal-deck-text-count = Non capisco a quale ruolo si riferisce il numero { $count }. Scrivi così: 2 lupi, veggente, ladro.
refusal-deck-text-empty = Non ci ho trovato nessun ruolo. Scrivili così: 2 lupi, veggente, ladro.
refusal-deck-text-long = Sono più di { $most } caratteri. Scrivi così: 2 lupi, veggente, ladro.
