## The Alien box and the last bonus pack

tab-alien = Alien
team-aliens = Alien
team-synthetic-alien = { role-synthetic-alien }
team-groob = { role-groob }
team-zerb = { role-zerb }
team-leader = { role-leader }
team-blob = { role-blob }
team-mortician = { role-mortician }
goal-aliens = Kamu di kubu alien. Kamu menang kalau tak ada alien yang mati.
goal-synthetic-alien = Kamu menang hanya kalau kamu mati.
goal-blob = Kamu menang kalau seluruh Blob selamat: kamu dan beberapa kursi di sebelahmu, seperti kuumumkan saat malam tiba.
goal-mortician = Kamu menang kalau tetanggamu mati: pemain tepat sebelum atau sesudahmu di daftar.
role-oracle = Orakel
    .also = orakelnya
    .does = Menjawab pertanyaan, dan semua mendengar jawabannya saat fajar. Tanpa Orakel, jawabannya kukarang.
    .tip = Semua mendengar jawabanmu, tapi cuma kamu yang tahu itu dari Orakel sungguhan.
ask-oracle-join-wolves = <b>Mau bergabung dengan serigala?</b> Semua mendengar jawabanmu saat fajar.
ask-oracle-join-vampires = <b>Mau bergabung dengan vampir?</b> Semua mendengar jawabanmu saat fajar.
ask-oracle-join-aliens = <b>Mau bergabung dengan alien?</b> Semua mendengar jawabanmu saat fajar.
ask-oracle-parity = <b>Mau bilang kursimu genap atau ganjil?</b> Nomormu { $number }, dan kamu boleh bohong.
ask-oracle-swap = <b>Mau tukar kartumu dengan kartu tengah, tanpa melihat?</b>
ask-oracle-centre = <b>Mau lihat kartu tengah mana?</b>
word-yes = Ya
word-no = Tidak
word-even = Genap
word-odd = Ganjil
role-alien = Alien
    .also = aliennya
    .does = Tahu siapa alien lainnya. Aksi mereka selanjutnya berbeda tiap game.
    .tip = Akui salah satu peran desa. Peran yang tak diakui siapa pun mungkin ada di tengah.
ask-alien-look = <b>Mau lihat kartu siapa?</b>
ask-alien-recruit = <b>Mau rekrut siapa?</b> Suara terbanyak menentukan.
role-synthetic-alien = Alien Sintetis
    .also = sintetis, alien sintetik
    .does = Bangun bersama alien, tapi bukan alien, dan ingin disingkirkan lewat voting.
    .tip = Berlagaklah seperti alien yang ceritanya payah. Alien asli akan berusaha menyelamatkanmu.
    .ballot = 🦾 Kalau Alien Sintetis mati, semua tim kalah.
    .catch = Alien Sintetis mati: semua tim kalah.
role-cow = Sapi
    .also = sapinya, lembu
    .does = Tahu apakah ada alien yang bangun di kursi sebelahnya.
    .tip = Yang kamu rasakan menunjuk dua pemain, atau membela keduanya.
role-groob = Groob
    .also = grub
    .does = Alien yang juga bertemu Zerb. Kalau keduanya pemain, masing-masing ingin yang lain mati.
    .goal = Kamu menang kalau tak ada alien mati. Tapi kalau ada pemain Zerb, kamu menang hanya jika dia mati dan kamu hidup.
    .tip = Kalau bertemu Zerb, bongkar dia tanpa membongkar dirimu.
role-zerb = Zerb
    .also = zerbnya
    .does = Alien yang juga bertemu Groob. Kalau keduanya pemain, masing-masing ingin yang lain mati.
    .goal = Kamu menang kalau tak ada alien mati. Tapi kalau ada pemain Groob, kamu menang hanya jika dia mati dan kamu hidup.
    .tip = Kalau bertemu Groob, bongkar dia tanpa membongkar dirimu.
role-body-snatcher = Perebut Raga
    .also = perebut, perebut tubuh
    .does = Bangun bersama alien, lalu bertukar kartu dengan pemain lain. Kedua kartu kini alien.
    .ask = <b>Mau ambil kartu siapa?</b>
    .tip = Akui kartu yang kamu ambil. Pemilik lamanya kini alien tanpa sadar.
