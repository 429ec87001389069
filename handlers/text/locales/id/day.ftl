## Dawn

dawn-title = 🌅 <b>Fajar</b>
dawn-dealt = Kartu awalmu <b>{ $card }</b>.
dawn-late = ⏳ Kamu tidak menjawab, jadi giliranmu kulewati.
dawn-drawn = ⏳ Giliranmu belum tuntas, jadi kuselesaikan untukmu.
dawn-face-up = 💡 Kartumu terbuka dan bisa dilihat semua: <b>{ $card }</b>.
dawn-moved = Kartumu bisa saja ditukar tanpa kamu tahu. Menang kalahmu ikut kartu yang kamu pegang sekarang.
dawn-goal = Kalau itu { $card }: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Saatnya diskusi! Kalau mau, pasang ceritamu di papan, boleh jujur boleh bohong.
draft-role = <b>Mau mengaku dapat kartu apa?</b>
draft-so-far = <i>Ceritamu sejauh ini:</i> { $claim }
draft-as-if = Jawab sesuai ceritamu nanti:
draft-face = <b>{ $place }: mau mengaku melihat kartu apa?</b>
draft-own-face = <b>Mau mengaku melihat kartu apa di depanmu?</b>
draft-met =
    { $count ->
        [0] <b>Mau mengaku melihat siapa?</b>
       *[other] <b>{ $who }, lalu siapa lagi?</b>
    }
draft-token-place = <b>Token mau ditaruh di kartu mana?</b> Token itu catatan bersama, dan siapa pun boleh memindahkannya.
draft-token-role = <b>{ $place }: token apa?</b>

## Day

day-title = ☀️ <b>Pagi tiba.</b>
day-talk = Ayo diskusi! Apa peranmu, apa yang kamu lihat, dan siapa serigalanya sekarang? Semua boleh bohong.
day-practice = Para komputer akan bercerita, dan ada yang bohong. Ceritakan versimu, tanyai mereka, lalu voting.
day-ready = 🗳 Siap voting: { $count } dari { $needed } yang diperlukan.
day-clock = ⏳ Voting: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
board-away = keluar
board-role-token = 🏷 { $card }?
clash-place = ❗ Cerita { $who } berbeda soal kartu awal { $place }.
clash-role = ❗ Cerita { $who } bentrok: di dek cuma ada { $count } × { $card }.
clash-met = ❗ Cerita { $who } berbeda soal siapa yang terlihat semalam.
clash-alone = ❗ Yang katanya dilihat { $who } mustahil dengan dek ini.

## Vote

vote-title = 🗳 <b>Saatnya voting!</b>
vote-how = Ketuk pemain yang harus mati. Pilihanmu rahasia, dan bisa diganti sampai suara terakhir masuk.
vote-nobody = <i>Yakin tak ada serigala? Kalau semua memilih nama berikutnya di daftar, dan yang terakhir memilih yang pertama, tak ada yang mati.</i>
vote-waiting = Belum memilih: { $who }
vote-clock = ⏳ Waktu habis: { $time }
vote-reminder = Waktu hampir habis, dan suaramu belum masuk. Siapa yang harus mati?
