## Stats and history

team-village = Desa
team-wolves = Serigala
team-tanner = Penyamak
stats-title = 📊 <b>{ $name }</b>
stats-none = Belum ada game yang selesai. Mulai dengan /startgame.
stats-score = { $name }: menang { $wins } dari { $games } ({ $percent }%)
stats-all = <b>Game sesama manusia</b>
stats-with-computers = 🤖 Dengan komputer
stats-streak = 🔥 Menang beruntun: { $now } (rekor { $best })
stats-lies = 🤥 Menang dengan klaim palsu: { $wins } dari { $games }
stats-hunts = 🎯 Suara yang kena monster: { $wins } dari { $games }
stats-roles = <b>Menurut peran terakhirmu</b>
stats-group = 📊 <b>{ $count } game di sini</b>
stats-team = { $team }: menang { $count }
stats-leaders = 🏆 <b>Klasemen</b>
stats-best-liar = 🤥 Paling jago bohong: { $who } (menang dengan klaim palsu: { $count })
stats-best-hunter = 🎯 Pemburu monster terbaik: { $who } (suara yang kena: { $count })
stats-best-streak = 🔥 Rentetan terpanjang: { $who } ({ $count })
stats-group-computers = 🤖 Game dengan komputer: { $count }. Tak masuk klasemen, tapi dihitung di statistik tiap pemain.
stats-me-words = aku, saya, gue, gw, gua, ku, punyaku
history-title = 📜 <b>Game terakhir</b>
history-line = { $number }. { $when }, { $players } pemain: { $title }
history-how = Ketuk nomornya, nanti kukirim hasil dan rekamannya.

## When there is nothing to show

refusal-no-record = Belum ada game yang selesai di sini. Mulai dengan /startgame.
    .practice = Belum ada game-mu yang selesai. /startgame memulai latihan.
refusal-game-gone = Game itu sudah tak kusimpan. Yang masih ada bisa dilihat di /history.
refusal-stats-whose = /stats menampilkan klasemen grup, dan <code>/stats aku</code> statistikmu sendiri. Punya orang lain tak bisa kucarikan.
    .practice = Di sini aku cuma bisa menampilkan statistikmu: kirim /stats saja.
