## The next game: seats, the queue and watchers

button-sit-out = Rehat dulu
button-seats = 🪑 Kursi
lobby-again = Tak perlu daftar lagi. Tidak ikut yang ini? Ketuk Rehat dulu.
lobby-queue = 🎟 <b>Antrean:</b> { $who }
lobby-made-way = { $who }: giliranmu mengalah, jadi kali ini kamu menunggu di antrean.
lobby-full = Meja penuh: ketuk Ikut untuk masuk antrean.
lobby-arranging = 🪑 Ketuk nama sesuai urutan duduk kalian. Berikutnya kursi { $number }.
lobby-news-seated = Kamu dapat kursi. Kalau tak bisa main, lepaskan kursimu di grup.
lobby-news-queued = Kamu masuk antrean. Sambil menunggu, tebak serigalanya saat voting untuk dapat poin.
lobby-news-queued--monsters = Kamu masuk antrean. Sambil menunggu, tebak monsternya saat voting untuk dapat poin.
left-queue = { $name } keluar dari antrean.
toast-left-queue = Kamu keluar dari antrean.
toast-seats = Ketuk nama sesuai urutan duduk kalian.
toast-placed = Kursi { $number }: { $name }
toast-guessed = Kamu penonton, jadi ini tebakan rahasia, bukan suara. Kamu dapat poin kalau { $name } serigala. Masih bisa diganti.
vote-watchers = 👀 Cuma menonton? Ketuk tebakan serigalamu untuk dapat poin.
refusal-queued = 🎟 Kamu nomor { $number } di antrean. Kamu dapat kursi begitu ada yang kosong, atau saat giliranmu di game berikutnya. /leave untuk keluar antrean.
refusal-guesses-full = Sudah { $most } penonton menebak, dan cuma segitu yang bisa kuhitung.
refusal-seats-dealt = Kartu sudah dibagikan, jadi urutan kursi tetap sampai game berikutnya.
refusal-seats-nobody = Tidak ada “{ $name }” di meja. Tulis nama atau nomor kursi, misalnya <code>/seats 3 1 2</code>
refusal-seats-which = “{ $name }” cocok dengan beberapa pemain. Pakai nomor kursinya saja.
refusal-seats-twice = “{ $name }” tertulis dua kali. Sebut tiap pemain sekali saja.
refusal-goodnight-game = Masih ada game yang berjalan. Selesaikan dulu, atau /cancel saja.
refusal-goodnight-early = Belum ada yang bisa dirangkum: perlu dua game dalam satu sesi.
refusal-goodnight-players = Cuma admin atau pemain yang ada di skor sesi ini yang bisa menutupnya.

## The score and the summary

tonight = 🌟 <b>Skor setelah game ke-{ $count }:</b> { $scores }
tonight-score = { $name }{"\u00a0"}<b>{ $number }</b>
tonight-gained = { $name }{"\u00a0"}<b>{ $number }</b>{"\u00a0"}(+{ $extra })
tonight-right = 🔮 Firasat tepat, +{ $number }: { $who }
tonight-points = <i>Menang dapat { $number } poin, firasat tepat { $extra }.</i>
tonight-closing = <i>Kalau sudah selesai, /goodnight merangkum sesi ini.</i>
summary-title = 🌙 <b>Sekian sesi kali ini.</b> Jumlah game: { $count }
summary-winner = 🏆 <b>Juaranya { $who }!</b>
summary-lie = 🎭 <b>Bohong terbaik:</b> di game ke-{ $number }, { $name } dapat { $card }, mengaku { $other }, dan menang.
summary-catch = 🎯 <b>Tangkapan terbaik:</b> di game ke-{ $number }, { $who } menyingkirkan { $name } ({ $card }).

## Commands

command-seats = Atur urutan kursi
command-goodnight = Tutup sesi dengan rangkuman
list-spare-words = dan, lalu, terus, trus, kemudian, dong, ya
