## Greetings and help

greeting =
    🐺 <b>Halo! Aku moderator One Night Ultimate Werewolf.</b>
    Satu malam, satu siang, satu voting: sepuluh menit adu bohong untuk 3 sampai 12 orang. Aku yang membagi kartu, menjaga rahasia, dan menjelaskan sambil jalan.

    Ketuk Game baru, atau kirim /startgame. Bahasa dan waktu bisa diubah lewat /settings.
welcome =
    🐺 <b>Halo! Aku moderator One Night Ultimate Werewolf,</b> sepuluh menit adu bohong untuk 3 sampai 12 orang.

    Tambahkan aku ke grup, lalu kirim /startgame di sana. Semuanya dimainkan di grup, dan kartu rahasiamu juga kukirim ke sini.

    Lagi sendirian? Coba latihan melawan komputer.
help =
    🐺 <b>Bermain</b>
    /startgame – buka game
    /join, /leave – ikut atau keluar
    /go – bagikan kartu
    /claim – sebut peranmu
    /vote – minta diskusi diakhiri
    /extend – tambah waktu
    /pause, /resume – jeda, lalu lanjutkan
    /status – tampilkan papan lagi

    <b>Belajar</b>
    /rules – aturan dalam semenit
    /roles – kemampuan tiap kartu
    /practice – lawan komputer, dan naiki tangga peran
    /puzzle – cari serigalanya: tiap hari ada yang baru

    <b>Meja kalian</b>
    /deck – pilih kartu, lewat tombol atau begini: <code>/deck 2 serigala, peramal, perampok, doppelganger, penyamak</code>
    /stats, /history, /record – game yang lalu
    /seats – urutkan kursi sesuai posisi duduk
    /goodnight – tutup sesi dengan rangkuman
    /nextgame – minta dikabari saat game berikutnya dibuka
    /kick, /cancel – untuk host dan admin
    /settings – waktu, aturan, dan bahasa; diubah oleh admin
    /privacy, /forgetme – datamu

    <b>Tombol</b>
    🌙 Malam hari, Kartuku menampilkan kartu dan pertanyaanmu hanya untukmu.
    💬 Siang hari, umumkan klaim tentang malammu, atau taruh token di kartu.
    🔍 Setelah kartu dibuka, Ulasanku menunjukkan apa yang sebenarnya bisa kamu simpulkan.
    🤖 Kurang orang? Tambah komputer di lobi, atau ketuk Latihan di chat pribadi.

    Kalau perintahmu nyasar ke bot lain, pilih perintahku dari menu.
rules =
    📖 <b>Cara main</b>
    Tiap pemain dapat satu kartu rahasia, dan tiga kartu lagi tertutup di tengah. Mungkin ada serigala di antara kalian.

    🌙 <b>Malam.</b> Ketuk Kartuku, lalu jawab dengan tombol di bawahnya: cuma kamu yang bisa melihatnya. Ada peran yang melihat kartu dan ada yang menukarnya, jadi kartumu bisa berganti tanpa kamu tahu. Kamu beraksi sesuai kartu awalmu, tapi <b>menang kalahmu ikut kartu terakhirmu</b>.

    ☀️ <b>Siang.</b> Diskusikan siapa jadi apa sekarang. Bilang apa saja boleh, bohong pun boleh, asal jangan tunjukkan pesanku. Kamu juga bisa memasang <b>klaim</b> di papan, benar atau palsu, atau menaruh <b>token</b> di kartu sebagai catatan bersama.

    🗳 <b>Voting.</b> Tiap pemain memilih satu pemain lain. Yang paling banyak dipilih mati; kalau seri, semua yang seri mati. Kalau tak ada yang dapat dua suara, tak ada yang mati.

    🏆 <b>Desa menang</b> kalau ada serigala yang mati, atau kalau tak ada pemain serigala dan tak ada yang mati. <b>Serigala menang</b> kalau semuanya selamat. <b>Penyamak menang</b> kalau dia mati, dan serigala jadi batal menang. Yang mati tetap menang bersama timnya. Kalau tak ada pemain serigala tapi ada yang mati, desa kalah, dan Antek menang kalau ada orang lain yang mati.

    🤖 Komputer bisa mengisi kursi kosong, atau menemanimu latihan di chat pribadi. Seusai game, <b>Ulasanku</b> menunjukkan apa yang sebenarnya bisa kamu simpulkan.

    /roles menjelaskan kemampuan tiap kartu.
