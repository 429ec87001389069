## The daily puzzle

command-puzzle = Teka-teki hari ini: cari serigalanya
button-why = 💡 Kenapa?
button-share = 📣 Bagikan hasilku
puzzle-title = 🧩 <b>Teka-teki Werewolf</b> · { $date }
puzzle-rule = Yang <b>kartu awalnya</b> serigala mengarang cerita. Yang lain, termasuk kamu, jujur sepenuhnya.
puzzle-deck = <b>Kartunya</b>, sesuai urutan bangun (tiga ada di tengah): { $cards }
puzzle-you = <b>{ $name } (kamu)</b>: { $claim }
puzzle-claim = <b>{ $name }</b>: { $claim }
puzzle-question = 🗳 <b>Setelah semua pertukaran, siapa yang pasti memegang kartu serigala?</b>
puzzle-one-try = Yang dihitung jawaban pertamamu.
puzzle-in-secret = Semua boleh menjawab, diam-diam. Yang dihitung jawaban pertamamu.

## After an answer

puzzle-first-stands = Jawaban pertamamu berlaku.
puzzle-right = ✅ Benar: kartu serigala ada di { $name }.
puzzle-wrong = ❌ Bukan { $vote }: cuma { $name } yang pasti serigala.
puzzle-streak = 🔥 Hari beruntun: { $count }
puzzle-old = Teka-teki lama, tak dihitung. Hari ini: /puzzle
puzzle-see-why = 💡 untuk buktinya.
puzzle-next = /puzzle berikutnya { $time }.
puzzle-next-now = Ada /puzzle baru.
puzzle-share =
    { $count ->
        [0] ❌ Aku tertipu serigala. Kamu bisa menemukannya?
       *[other] ✅ Serigalanya ketemu! 🔥 Hari beruntun: { $count }
    }
puzzle-stats = 🧩 Teka-teki harian: { $solved } dari { $tried } terpecahkan. Hari beruntun: { $now } (rekor { $best })
refusal-puzzle-unanswered = Ketuk satu nama dulu. Baru kutunjukkan buktinya.
refusal-puzzle-gone = Teka-teki itu sudah tak kusimpan. Yang hari ini ada di /puzzle.

## The proof

puzzle-space = {" "}
puzzle-given = Kamu { $name }, jadi cerita itu benar.
puzzle-step = { $number }. { $step }
puzzle-clue-own = { $name } mengaku { $card }.
puzzle-clue-seen = Menurut { $name }, kartu awal { $place } adalah { $card }.
puzzle-clue-moved = { $name } { $saw }. Sebelum ditukar { $who }, itu kartu awal { $place }.
puzzle-clue-unmoved = Anggap { $who } tak menukar apa pun.
puzzle-same-place = Tak mungkin dua-duanya benar.
puzzle-too-many = Padahal cuma ada { $count } × { $card }.
puzzle-neither = Padahal { $place } mengaku { $claimed }, jadi kartu awalnya itu atau serigala.
puzzle-vouches = Itu bukan serigala.
puzzle-in-centre = Di dek cuma ada { $count } kartu serigala.
puzzle-so = Jadi <b>{ $then }</b>.
puzzle-so-if = Jadi <b>kalau { $given }, { $then }</b>.
puzzle-honest = { $who } jujur
puzzle-lie = { $who } bohong
puzzle-some-lie =
    { $count ->
        [1] { $who } bohong
       *[other] setidaknya satu dari { $who } bohong
    }
puzzle-at-most =
    { $count ->
        [0] tak ada yang bohong
       *[other] paling banyak satu pemain bohong
    }
puzzle-cases =
    { $count ->
        [1] Pembohong paling banyak dua, jadi tinggal satu kemungkinan:
       *[other] Pembohong paling banyak dua, jadi tinggal dua kemungkinan:
    }
puzzle-case =
    { $count ->
        [1] • <b>Cuma { $who } yang bohong.</b>
       *[other] • <b>{ $who } bohong.</b>
    }
puzzle-kept = { $name } tetap memegang kartu serigala.
puzzle-moved = Kartu serigala { $name } pindah { $stops }.
puzzle-stop = ke { $place } (ditukar { $name })
puzzle-then = {", lalu "}
puzzle-answer =
    { $count ->
        [1] 🐺 Jadi pilihan yang pasti adalah <b>{ $name }</b>.
       *[other] 🐺 Cuma <b>{ $name }</b> yang memegang kartu serigala di kedua kemungkinan.
    }