role-leader = Ketua
    .also = ketuanya, kepala desa, kades
    .does = Tahu siapa para alien. Kalau mereka semua memilih Ketua, mereka menang.
    .goal = Kamu di kubu desa, yang kalah kalau semua alien memilihmu. Kalau Groob dan Zerb sama-sama pemain, kamu menang hanya jika keduanya hidup.
    .tip = Arahkan suara ke alien tanpa ketahuan siapa dirimu.
    .ballot = 🎖 Kalau semua alien memilih Ketua, alien menang dan desa kalah.
    .catch = Semua alien memilih Ketua: alien menang.
role-nostradamus = Nostradamus
    .also = nostra
    .does = Boleh melihat kartu hingga tiga pemain, dan ikut tim kartu terakhir. Timnya diumumkan saat fajar.
    .ask = <b>Mau lihat kartu siapa?</b>
    .ask-next = <b>Mau lihat satu lagi?</b> Kamu ikut tim kartu yang terakhir kamu lihat.
    .goal = Kamu menang kalau kamu hidup, dan tim Nostradamus yang diumumkan saat fajar menang.
    .tip = Semua tahu kartumu ikut tim mana. Yang terpenting, tetaplah hidup.
role-psychic = Cenayang
    .also = dukun
    .does = Boleh melihat satu kartu. Pilihannya berbeda tiap game.
    .tip = Biarkan yang lain klaim dulu: yang kamu lihat bisa membongkar kebohongan.
ask-psychic-neighbour = <b>Mau lihat kartu tetangga yang mana?</b>
ask-psychic-even = <b>Mau lihat kartu siapa?</b> Pilih kursi genap.
ask-psychic-odd = <b>Mau lihat kartu siapa?</b> Pilih kursi ganjil.
ask-psychic-centre = <b>Mau lihat kartu tengah mana?</b>
role-rascal = Berandal
    .also = berandalan
    .does = Memindahkan kartu seperti peran lain. Perannya berbeda tiap game.
    .tip = Orang yang percaya kartunya kamu pindahkan bisa saja mengaku.
role-exposer = Pembongkar
    .also = pembongkarnya
    .does = Boleh membuka kartu tengah untuk semua. Jumlahnya berbeda tiap game.
    .tip = Kartu tengah yang terbuka menguatkan ceritamu, dan mempersempit pilihan para pembohong.
ask-exposer-1 = <b>Mau buka kartu tengah mana?</b>
ask-exposer-2 = <b>Mau buka dua kartu tengah mana?</b> Pilih yang pertama.
ask-exposer-2-next = <b>{ $first }, lalu kartu tengah mana lagi?</b>
ask-exposer-3 = <b>Mau buka tiga kartu tengah?</b> Pilih satu per satu.
ask-exposer-3-next = <b>{ $first }, lalu kartu tengah mana lagi?</b>
role-empath = Perasa
    .also = pembaca hati
    .does = Semua boleh menunjuk pemain yang paling tak dipercaya, dan Perasa melihat siapa menunjuk siapa.
    .ask = <b>Siapa yang paling tak kamu percaya?</b> Semua ditanya, dan cuma Perasa yang melihat.
    .tip = Sebutkan siapa yang mereka tunjuk, dan mereka akan tahu kamu Perasa.
role-mortician = Juru Makam
    .also = pengurus jenazah, juru kunci
    .does = Ingin tetangganya mati, dan di sebagian game melihat kartu tetangga.
    .ask = <b>Mau lihat kartu tetangga yang mana?</b>
    .tip = Buat salah satu tetanggamu tampak bersalah, apa pun perannya.
role-blob = Blob
    .also = gumpalan
    .does = Tidur. Menyerap beberapa kursi di sebelahnya, dan ingin semuanya selamat.
    .tip = Bela semua yang ada di dalam Blob, apa pun perannya.
warning-idle-cow = ⚠️ Tak ada alien di dek ini, jadi Sapi tak akan dapat info.
warning-idle-leader = ⚠️ Tak ada alien di dek ini, jadi Ketua tak akan dapat info.
ask-as = Sebagai { $card }: { $question }

