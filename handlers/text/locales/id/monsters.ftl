## Games with more than wolves. The English file explains the editions.

goal-wolves--plain = Kamu di kubu serigala. Kamu menang kalau tak ada serigala yang mati.
role-minion--plain =
    .goal = Kamu menang kalau tak ada serigala yang mati, meski kamu mati. Tanpa serigala, kamu menang kalau orang lain mati.
role-squire--plain =
    .goal = { role-minion--plain.goal }
goal-village--vampires = Kamu di kubu desa. Kamu menang kalau ada vampir mati atau, bila tak ada vampir, kalau semua hidup.
goal-village--aliens = Kamu di kubu desa. Kamu menang kalau ada alien mati atau, bila tak ada alien, kalau semua hidup.
goal-village--epic = Kamu di kubu desa. Menang kalau ada monster mati; perlu dua jenis bila ada beberapa. Tanpa monster, semua harus hidup.
goal-wolves--epic = Kamu di kubu serigala. Menang kalau tak ada serigala atau Penyamak mati. Bila ada tiga kubu, monster lain harus mati.
goal-vampires--epic = Kamu di kubu vampir. Menang kalau tak ada vampir mati. Bila ada tiga kubu, monster lain harus mati.
goal-aliens--epic = Kamu di kubu alien. Menang kalau tak ada alien mati. Bila ada tiga kubu, monster lain harus mati.
role-minion--epic =
    .goal = Meski mati, kamu menang kalau tak ada serigala atau Penyamak mati dan, bila ada tiga kubu, monster lain mati. Tanpa serigala, cukup orang lain mati.
role-squire--epic =
    .goal = { role-minion--epic.goal }
role-renfield--epic =
    .goal = Kamu menang kalau tak ada vampir mati dan, bila ada tiga kubu, monster lain mati. Tanpa vampir, kamu di kubu desa.
role-groob--epic =
    .goal = Kalau ada pemain Zerb, kamu menang hanya jika dia mati dan kamu hidup. Kalau tidak, semua alien harus hidup dan, bila ada tiga kubu, monster lain mati.
role-zerb--epic =
    .goal = Kalau ada pemain Groob, kamu menang hanya jika dia mati dan kamu hidup. Kalau tidak, semua alien harus hidup dan, bila ada tiga kubu, monster lain mati.
role-paranormal-investigator--monsters =
    .does = Boleh melihat kartu hingga dua pemain. Begitu melihat monster atau Penyamak, berhenti dan ikut menjadi itu.
role-revealer--monsters =
    .does = Boleh membuka kartu pemain lain. Serigala, vampir, alien, atau Penyamak ditutup lagi.
role-cursed--monsters =
    .does = Tidur. Menjadi Serigala kalau dipilih serigala, atau kalau tidak, Vampir kalau dipilih vampir.
    .tip = Kalau serigala atau vampir memilihmu, kamu pindah kubu. Ingat itu.
role-witch--monsters =
    .tip = Kamu tahu kartu baru satu pemain. Kalau itu monster, dia belum tahu.
role-troublemaker--monsters =
    .tip = Monster yang percaya kartunya kamu tukar bisa saja mengaku.
role-villager--monsters =
    .tip = Monster juga suka mengaku Warga. Cari cerita yang bentrok.
role-hunter--monsters =
    .tip = Suaramu sekaligus tembakanmu, jadi bidik monster.
role-bodyguard--monsters =
    .tip = Pilih orang yang kamu percaya, jangan monster.
pop-up-catches = Kartu lain bisa mengubah ini: lihat /roles.
you-met-masons--later =
    { $count ->
        [0] 🧱 Tak ada Mason lain yang bangun.
       *[other] 🧱 Kamu melihat bahwa <b>{ $who }</b> Mason.
    }
dawn-moved--later = Kartumu bisa saja ditukar tanpa kamu tahu. Yang berlaku adalah yang kamu pegang sekarang.
night-practice--monsters = Mungkin ada monster di antara kalian. Pakai kartumu malam ini, adu cerita di siang hari, lalu singkirkan satu pemain lewat voting.
night-sides = ⚔️ Serigala, vampir, dan alien adalah <b>monster</b>. Tiap jenis punya kubu sendiri, begitu juga desa.
hunch-question--monsters =
    { $round ->
        [1] <b>Siapa yang bakal tersingkir?</b>
        [2] <b>Siapa yang akhirnya monster?</b>
        [3] <b>Siapa yang paling nekat bohong?</b>
        [4] <b>Siapa yang paling cerewet?</b>
       *[other] <b>Siapa yang bakal menang?</b>
    }
