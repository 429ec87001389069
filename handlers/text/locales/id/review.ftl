## Review

review-title = 🔍 <b>Ulasanmu</b>
review-knew = 🧠 <b>Yang bisa kamu ketahui</b>
review-dealt = Malam itu kartu awalmu <b>{ $card }</b>.
review-no-claims = Tak ada orang lain yang membuat klaim, jadi peganganmu cuma malammu sendiri.
review-no-proof = Klaim-klaim yang ada tak memberiku bukti tambahan.
review-why-lie = 💡 Orang desa jarang untung dengan berbohong, jadi curigai pembohong lebih dulu.
review-bet = ⚖️ <b>Pilihan terbaik saat itu</b>
review-why-suspect = Tak ada yang jelas lebih mungkin serigala daripada { $best }, dengan peluang sekitar { $percent }%.
review-why-numbers = { $best } bukan tersangka utama, tapi suara baru berarti kalau terkumpul, dan pilihan ini paling pas dengan arah suara yang lain.
review-why-peace = Kemungkinan besar tak ada serigala, dan kalau begitu desa hanya menang jika tak ada yang mati.
review-why-pack = Kemungkinan kamu di kubu serigala, jadi tujuannya menjaga semua serigala tetap hidup.
review-why-alone = Kemungkinan kamu punya tujuan sendiri, yang lebih bergantung pada suara pemain lain.
review-why-guard = Suaramu kemungkinan melindungi orang yang kamu pilih, jadi sebaiknya untuk yang bisa dipercaya.
review-best = ⭐ Tak ada pilihan yang benar-benar lebih baik daripada pilihanmu, { $vote }.
review-good = 👍 Memilih { $vote } cukup masuk akal. { $best } sedikit lebih baik.
review-mistake = 🤔 Kamu memilih { $vote }, padahal { $best } pilihan yang lebih baik.
review-none = Kamu tidak memilih. Pilihan terbaiknya { $best }.
review-really = 🗳 <b>Pengaruh suaramu sebenarnya</b>, melihat suara yang lain
review-own-vote = 👉 { $who }, pilihanmu: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>kamu menang</b>
review-lost = kamu kalah
review-dead = ☠️ { $who }
review-nobody-dead = tak ada yang mati
review-me = kamu
review-any-vote = Pilih siapa pun, kamu tetap menang.
review-no-vote = Pilih siapa pun, kali ini kamu tetap kalah.
review-only-vote = Cuma pilihanmu itu yang bisa menang.
review-mattered = Suaramu menentukan, dan kamu menang.
review-beat-odds = Pilihanmu menang, sedangkan pilihanku, { $best }, bakal kalah. Jeli sekali!
review-was-there = Dengan pilihan terbaik, { $best }, kamu bakal menang.
review-unlucky = Kali ini pilihan terbaik pun kalah: pilihan yang menang memang sulit ditebak.
review-basis = <b>Perkiraanku</b>, dari malammu dan klaim yang ada. Obrolan lainnya tak bisa kudengar.
review-you = Peranmu saat fajar: { $roles }
review-role = { $card } { $percent }%
review-player = { $name }: { $percent }% serigala

## The steps of a deduction

step-claimed-mine = ❗ { $who } mengaku { $card }, padahal kartu itu cuma satu dan kamu yang dapat. Jadi { $who } bohong.
step-claimed-wrong = ❗ { $who } mengaku { $card }, padahal dari malammu itu mustahil. Jadi { $who } bohong.
step-saw-wrong = ❗ Menurut { $who }, kartu awal { $place } adalah { $card }, padahal dari malammu itu mustahil. Jadi { $who } bohong.
step-saw-wrong-own = ❗ Menurut { $who }, kartu awalmu { $card }, padahal bukan. Jadi { $who } bohong.
step-cannot-be = ❗ Tak ada pembagian kartu yang cocok dengan cerita { $who } sekaligus malammu. Jadi { $who } bohong.
step-same-card = ❗ { $who } sama-sama mengaku { $card }, padahal kartunya tak sebanyak itu. Setidaknya satu bohong.
step-clash = ❗ Cerita { $who } tak bisa semuanya cocok dengan malammu. Setidaknya satu bohong.
step-saw-right = ✔️ { $who } benar bahwa kartu awal { $place } adalah { $card }, seperti yang kamu tahu.
step-saw-right-own = ✔️ { $who } benar bahwa kartu awalmu { $card }.
step-exposed = 🎭 Cerita palsumu bentrok dengan cerita { $who }, dan semua bisa melihatnya.
step-unexposed = 🎭 Papan tak menandai bentrokan apa pun di cerita palsumu.
step-dealt = ➡️ { $condition }, kartu awal { $who } adalah { $card }.
step-no-monster = ➡️ { $condition }, tak ada pemain yang dapat kartu serigala.
step-moved = 🔀 { $condition }, kartu awal { $who } berakhir di { $place }.
step-received = 🔀 { $condition }, kartu awal { $place } berakhir di tanganmu.
step-unmoved = ➡️ Tak ada klaim yang menyebut kartu { $who } dipindahkan.
step-if-nothing = Dari malammu saja
step-if-true = Kalau { $who } jujur
step-if-mine = Kalau cuma kamu yang memindahkan kartu
step-if-theirs = Kalau kartu hanya berpindah seperti kata { $who }
step-if-both = Kalau, selain aksimu, kartu hanya berpindah seperti kata { $who }

## With the later boxes

review-why-lie--later = 💡 Orang desa jarang untung dengan berbohong. Tapi di sini ada yang bohong demi tujuannya sendiri, dan kubu bisa berganti tanpa kartu berpindah.
review-why-suspect--monsters = Tak ada yang jelas lebih mungkin monster daripada { $best }, dengan peluang sekitar { $percent }%.
review-why-peace--later = Kemungkinan besar tak ada pemain yang monster.
review-why-pack--later = Kemungkinan kamu monster, atau pembantu monster.
review-why-alone--later = Kemungkinan kamu punya tujuan sendiri.
review-player--monsters = { $name }: { $percent }% monster
step-no-monster--monsters = ➡️ { $condition }, tak ada pemain yang dapat kartu monster.