## The script, which all are shown

script-oracle =
    { $first ->
        [join_wolves] 🧿 Orakel ditanya apakah mau bergabung dengan serigala.
        [join_vampires] 🧿 Orakel ditanya apakah mau bergabung dengan vampir.
        [join_aliens] 🧿 Orakel ditanya apakah mau bergabung dengan alien.
        [parity] 🧿 Orakel menyebut kursinya genap atau ganjil, dan boleh bohong.
        [swap] 🧿 Orakel boleh bertukar kartu dengan tengah, tanpa melihat.
       *[centre] 🧿 Orakel boleh melihat satu kartu tengah.
    }
script-aliens =
    { $first ->
        [look] 👽 Tiap alien boleh melihat kartu pemain lain.
        [show] 👽 Para alien saling menunjukkan kartu.
        [next] 👽 Kartu tiap alien dioper ke alien sesudahnya, yang lalu melihatnya.
        [previous] 👽 Kartu tiap alien dioper ke alien sebelumnya, yang lalu melihatnya.
        [recruit] 👽 Alien merekrut satu pemain, yang diberi tahu saat fajar dan menjadi alien apa pun kartunya.
       *[stare] 👽 Para alien cuma saling mengenali.
    }
script-psychic =
    { $first ->
        [neighbour] 🧠 Cenayang boleh melihat kartu satu tetangga.
        [even] 🧠 Cenayang boleh melihat satu kartu di kursi genap.
        [odd] 🧠 Cenayang boleh melihat satu kartu di kursi ganjil.
       *[centre] 🧠 Cenayang boleh melihat satu kartu tengah.
    }
script-rascal =
    { $first ->
        [robber] 😜 Berandal boleh bertukar kartu dengan pemain lain, lalu melihat kartu barunya.
        [witch] 😜 Berandal boleh melihat satu kartu tengah, lalu wajib menukarnya dengan kartu pemain mana pun.
        [village_idiot] 😜 Berandal boleh menggeser kartu semua pemain lain sejauh satu kursi.
        [drunk] 😜 Berandal bertukar kartu dengan tengah, tanpa melihat.
       *[troublemaker] 😜 Berandal boleh menukar kartu dua pemain lain, tanpa melihat.
    }
script-exposer = 📸 Pembongkar boleh membuka { $first } kartu tengah.
script-mortician =
    { $first ->
        [one] ⚰ Juru Makam boleh melihat kartu satu tetangga.
        [both] ⚰ Juru Makam melihat kartu kedua tetangganya.
       *[none] ⚰ Juru Makam tak melihat kartu apa pun.
    }
script-blob = 🦠 Blob adalah pemegang terakhir kartunya, ditambah kursi terdekat di sekeliling meja: { $first } sebelumnya dan { $last } sesudahnya.
    .goal = Kamu menang kalau seluruh Blob selamat: kamu dan kursi terdekat, { $first } sebelummu dan { $last } sesudahmu.
script-ripple =
    { $first ->
        [silence] 🌊 Riak waktu: { $place } harus diam sampai voting.
        [two_votes] 🌊 Riak waktu: suara { $place } dihitung dua.
        [seer] 🌊 Riak waktu: di akhir malam, { $place } boleh melihat kartu satu pemain lain atau dua kartu tengah.
        [robber] 🌊 Riak waktu: di akhir malam, { $place } boleh bertukar kartu dengan pemain lain, lalu melihat kartu barunya.
        [troublemaker] 🌊 Riak waktu: di akhir malam, { $place } boleh menukar kartu dua pemain lain.
        [insomniac] 🌊 Riak waktu: di akhir malam, { $place } melihat kartunya sendiri.
       *[short_day] 🌊 Riak waktu: siang cuma seperlima dari biasanya.
    }
board-silent = 🤐 bungkam
refusal-silent = Riak waktu membuatmu bungkam hari ini. Kamu tetap bisa ikut voting.
setting-ripples = Riak waktu
    .about = Kalau aktif, satu dari tiga game dengan kartu alien punya kejutan, misalnya siang yang singkat atau suara yang dihitung dua. Semua diberi tahu saat malam tiba.

