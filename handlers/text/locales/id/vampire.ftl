## The Vampire box

tab-vampire = Vampir
team-vampires = Vampir
team-assassin = { role-assassin }
team-apprentice-assassin = { role-apprentice-assassin }
goal-vampires = Kamu di kubu vampir. Kamu menang kalau tak ada vampir yang mati.
goal-assassin = Kamu menang kalau pemegang Tanda Pembunuh mati. Kalau tak ada pemegangnya, kamu di kubu desa.
goal-apprentice-assassin = Kamu menang kalau Pembunuh mati. Tanpa Pembunuh, kalau pemegang Tanda Pembunuh mati. Tanpa keduanya, kamu di kubu desa.
role-copycat = Peniru
    .also = penirunya
    .does = Melihat satu kartu tengah, lalu menjadi peran itu.
    .ask = <b>Kartu tengah mana yang mau kamu tiru?</b>
    .dealt = { role-doppelganger.dealt }
    .goal = { role-doppelganger.goal }
    .tip = Kamu tahu satu kartu tengah. Simak kalau ada orang lain yang mengakuinya.
role-vampire = Vampir
    .also = vampirnya, drakula
    .does = Tahu siapa vampir lainnya. Bersama-sama menggigit satu pemain, yang lalu ikut jadi vampir.
    .ask = <b>Mau gigit siapa?</b> Suara terbanyak menentukan.
    .tip = Jaga semua vampir tetap hidup, termasuk yang digigit. Akui peran desa dan Tanda Suci.
role-master = Tuan Besar
    .also = tuan vampir
    .does = Menggigit bersama vampir. Kebal voting kalau dipilih vampir lain.
    .tip = Pancing suara ke dirimu, dan minta sesama vampir memilihmu: semua suara itu jadi tak dihitung.
role-count = Bangsawan
    .also = bangsawannya
    .does = Menggigit bersama vampir, lalu memberi Tanda Takut, yang membuat pemain tidur sepanjang malam.
    .ask = <b>Siapa yang dapat Tanda Takut?</b>
    .tip = Pemain yang kamu buat takut tak beraksi semalam, jadi ceritanya sulit dibuktikan.
role-renfield = Renfield
    .also = renfil
    .does = Membantu vampir. Tahu siapa mereka dan siapa yang digigit, lalu mengambil Tanda Kelelawar.
    .goal = Kamu menang kalau tak ada vampir yang mati, meski kamu mati. Tanpa vampir, kamu di kubu desa.
    .tip = Alihkan suara dari vampir, kalau perlu ke dirimu sendiri.
role-diseased = Pengidap
    .also = pesakit, orang sakit
    .does = Memberi tetangga Tanda Penyakit. Siapa pun yang memilih salah satu dari mereka kalah.
    .ask = <b>Tetangga mana yang dapat Tanda Penyakit?</b>
    .tip = Peringatkan desa agar tak memilihmu atau tetanggamu.
    .ballot = 🤢 Kamu kalah kalau memilih Pengidap, atau pemegang Tanda Penyakit.
    .catch = Memilih Pengidap atau Tandanya: kalah.
role-cupid = Cupid
    .also = kupid, dewa asmara
    .does = Boleh memberi dua pemain Tanda Cinta. Kalau satu mati, yang lain ikut mati.
    .ask = <b>Siapa yang jatuh cinta?</b> Pilih yang pertama dari dua. Boleh dirimu sendiri.
    .ask-next = <b>{ $first }, dengan siapa?</b>
    .tip = Kalau salah satu kekasih itu monster, memilih pasangannya membunuh keduanya.
role-instigator = Penghasut
    .also = provokator
    .does = Boleh memberi siapa pun Tanda Pengkhianat. Pengkhianat menang hanya kalau rekan setimnya mati.
    .ask = <b>Siapa yang dapat Tanda Pengkhianat?</b> Boleh dirimu sendiri.
    .tip = Pengkhianatmu ingin rekan setimnya mati, jadi perhatikan siapa yang dia tuduh.
role-priest = Pendeta
    .also = pendetanya, pastor
    .does = Mengambil Tanda Suci, yang menghapus gigitan atau Tanda lain, dan boleh memberikannya juga ke pemain lain.
    .ask = <b>Siapa lagi yang dapat Tanda Suci?</b>
    .tip = Kamu menghapus gigitan pada dirimu dan pemain pilihanmu, tapi kartu vampir tetap vampir.
