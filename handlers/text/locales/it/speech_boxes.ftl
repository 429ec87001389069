## What computer players say in games with the Vampire and Alien boxes

say-silenced = Oggi { $target } non può parlare: è l'anomalia.
say-plan-circle = Votiamo ognuno il nome dopo il nostro. Senza battaglia epica non muore nessuno; se c'è, muoiono tutti, mostri compresi.
ground-epic = In una battaglia epica muore anche il secondo più votato.
ground-traded = Seguite i Marchi: quello viene da { $who }.
ground-traded-me = Seguite i Marchi: quello era il mio.
i-other = E poi: { $doing }.
i-saw-mark = Ho guardato il Marchio di { $place }: { $token }.
i-saw-mark-own = Avevo il { $token }.
i-marked = Ho dato il { $token } a { $who }.
i-marked-own =
    { $count ->
        [0] Ho preso il { $token }.
       *[other] Ho dato il { $token } a me e a { $who }.
    }
i-swapped-marks = Ho scambiato i Marchi di { $place } e { $other }.
i-swapped-marks-own = Ho scambiato il Marchio con { $place }.
i-bit = Abbiamo morso { $place }.
i-saw-bite = Ho visto mordere { $place }.
i-saw-bite-own = Hanno morso me.
i-recruited = Abbiamo reclutato { $place }.
i-tipped-yes = Un alieno si è svegliato accanto a me.
i-tipped-no = Nessun alieno si è svegliato accanto a me.
i-met-vampires =
    { $count ->
        [0] Tra voi non ho visto vampiri.
       *[other] Ho visto chi si è svegliato come vampiro: { $who }.
    }
i-met-aliens =
    { $count ->
        [0] Tra voi non ho visto alieni.
       *[other] Ho visto chi si è svegliato come alieno: { $who }.
    }
i-found-lovers =
    { $count ->
        [0] Non ho trovato l'anima gemella.
       *[other] Amo { $who }.
    }
reason-own-goal = Credevo di avere un obiettivo tutto mio, e votare { $target } era la via migliore.
reason-vampires-hide = Credevo di essere un vampiro, e { $target } era un buon capro espiatorio.
reason-vampires-help = Credevo di stare con i vampiri, e { $target } era un buon capro espiatorio.
reason-aliens-hide = Credevo di essere un alieno, e votare { $target } era la cosa migliore per me.
reason-synthetic-alien-alone = Credevo di poter vincere solo morendo, quindi ho votato solo per fare scena.
reason-assassin-alone = Credevo di essere l'Assassino, e votare { $target } dava più probabilità che il mio bersaglio morisse.
reason-apprentice-assassin-alone = Credevo di essere l'Apprendista Assassina, e votare { $target } dava più probabilità alla morte che mi serviva.
reason-blob-alone = Credevo di essere il Blob, e votare { $target } dava più probabilità di tenerlo intero.
reason-mortician-alone = Credevo di essere il Becchino, e votare { $target } dava più probabilità che morisse un vicino.
say-sure--vampires =
    .blunt = { $target } è un vampiro.
    .wary = Ho quasi la certezza che { $target } sia un vampiro.
    .warm = Mi spiace, { $target }, ma sei un vampiro!
    .warm-too = Ci sono: { $target } è un vampiro!
say-likely--vampires =
    .wary-too = Per me il vampiro più probabile è { $target }.
say-insist--vampires =
    .blunt = Ditelo quanto volete. Non sono un vampiro.
    .wary = La mia risposta non cambia: non sono un vampiro.
say-peace--vampires =
    .blunt = Per me tra noi non ci sono vampiri.
    .wary = Mi pare che nessuno di noi sia un vampiro.
    .warm = Buone notizie: secondo me nessuno di noi è un vampiro!
ground-my-card--vampires = È lì che è finita la mia carta da vampiro.
reason-suspect--vampires = Per me { $target } era un vampiro con probabilità { $percent }%.
reason-moved--vampires = Ho seguito gli scambi, e sospettavo che una carta da vampiro fosse finita a { $target }.
reason-peace--vampires = Volevo che non morisse nessuno, sperando che tra noi non ci fosse un vampiro.
reason-swapped-in--vampires = Credevo di essere ormai un vampiro, così ho dato addosso a { $target }.
say-sure--aliens =
    .blunt = { $target } è un alieno.
    .wary = Ho quasi la certezza che { $target } sia un alieno.
    .warm = Mi spiace, { $target }, ma sei un alieno!
    .warm-too = Ci sono: { $target } è un alieno!
say-likely--aliens =
    .wary-too = Per me l'alieno più probabile è { $target }.
say-insist--aliens =
    .blunt = Ditelo quanto volete. Non sono un alieno.
    .wary = La mia risposta non cambia: non sono un alieno.
say-peace--aliens =
    .blunt = Per me tra noi non ci sono alieni.
    .wary = Mi pare che nessuno di noi sia un alieno.
    .warm = Buone notizie: secondo me nessuno di noi è un alieno!
ground-my-card--aliens = È lì che è finita la mia carta da alieno.
reason-suspect--aliens = Per me { $target } era un alieno con probabilità { $percent }%.
reason-moved--aliens = Ho seguito gli scambi, e sospettavo che una carta da alieno fosse finita a { $target }.
reason-peace--aliens = Volevo che non morisse nessuno, sperando che tra noi non ci fosse un alieno.
reason-swapped-in--aliens = Credevo di essere ormai un alieno, così ho dato addosso a { $target }.
say-sure--monsters =
    .blunt = { $target } è un mostro.
    .wary = Ho quasi la certezza che { $target } sia un mostro.
    .warm = Mi spiace, { $target }, ma sei un mostro!
    .warm-too = Ci sono: { $target } è un mostro!
say-likely--monsters =
    .wary-too = Per me il mostro più probabile è { $target }.
say-insist--monsters =
    .blunt = Ditelo quanto volete. Non sono un mostro.
    .wary = La mia risposta non cambia: non sono un mostro.
say-peace--monsters =
    .blunt = Per me tra noi non ci sono mostri.
    .wary = Mi pare che nessuno di noi sia un mostro.
    .warm = Buone notizie: secondo me nessuno di noi è un mostro!
ground-my-card--monsters = È lì che è finita la mia carta da mostro.
reason-suspect--monsters = Per me { $target } era un mostro con probabilità { $percent }%.
reason-moved--monsters = Ho seguito gli scambi, e sospettavo che una carta da mostro fosse finita a { $target }.
reason-peace--monsters = Volevo che non morisse nessuno, sperando che tra noi non ci fosse un mostro.
reason-swapped-in--monsters = Credevo di essere ormai un mostro, così ho dato addosso a { $target }.
