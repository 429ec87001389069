### Indonesian. Model-translated, and not checked by a native speaker.

language-name = Indonesia
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-or = { $others } atau { $last }
list-and = { $others } dan { $last }
seconds = { $count } detik
minutes = { $count } menit
hours = { $count } jam
within = sekitar { $time } lagi
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Latihan
group-stem = grup
centre = Tengah { $number }
closed-lobby = 🐺 <i>Tadi ada game dibuka di sini.</i>
closed-question = 🌙 <i>Tadi ada pertanyaan malam di sini.</i>
closed-day = ☀️ <i>Pagi tiba, dan diskusi dimulai.</i>
closed-vote = 🗳 <i>Desa dipanggil untuk voting.</i>
closed-reminder = 🗳 <i>Tadi ada pengingat voting di sini.</i>