role-assassin = Pembunuh
    .also = pembunuh bayaran, asasin
    .does = Memberi satu pemain Tanda Pembunuh, dan ingin pemegangnya mati.
    .ask = <b>Siapa targetmu?</b> Boleh dirimu sendiri.
    .tip = Buat targetmu tampak bersalah, dan rahasiakan kartumu.
role-apprentice-assassin = Murid Pembunuh
    .also = murid assassin
    .does = Bertemu Pembunuh, dan ingin dia mati. Kalau dia tak ada, menandai target sendiri.
    .ask = <b>Siapa targetmu?</b> Boleh dirimu sendiri.
    .tip = Buat incaranmu tampak bersalah, dan rahasiakan kartumu.
role-marksman = Penembak Jitu
    .also = penembak
    .does = Boleh melihat kartu satu pemain lain, dan Tanda pemain yang berbeda.
    .ask = <b>Mau lihat kartu siapa?</b> Setelah ini, Tanda.
    .tip = Biarkan yang lain klaim dulu: kartu atau Tanda yang kamu lihat bisa membongkar kebohongan.
ask-marksman-mark = <b>Mau lihat Tanda siapa?</b>
role-pickpocket = Pencopet
    .also = copet, tukang copet
    .does = Boleh bertukar Tanda dengan pemain lain, lalu melihat Tanda barunya.
    .ask = <b>Mau ambil Tanda siapa?</b>
    .tip = Kamu tahu Tanda lama dan Tanda baru pemain itu. Dia sendiri tak tahu.
role-gremlin = Gremlin
    .also = gremlinnya
    .does = Boleh menukar kartu atau Tanda dua pemain mana pun, tanpa melihatnya.
    .ask = <b>Mau tukar dua kartu, atau dua Tanda?</b>
    .tip = Orang yang percaya kartu atau Tandanya kamu tukar bisa saja mengaku.
ask-gremlin-cards = <b>Mau tukar kartu siapa?</b> Pilih yang pertama dari dua. Boleh dirimu sendiri.
ask-gremlin-cards-next = <b>Tukar kartu { $first } dengan siapa?</b>
ask-gremlin-marks = <b>Mau tukar Tanda siapa?</b> Pilih yang pertama dari dua. Boleh dirimu sendiri.
ask-gremlin-marks-next = <b>Tukar Tanda { $first } dengan siapa?</b>
warning-idle-renfield = ⚠️ Tak ada vampir di dek ini, jadi tak ada yang bisa dibantu Renfield.
word-cards = 🃏 Dua kartu
word-marks = 🔖 Dua Tanda

## Marks

token-mark = Tanda
    .kinds = 🔖 <b>Tanda.</b> Tiap pemain punya satu, tersembunyi dari yang lain. Pemegangnya diberi tahu:
    .night = 🔖 Semua mulai dengan Tanda Suci, yang tak ada efeknya. Beberapa kartu menggantinya dengan Tanda lain, dan kamu melihat Tandamu paling lambat saat fajar.
    .moved = Tanda bisa ditukar: yang terakhirlah yang berlaku.
mark-clarity = Tanda Suci
    .does = Tak mengubah apa pun.
mark-vampire = Tanda Vampir
    .does = Kamu sekarang vampir, apa pun kartumu.
mark-fear = Tanda Takut
    .does = Pemegangnya selepas senja tidur sepanjang malam. Cara menangmu tetap.
mark-bat = Tanda Kelelawar
    .does = Cara menangmu tetap.
mark-disease = Tanda Penyakit
    .does = Siapa pun yang memilihmu kalah. Cara menangmu tetap.
mark-love = Tanda Cinta
    .does = Kalau satu kekasih mati, keduanya mati. Timmu tetap.
mark-traitor = Tanda Pengkhianat
    .does = Kalau punya rekan setim, kamu menang hanya jika salah satunya mati.
    .goal = Kamu pengkhianat: menang hanya kalau rekan setimmu mati. Tanpa rekan setim, kamu menang seperti biasa.
mark-assassin = Tanda Pembunuh
    .does = Pembunuh menang kalau kamu mati. Timmu tetap.

## Facts

you-met-vampires =
    { $count ->
        [0] 🧛 Kamu mencari vampir, tapi tak ada di antara pemain lain.
       *[other] 🧛 Kamu melihat bahwa <b>{ $who }</b> vampir.
    }