day-talk--vampires = Ayo diskusi! Apa peranmu, apa yang kamu lihat, dan siapa vampirnya sekarang? Semua boleh bohong.
day-talk--aliens = Ayo diskusi! Apa peranmu, apa yang kamu lihat, dan siapa aliennya sekarang? Semua boleh bohong.
day-talk--epic = Ayo diskusi! Apa peranmu, apa yang kamu lihat, dan siapa monsternya sekarang? Semua boleh bohong.
vote-nobody--vampires = <i>Yakin tak ada vampir? Kalau semua memilih nama berikutnya di daftar, dan yang terakhir memilih yang pertama, tak ada yang mati.</i>
vote-nobody--aliens = <i>Yakin tak ada alien? Kalau semua memilih nama berikutnya di daftar, dan yang terakhir memilih yang pertama, tak ada yang mati.</i>
vote-epic = ⚔️ <b>Ini bisa jadi perang besar.</b> Kalau ada tiga kubu di antara kalian, satu suara bisa membunuh, dan peringkat kedua ikut mati kecuali peringkat pertama seri. Memilih melingkar malah membunuh semua.
vote-watchers--monsters = 👀 Cuma menonton? Ketuk tebakan monstermu untuk dapat poin.
toast-guessed--monsters = Kamu penonton, jadi ini tebakan rahasia, bukan suara. Kamu dapat poin kalau { $name } monster. Masih bisa diganti.
rules-later =
    🧛 <b>Vampir dan alien</b> adalah monster, seperti serigala: desa menang kalau ada yang mati, dan mereka menang kalau tak ada yang mati dari jenisnya. <b>Tanda</b> tersembunyi atau rekrutan alien bisa mengubah kubumu, apa pun kartumu. Ada peran yang main untuk diri sendiri, jadi ketuk Cara menang.

    ⚔️ Kalau ada tiga kubu di antara pemain, terjadilah <b>perang besar</b>. Satu suara bisa membunuh, dan kalau suara terbanyak jatuh ke satu pemain, peringkat kedua ikut mati. Desa perlu dua jenis monster mati. Monster harus selamat semua, dan ada jenis lain yang mati.
roles-more-boxes = Atau set lanjutan: <code>/roles vampir</code> dan <code>/roles alien</code>.

## The reveal

verdict-epic-village = Desa menangkap dua jenis monster: { $monsters }.
    .title = Desa memenangkan perang besar!
verdict-no-wolves-no-deaths--monsters = Tak ada pemain yang monster, dan kalian membiarkan semua hidup.
    .title = Desa menang!
verdict-tanner-died--later = Penyamak ingin mati, dan terkabul.
    .title = Penyamak menang!
verdict-nobody--later = Tak ada tim yang mencapai tujuannya.
    .title = Tak ada tim yang menang.
reveal-turned--monsters = 🩸 Monster memilih { $name }, si Terkutuk, yang lalu ikut menjadi { $card }.
reveal-epic = ⚔️ Ada tiga kubu, jadi ini perang besar: satu suara bisa membunuh, dan peringkat kedua ikut mati kecuali peringkat pertama seri.
reveal-dead-epic = ☠️ <b>{ $who }</b> mati.

## Why each player won or lost

reveal-causes = ⚖️ <b>Sebabnya</b>
reveal-cause-won = 🏆 { $who } ({ $team }): { $cause }.
reveal-cause-lost = 🍂 { $who } ({ $team }): { $cause }.
cause-caught-wolves = ada serigala yang mati
cause-survived-wolves = tak ada serigala yang mati
cause-two-kinds = dua jenis monster mati
cause-one-kind = cuma satu jenis monster yang mati, padahal perlu dua
cause-none-caught = tak ada monster yang mati
cause-outlasted = jenisnya selamat semua, dan monster lain mati
cause-peace = tak ada monster, dan tak ada yang mati
cause-needless = tak ada monster, tapi ada yang mati
cause-tanner-died = Penyamak mati
cause-helper-won = tak ada serigala, dan orang lain mati
cause-helper-lost = tak ada serigala, dan tak ada orang lain yang mati
cause-tanner-won = kematian yang diinginkannya terjadi
cause-tanner-lost = kematian yang diinginkannya tak terjadi
