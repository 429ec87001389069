## Why a computer player voted as it did

reason-suspect = Aku { $percent }% yakin { $target } serigala.
reason-caught = { $target } mengaku dapat kartu yang kudapat, jadi jelas bohong.
reason-moved = Aku runut pertukarannya, dan curiga kartu serigala berakhir di { $target }.
reason-hunch = Petunjukku sedikit, jadi aku ikuti firasat soal { $target }.
reason-plan = { $target } bukan tersangka utamaku, tapi desa kalah kalau suaranya terpecah.
reason-tie = { $target } bukan tersangka utamaku. Aku mau para tersangka seri, karena yang seri mati semua.
reason-spare = Aku tak berniat membunuh { $target }. Suaraku kutaruh di tempat yang tak mengubah hasil.
reason-odds = Melihat arah suara yang lain, memilih { $target } tampaknya paling menguntungkan.
reason-peace = Aku mau tak ada yang mati, dengan harapan tak ada serigala di antara kita.
reason-swapped-out = Dugaanku aku sudah jadi orang desa, jadi aku pindah kubu dan mengincar { $target }.
reason-swapped-in = Dugaanku aku sudah jadi serigala, jadi aku berbalik menyerang { $target }.
reason-wolves-hide = Dugaanku aku serigala, dan { $target } cocok jadi kambing hitam.
reason-wolves-help = Dugaanku aku di kubu serigala, dan { $target } cocok jadi kambing hitam.
reason-tanner-alone = Dugaanku aku di kubu Penyamak, jadi suaraku cuma sandiwara.
reason-guard = Dugaanku aku memegang kartu Pengawal, jadi aku memilih { $target } untuk melindunginya.
