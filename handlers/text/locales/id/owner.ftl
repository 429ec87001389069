## Ids

id-yours = Id kamu: { $id }
id-group = Id grup ini: { $id }
id-no-owner = Kalau kamu yang menjalankan bot ini, isikan angka itu ke <code>ONUW_OWNER</code> (di AWS, <code>Owner</code>) untuk mengelolanya dari chat ini.
id-owner = 🔑 Kamu pemilik bot ini: perintahmu ada di /owner.

## Limits, and those who may not play

refusal-too-fast = Aku kewalahan, jadi perintah dan ketukanmu kulewati dulu. Kamu bisa lanjut { $wait } lagi.
refusal-limit-games = Batas hari ini, { $most } game sendirian dengan komputer, sudah tercapai. Lanjut sekitar { $wait } lagi, pukul 00.00 UTC. Game bersama teman tak dibatasi.
refusal-limit-reviews = Batas hari ini, { $most } ulasan, sudah tercapai. Kamu bisa lanjut sekitar { $wait } lagi, pukul 00.00 UTC.
refusal-limit-puzzles = Batas hari ini, { $most } kali membuka teka-teki lama, sudah tercapai. Lanjut sekitar { $wait } lagi, pukul 00.00 UTC. /puzzle hari ini tetap terbuka.
refusal-limit-tables = Batas hari ini, { $most } grup dan topik baru, sudah tercapai. Lanjut sekitar { $wait } lagi, pukul 00.00 UTC, atau main di tempat yang lama.
refusal-refused = Maaf, pemilikku memintaku tidak memulai game lagi denganmu.
refusal-refused-group = Maaf, pemilikku memintaku tidak memandu game lagi di sini. Kalau mau bertanya kepadanya, id chat ini { $chat }.
refusal-banned = Pemilikku memblokir kamu atau chat ini.
ended-stopped = 🛑 Pemilikku menghentikan game ini.
privacy-limits = Aku juga menghitung pemakaian batas harianmu. Setelah /forgetme, hitungan hari itu tersimpan dengan tanda yang tidak menyebut dirimu. Kalau pemilikku menolak atau memblokirmu, hanya id kamu yang tersisa di daftarnya.
forgotten-barred = Beres: aku sudah melupakanmu. Hanya id kamu yang tersisa, di daftar pemilikku tentang siapa yang tak boleh main.
forgotten-allowed = Beres: aku sudah melupakanmu, termasuk izin dari pemilikku. Untuk kembali, mungkin kamu perlu memintanya lagi.

## The owner's commands

owner-help =
    🔑 <b>Perintahmu</b>
    Hanya berlaku untukmu, dan hanya di chat ini. ID berarti id seseorang atau sebuah grup, boleh lebih dari satu.

    /usage: siapa yang main, dan seberapa sering. Tambahkan ID untuk rinciannya.
    /allow ID: boleh main, meski bot ini privat.
    /refuse ID: boleh menyelesaikan game, lalu ditolak dengan sopan.
    /ban ID: langsung keluar dari semua game, dan diabaikan.
    /unban ID: tidak lagi ditolak atau diblokir.

    Untuk tahu id seseorang, balas pesannya di grup dengan /id.
owner-all-words = semua, semuanya, lainnya, yang lain
owner-open = Siapa pun boleh main, kecuali yang ditolak atau diblokir. <code>/refuse all</code> membuat bot ini privat.
owner-closed =
    Bot ini privat: hanya yang kamu izinkan yang boleh main, beserta anggota grupnya.
    <code>/allow all</code> membukanya untuk siapa pun.
owner-listed = Bot ini privat, karena konfigurasinya memuat daftar chat yang diizinkan. Mereka boleh main, begitu juga yang kamu izinkan di sini. Untuk membukanya bagi siapa pun, kosongkan daftar itu.
owner-in-settings = 📋 <b>Diizinkan di konfigurasi</b>
owner-allowed = ✅ <b>Diizinkan</b>
    .means = Mereka bisa main dalam satu menit.
owner-refused = ✋ <b>Ditolak</b>
    .means = Game yang kartunya sudah dibagikan boleh diselesaikan, tapi tak bisa mulai yang baru. /unban membatalkannya.
owner-banned = ⛔ <b>Diblokir</b>
    .means = Mereka sudah keluar dari gamenya, dan dalam satu menit akan kuabaikan. /unban membatalkannya.
owner-lifted = ↩️ <b>Tidak lagi ditolak atau diblokir</b>
    .means = Mereka kembali seperti yang lain. Kalau bot ini privat, mungkin perlu /allow juga.
owner-not-barred = <b>Tidak ditolak maupun diblokir</b>
    .means = Tak ada yang perlu dibatalkan.
owner-unknown = (nama tak diketahui)
owner-usage =
    📊 <b>Pemakaian</b>
    Game yang sedang terbuka: { $playing }
    Orang yang kukenal: { $people }
    Grup yang main dalam 7 hari terakhir: { $chats }

    <b>Selesai di grup</b>
    { $groups }
    <b>Selesai di latihan</b>
    { $practice }
owner-games = { $day } game dalam 24 jam, { $week } dalam 7 hari
owner-busiest = <b>Grup teraktif</b>
owner-keenest = <b>Orang teraktif hari ini</b>
owner-players = <b>Pemain terakhir</b>
owner-today = <b>Batas hari ini</b>
owner-spent =
    .games = game sendirian: { $used }
    .reviews = ulasan: { $used }
    .puzzles = teka-teki lama: { $used }
    .tables = grup dan topik baru: { $used }
owner-usage-note = Hanya 50 game terakhir tiap chat yang dihitung. Tambahkan id setelah /usage untuk rinciannya.
owner-usage-cut = ⚠️ Terlalu banyak untuk dihitung sekaligus, jadi angka sebenarnya lebih tinggi. Tambahkan id setelah /usage untuk angka satu chat.
refusal-owner-whom = Tulis id setelah perintahnya, misalnya 123456789 atau -1001234567890. /usage dan /id menampilkan id.
refusal-owner-not-id = “{ $word }” bukan id, jadi aku tak mengubah apa pun. Kirim id saja, misalnya 123456789 atau -1001234567890.
refusal-owner-username = Aku tak bisa mencari { $word }, jadi aku tak mengubah apa pun. Untuk tahu id seseorang, balas pesannya di grup dengan /id.
refusal-owner-meant = Aku tak kenal { $word }, jadi aku tak mengubah apa pun. Maksudmu grup { $chat }?
refusal-owner-many = Paling banyak { $most } id sekaligus, jadi aku tak mengubah apa pun.
refusal-owner-full = Daftarku hanya muat { $most } id, jadi aku tak mengubah apa pun. /unban memberi tempat.
refusal-owner-self = Pemilik tak bisa ditolak atau diblokir, jadi aku tak mengubah apa pun.