you-met-apprentices =
    { $count ->
        [0] 🔪 Tak ada Murid Pembunuh yang bangun.
       *[other] 🔪 Kamu bertemu Murid Pembunuh, yang ingin kamu mati: <b>{ $who }</b>.
    }
you-found-assassins =
    { $count ->
        [0] 🥷 Kamu tak menemukan Pembunuh.
       *[other] 🥷 Kamu bertemu Pembunuh: <b>{ $who }</b>.
    }
you-found-lovers =
    { $count ->
        [0] 💘 Tak ada orang lain yang punya Tanda Cinta.
       *[other] 💘 Kamu jatuh cinta pada <b>{ $who }</b>.
    }
you-bit = 🦷 Vampir menggigit <b>{ $place }</b>, yang mendapat Tanda Vampir.
you-saw-bite = 🦷 Kamu melihat vampir menggigit <b>{ $place }</b>.
you-saw-bite-own = 🦷 Vampir menggigitmu, tapi Tandamu sendiri menggantikan gigitan itu.
you-marked = 🔖 Kamu memberikan { $token } kepada <b>{ $who }</b>.
you-marked-own =
    { $count ->
        [0] 🔖 Kamu mengambil { $token } untuk dirimu.
       *[other] 🔖 Kamu memberikan { $token } kepada dirimu dan <b>{ $who }</b>.
    }
you-saw-mark = 🔖 Kamu melihat { $place } memegang <b>{ $token }</b>.
you-saw-mark-own = 🔖 Kamu melihat Tandamu: <b>{ $token }</b>.
you-swapped-marks = 🔀 Kamu menukar Tanda <b>{ $place }</b> dan <b>{ $other }</b>.
you-swapped-marks-own = 🔀 Kamu bertukar Tanda dengan <b>{ $place }</b>.
did-met-vampires =
    { $count ->
        [0] tak melihat vampir
       *[other] melihat vampir: { $who }
    }
did-met-apprentices =
    { $count ->
        [0] tak bertemu Murid
       *[other] bertemu Murid: { $who }
    }
did-found-assassins =
    { $count ->
        [0] tak bertemu Pembunuh
       *[other] bertemu Pembunuh: { $who }
    }
did-found-lovers =
    { $count ->
        [0] tak bertemu kekasih
       *[other] jatuh cinta pada { $who }
    }
did-bit = menggigit { $place }
did-saw-bite = melihat { $place } digigit
did-saw-bite-own = digigit
did-marked = memberi { $who } { $token }
did-marked-own =
    { $count ->
        [0] mengambil { $token }
       *[other] berbagi { $token } dengan { $who }
    }
did-saw-mark = melihat { $place }: { $token }
did-saw-mark-own = punya { $token }
did-swapped-marks = menukar Tanda { $place } ⇄ { $other }
did-swapped-marks-own = bertukar Tanda dengan { $place }
all-bit = 🦷 Vampir menggigit <b>{ $place }</b>.
clash-mark = ❗ Cerita { $who } berbeda soal Tanda { $place }.
draft-mark = <b>{ $place }: mau mengaku melihat Tanda apa?</b>
draft-mark-own = <b>Mau mengaku punya Tanda apa?</b>
draft-bitten = <b>Mau bilang siapa yang digigit?</b>

## The reveal

verdict-vampires-caught = Desa menangkap vampir: { $monsters }.
    .title = Desa menang!
verdict-vampires-survived = Vampirnya { $monsters }, dan berhasil lolos.
    .title = Vampir menang!
verdict-assassin = Target Pembunuh mati.
    .title = Pembunuh menang!
verdict-apprentice-assassin = Incaran Murid Pembunuh mati.
    .title = Murid Pembunuh menang!
reveal-master = 🎩 Vampir memilih { $name }, sang Tuan Besar, jadi semua suara untuknya tidak dihitung.
reveal-heartbroken = 💔 <b>{ $name }</b> mencintai { $by }, dan ikut mati.
cause-caught-vampires = ada vampir yang mati
cause-survived-vampires = tak ada vampir yang mati
cause-assassin-won = targetnya mati
cause-assassin-lost = targetnya selamat
cause-apprentice-assassin-won = targetnya mati
cause-apprentice-assassin-lost = targetnya selamat
cause-traitor-won = pengkhianat, dan rekan setimnya mati
cause-traitor-lost = pengkhianat, dan tak ada rekan setimnya yang mati
cause-disease-lost = memilih Pengidap, atau pemegang Tanda Penyakit