## What all are told at dawn

announced-oracle =
    { $first ->
        [parity]
            { $said ->
                [even] 🧿 Orakel mengaku duduk di kursi <b>genap</b>.
               *[odd] 🧿 Orakel mengaku duduk di kursi <b>ganjil</b>.
            }
        [swap]
            { $said ->
                [yes] 🧿 Apakah Orakel bertukar dengan tengah? Jawabannya <b>ya</b>.
               *[no] 🧿 Apakah Orakel bertukar dengan tengah? Jawabannya <b>tidak</b>.
            }
        [centre]
            { $said ->
                [yes] 🧿 Apakah Orakel melihat kartu tengah? Jawabannya <b>ya</b>.
               *[no] 🧿 Apakah Orakel melihat kartu tengah? Jawabannya <b>tidak</b>.
            }
        [join_wolves]
            { $said ->
                [yes] 🧿 Orakel <b>menerima</b> ajakan serigala: kartu itu kini Serigala.
               *[no] 🧿 Orakel <b>menolak</b> ajakan serigala.
            }
        [join_vampires]
            { $said ->
                [yes] 🧿 Orakel <b>menerima</b> ajakan vampir: kartu itu kini Vampir.
               *[no] 🧿 Orakel <b>menolak</b> ajakan vampir.
            }
       *[join_aliens]
            { $said ->
                [yes] 🧿 Orakel <b>menerima</b> ajakan alien: kartu itu kini Alien.
               *[no] 🧿 Orakel <b>menolak</b> ajakan alien.
            }
    }
announced-nostradamus = 📜 Nostradamus ikut tim <b>{ $team }</b>.
    .goal = Kamu menang kalau kamu hidup dan tim { $team } menang.
refusal-record-announced = pengumuman “{ $name }” harus salah satu dari: { $options }.
refusal-record-announced-spare = “announced” memuat “{ $name }”, tapi tak ada kartu di pembagian ini yang mengumumkannya.

## Facts

token-recruit = rekrutan
recruit-alien = Direkrut
    .does = Kamu sekarang alien, apa pun kartumu.
you-met-aliens =
    { $count ->
        [0] 👽 Kamu mencari alien, tapi tak ada di antara pemain lain.
       *[other] 👽 Kamu melihat bahwa <b>{ $who }</b> alien.
    }
you-met-rivals =
    { $count ->
        [0] 👾 Tak ada pemain lain yang bangun sebagai Groob atau Zerb.
       *[other] 👾 Yang juga bangun sebagai Groob atau Zerb: <b>{ $who }</b>.
    }
you-found-rivals =
    { $count ->
        [0] 👾 Groob dan Zerb tidak bertemu.
       *[other] 👾 Yang bertemu sebagai Groob dan Zerb: <b>{ $who }</b>.
    }
you-recruited = 🛸 Alien merekrut <b>{ $place }</b>, yang kini ikut jadi alien.
you-was-recruited = 🛸 <b>Kamu direkrut alien.</b> { $effect }
you-passed-next = 🔀 Kartu tiap alien dioper ke alien sesudahnya.
you-passed-previous = 🔀 Kartu tiap alien dioper ke alien sebelumnya.
you-snatched = ⚡ Kartu yang kamu ambil kini <b>{ $card }</b>, tapi yang melihatnya tetap melihat peran lama.
you-tipped-yes = 🐄 Kamu disenggol: <b>ada alien bangun di sebelahmu</b>.
you-tipped-no = 🐄 Tak ada yang menyenggolmu: <b>tak ada alien bangun di sebelahmu</b>.
you-pointed = 👉 { $place } menunjuk <b>{ $other }</b>.
you-pointed-own = 👉 { $place } menunjuk <b>kamu</b>.
did-met-aliens =
    { $count ->
        [0] tak melihat alien
       *[other] melihat alien: { $who }
    }
did-met-rivals =
    { $count ->
        [0] tak bertemu Groob atau Zerb
       *[other] bertemu Groob atau Zerb: { $who }
    }
