## A clock that stands still, the flood limit, and the digest of a slow day

stopped-paused = ⏸ <b>Dijeda.</b> Kirim /resume untuk lanjut. Kalau tidak, waktu kembali berjalan { $time }.
stopped-quiet = 😴 <b>Jam tenang.</b> Kalian tetap bisa main. Waktu kembali berjalan { $time }.
stopped-waiting = ☕ Santai saja: game ini menunggumu.
paused = ⏸ { $name } menjeda game, paling lama { $time }. Pemain mana pun bisa mengirim /resume.
resumed = ▶️ { $name } mengakhiri jeda. Ayo lanjut!
refusal-paused = Game sudah dijeda. Kirim /resume untuk lanjut.
refusal-not-paused = Game tidak sedang dijeda. /pause menghentikan waktunya.
refusal-pauses-used = Jatah { $most } kali jeda sudah habis. Mungkin /extend masih bisa menambah waktu.
refusal-pause-practice = Tak perlu: game latihan menunggumu sampai sehari.
sign-in-private = ✍ { $name }, sudah kujawab di chat pribadi.
sign-no-room = 🙊 Aku dengar kalian, tapi Telegram membatasi seberapa sering aku mengirim pesan di sini. Aksi dan tombol tetap jalan. Kalau belum kujawab, coba semenit lagi.
toast-lag = ⏳ Menunya menyusul sekitar { $time } lagi.
toast-local-time = Berarti di tempatmu sekarang pukul { $time }. Kalau bukan, pilih yang lain.
digest-title = 📰 <b>Sejak terakhir kamu lihat</b>
digest-earlier = <i>Baris lama yang dilewati: { $count }</i>
button-digest-read = ✅ Sudah kubaca
command-pause = Hentikan waktu sebentar
command-resume = Akhiri jeda
refusal-before-game = Ada perintah dari sebelum game ini yang baru sampai, jadi kulewati. Kirim lagi kalau masih perlu.
kick-remark = /kick hanya mengeluarkan satu pemain, jadi kata-kata lainnya kuanggap komentar. Cuma pemain itu yang keluar.
toast-read = Kukabari lagi kalau ada yang baru.
toast-paused = Dicatat. Game baru lanjut setelah ada yang mengirim /resume.
