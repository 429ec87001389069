## What computer players say. Where a text has attributes, each is a temperament's way of putting it.

speech = 💬 <b>{ $name }</b>: { $words }
speech-plan = 🗳 <b>{ $name }</b>: { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 Die Tafel
act-answer = 💬 <b>{ $name }</b> antwortet { $target }.
act-answer-all = 💬 <b>{ $name }</b> antwortet.

say-claim =
    .blunt = Ich war { $card }.
    .wary = Angefangen habe ich als { $card }.
    .warm = Morgen! Ich war { $card }.
    .blunt-too = Also bitte: Ich war { $card }.
    .wary-too = Fürs Protokoll: Meine Startkarte war { $card }.
    .warm-too = Jetzt ich! Ich war { $card }.
say-counter =
    .blunt = Netter Versuch, { $who }. Ich war { $card }.
    .wary = Da stimmt was nicht, { $who }. Ich war { $card }.
    .warm = Moment, { $who }, das kann nicht sein! Ich war { $card }.
say-own-up =
    .blunt = Gut, ich habe gelogen. In Wahrheit war ich { $card }.
    .wary = Ich muss mich korrigieren: In Wahrheit war ich { $card }.
    .warm = Okay, Zeit für eine Beichte! In Wahrheit war ich { $card }.
say-again =
    .blunt = Sag ich doch: Ich war { $card }.
    .wary = Wie gesagt, ich war { $card }.
    .warm = Gern noch mal: Ich war { $card }.
say-board =
    .blunt = Wir haben alles gesagt. Steht an der Tafel.
    .wary = Unsere Geschichten findest du an der Tafel.
    .warm = Steht alles an der Tafel, schau mal!
say-press =
    .blunt = Auffällig still, { $who }. Raus mit der Startkarte.
    .wary = Von { $who } haben wir noch nichts gehört. Wie war das mit der Startkarte?
    .warm = Jetzt bitte { $who }! Welche Karte war’s?
say-details =
    .blunt = Und was hast du gemacht, { $target }? Details.
    .wary = Magst du sagen, was in deiner Nacht passiert ist, { $target }?
    .warm = Erzähl, { $target }, was hast du nachts gemacht?
say-sure =
    .blunt = { $target } ist ein Wolf.
    .wary = Ich bin so gut wie sicher, dass { $target } ein Wolf ist.
    .warm = Sorry, { $target }, aber du bist ein Wolf!
    .blunt-too = Es ist { $target }, keine Frage.
    .wary-too = Alles deutet auf { $target }.
    .warm-too = Ich hab’s: { $target } ist ein Wolf!
say-likely =
    .blunt = Ich setze auf { $target }.
    .wary = Unterm Strich verdächtige ich { $target }.
    .warm = Ich sag’s ungern, aber ich glaube, es ist { $target }.
    .blunt-too = Ich traue { $target } nicht.
    .wary-too = Am ehesten ist für mich { $target } ein Wolf.
    .warm-too = Hmm, ich schaue dich an, { $target }.
say-maybe =
    .blunt = Ich behalte { $target } im Auge.
    .wary = Sicher bin ich gar nicht, aber vielleicht { $target }.
    .warm = Nur so ein Gefühl, aber vielleicht { $target }?
    .blunt-too = Wenn ich wählen muss: { $target }.
    .wary-too = Es ist nur geraten, aber { $target } macht mir Sorgen.
    .warm-too = { $target } geht mir nicht aus dem Kopf.
say-turned =
    .blunt = Vergesst das. Es ist { $target }.
    .wary = Ich habe umgedacht: Jetzt verdächtige ich { $target }.
    .warm = Oh, das ändert alles! Jetzt glaube ich, es ist { $target }.
say-agree =
    .blunt = Sehe ich auch so: { $target }.
    .wary = Ich verdächtige { $target } ebenfalls.
    .warm = Ja, an { $target } dachte ich auch!
say-doubt =
    .blunt = Fallt nicht auf { $target } rein.
    .wary = Ich würde { $target } nicht so schnell trauen.
    .warm = Ich würde { $target } so gern trauen, aber ich kann nicht.
say-trust =
    .blunt = Ich glaube { $target }.
    .wary = { $target } ist vermutlich auf unserer Seite.
    .warm = Ich vertraue { $target }!
say-disagree =
    .blunt = Nein, { $target } ist es nicht.
    .wary = Ich bezweifle, dass es { $target } ist.
    .warm = Ach, ich glaube nicht, dass es { $target } ist.
say-cleared =
    .blunt = Vergesst, was ich über { $target } gesagt habe.
    .wary = Ich nehme zurück, was ich über { $target } gesagt habe.
    .warm = Sorry, { $target }, ich habe dir unrecht getan!
say-defend =
    .blunt = Ich? Nein. Ich war { $card }.
    .wary = Ich verstehe den Verdacht, aber ich war wirklich { $card }.
    .warm = Hey, ich doch nicht! Ich war { $card }, ehrlich.
say-insist =
    .blunt = Sag’s, so oft du willst. Ich bin kein Wolf.
    .wary = Meine Antwort bleibt: Ich bin kein Wolf.
    .warm = Ich bin’s immer noch nicht, versprochen!
say-cornered =
    .blunt = Zu meiner Karte habe ich die Wahrheit gesagt. Beweist, dass sie vertauscht wurde.
    .wary = Ich habe euch meine Startkarte genannt. Müssen wir allen anderen glauben?
    .warm = Ich weiß nur, was ich selbst gesehen habe! Vielleicht erfindet hier jemand was.
say-unsure =
    .blunt = Keine Ahnung.
    .wary = Ich möchte lieber nicht raten.
    .warm = Ehrlich, ich bin ratlos!
say-peace =
    .blunt = Ich sage: Unter uns ist kein Wolf.
    .wary = Für mich sieht es so aus, als wäre niemand von uns ein Wolf.
    .warm = Gute Nachricht: Ich glaube, niemand von uns ist ein Wolf!
say-open =
    .blunt = Kann { $target } sein, kann jemand anderes sein.
    .wary = { $target } kann ich noch nicht einschätzen.
    .warm = Bei { $target } schwanke ich noch.
say-odd =
    .blunt = Das passt nicht zusammen, { $target }.
    .wary = Die Sache hat einen Haken, { $target }.
    .warm = Warte mal, { $target }, ich bin verwirrt.
say-changed =
    .blunt = Vorhin hast du was anderes gesagt, { $target }.
    .wary = Ich stelle fest, dass sich deine Geschichte geändert hat, { $target }.
    .warm = Oho, eine neue Geschichte, { $target }?
say-noted =
    .blunt = Das kann ja jeder sagen, { $target }.
    .wary = Notiert, { $target }. Das mag stimmen.
    .warm = Danke, { $target }! Ich hoffe, das stimmt.
say-thanks =
    .blunt = Gut erkannt, { $target }.
    .wary = Das weiß ich zu schätzen, { $target }.
    .warm = Oh, danke, { $target }!
say-mute = { $target } hat kein Wort gesagt. Vielleicht verbietet es das Artefakt.
say-yes =
    .blunt = Passt.
    .wary = Das klingt vernünftig.
    .warm = Gute Idee!
say-no =
    .blunt = Nein.
    .wary = Ich würde es anders machen.
    .warm = Ich habe eine andere Idee!
say-mine =
    .blunt = Ich stimme gegen { $target }.
    .wary = Ich für meinen Teil stimme gegen { $target }.
    .warm = Meine Stimme geht an { $target }, sorry!
say-object =
    .blunt = Das werdet ihr bereuen. Ich stimme gegen { $target }.
    .wary = Das wäre ein Fehler. Ich stimme gegen { $target }.
    .warm = Nein, bitte nicht mich! Ich stimme gegen { $target }.

## A plan: for everyone on one player, for one player with votes to spare, for a tie, and for no death.

say-plan-all =
    .blunt = Genug geredet. Alle gegen { $who }.
    .wary = Ich schlage vor, dass wir alle gegen { $who } stimmen.
    .warm = Halten wir zusammen und stimmen alle gegen { $who }!
say-plan-one =
    .blunt = Genug geredet. { $who } muss weg.
    .wary = Ich schlage vor, dass wir { $who } rauswählen.
    .warm = Lasst uns { $who } rauswählen!
say-plan-tie =
    .blunt = Gleich viele Stimmen gegen { $who }. Bei Gleichstand sterben sie alle.
    .wary = Ein Gleichstand zwischen { $who } ist am sichersten, denn dann sterben sie alle.
    .warm = Machen wir einen Gleichstand zwischen { $who }, dann kommt niemand davon!
say-plan-peace =
    .blunt = Heute stirbt niemand. Alle stimmen gegen den nächsten Namen der Liste.
    .wary = Ich schlage vor, dass niemand stirbt: Alle stimmen gegen den nächsten Namen der Liste.
    .warm = Bleiben wir alle am Leben! Stimmt jeweils gegen den nächsten Namen der Liste.
plan-you = <b>{ $name }, stimm gegen { $target }.</b>
plan-votes = { $who } → { $target }

## The ground for an accusation, or for trust. It follows the sentence that names the player.

ground-my-card = Dort ist meine Wolfskarte gelandet.
ground-handed = Verfolgt, was getauscht wurde: Die Karte kam von { $who }.
ground-handed-me = Verfolgt, was getauscht wurde: Das ist meine alte Karte.
ground-admitted = Hört doch nur, wie die Geschichte endet.
ground-seen = Ich habe es mit eigenen Augen gesehen.
ground-same = Wir können nicht beide { $card } sein.
ground-crowd = { $role } gibt es einmal zu oft.
ground-impossible = Die Geschichte geht mit diesem Deck gar nicht.
ground-gone = Aber ich glaube, das hat sich geändert, und ich gehöre jetzt zum Dorf.
ground-clash = Unsere Geschichten können nicht beide stimmen.
ground-reported = Das haben wir von { $who } gehört, und ich glaube es.
ground-dispute = Die Geschichte passt nicht zu dem, was wir von { $who } gehört haben.
ground-silent = Bisher gar keine Geschichte.
ground-changed = Die Geschichte hat sich unterwegs geändert.
ground-unbacked = Niemand hat diese Karte gesehen.
ground-confirmed = Die Geschichte passt zu dem, was ich gesehen habe.
ground-backed = Die Geschichte wird von { $who } bestätigt.
ground-backs-me = Fragt { $who }, dann hört ihr’s.
ground-fits = Die Geschichte widerspricht keiner anderen.

## A night in the first person. A fact that has no text here is told as on the board.

i-saw = Ich habe bei { $place } nachgesehen: { $card }.
i-saw-own = Ich habe meine Karte angesehen: { $card }.
i-copied = Ich habe { $place } kopiert: { $card }.
i-revealed = Ich habe sie offen liegen lassen.
i-became = Dadurch wurde ich { $card }.
i-swapped = Ich habe { $place } und { $other } vertauscht.
i-swapped-own = Ich habe mit { $place } getauscht.
i-shifted-next = Ich habe die Karten der anderen einen Platz vorgeschoben.
i-shifted-previous = Ich habe die Karten der anderen einen Platz zurückgeschoben.
i-shielded = Ich habe { $place } geschützt.
i-placed = Ich habe { $place } ein Artefakt gegeben.
i-placed-own = Ich habe mir selbst ein Artefakt gegeben.
i-tapped = Ich habe { $place } angestupst.
i-met-wolves =
    { $count ->
        [0] Ich habe unter euch keinen Wolf gesehen.
        [one] Ich habe gesehen, dass { $who } ein Wolf war.
       *[other] Ich habe gesehen, dass { $who } Wölfe waren.
    }
i-met-masons =
    { $count ->
        [0] Kein anderer Freimaurer ist erwacht.
       *[other] Ich bin mit { $who } erwacht.
    }
i-met-tanners =
    { $count ->
        [0] Ich habe keinen Gerber gesehen.
       *[other] Ich habe den Gerber gesehen: { $who }.
    }
i-met-seers =
    { $count ->
        [0] Ich habe keine Seherin gesehen.
       *[other] Ich habe gesehen, wer als Seherin oder Seherlehrling erwacht ist: { $who }.
    }
i-met-restless =
    { $count ->
        [0] Ich habe bei niemandem eine Regung gespürt.
       *[other] Ich habe bei { $who } eine Regung gespürt.
    }
