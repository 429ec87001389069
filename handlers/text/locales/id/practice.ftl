## The practice menu, the ladder and the rating

command-practice = Lawan komputer: tangga peran dan ratingmu
practice-title = 🤖 <b>Latihan</b>
practice-own = 🎲 <b>Game bebas:</b> pilih jumlah kursi dan kartumu di bawah, dan isi deknya lewat /deck. Levelnya juga berlaku untuk tangga peran.
practice-seats = Kursi: { $value }
    .about = 🪑 Berapa pemain, termasuk kamu?
practice-level = Level: { $value }
    .about = 🤖 Mau sejago apa komputernya? Pilihan tepat melawan yang lebih sulit memberi rating lebih banyak.
practice-card = Kartuku: { $value }
    .about = 🃏 Mau dapat kartu apa? Komputer tak diberi tahu, dan kartunya tetap bisa ditukar di malam hari. Kartu lain bisa ditambah lewat /deck.
practice-any = Bebas
practice-elsewhere = Latihan melawan komputer ada di chat pribadi.
button-practice-menu = 🪜 Tangga dan opsi
button-ladder = 🪜 Naik tangga: { $card }
button-own-game = 🎲 Main game bebas
ladder-step = 🪜 <b>Tangga peran:</b> berikutnya tahap { $step } dari { $steps }, { $card }.
ladder-how = Kamu dapat { $card }. Menangkan, atau mainkan { $most } kali, untuk lanjut ke peran berikutnya.
ladder-done = 🪜 <b>Tangga peran:</b> semua peran sudah kamu mainkan. Hebat!
rating = 📈 Rating latihan: <b>{ $rating }</b> · game yang dinilai: { $count }
rating-none = 📈 Game pertamamu memberimu rating. Pilihanmu dinilai dari apa yang bisa kamu tahu, menang ataupun kalah.
rating-changed = 📈 Rating: <b>{ $rating }</b> ({ $change }), dari pilihanmu. Alasannya ada di Ulasanku.
