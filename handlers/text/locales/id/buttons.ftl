## Buttons

button-new-game = 🐺 Game baru
button-join = ✋ Ikut
button-leave = Keluar
button-start = 🌙 Mulai
button-deck = 🃏 Ganti dek
button-build-privately = ⚡ Lebih cepat di chat pribadi
button-add-computer = 🤖 Tambah komputer
button-drop-computer = Kurangi satu
button-my-night = 🌙 Malamku
button-to-claim = ✍️ Susun klaim
button-more-time = ⏳ Tambah waktu
button-vote-now = 🗳 Ayo voting
button-again = 🔁 Main lagi
button-review = 🔍 Ulasanku
button-back-to-group = ↩️ Kembali ke grup
button-to-game = ✋ Buka game-nya
button-rules = 📖 Cara main
button-practise = 🤖 Latihan
button-add-to-group = ➕ Tambahkan aku ke grup
button-open-chat = Buka chat pribadi
button-forget = Ya, lupakan aku
button-my-stats = 📊 Statistikku
button-done = ✅ Selesai
button-fit = 🪄 Sesuaikan
button-random = 🎲 Acak: dasar
button-random-all = 🎲 Acak: semua
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Lewati
word-luck = 🎲 Pilihkan saja
word-next = Ke kursi berikutnya
word-previous = Ke kursi sebelumnya
word-claim = 💬 Buat klaim
word-token = 🏷 Taruh token
word-truth = 😇 Jujur: { $card }
word-only = Klaim kartunya saja
word-clear = 🗑 Tarik lagi
word-back = ‹ Kembali
word-nobody-else = Tak ada lagi
