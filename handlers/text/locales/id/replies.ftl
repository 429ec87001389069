## Toasts

toast-joined = Kamu ikut!
toast-left = Kamu keluar dari game.
toast-dealt = Membagi kartu…
toast-computers = Pemain komputer: { $count }
toast-noted = Oke.
toast-ready = Dicatat. { $more } orang lagi, lalu kita voting.
toast-voting = Saatnya voting!
toast-voted = Kamu memilih { $name }. Masih bisa diganti.
toast-on-board = Sebentar lagi muncul di papan.
toast-sent = Sedang kukirim ke chat pribadi.
toast-set = { $setting }: { $value }
toast-count = { $role }: ada { $count } di dek.
toast-open-chat = Aku belum bisa mengirimimu pesan. Buka @{ $bot }, tekan Mulai (Start), lalu ketuk ini lagi.

## Refusals: why not, and what to do

refusal-stale = Tombol itu sudah kedaluwarsa. /status menampilkan keadaan sekarang.
refusal-stale-menu = Menu itu sudah berganti. Pakai yang terbaru, atau buka lagi.
refusal-no-game = Sedang tak ada game di grup. Kirim /startgame di sana untuk membukanya.
    .practice = Sedang tak ada latihan. Mulai dengan /startgame. Untuk game grup, kirim itu di grupnya.
refusal-now-lobby = Kartu belum dibagikan. Di grup, ketuk Ikut untuk ambil kursi dan Mulai untuk membagi kartu.
refusal-now-night = Game sedang berjalan, dan sekarang malam: pemain mengetuk Kartuku di grup. Tidak ikut? Kirim /nextgame di grup.
    .practice = Latihanmu sedang berjalan, dan sekarang malam. /status menampilkan kartumu lagi, dan /cancel menghentikannya.
refusal-now-day = Game sedang berjalan, dan sekarang siang: /status di grup menampilkan papan. Tidak ikut? Kirim /nextgame di sana.
    .practice = Latihanmu sedang berjalan, dan sekarang siang. /status menampilkan papan lagi, dan /cancel menghentikannya.
refusal-now-vote = Game sedang berjalan, dan voting sudah dimulai: pemain mengetuk nama di surat suara. /status di grup menampilkannya lagi.
    .practice = Latihanmu sedang berjalan, dan voting sudah dimulai. /status menampilkan surat suara lagi, dan /cancel menghentikan game.
refusal-join-first = Kamu belum ikut game ini. Ketuk Ikut kalau mau main.
refusal-spectator = Kamu penonton di game ini. Saat voting, tebak serigalanya untuk dapat poin. Belum antre untuk game berikutnya? Kirim /join di grup.
refusal-away = Kamu sudah keluar dari game ini. Kirim /join di grup untuk kembali ke kursimu.
refusal-behind = Aku masih berusaha mengirim hasil game sebelumnya. Coba beberapa menit lagi.
refusal-seated = Kamu sudah ikut, kok.
refusal-full = Meja sudah penuh dengan { $most } pemain. Kirim /join di grup untuk antre.
refusal-full-computer = Meja sudah penuh dengan { $most } pemain, jadi tak ada kursi untuk komputer. Ketuk Mulai untuk main.
refusal-kicked = Kamu dikeluarkan dari game ini. Kirim /nextgame di grup, nanti kukabari saat game berikutnya dibuka.
refusal-too-few = Perlu { $fewest } pemain untuk main. Ajak { $more } orang lagi, atau tambah komputer.
refusal-host-only = Cuma host atau admin grup yang bisa. Minta tolong mereka, ya.
refusal-admins-start = Di sini cuma admin yang bisa menyiapkan game. Minta tolong mereka, ya.
refusal-admins-settings = Cuma admin grup yang bisa mengubah pengaturan. Minta tolong mereka, ya.
refusal-admins-unknown = Aku gagal menanyakan daftar admin ke Telegram. Coba sebentar lagi.
refusal-anonymous = Aku tak tahu siapa kamu kalau menulis secara anonim. Pakai tombol, atau kirim lagi dengan akunmu sendiri.
refusal-kick-whom = Siapa? Balas pesan pemainnya dengan /kick, atau tambahkan nama atau nomor kursinya, misalnya /kick 3.
    .practice = Di sini lawanmu cuma komputer, dan mereka tak bisa dikeluarkan. /cancel menghentikan game.
refusal-kick-nobody = Pemain itu tak ada di game ini. Lihat daftarnya di /status, lalu tulis namanya setelah /kick, atau balas pesannya dengan perintah itu.
    .practice = Di sini lawanmu cuma komputer, dan mereka tak bisa dikeluarkan. /cancel menghentikan game.
refusal-kick-which =
    Yang mana?
    { $who }
    Kirim /kick dengan # dan nomornya, bukan sebagai balasan: <code>/kick #{ $seat }</code>
refusal-kick-gone = Pemain itu sudah keluar dari game ini.
refusal-kick-computer = Komputer tak bisa dikeluarkan setelah kartu dibagikan. /cancel menghentikan game.
refusal-kick-vote = Tak ada yang bisa dikeluarkan saat voting. Voting selesai sesuai waktunya, dengan atau tanpa dia.
refusal-just-extended = Waktu baru saja ditambah.
refusal-extended = Tambahan waktunya sudah habis. Saatnya memutuskan!
refusal-extend-range = Sekarang aku bisa menambah { $fewest } detik sampai { $most } menit. Coba <code>/extend 2 menit</code>
refusal-extend-unit = { $number } apa? Tambahkan detik, menit, atau jam, misalnya <code>/extend { $number } menit</code>
refusal-time-negative = Waktu bisa kutambah, tapi tak bisa kukurangi. Waktunya tetap seperti tadi.
refusal-time-unclear = Aku tak paham itu berapa lama. Tulis seperti <code>/extend 2 menit</code> atau <code>/extend 90 detik</code>
refusal-answered = Pertanyaan itu sudah dijawab.
refusal-too-late = Bagian malam itu sudah lewat.
refusal-vote-self = Kamu tak bisa memilih diri sendiri. Pilih pemain lain.
refusal-review-spectator = Ulasan hanya untuk pemain game ini. Ikut yang berikutnya, yuk!
refusal-not-invited = Tautan itu saja belum cukup untuk ikut. Ketuk Ikut pada game di grupmu.
refusal-dealt-already = Kartu sudah dibagikan sebelum kamu datang. Kirim /nextgame di grup, nanti kukabari saat game berikutnya dibuka.
refusal-asked-already = Kamu sudah minta. Voting dimulai begitu cukup banyak yang minta.
refusal-lobby-closed = Game itu sudah ditutup. Kirim /startgame di grup untuk game baru. Mulai sekarang, ikut cukup sekali ketuk.
refusal-waiting-full = Sudah { $most } orang menunggu game berikutnya. Pantau grupnya saja, ya.
refusal-unreadable = Game tersimpan di meja ini tak bisa kubaca. Minta pengelola bot memeriksa log-nya.
