## Words that people type by day. The English file says what each list is for.

talk-void = spaß, nur spaß, scherz, kleiner scherz, witz, ja klar, ja ne is klar, ironie, im echten leben, letztes spiel, letzten spiel, letzte runde, letzten runde, letztes mal, letzten mal, vorige runde, vorigen runde, vorigen spiel, ersten spiel, runde davor, spiel davor, nächstes spiel, nächsten spiel, nächste runde, nächsten runde, nächstes mal, nächsten mal, gestern, letzte woche, neulich, laut, angeblich, anscheinend, scheinbar, zufolge, karneval, fasching
talk-if = wenn, falls, ob, als ob, sofern, angenommen, nehmen wir an, nehmen wir mal an, mal angenommen, gesetzt den fall, stell dir vor, stellt euch vor, stell dir mal vor, stellt euch mal vor, sagen wir, sagen wir mal, theoretisch, in dem fall, entweder, sonst, ansonsten, es sei denn, wäre ich, wegen, dank, behauptet, behauptest, behaupten, unterstellt, unterstellst, glaubt doch nicht, glaubst doch nicht, sage nicht, sag nicht, heißt nicht
talk-says = dass, sagt, sagst, sagte, sagen, gesagt, behaupte, meint, meinst, meinte, meinten, denkt, denkst, denken, dachte, dachtest, gedacht, glaubt, glaubst, glauben, glaubte, geglaubt, erzählt, erzählst, schreibt, geschrieben, schwört, heißt, bedeutet, beweist, beweis, beweise, hoffe, hoffentlich, wünschte, wollte, ich will, möchte, gern, gerne, lieber, wäre, waere, wärst, sei, wurde, wuerde, würdest, haette, könnte, sollte, müsste, dürfte, immer, nie, niemals, oft, meistens, manchmal, fast, beinahe, angst, geträumt, hätte, würde
# A semicolon stands for a typed comma, which would otherwise end the guess.
talk-guess = glaube;, glaub;, glaube; dass, glaub; dass, glaube dass, glaub dass, glaube ich, glaub ich, glaube ja, glaube fast, glaube mal, glaube schon, denke, denk, denke;, denk;, denke; dass, denke dass, denke mal;, denke ich, denk ich, vermute, vermute;, vermute; dass, vermute dass, vermute mal;, schätze, schätze;, schätze mal;, wette, wette;, fürchte, fürchte;, befürchte, befürchte;, vielleicht, vllt, vlt, evtl, eventuell, wahrscheinlich, vermutlich, möglicherweise, womöglich, wohl, bestimmt, eher, kann sein, kann sein;
talk-not = kein, keine, keinen, keiner, ist nicht, war nicht, bist nicht, warst nicht, sind nicht, bin ich nicht, war ich nicht, weder, auf keinen fall, nicht ich
talk-not-after = nicht, nich, net, ned, gar nicht, überhaupt nicht, nicht mehr, kein wort
# “Von Bob beraubt” is “robbed by Bob”.
talk-unknown = ein ding, mein ding, betrunken, trinke, trinken, krank, knapp, meiste, meisten, doppelt, prinzip, sehen, sehe, rauben, raube, jagen, bürge, bürgen, beobachte, beobachtet, beobachten, ich bin bei, bin bei, ich war bei, ich bin von, bin von, ich bin in, ich bin zu, ich bin auf, dem, einem, einer, des, ich schütze, schützen, achte, allen, alten, unter, unterm, hinter, ins, meinen, versuch, versuche, druck, brachte, aufdecken, doppelte, von
talk-compound = jagd, suche, fan, opfer, dankbar, gefolgt
talk-filler = ja, jo, jep, nein, nee, nö, na, naja, tja, hallo, moin, servus, guten morgen, leute, also;, so, halt, eben, doch, mal, nur, bloß, einfach, einfacher, einfache, normaler, normale, langweiliger, ganz, echt, echte, echter, wahre, wirklich, tatsächlich, definitiv, eindeutig, übrigens, leider, natürlich, auch, wieder, schon, sehr, voll, total, ziemlich, eigentlich, denn, ursprünglich, anfangs, zuerst, am anfang, zu beginn, diesmal, heute, heute nacht, nachts, in der nacht, diese runde, ich schwöre, ich schwör, glaubt mir, glaub mir, vertraut mir, wie gesagt, ehrlich gesagt, karte, karten, die karte, 's karte, rolle, beide, beides, als, bei, in, auf, aus, zu, zum, zur, gewesen, gehabt, bekommen, gezogen, miteinander, uns, lasst uns, lass uns, wir, alle, die ganze zeit, ständig, dauernd, karte von, karten von, die karte von, die von, der von, rolle von
talk-article = der, die, das, den, ein, eine, einen, n, ne, nen, der andere, die andere
talk-i = ich
talk-me = mich, mir, meine karte, meiner karte, mir selbst
talk-we-are = wir sind, wir waren
talk-i-am = ich bin, bin, ich bins, ich bin's, meine karte ist, meine rolle ist
talk-i-was = ich war, also ich war, meine karte war, meine rolle war, meine startkarte war, meine startkarte ist, startkarte, ich startete als, ich begann als, gestartet als, angefangen als, ich bin gestartet als, am anfang war ich, anfangs war ich, zuerst war ich, diesmal war ich, ursprünglich war ich, zu beginn war ich, in wahrheit war ich, eigentlich war ich, ich claime
talk-got = ich hatte, ich bekam, ich zog, ich hatte die karte, ich hatte die karten, ich habe das, ich hab das, habe das, hab das
talk-here = hier, am start, meldet sich, zur stelle
talk-you = du, dich, dir, dein, deine, ihr, euch
talk-they = er, sie, es, ihn, ihm, seine, ihre, jeder, niemand, dort, da
talk-is = ist, sind, bist, seid, hat, hast, liegt, liegen, wirkt, wirkst, scheint, klingt, muss
# “Bei Bob einen Wolf gesehen” says what Bob was.
talk-was = waren, warst, wart, lag, lagen, gesehen
talk-own-was = war, hatte
talk-now = jetzt, nun, immer noch, noch immer, weiterhin, inzwischen, am ende, geworden, ich wurde, jetzt bin ich, nun bin ich, bin ich jetzt, jetzt hab ich, jetzt habe ich, am ende war ich, danach war ich, meine neue karte ist, neue karte
# “Ich habe” only opens a clause: as “I”, it would make a claim of “ich habe den Wolf erwischt”.
talk-and = und, weil, danach, ich habe, ich hab, habe, hab, habe ich, hab ich, dann habe ich, dann hab ich, ich hatte die, ich hatte den, wir haben, ich habe von, ich hab von, habe von, hab von
talk-but = aber, sondern, obwohl, jedoch, allerdings
talk-so = also, deshalb, daher, darum, deswegen, folglich, somit
talk-then = dann
talk-or = oder
talk-with = mit, zusammen mit, mein partner ist, meine partnerin ist, mein partner war, der andere ist, die andere ist
talk-took = beraubt, ausgeraubt, geraubt, bestohlen, gestohlen, beklaut, geklaut, genommen, ich beraubte, ich bestahl, ich klaute, ich nahm
talk-gave = gegeben, ich gab
talk-did-saw = angesehen, angeschaut, angeguckt, geschaut, geguckt, nachgesehen, nachgeschaut, geprüft, überprüft, gecheckt, gesehen; dass, gesehen dass, ich sah
talk-did-swapped = getauscht, vertauscht, ausgetauscht, geswappt, ich tauschte, ich vertauschte
talk-did-copied = kopiert, ich kopierte
talk-did-revealed = aufgedeckt, umgedreht
talk-did-shielded = geschützt, beschützt, ich schützte
talk-did-tapped = angestupst, angetippt, ich stupste
talk-two = zwei, euch beide, euch zwei, zwei leute, zwei spieler, jemand, jemanden, jemandem
talk-centre = mitte, mittelkarte, mittelkarten
talk-ordinals = erste, ersten, links, linke; zweite, zweiten, mittlere; dritte, dritten, rechts, rechte
talk-seat = platz, spieler, nummer, nr
talk-same = unverändert, keine änderung, nichts geändert, gleich geblieben, gleiche karte, bin es noch, bin es immer noch, bins noch, bins immer noch, wurde nicht getauscht, wurde nicht vertauscht, ich wurde nicht getauscht, ich wurde nicht vertauscht
talk-nothing = nichts gemacht, nix gemacht, nichts getan, nicht getauscht, nichts getauscht, nix getauscht, niemanden getauscht, niemanden vertauscht, niemanden beraubt, nicht geraubt, nichts angeschaut, nichts angesehen, niemanden gesehen, allein, alleine, kein partner, ohne partner
talk-night = geschlafen, schlief, aufgewacht, wach, nichts, nix, keine ahnung, keine infos, weiß nichts, wie immer
# “Was” by itself is left to English.
talk-what = was warst, was bist, was war, was ist, was wart, was seid, was hast, was hat, was habt, was hattest, was hatte, was für, was ist mit, warst was, bist was, welche, welcher, welchen, wie, wo
talk-why = warum, wieso, weshalb, wie kommst du darauf, wie kommst du drauf, woher weißt du das, woher willst du das wissen, bist du sicher, bist du dir sicher, glaubst du mir
talk-who = wer, wen, wem, wessen, mit wem, gegen wen, für wen
talk-asks = bin ich, war ich, bist du, warst du, hast du, hattest du, seid ihr, wart ihr, habt ihr, gibt es, gibts, gibt's, ist jemand, war jemand, hat jemand, sollen wir, soll ich
talk-query = gell, oder was, nicht wahr, stimmts, stimmt's
talk-tell = sag was, sag mal was, sag schon, red, rede, sprich, erzähl, deine rolle, deine karte, du bist dran, bitte
talk-bad = lügt, luegt, lügst, lügner, lügnerin, lüge, gelogen, blufft, bluffst, verdächtig, schuldig, böse
talk-good = unschuldig, sauber, ehrlich, glaubwürdig, vertrauenswürdig, dorf, sagt die wahrheit, sagst die wahrheit
talk-suspect = verdächtige, verdächtigst, verdächtigt, beschuldige, misstraue, tippe auf, tipp auf, verdacht, mein tipp ist, im verdacht
talk-trust = vertraue, vertrau, traue, trau, glaube, glaub, bürge für
talk-vote = wähle, wählt, wähl, wählen, rauswählen, stimme gegen, stimme für, stimmt gegen, stimmt für, stimmen gegen, stimmen für, stimmen wir gegen, stimmen wir für, alle gegen, alle auf, voten, votet, töten, tötet, lynchen, lyncht
talk-spare = im kreis, niemand stirbt, keiner stirbt, niemanden töten, keinen töten
talk-it-is = es ist, es war, es muss
talk-undo = rückgängig, rueckgaengig, ups, falsch verstanden, so nicht gemeint, das meinte ich nicht
talk-retract = zurückziehen, ich ziehe zurück, ich nehme es zurück, ich nehme das zurück, nehme ich zurück, vergiss es, vergesst es, vergesst das, ich habe gelogen, ich hab gelogen, hab gelogen, das war gelogen, war gelogen
talk-name-endings = s
talk-verbs = last
