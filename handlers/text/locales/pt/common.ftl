### Portuguese, as used in Brazil. Model-translated, and not checked by a native speaker.

language-name = Português
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-or = { $others } ou { $last }
list-and = { $others } e { $last }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
within = em cerca de { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Treino
group-stem = grupo
centre = Centro { $number }

## What is left of a message that is over, or has been posted again further down

closed-lobby = 🐺 <i>Uma partida foi aberta aqui.</i>
closed-question = 🌙 <i>Aqui havia uma pergunta da noite.</i>
closed-day = ☀️ <i>Amanheceu, e a conversa começou.</i>
closed-vote = 🗳 <i>A vila foi chamada para votar.</i>
closed-reminder = 🗳 <i>Aqui havia um lembrete para votar.</i>
