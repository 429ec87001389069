## Why a computer player voted as it did

reason-suspect = Per me { $target } era un lupo con probabilità { $percent }%.
reason-caught = { $target } ha dichiarato la carta che avevo ricevuto io, quindi mentiva.
reason-moved = Ho seguito gli scambi, e sospettavo che una carta da lupo fosse finita a { $target }.
reason-hunch = Avevo pochi indizi, e l'istinto mi diceva { $target }.
reason-plan = { $target } non era in cima ai miei sospetti, ma un villaggio che divide i voti perde.
reason-tie = { $target } non era in cima ai miei sospetti. Volevo un pareggio tra i sospettati, perché così muoiono tutti.
reason-spare = Non volevo che { $target } morisse. Ho messo il voto dove non cambiava i conti.
reason-odds = Votare { $target } mi sembrava la mossa migliore, visti i voti che mi aspettavo dagli altri.
reason-peace = Volevo che non morisse nessuno, sperando che tra noi non ci fosse un lupo.
reason-swapped-out = Credevo di essere ormai del villaggio, così ho cambiato fazione e ho puntato su { $target }.
reason-swapped-in = Credevo di essere ormai un lupo, così ho dato addosso a { $target }.
reason-wolves-hide = Credevo di essere un lupo, e { $target } era un buon capro espiatorio.
reason-wolves-help = Credevo di stare con i lupi, e { $target } era un buon capro espiatorio.
reason-tanner-alone = Credevo di stare dalla parte del Conciatore, quindi ho votato solo per fare scena.
reason-guard = Credevo di avere la carta della Guardia del Corpo, così ho votato { $target } per offrire protezione.
