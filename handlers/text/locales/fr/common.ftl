### French. Model-translated, and not checked by a native speaker.

language-name = Français
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"\u00a0; "}
list-or = { $others } ou { $last }
list-and = { $others } et { $last }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
within = dans environ { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Entraînement
group-stem = groupe
centre = Centre { $number }

## What is left of a message that is over, or has been posted again further down. Each must be true of both.

closed-lobby = 🐺 <i>Une partie a été ouverte ici.</i>
closed-question = 🌙 <i>Il y avait ici une question de la nuit.</i>
closed-day = ☀️ <i>Le jour s’est levé, et le débat a commencé.</i>
closed-vote = 🗳 <i>Le village a été appelé à voter.</i>
closed-reminder = 🗳 <i>Il y avait ici un rappel pour voter.</i>
