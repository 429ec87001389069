## Deck

deck = <b>Dek</b> ({ $count }): { $cards }
deck-fourth = Satu kartu { $card } ekstra ditaruh sebagai Tengah 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } kartu: pas untuk { $players } pemain.
deck-or-players = Dek ini pas untuk { $players } pemain.
deck-adapted = <i>Dek kalian, disesuaikan dengan jumlah pemain.</i>
warning-no-monster = ⚠️ Tak ada serigala di dek ini.
warning-idle-insomniac = ⚠️ Tak ada yang memindahkan kartu pemain, jadi Insomnia tak akan dapat info.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>Untuk latihanmu di chat ini.</i>
builder-for-now = <i>Sampai pemain bertambah, cuma ini yang kubagikan:</i>
builder-how =
    Ketuk untuk menambah atau membuang kartu, atau ketik: <code>/deck 2 serigala, peramal, perampok, doppelganger, penyamak</code>
    Atau ubah sedikit: <code>/deck +penyamak -perampok</code>
builder-balance = <b>Siapa yang menang</b> kalau { $players } komputer bermain
builder-rates = { $name }: { $rates }
builder-rate = { $team } ≈{ $percent }%
tab-open = • { $tab }
tab-base = Dasar
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Dek siap
preset-custom = Dek racikan sendiri
preset-random = acak
preset-starter = Pemula
preset-mischief = Usil
preset-masquerade = Pesta topeng
preset-dark-pack = Kawanan kelam
preset-bad-dreams = Mimpi buruk
preset-watchers = Ronda malam
preset-investigation = Penyelidikan
preset-bedlam = Kacau balau
preset-first-bite = Gigitan pertama
preset-first-contact = Kontak pertama
preset-epic-battle = Perang besar
deck-joining-words = dan, sama, dengan, kartu, ekor, si
deck-number-words = satu, seorang, seekor; dua, sepasang; tiga; empat; lima; enam; tujuh; delapan; sembilan; sepuluh; sebelas; dua belas; tiga belas; empat belas; lima belas
deck-all-words = semua, semuanya

## What is wrong with a deck

refusal-deck-short = Tambah { $gap } kartu: { $players } pemain perlu satu-satu, ditambah tiga untuk di tengah.
refusal-deck-long = Buang { $gap } kartu: { $players } pemain perlu satu-satu, ditambah tiga untuk di tengah.
refusal-deck-too-many = { $role }: paling banyak { $most } dalam satu dek. Buang sisanya.
refusal-deck-pair = Kartu { $role } harus sepasang. Pakai dua, atau tidak sama sekali.
refusal-deck-too-large = Dek paling banyak berisi { $most } kartu. Buang { $extra }.
refusal-deck-text-word = Aku tak kenal peran “{ $word }”. Untuk daftarnya, kirim <code>/roles semua</code>
refusal-deck-text-count = Aku tak tahu angka { $count } itu untuk peran apa. Tulis begini: 2 serigala, peramal, perampok.
refusal-deck-text-empty = Aku tak menemukan peran di situ. Tulis begini: 2 serigala, peramal, perampok.
refusal-deck-text-long = Itu lebih dari { $most } karakter. Tulis begini: 2 serigala, peramal, perampok.
