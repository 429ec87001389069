## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Temukan serigalanya, atau jadilah serigala dan lolos. Tak perlu tahu aturannya dulu.
lobby-players = <b>Pemain</b> ({ $count } dari maksimal { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (host)
lobby-regulars = { $who }: tinggal ketuk Ikut untuk main lagi.
lobby-short = Kurang { $count } pemain lagi untuk mulai.
lobby-ready = Sudah lengkap? Pemain mana pun boleh mengetuk Mulai.
lobby-unfit = Bereskan deknya dulu, baru kita mulai.
lobby-first-time = <i>Baru pertama kali? Ketuk Ikut, lalu tombol Mulai (Start) di chat yang terbuka.</i>
lobby-clock = ⏳ Kalau sepi, ditutup: { $time }
lobby-news-title = 🔔 <b>Ada game dibuka</b>
lobby-news = Kamu minta dikabari. Ketuk Ikut di grup untuk ambil kursi.
invitation = { $name }, game santai perlu chat pribadi supaya aku bisa memanggilmu. Ketuk di bawah, tekan Mulai (Start), dan kamu langsung ikut.
seated-title = ✅ <b>Kamu sudah ikut</b>
seated = Semuanya bisa dimainkan di grup. Kartumu juga kukirim ke sini.
left = { $name } keluar dari game.
came-back = { $name } kembali ke game.
kicked = { $name } dikeluarkan dari game.
extended = ⏳ Ditambah { $time }.
next-game-title = 🔔 <b>Siap</b>
next-game = Kukabari di sini begitu game berikutnya dibuka.
next-game-closed = 🔔 Siap. Supaya bisa kukabari, ketuk di bawah lalu tekan Mulai (Start).

## In private, to a player whose game has stopped for them

farewell-title = 🚪 <b>Kamu sudah tidak ikut</b>
farewell-left = Kamu keluar, dan kartumu tetap di meja. Kirim /join di grup untuk kembali ke kursimu.
farewell-kicked = Kamu dikeluarkan dari game ini, jadi tak ada lagi yang perlu dijawab. Game ini tak masuk statistikmu.
farewell-cancelled = Game dibatalkan, jadi tak ada lagi yang perlu dijawab.
farewell-stopped = Game berhenti lebih awal, jadi tak ada lagi yang perlu dijawab.

## What people type after /extend

time-unit-words = detik, dtk, det; menit, mnt, semenit; jam, sejam
time-spare-words = lagi, tambah, dan, dong, ya, aja, tolong