did-found-rivals =
    { $count ->
        [0] tak melihat Groob bertemu Zerb
       *[other] melihat Groob dan Zerb: { $who }
    }
did-recruited = merekrut { $place }
did-was-recruited = direkrut alien
did-passed-next = mengoper kartu maju
did-passed-previous = mengoper kartu mundur
did-snatched = menjadikannya { $card }
did-tipped-yes = bersebelahan dengan alien
did-tipped-no = tak bersebelahan dengan alien
did-pointed = melihat siapa menunjuk: { $place } → { $other }
did-pointed-too = { $place } → { $other }
did-revealed-all = membiarkan semuanya terbuka
all-recruited = 🛸 Alien merekrut <b>{ $place }</b>.
all-passed-next = { you-passed-next }
all-passed-previous = { you-passed-previous }
draft-recruited = <b>Mau bilang siapa yang direkrut?</b>
draft-tipped = <b>Mau bilang ada alien bangun di sebelahmu?</b>

## The reveal

verdict-aliens-caught = Desa menangkap alien: { $monsters }.
    .title = Desa menang!
verdict-aliens-survived = Aliennya { $monsters }, dan berhasil lolos.
    .title = Alien menang!
verdict-leader-found = Semua alien memilih Ketua.
    .title = Alien menang!
verdict-no-aliens = Alien seharusnya menang, tapi Groob dan Zerb sama-sama perlu yang lain mati.
    .title = Tak ada tim yang menang.
verdict-synthetic-alien = Alien Sintetis ingin mati, dan terkabul. Semua tim kalah.
    .title = Alien Sintetis menang!
verdict-groob = Zerb mati, dan Groob hidup.
    .title = Groob menang!
verdict-zerb = Groob mati, dan Zerb hidup.
    .title = Zerb menang!
verdict-leader = Groob dan Zerb sama-sama hidup.
    .title = Ketua menang!
verdict-blob = Seluruh Blob selamat.
    .title = Blob menang!
verdict-mortician = Tetangga Juru Makam mati.
    .title = Juru Makam menang!
reveal-twice = { $name } ×2
cause-caught-aliens = ada alien yang mati
cause-survived-aliens = tak ada alien yang mati
cause-leader-found = semua alien memilih Ketua
cause-synthetic-alien-died = Alien Sintetis mati
cause-synthetic-alien-won = ingin mati, dan terkabul
cause-synthetic-alien-lost = ingin mati, tapi tetap hidup
cause-groob-won = hidup saat Zerb mati
cause-groob-lost = harus hidup sementara Zerb mati
cause-zerb-won = hidup saat Groob mati
cause-zerb-lost = harus hidup sementara Groob mati
cause-leader-won = Groob dan Zerb sama-sama hidup
cause-leader-lost = Groob atau Zerb mati
cause-blob-won = seluruh Blob selamat
cause-blob-lost = ada bagian Blob yang mati
cause-mortician-won = tetangganya mati
cause-mortician-lost = kedua tetangganya selamat
cause-nostradamus-won = hidup, dan ramalannya tepat
cause-nostradamus-lost = harus hidup dan meramal pemenangnya

## The bonus artifacts

setting-bonus-artifacts = Artefak ekstra
    .about = Kalau aktif, Kurator juga bisa memberikan Busur, Jubah, Pedang, dan Belati, serta, bila ada vampir atau alien, artefak yang menambah jumlah mereka.
artifact-bow = Busur
    .does = Kamu sekarang Pemburu, apa pun kartumu. Kalau kamu mati, yang kamu pilih ikut mati.
artifact-cloak = Jubah
    .does = Kamu sekarang Pangeran, apa pun kartumu. Suara untukmu tak dihitung.
artifact-sword = Pedang
    .does = Kamu sekarang Pengawal, apa pun kartumu. Suaramu melindungi.
artifact-dagger = Belati
    .does = { mark-traitor.does }
    .goal = { mark-traitor.goal }
artifact-mist = Kabut
    .does = Kamu sekarang Vampir, apa pun kartumu.
artifact-alien = Relik Alien
    .does = Kamu sekarang Alien, apa pun kartumu.
