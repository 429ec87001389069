### Italian. Model-translated, and not checked by a native speaker.

language-name = Italiano
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-or = { $others } o { $last }
list-and = { $others } e { $last }
seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
within = tra circa { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Allenamento
group-stem = grupp
centre = Centro { $number }

## What is left of a message that is over, or has been posted again further down

closed-lobby = 🐺 <i>Qui è stata aperta una partita.</i>
closed-question = 🌙 <i>Qui c'era una domanda della notte.</i>
closed-day = ☀️ <i>Si è fatto giorno, ed è iniziata la discussione.</i>
closed-vote = 🗳 <i>Il villaggio è stato chiamato al voto.</i>
closed-reminder = 🗳 <i>Qui c'era un promemoria per il voto.</i>
