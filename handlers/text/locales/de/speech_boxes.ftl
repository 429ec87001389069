## What computer players say in games with the Vampire and Alien boxes.

say-silenced = { $target } darf heute nicht reden: Das ist der Zeitriss.
say-plan-circle = Stimmen wir jeweils gegen den nächsten Namen der Liste. Ohne epische Schlacht stirbt niemand, mit ihr sterben alle, auch die Monster.
ground-epic = In einer epischen Schlacht stirbt auch Platz zwei.
ground-traded = Verfolgt die Zeichen: Dieses kam von { $who }.
ground-traded-me = Verfolgt die Zeichen: Das ist mein altes.
i-other = Und ich { $doing }.
i-saw-mark = Ich habe das Zeichen von { $place } angesehen: { $token }.
i-saw-mark-own = Ich hatte das { $token }.
i-marked = Ich habe { $who } das { $token } gegeben.
i-marked-own =
    { $count ->
        [0] Ich habe das { $token } genommen.
       *[other] Ich habe mir und { $who } das { $token } gegeben.
    }
i-swapped-marks = Ich habe die Zeichen von { $place } und { $other } vertauscht.
i-swapped-marks-own = Ich habe mein Zeichen mit { $place } getauscht.
i-bit = Wir haben { $place } gebissen.
i-saw-bite = Ich habe gesehen, wie { $place } gebissen wurde.
i-saw-bite-own = Ich wurde gebissen.
i-recruited = Wir haben { $place } angeworben.
i-tipped-yes = Neben mir ist ein Alien erwacht.
i-tipped-no = Neben mir ist kein Alien erwacht.
i-met-vampires =
    { $count ->
        [0] Ich habe unter euch keinen Vampir gesehen.
       *[other] Ich habe gesehen, wer als Vampir erwacht ist: { $who }.
    }
i-met-aliens =
    { $count ->
        [0] Ich habe unter euch kein Alien gesehen.
       *[other] Ich habe gesehen, wer als Alien erwacht ist: { $who }.
    }
i-found-lovers =
    { $count ->
        [0] Ich habe keine Verliebten getroffen.
       *[other] Ich bin in { $who } verliebt.
    }
reason-own-goal = Ich glaubte, ein eigenes Ziel zu haben, und eine Stimme gegen { $target } half dabei am meisten.
reason-vampires-hide = Ich hielt mich für einen Vampir, und { $target } war ein guter Sündenbock.
reason-vampires-help = Ich sah mich auf der Seite der Vampire, und { $target } war ein guter Sündenbock.
reason-aliens-hide = Ich hielt mich für ein Alien, und eine Stimme gegen { $target } half mir am meisten.
reason-synthetic-alien-alone = Ich glaubte, nur durch meinen Tod gewinnen zu können, meine Stimme war also nur Show.
reason-assassin-alone = Ich hielt mich für den Mörder, und mit einer Stimme gegen { $target } starb mein Opfer am ehesten.
reason-apprentice-assassin-alone = Ich hielt mich für den Mörderlehrling, und eine Stimme gegen { $target } brachte am ehesten den Tod, den ich brauchte.
reason-blob-alone = Ich hielt mich für den Blob, und mit einer Stimme gegen { $target } blieb er am ehesten heil.
reason-mortician-alone = Ich hielt mich für den Bestatter, und mit einer Stimme gegen { $target } starb am ehesten jemand neben mir.

say-sure--vampires =
    .blunt = { $target } ist ein Vampir.
    .wary = Ich bin so gut wie sicher, dass { $target } ein Vampir ist.
    .warm = Sorry, { $target }, aber du bist ein Vampir!
    .warm-too = Ich hab’s: { $target } ist ein Vampir!
say-likely--vampires =
    .wary-too = Am ehesten ist für mich { $target } ein Vampir.
say-insist--vampires =
    .blunt = Sag’s, so oft du willst. Ich bin kein Vampir.
    .wary = Meine Antwort bleibt: Ich bin kein Vampir.
say-peace--vampires =
    .blunt = Ich sage: Unter uns ist kein Vampir.
    .wary = Für mich sieht es so aus, als wäre niemand von uns ein Vampir.
    .warm = Gute Nachricht: Ich glaube, niemand von uns ist ein Vampir!
ground-my-card--vampires = Dort ist meine Vampirkarte gelandet.
reason-suspect--vampires = Für mich war { $target } zu { $percent } % ein Vampir.
reason-moved--vampires = Ich habe verfolgt, was getauscht wurde, und bei { $target } eine Vampirkarte vermutet.
reason-peace--vampires = Niemand sollte sterben, denn ich hoffte, dass kein Vampir unter uns ist.
reason-swapped-in--vampires = Ich dachte, ich sei zum Vampir geworden, also ging ich auf { $target } los.

say-sure--aliens =
    .blunt = { $target } ist ein Alien.
    .wary = Ich bin so gut wie sicher, dass { $target } ein Alien ist.
    .warm = Sorry, { $target }, aber du bist ein Alien!
    .warm-too = Ich hab’s: { $target } ist ein Alien!
say-likely--aliens =
    .wary-too = Am ehesten ist für mich { $target } ein Alien.
say-insist--aliens =
    .blunt = Sag’s, so oft du willst. Ich bin kein Alien.
    .wary = Meine Antwort bleibt: Ich bin kein Alien.
say-peace--aliens =
    .blunt = Ich sage: Unter uns ist kein Alien.
    .wary = Für mich sieht es so aus, als wäre niemand von uns ein Alien.
    .warm = Gute Nachricht: Ich glaube, niemand von uns ist ein Alien!
ground-my-card--aliens = Dort ist meine Alienkarte gelandet.
reason-suspect--aliens = Für mich war { $target } zu { $percent } % ein Alien.
reason-moved--aliens = Ich habe verfolgt, was getauscht wurde, und bei { $target } eine Alienkarte vermutet.
reason-peace--aliens = Niemand sollte sterben, denn ich hoffte, dass kein Alien unter uns ist.
reason-swapped-in--aliens = Ich dachte, ich sei zum Alien geworden, also ging ich auf { $target } los.

say-sure--monsters =
    .blunt = { $target } ist ein Monster.
    .wary = Ich bin so gut wie sicher, dass { $target } ein Monster ist.
    .warm = Sorry, { $target }, aber du bist ein Monster!
    .warm-too = Ich hab’s: { $target } ist ein Monster!
say-likely--monsters =
    .wary-too = Am ehesten ist für mich { $target } ein Monster.
say-insist--monsters =
    .blunt = Sag’s, so oft du willst. Ich bin kein Monster.
    .wary = Meine Antwort bleibt: Ich bin kein Monster.
say-peace--monsters =
    .blunt = Ich sage: Unter uns ist kein Monster.
    .wary = Für mich sieht es so aus, als wäre niemand von uns ein Monster.
    .warm = Gute Nachricht: Ich glaube, niemand von uns ist ein Monster!
ground-my-card--monsters = Dort ist meine Monsterkarte gelandet.
reason-suspect--monsters = Für mich war { $target } zu { $percent } % ein Monster.
reason-moved--monsters = Ich habe verfolgt, was getauscht wurde, und bei { $target } eine Monsterkarte vermutet.
reason-peace--monsters = Niemand sollte sterben, denn ich hoffte, dass kein Monster unter uns ist.
reason-swapped-in--monsters = Ich dachte, ich sei zum Monster geworden, also ging ich auf { $target } los.
