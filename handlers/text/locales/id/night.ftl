## Night

night-title = 🌙 <b>Malam tiba.</b>
night-practice = Mungkin ada serigala di antara kalian. Pakai kartumu malam ini, adu cerita di siang hari, lalu singkirkan satu pemain lewat voting.
night-players = <b>Pemain:</b> { $who }
night-deck = <b>Kartunya</b>, sesuai urutan bangun. Tiga ada di tengah.
night-lone-wolf = Aturan tambahan: serigala tunggal boleh melihat satu kartu tengah.
night-round = Babak { $round } dari { $rounds }
night-clock = ⏳ Waktu habis: { $time }
card-title = 🌙 <b>Malam</b>
card-yours = Kamu dapat kartu <b>{ $card }</b>.
shields = 🛡 Kartu { $who } dilindungi perisai.
shield-yours = 🛡 Kartumu berperisai: tak ada yang bisa melihat atau memindahkannya, kamu pun tidak.
ask-lone-wolf = <b>Kalau ternyata kamu serigala tunggal, mau lihat kartu tengah mana?</b>
hunch-intro = Belum ada yang perlu kamu pilih. Tebak saja iseng-iseng, biar tak ketahuan siapa yang sedang beraksi.
hunch-alone = Belum ada yang perlu kamu pilih, jadi tebak saja iseng-iseng.
hunch-question =
    { $round ->
        [1] <b>Siapa yang bakal tersingkir?</b>
        [2] <b>Siapa yang akhirnya serigala?</b>
        [3] <b>Siapa yang paling nekat bohong?</b>
        [4] <b>Siapa yang paling cerewet?</b>
       *[other] <b>Siapa yang bakal menang?</b>
    }
hunch-noted = ✅ Firasatmu: { $choice }. Selamat tidur. Kukabari lagi kalau semua sudah selesai.
night-noted = ✅ Pilihanmu: { $choice }. Hasilnya kamu lihat saat fajar.
night-how = <b>Ketuk Kartuku</b>, lalu jawab dengan tombol di bawah. Kartu dan ketukanmu cuma terlihat olehmu. Jangan bicara sampai fajar!
night-goes-on = 🌙 <b>Malam berlanjut.</b>
night-how-again = Semua dapat pertanyaan baru: <b>ketuk Kartuku</b> lagi.
night-nudge = ⏰ Waktu tinggal separuh, dan aku masih menunggu jawabanmu.
card-cover = <i>Khusus untukmu: ketuk untuk membuka.</i>
button-my-card = 🌙 Kartuku
button-how-i-win = 🏆 Cara menang
button-change = ✏️ Ganti jawaban
toast-taken-back = Silakan pilih lagi.

## The keypad's pop-ups

pop-up-ask = 👇 { $question }
pop-up-hunch = 👇 Tak ada aksi, tebak saja: { $question }
pop-up-key = ✔ { $choice }
pop-up-noted = ✅ Pilihanmu: { $choice }.
pop-up-hunch-noted = ✅ Firasatmu: { $choice }.
pop-up-change = Mau ganti? Pilih lagi saja.
pop-up-page = … { $number }/{ $count }, ketuk lagi
pop-up-rest = … sisanya di “Kartuku”
pop-up-at-dawn = 🌅 Hasilnya muncul saat fajar.
pop-up-shielded = 🛡 Kartumu berperisai.
pop-up-may-move = Kartu bisa ditukar: yang terakhirlah yang berlaku.
refusal-key = 🚫 Itu tak bisa dipilih.
refusal-key-self = 🚫 Tak bisa pilih dirimu.
refusal-key-shielded = 🚫 Kartu itu berperisai.
refusal-key-stands = 🚫 Sudah dilihat, tak bisa ganti.
