## What is wrong with a game record

refusal-record-key = “{ $key }” sepertinya salah ketik dari “{ $meant }”.
refusal-record-no-seat = tidak ada kursi “{ $seat }” di pembagian ini.
refusal-record-vote = { $seat } memilih “{ $target }”, padahal suara harus untuk kursi pemain lain.
refusal-record-role = “{ $card }”, yang dibagikan ke { $place }, bukan peran. Peran ditulis seperti alpha_wolf.
refusal-record-places = pembagian perlu p1, p2, dan seterusnya untuk { $fewest } sampai { $most } pemain, serta c1, c2, dan c3.
refusal-record-fourth = c4 berisi werewolf kalau dek punya alpha_wolf, dan selain itu tidak ada.
refusal-record-must = { $seat } harus memilih sebagai { $action }, tapi pilihannya tidak ada atau tidak lengkap.
refusal-record-target = { $seat } tidak bisa memilih “{ $choice }” sebagai { $action }.
refusal-record-action = { $seat } tidak pernah punya aksi “{ $action }”.
refusal-record-twice = “{ $key }” tertulis dua kali.
refusal-record-script = “{ $name }” di script harus salah satu dari: { $options }.
refusal-record-script-spare = script memuat “{ $name }”, yang tak dipakai kartu mana pun di pembagian ini.
