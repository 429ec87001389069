## What computer players say

speech = 💬 <b>{ $name }</b>: { $words }
speech-plan = 🗳 <b>{ $name }</b>: { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 Papan
act-answer = 💬 <b>{ $name }</b> menjawab { $target }.
act-answer-all = 💬 <b>{ $name }</b> menjawab.

say-claim =
    .blunt = Aku dapat { $card }.
    .wary = Kartu awalku { $card }.
    .warm = Pagi! Aku dapat { $card }.
    .blunt-too = Langsung saja: aku dapat { $card }.
    .wary-too = Sebagai catatan, kartu awalku { $card }.
    .warm-too = Giliranku! Aku dapat { $card }.
say-counter =
    .blunt = Enak saja, { $who }. Aku yang dapat { $card }.
    .wary = Ada yang janggal, { $who }. Kartu awalku { $card }.
    .warm = Lho, { $who }, mana mungkin! Aku yang dapat { $card }.
say-own-up =
    .blunt = Oke, aku bohong. Aslinya aku dapat { $card }.
    .wary = Aku perlu meralat: kartu awalku sebenarnya { $card }.
    .warm = Ya deh, aku ngaku! Aslinya aku dapat { $card }.
say-again =
    .blunt = Sudah kubilang: aku dapat { $card }.
    .wary = Seperti kataku tadi, kartu awalku { $card }.
    .warm = Kuulangi, ya: aku dapat { $card }.
say-board =
    .blunt = Kami sudah bicara. Semua ada di papan.
    .wary = Cerita kami bisa dibaca di papan.
    .warm = Semua ada di papan, lihat deh!
say-press =
    .blunt = Kok diam saja, { $who }? Dapat apa?
    .wary = Belum ada cerita dari { $who }. Dapat kartu apa?
    .warm = Sekarang giliran { $who }! Dapat apa, nih?
say-details =
    .blunt = Terus kamu ngapain, { $target }? Yang rinci.
    .wary = Bisa ceritakan malammu, { $target }?
    .warm = Lanjut dong, { $target }, semalam kamu ngapain?
say-sure =
    .blunt = { $target } serigalanya.
    .wary = Aku hampir yakin { $target } serigala.
    .warm = Maaf, { $target }, tapi kamu serigala!
    .blunt-too = Pasti { $target }, titik.
    .wary-too = Semua petunjuk mengarah ke { $target }.
    .warm-too = Ketemu: { $target } serigalanya!
say-likely =
    .blunt = Berani taruhan, { $target } orangnya.
    .wary = Setelah kutimbang, aku curiga pada { $target }.
    .warm = Nggak enak bilangnya, tapi kayaknya { $target }.
    .blunt-too = Aku nggak percaya { $target }.
    .wary-too = Menurutku { $target } yang paling mungkin serigala.
    .warm-too = Hmm, aku curiga sama kamu, { $target }.
say-maybe =
    .blunt = Kuawasi kamu, { $target }.
    .wary = Aku belum yakin, tapi mungkin { $target }.
    .warm = Cuma firasat sih, tapi jangan-jangan { $target }?
    .blunt-too = Kalau harus pilih, { $target }.
    .wary-too = Ini cuma dugaan, tapi { $target } membuatku waswas.
    .warm-too = Aku masih penasaran sama { $target }.
say-turned =
    .blunt = Ralat. { $target } orangnya.
    .wary = Aku berubah pikiran: sekarang aku curiga pada { $target }.
    .warm = Wah, jadi lain ceritanya! Sekarang kayaknya { $target }.
say-agree =
    .blunt = Setuju: { $target }.
    .wary = Aku juga curiga pada { $target }.
    .warm = Iya, aku juga curiga sama { $target }!
say-doubt =
    .blunt = Jangan mau ditipu { $target }.
    .wary = Aku tak akan secepat itu percaya { $target }.
    .warm = Maunya sih percaya { $target }, tapi nggak bisa.
say-trust =
    .blunt = Aku percaya { $target }.
    .wary = { $target } kemungkinan di pihak kita.
    .warm = Aku percaya sama { $target }!
say-disagree =
    .blunt = Bukan, bukan { $target }.
    .wary = Aku ragu { $target } orangnya.
    .warm = Ah, kayaknya bukan { $target } deh.
say-cleared =
    .blunt = Lupakan omonganku soal { $target }.
    .wary = Kutarik ucapanku soal { $target }.
    .warm = Maaf, { $target }, aku salah sangka!
say-defend =
    .blunt = Aku? Bukan. Aku dapat { $card }.
    .wary = Wajar kalau curiga, tapi kartu awalku memang { $card }.
    .warm = Eh, bukan aku! Aku dapat { $card }, sumpah.
say-insist =
    .blunt = Terserah mau bilang apa. Aku bukan serigala.
    .wary = Jawabanku tetap sama: aku bukan serigala.
    .warm = Tetap bukan aku, sumpah!
say-cornered =
    .blunt = Aku jujur soal kartuku. Buktikan kalau memang berganti.
    .wary = Aku sudah menyebut kartu awalku. Haruskah kita percaya semua yang lain?
    .warm = Aku cuma tahu kartu yang kudapat! Bisa saja ada yang mengarang.
say-unsure =
    .blunt = Nggak tahu.
    .wary = Aku tak mau asal tebak.
    .warm = Jujur, aku bingung!
say-peace =
    .blunt = Menurutku nggak ada serigala di sini.
    .wary = Tampaknya tak ada serigala di antara kita.
    .warm = Kabar baik: kayaknya nggak ada serigala di antara kita!
say-open =
    .blunt = Bisa { $target }, bisa yang lain.
    .wary = Aku belum bisa menilai { $target }.
    .warm = Aku masih bimbang soal { $target }.
say-odd =
    .blunt = Nggak masuk akal, { $target }.
    .wary = Ada yang mengganjal, { $target }.
    .warm = Sebentar, { $target }, aku bingung.
say-changed =
    .blunt = Tadi kamu bilangnya lain, { $target }.
    .wary = Kucatat ceritamu berubah, { $target }.
    .warm = Wah, cerita baru nih, { $target }?
say-noted =
    .blunt = Siapa pun bisa bilang begitu, { $target }.
    .wary = Kucatat, { $target }. Mungkin saja benar.
    .warm = Makasih, { $target }! Semoga benar, ya.
say-thanks =
    .blunt = Tepat, { $target }.
    .wary = Kuhargai itu, { $target }.
    .warm = Wah, makasih, { $target }!
say-mute = { $target } belum bicara sama sekali. Mungkin dilarang token itu.
say-yes =
    .blunt = Boleh.
    .wary = Kedengarannya masuk akal.
    .warm = Ide bagus!
say-no =
    .blunt = Nggak.
    .wary = Aku punya pertimbangan lain.
    .warm = Aku punya ide lain!
say-mine =
    .blunt = Aku pilih { $target }.
    .wary = Aku sendiri akan memilih { $target }.
    .warm = Suaraku buat { $target }, maaf ya!
say-object =
    .blunt = Kalian bakal menyesal. Aku pilih { $target }.
    .wary = Itu keliru. Aku akan memilih { $target }.
    .warm = Aduh, jangan aku! Aku pilih { $target }.

## A plan

say-plan-all =
    .blunt = Cukup ngobrolnya. Semua pilih { $who }.
    .wary = Usulku, kita semua memilih { $who }.
    .warm = Yuk kompak, semua pilih { $who }!
say-plan-one =
    .blunt = Cukup ngobrolnya. { $who } harus disingkirkan.
    .wary = Usulku, kita singkirkan { $who }.
    .warm = Yuk singkirkan { $who }!
say-plan-tie =
    .blunt = Kita bikin { $who } seri. Yang seri mati semua.
    .wary = Paling aman kalau { $who } seri, karena yang seri mati semua.
    .warm = Yuk bikin { $who } seri, biar nggak ada yang lolos!
say-plan-peace =
    .blunt = Hari ini nggak ada yang mati. Masing-masing pilih nama berikutnya di daftar.
    .wary = Usulku, jangan ada yang mati: masing-masing memilih nama berikutnya di daftar.
    .warm = Yuk selamat semua! Masing-masing pilih nama berikutnya di daftar.
plan-you = <b>{ $name }, pilih { $target }.</b>
plan-votes = { $who } → { $target }

## The ground for an accusation, or for trust

ground-my-card = Kartu serigalaku pindah ke situ.
ground-handed = Runut pertukarannya: kartu itu asalnya dari { $who }.
ground-handed-me = Runut pertukarannya: itu kartu lamaku.
ground-admitted = Dengar saja ujung ceritanya.
ground-seen = Aku lihat dengan mata kepalaku sendiri.
ground-same = Tak mungkin kami sama-sama { $card }.
ground-crowd = Yang mengaku { $role } kelebihan satu.
ground-impossible = Cerita itu mustahil dengan dek ini.
ground-gone = Tapi kurasa itu sudah berganti, dan sekarang aku di kubu desa.
ground-clash = Cerita kami tak mungkin sama-sama benar.
ground-reported = { $who } melihatnya, dan aku percaya.
ground-dispute = Cerita itu bertentangan dengan cerita { $who }.
ground-silent = Sampai sekarang belum ada ceritanya.
ground-changed = Ceritanya berubah di tengah jalan.
ground-unbacked = Tak ada yang melihat kartu itu.
ground-confirmed = Cerita itu cocok dengan yang kulihat.
ground-backed = { $who } menguatkan cerita itu.
ground-backs-me = { $who } bisa jadi saksiku.
ground-fits = Cerita itu tak bentrok dengan yang lain.

## A night in the first person

i-saw = Aku lihat kartu { $place }: { $card }.
i-saw-own = Aku lihat kartuku: { $card }.
i-copied = Aku meniru { $place }: { $card }.
i-revealed = Kartunya kubiarkan terbuka.
i-became = Aku pun jadi { $card }.
i-swapped = Aku tukar kartu { $place } dan { $other }.
i-swapped-own = Aku bertukar kartu dengan { $place }.
i-shifted-next = Kartu yang lain kugeser ke kursi berikutnya.
i-shifted-previous = Kartu yang lain kugeser ke kursi sebelumnya.
i-shielded = Aku melindungi { $place }.
i-placed = Aku memberi { $place } artefak.
i-placed-own = Artefaknya kuambil sendiri.
i-tapped = Aku mencolek { $place }.
i-met-wolves =
    { $count ->
        [0] Aku tak melihat serigala di antara kalian.
       *[other] Aku lihat { $who } bangun sebagai serigala.
    }
i-met-masons =
    { $count ->
        [0] Tak ada Mason lain yang bangun.
       *[other] Aku bangun bersama { $who }.
    }
i-met-tanners =
    { $count ->
        [0] Aku tak melihat Penyamak.
       *[other] Aku lihat Penyamaknya: { $who }.
    }
i-met-seers =
    { $count ->
        [0] Aku tak melihat Peramal.
       *[other] Aku lihat { $who } bangun sebagai Peramal.
    }
i-met-restless =
    { $count ->
        [0] Aku tak merasakan gerakan siapa pun.
       *[other] Aku merasakan gerakan { $who }.
    }
