### German. Model-translated, and not checked by a native speaker.

language-name = Deutsch
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-or = { $others } oder { $last }
list-and = { $others } und { $last }
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
within = in etwa { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Übung
group-stem = gruppe
centre = Mitte { $number }

## What is left of a message that is over, or has been posted again further down. Each must be true of both.

closed-lobby = 🐺 <i>Hier wurde ein Spiel eröffnet.</i>
closed-question = 🌙 <i>Hier stand eine Frage der Nacht.</i>
closed-day = ☀️ <i>Der Tag brach an, das Reden begann.</i>
closed-vote = 🗳 <i>Das Dorf wurde zur Abstimmung gerufen.</i>
closed-reminder = 🗳 <i>Hier stand eine Erinnerung ans Abstimmen.</i>