privacy =
    🔒 <b>Yang kusimpan</b>
    • ID Telegram, statistik, pencapaian, rentetan teka-teki dan jawaban teka-teki terakhirmu, grup tempatmu bermain, serta bisa tidaknya aku mengirimimu pesan: sampai kamu mengirim /forgetme.
    • Pilihan latihan, tangga peran, dan ratingmu, selama itu juga.
    • 50 game terakhir tiap grup, beserta nama depan, username, bahasa, kartu, klaim, dan suara para pemain.
    • Judul, pengaturan, dek, klasemen, dan daftar /nextgame tiap grup.
    • Antrean, kursi terakhir, dan skor sesi tiap meja, beserta nama depan.

    Aku tak pernah menyimpan atau mencatat tulisanmu di chat. Siang hari aku membaca pesan pemain yang sampai padaku, dan hanya menyimpan yang kupahami, misalnya klaim. Pengaturan grup bisa membatasinya ke pesan yang ditujukan padaku. Cadangan yang dibuat pengelola bot ini bisa bertahan 35 hari.

    /forgetme menghapus nama dan statistikmu di mana pun, termasuk di game lama. Pesan yang sudah terkirim tetap ada di chat-nya. Game latihanmu ikut terhapus. Kalau kamu dikeluarkan dari sebuah game, penanda tanpa namamu mencegahmu masuk sampai game itu selesai.
forget-me =
    Ini menghapus nama dan statistikmu dari semua grup dan game lama, serta mengeluarkanmu dari game yang sedang berjalan. Tidak bisa dibatalkan. Kalau ingin semuanya tetap ada, abaikan saja pesan ini.
forgotten = Beres: aku sudah melupakanmu. Mampir lagi kapan saja, ya.
roles-title = 🃏 <b>Peran</b>, sesuai urutan bangun
roles-more = Lainnya: <code>/roles peramal</code>, <code>/roles dasar</code>, <code>/roles daybreak</code>, atau <code>/roles bonus</code>.
role-line = <b>{ $card }</b>: { $does }

## When the bot cannot help

refusal-private-bot = Bot ini privat. Pemiliknya bisa mengizinkan chat ini dengan menambahkan { $chat } ke daftar chat yang diizinkan.
    .practice = Aku hanya main dengan anggota grup tertentu. Kalau kamu anggotanya, ketuk Ikut di sana dulu. Atau pemilikku bisa mengizinkan chat { $chat }.
refusal-groups-only = Kirim itu di grup tempatmu bermain. Di chat ini, /startgame memulai latihan.
refusal-unknown-command = Aku tak kenal perintah itu. Daftarnya ada di /help.
refusal-chat = Klaim ketikan kubaca di siang hari saat latihan. Selain itu aku cuma paham tombol dan perintah. /status menampilkan game-mu lagi, sisanya ada di /help.
refusal-stale-command = Aku sempat tidak aktif, jadi perintah lama di sini kulewati. Kirim lagi kalau masih perlu.
refusal-stray-words = { $command } tak perlu tambahan apa pun, jadi belum kujalankan. Kalau memang mau, kirim perintahnya saja.
refusal-vote-words = Kirim /vote saja untuk minta diskusi diakhiri. Lalu ketuk nama di surat suara, supaya pilihanmu tetap rahasia.
refusal-mid-sentence = Ada { $command } di tengah kalimat, jadi belum kujalankan. Kalau memang mau, taruh di awal pesan.
words-ignored = Oh ya, { $command } tak perlu tambahan apa pun, jadi sisanya kuabaikan.
polite-words = tolong, dong, donk, ya, yah, yuk, ayo, deh, aja, sekarang, makasih, terima kasih, plis

## Command menu

command-startgame = Buka game
command-join = Ikut main
command-leave = Keluar dari game
command-go = Bagikan kartu
command-vote = Minta diskusi diakhiri, lalu voting
command-status = Tampilkan papan lagi
command-extend = Tambah waktu
command-deck = Lihat atau pilih kartu
command-roles = Kemampuan tiap kartu
command-rules = Aturan dalam semenit
command-stats = Kemenangan, rentetan, dan klasemen
command-history = Game terakhir
command-record = Game terakhir sebagai file
command-nextgame = Kabari aku saat ada game di sini
command-kick = Keluarkan pemain (host atau admin)
command-cancel = Hentikan game (host atau admin)
command-settings = Waktu, aturan, dan bahasa
command-privacy = Data yang disimpan bot
command-forgetme = Hapus nama dan statistikku
command-help = Semua perintah
