## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died = Desa menangkap serigala: { $monsters }.
    .title = Desa menang!
verdict-wolf-and-tanner-died = Desa menangkap serigala, dan Penyamak, yang memang ingin mati, ikut mati.
    .title = Desa dan Penyamak menang!
verdict-no-wolves-no-deaths = Tak ada pemain yang serigala, dan kalian membiarkan semua hidup.
    .title = Desa menang!
verdict-wolves-survived = Serigalanya { $monsters }, dan berhasil lolos.
    .title = Serigala menang!
verdict-tanner-died = Penyamak ingin mati, dan terkabul. Desa maupun serigala kalah.
    .title = Penyamak menang!
verdict-tanner-and-minion = Penyamak ingin mati, dan karena tak ada serigala, siapa pun yang mati menguntungkan pembantu serigala.
    .title = Penyamak dan pembantu serigala menang!
verdict-minion-alone = Tak ada pemain yang serigala, dan pembantu serigala berhasil membuat seseorang mati.
    .title = Pembantu serigala menang!
verdict-no-village = Desa seharusnya menang, tapi tak ada pemain yang berakhir di kubunya.
    .title = Tak ada tim yang menang.
verdict-nobody = Tak ada pemain yang serigala, jadi desa hanya bisa menang kalau tak ada yang mati.
    .title = Tak ada tim yang menang.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Suara</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Tidak memilih: { $who }
reveal-turned = 🩸 Serigala memilih { $name }, si Terkutuk, yang lalu menjadi Serigala.
reveal-prince = 👑 Suara untuk { $name }, sang Pangeran, tidak dihitung.
reveal-guarded = 💪 Pengawal melindungi { $name }, jadi suara untuknya tidak dihitung.
reveal-dead =
    { $count ->
        [1] ☠️ <b>{ $who }</b> mati.
       *[other] ☠️ Seri: <b>{ $who }</b> mati.
    }
reveal-nobody-died = 🕊 Tak ada yang dapat dua suara sah, jadi tak ada yang mati.
reveal-shot = 🏹 { $by }, sang Pemburu, menyeret <b>{ $name }</b> ikut mati.
reveal-cards = 🃏 <b>Kartu</b>, senja → fajar
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (sebagai { $role })
reveal-night = 🌙 <b>Yang terjadi semalam</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Semua tidur nyenyak.
reveal-claims = 💬 <b>Klaim</b>
reveal-claim-true = ✅ { $name } jujur: { $claim }
reveal-claim-false = 🤥 { $name } bohong: { $claim }
reveal-claim-false-night = 🤥 { $name } jujur soal kartu, tapi bohong soal malamnya: { $claim }
reveal-hunches = 🎯 <b>Firasat</b>
reveal-hunch = { $name } menebak { $guess }
reveal-reasons = 🤖 <b>Alasan pilihan mereka</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 Dan kartunya…
reveal-private-title = 🌅 <b>Hasilnya</b>
reveal-you-won = 🏆 <b>Kamu menang!</b>
reveal-you-lost = 🍂 <b>Kali ini kamu kalah.</b>
reveal-you-voted-out = ☠️ Kamu tersingkir lewat voting.
reveal-you-taken = ☠️ { $by } mati, dan kamu ikut terseret.
reveal-privately = Aku tak bisa lagi mengirim pesan di grup, jadi ini hasil akhirnya.
record-caption = 📜 Game ini sebagai file, untuk disimpan atau diputar ulang dengan <code>onuw replay</code>.
ended-title = 🛑 <b>Game selesai</b>
ended-cancelled = 🛑 Game dibatalkan. /startgame membuka yang baru.
ended-expired = 💤 Tak ada yang memulai game, jadi kartunya kubereskan. /startgame membuka yang baru.
ended-deserted = 🍂 Semua sudah keluar, jadi game selesai. /startgame membuka yang baru.
ended-unheard = 📡 Sekitar sehari aku tak bisa mendengar siapa pun, jadi game ini berakhir tanpa hasil. Maaf! /startgame membuka yang baru.
ended-silenced = Aku tak bisa mengirim pesan di grup, jadi game terpaksa kuhentikan. Admin bisa mengecek apakah aku masih di grup, boleh mengirim pesan, dan topiknya terbuka.

## The picture

picture-title = Semalam, kartu demi kartu
picture-dealt = Senja
picture-dawn = Fajar
picture-votes = dipilih oleh
picture-centre = Tengah
picture-look = melihat
picture-swap = menukar
picture-met = bertemu
picture-dead = mati
picture-won = menang
