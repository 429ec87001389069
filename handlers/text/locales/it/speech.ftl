## What computer players say

speech = 💬 <b>{ $name }</b>: { $words }
speech-plan = 🗳 <b>{ $name }</b>: { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 Il tabellone
act-answer = 💬 <b>{ $name }</b> risponde a { $target }.
act-answer-all = 💬 <b>{ $name }</b> risponde.
say-claim =
    .blunt = Ero { $card }.
    .wary = Ho iniziato come { $card }.
    .warm = Buongiorno! Io ero { $card }.
    .blunt-too = In breve: ero { $card }.
    .wary-too = Per la cronaca, ho ricevuto { $card }.
    .warm-too = Tocca a me! Ero { $card }.
say-counter =
    .blunt = Bel tentativo, { $who }. Io ero { $card }.
    .wary = Qualcosa non torna, { $who }. Io ero { $card }.
    .warm = Un momento, { $who }, non può essere! Io ero { $card }.
say-own-up =
    .blunt = Va bene, ho mentito. In realtà ero { $card }.
    .wary = Devo correggermi: in realtà ero { $card }.
    .warm = Ok, confesso! In realtà ero { $card }.
say-again =
    .blunt = L'ho già detto: ero { $card }.
    .wary = Come dicevo, ero { $card }.
    .warm = Lo ripeto volentieri: ero { $card }.
say-board =
    .blunt = Abbiamo già parlato. È tutto sul tabellone.
    .wary = Le nostre storie sono sul tabellone.
    .warm = È tutto sul tabellone, dai un'occhiata!
say-press =
    .blunt = Che silenzio, { $who }. Fuori la carta.
    .wary = Non abbiamo ancora sentito { $who }. Qual era la carta iniziale?
    .warm = Ora tocca a { $who }! Che carta è uscita?
say-details =
    .blunt = E cos'hai fatto, { $target }? Dettagli.
    .wary = Puoi raccontarci la tua notte, { $target }?
    .warm = Dai, { $target }, cos'hai fatto stanotte?
say-sure =
    .blunt = { $target } è un lupo.
    .wary = Ho quasi la certezza che { $target } sia un lupo.
    .warm = Mi spiace, { $target }, ma sei un lupo!
    .blunt-too = È { $target }, senza dubbio.
    .wary-too = Tutto porta a { $target }.
    .warm-too = Ci sono: { $target } è un lupo!
say-likely =
    .blunt = Io punto su { $target }.
    .wary = Tutto sommato, sospetto di { $target }.
    .warm = Mi duole dirlo, ma credo sia { $target }.
    .blunt-too = Non mi fido di { $target }.
    .wary-too = Per me il lupo più probabile è { $target }.
    .warm-too = Mmm, sto guardando te, { $target }.
say-maybe =
    .blunt = Tengo d'occhio { $target }.
    .wary = Non ci giurerei, ma forse { $target }.
    .warm = È solo una sensazione, ma se fosse { $target }?
    .blunt-too = Se devo scegliere, { $target }.
    .wary-too = È solo un'ipotesi, ma { $target } mi preoccupa.
    .warm-too = Continuo a pensare a { $target }.
say-turned =
    .blunt = Come non detto. È { $target }.
    .wary = Ho cambiato idea: ora sospetto di { $target }.
    .warm = Ah, questo cambia tutto! Ora credo sia { $target }.
say-agree =
    .blunt = D'accordo: { $target }.
    .wary = Anch'io sospetto di { $target }.
    .warm = Sì, pensavo anch'io a { $target }!
say-doubt =
    .blunt = Non fatevi fregare da { $target }.
    .wary = Non mi fiderei di { $target } così in fretta.
    .warm = Vorrei fidarmi di { $target }, ma non ci riesco.
say-trust =
    .blunt = Credo a { $target }.
    .wary = { $target } probabilmente è dalla nostra parte.
    .warm = Io mi fido di { $target }!
say-disagree =
    .blunt = No, non è { $target }.
    .wary = Dubito che sia { $target }.
    .warm = Oh, non credo sia { $target }.
say-cleared =
    .blunt = Dimenticate quello che ho detto su { $target }.
    .wary = Ritiro quello che ho detto su { $target }.
    .warm = Scusa, { $target }, mi sbagliavo su di te!
say-defend =
    .blunt = Io? No. Ero { $card }.
    .wary = Capisco il dubbio, ma ero davvero { $card }.
    .warm = Ehi, non io! Ero { $card }, giuro.
say-insist =
    .blunt = Ditelo quanto volete. Non sono un lupo.
    .wary = La mia risposta non cambia: non sono un lupo.
    .warm = Continuo a non essere io, giuro!
say-cornered =
    .blunt = Sulla mia carta ho detto la verità. Dimostrate che è cambiata.
    .wary = Vi ho detto cosa ho ricevuto. Dobbiamo credere a tutti gli altri?
    .warm = Io so solo com'è andata la mia notte! Magari qualcuno si inventa le cose.
say-unsure =
    .blunt = Boh.
    .wary = Preferisco non tirare a indovinare.
    .warm = Sinceramente, brancolo nel buio!
say-peace =
    .blunt = Per me tra noi non ci sono lupi.
    .wary = Mi pare che nessuno di noi sia un lupo.
    .warm = Buone notizie: secondo me nessuno di noi è un lupo!
say-open =
    .blunt = Può essere { $target }, può essere qualcun altro.
    .wary = Su { $target } non so ancora dire.
    .warm = Su { $target } non riesco a decidermi.
say-odd =
    .blunt = I conti non tornano, { $target }.
    .wary = C'è un problema, { $target }.
    .warm = Aspetta, { $target }, non ci capisco più niente.
say-changed =
    .blunt = Prima non hai detto così, { $target }.
    .wary = Noto che la tua storia è cambiata, { $target }.
    .warm = Uh, una storia nuova, { $target }?
say-noted =
    .blunt = Può dirlo chiunque, { $target }.
    .wary = Prendo nota, { $target }. Può darsi.
    .warm = Grazie, { $target }! Spero sia vero.
say-thanks =
    .blunt = Ben detto, { $target }.
    .wary = Lo apprezzo, { $target }.
    .warm = Oh, grazie, { $target }!
say-mute = { $target } non ha aperto bocca. Forse quell'artefatto lo vieta.
say-yes =
    .blunt = Ci sto.
    .wary = Mi sembra sensato.
    .warm = Buona idea!
say-no =
    .blunt = No.
    .wary = Io farei diversamente.
    .warm = Ho un'altra idea!
say-mine =
    .blunt = Io voto { $target }.
    .wary = Da parte mia, voterò { $target }.
    .warm = Il mio voto va a { $target }, mi spiace!
say-object =
    .blunt = Ve ne pentirete. Io voto { $target }.
    .wary = Sarebbe un errore. Io voterò { $target }.
    .warm = No, vi prego, non me! Io voto { $target }.

## A plan: for everyone on one player, for one player with votes to spare, for a tie, and for no death

say-plan-all =
    .blunt = Basta chiacchiere. Votate tutti { $who }.
    .wary = Propongo di votare tutti { $who }.
    .warm = Restiamo uniti e votiamo tutti { $who }!
say-plan-one =
    .blunt = Basta chiacchiere. Fuori { $who }.
    .wary = Propongo di eliminare { $who }.
    .warm = Dai, eliminiamo { $who }!
say-plan-tie =
    .blunt = Pareggio tra { $who }. Chi pareggia muore.
    .wary = Un pareggio tra { $who } è la cosa più sicura, perché chi pareggia muore.
    .warm = Facciamo pareggiare { $who }, così non scappa nessuno!
say-plan-peace =
    .blunt = Oggi non muore nessuno. Ognuno vota il nome dopo il suo.
    .wary = Propongo che non muoia nessuno: ognuno vota il nome dopo il suo.
    .warm = Salviamoci tutti! Ognuno voti il nome dopo il suo.
plan-you = <b>{ $name }, vota { $target }.</b>
plan-votes = { $who } → { $target }

## The ground for an accusation, or for trust

ground-my-card = È lì che è finita la mia carta da lupo.
ground-handed = Seguite gli scambi: quella carta viene da { $who }.
ground-handed-me = Seguite gli scambi: quella era la mia carta.
ground-admitted = Basta sentire come finisce quella storia.
ground-seen = L'ho visto con i miei occhi.
ground-same = Non possiamo essere { $card } in due.
ground-crowd = C'è una carta { $role } di troppo.
ground-impossible = Quella storia è impossibile con questo mazzo.
ground-gone = Ma credo che le cose siano cambiate, e ora sto con il villaggio.
ground-clash = Le nostre storie non possono essere vere entrambe.
ground-reported = L'ho sentito da { $who }, e ci credo.
ground-dispute = Quella storia non torna con ciò che abbiamo sentito da { $who }.
ground-silent = Finora, nessuna storia.
ground-changed = Quella storia è cambiata strada facendo.
ground-unbacked = Quella carta non l'ha vista nessuno.
ground-confirmed = Quella storia torna con ciò che ho visto.
ground-backed = Quella storia è confermata da { $who }.
ground-backs-me = Chiedete conferma a { $who }.
ground-fits = Quella storia non ne contraddice nessun'altra.

## A night in the first person

i-saw = Ho guardato { $place }: { $card }.
i-saw-own = Ho guardato la mia carta: { $card }.
i-copied = Ho copiato { $place }: { $card }.
i-revealed = L'ho lasciata scoperta.
i-became = Da lì in poi ero { $card }.
i-swapped = Ho scambiato { $place } e { $other }.
i-swapped-own = Ho scambiato la mia carta con { $place }.
i-shifted-next = Ho spostato le carte degli altri al posto successivo.
i-shifted-previous = Ho spostato le carte degli altri al posto precedente.
i-shielded = Ho dato lo scudo a { $place }.
i-placed = Ho dato un artefatto a { $place }.
i-placed-own = Ho tenuto un artefatto per me.
i-tapped = Ho dato un colpetto a { $place }.
i-met-wolves =
    { $count ->
        [0] Tra voi non ho visto lupi.
        [one] Ho visto che { $who } era un lupo.
       *[other] Ho visto che { $who } erano lupi.
    }
i-met-masons =
    { $count ->
        [0] Nessun altro Massone si è svegliato.
       *[other] Al risveglio ho visto { $who }.
    }
i-met-tanners =
    { $count ->
        [0] Non ho visto nessun Conciatore.
       *[other] Ho visto il Conciatore: { $who }.
    }
i-met-seers =
    { $count ->
        [0] Non ho visto nessun Veggente.
       *[other] Ho visto chi si è svegliato come Veggente: { $who }.
    }
i-met-restless =
    { $count ->
        [0] Non ho sentito agire nessuno.
       *[other] Ho sentito agire { $who }.
    }
