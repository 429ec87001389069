## What computer players say in games with the Vampire and Alien boxes.

say-silenced = { $target } tak boleh bicara hari ini: itu efek riak waktu.
say-plan-circle = Ayo masing-masing pilih nama berikutnya di daftar. Tanpa perang besar tak ada yang mati, dan kalau perang besar semua mati, termasuk monsternya.
ground-epic = Dalam perang besar, peringkat kedua ikut mati.
ground-traded = Runut Tandanya: yang itu asalnya dari { $who }.
ground-traded-me = Runut Tandanya: itu Tanda lamaku.
i-other = Lalu aku { $doing }.
i-saw-mark = Aku lihat Tanda { $place }: { $token }.
i-saw-mark-own = Aku punya { $token }.
i-marked = Aku memberi { $who } { $token }.
i-marked-own =
    { $count ->
        [0] Aku mengambil { $token }.
       *[other] Aku berbagi { $token } dengan { $who }.
    }
i-swapped-marks = Aku tukar Tanda { $place } dan { $other }.
i-swapped-marks-own = Aku bertukar Tanda dengan { $place }.
i-bit = Kami menggigit { $place }.
i-saw-bite = Aku lihat { $place } digigit.
i-saw-bite-own = Aku digigit.
i-recruited = Kami merekrut { $place }.
i-tipped-yes = Ada alien bangun di sebelahku.
i-tipped-no = Tak ada alien bangun di sebelahku.
i-met-vampires =
    { $count ->
        [0] Aku tak melihat vampir di antara kalian.
       *[other] Aku lihat { $who } bangun sebagai vampir.
    }
i-met-aliens =
    { $count ->
        [0] Aku tak melihat alien di antara kalian.
       *[other] Aku lihat { $who } bangun sebagai alien.
    }
i-found-lovers =
    { $count ->
        [0] Aku tak bertemu kekasih.
       *[other] Aku jatuh cinta pada { $who }.
    }
reason-own-goal = Dugaanku aku punya tujuan sendiri, dan memilih { $target } paling mendukungnya.
reason-vampires-hide = Dugaanku aku vampir, dan { $target } cocok jadi kambing hitam.
reason-vampires-help = Dugaanku aku di kubu vampir, dan { $target } cocok jadi kambing hitam.
reason-aliens-hide = Dugaanku aku alien, dan memilih { $target } paling menguntungkanku.
reason-synthetic-alien-alone = Dugaanku aku cuma bisa menang dengan mati, jadi suaraku cuma sandiwara.
reason-assassin-alone = Dugaanku aku Pembunuh, dan memilih { $target } memberi peluang terbesar targetku mati.
reason-apprentice-assassin-alone = Dugaanku aku Murid Pembunuh, dan memilih { $target } memberi peluang terbesar incaranku mati.
reason-blob-alone = Dugaanku aku Blob, dan memilih { $target } memberi peluang terbesar Blob tetap utuh.
reason-mortician-alone = Dugaanku aku Juru Makam, dan memilih { $target } memberi peluang terbesar tetanggaku mati.

say-sure--vampires =
    .blunt = { $target } itu vampir.
    .wary = Aku hampir yakin { $target } vampir.
    .warm = Maaf, { $target }, tapi kamu vampir!
    .warm-too = Ketemu: { $target } vampirnya!
say-likely--vampires =
    .wary-too = Menurutku { $target } yang paling mungkin vampir.
say-insist--vampires =
    .blunt = Terserah mau bilang apa. Aku bukan vampir.
    .wary = Jawabanku tetap sama: aku bukan vampir.
say-peace--vampires =
    .blunt = Menurutku nggak ada vampir di sini.
    .wary = Tampaknya tak ada vampir di antara kita.
    .warm = Kabar baik: kayaknya nggak ada vampir di antara kita!
ground-my-card--vampires = Kartu vampirku pindah ke situ.
reason-suspect--vampires = Aku { $percent }% yakin { $target } vampir.
reason-moved--vampires = Aku runut pertukarannya, dan curiga kartu vampir berakhir di { $target }.
reason-peace--vampires = Aku mau tak ada yang mati, dengan harapan tak ada vampir di antara kita.
reason-swapped-in--vampires = Dugaanku aku sudah jadi vampir, jadi aku berbalik menyerang { $target }.

say-sure--aliens =
    .blunt = { $target } itu alien.
    .wary = Aku hampir yakin { $target } alien.
    .warm = Maaf, { $target }, tapi kamu alien!
    .warm-too = Ketemu: { $target } aliennya!
say-likely--aliens =
    .wary-too = Menurutku { $target } yang paling mungkin alien.
say-insist--aliens =
    .blunt = Terserah mau bilang apa. Aku bukan alien.
    .wary = Jawabanku tetap sama: aku bukan alien.
say-peace--aliens =
    .blunt = Menurutku nggak ada alien di sini.
    .wary = Tampaknya tak ada alien di antara kita.
    .warm = Kabar baik: kayaknya nggak ada alien di antara kita!
ground-my-card--aliens = Kartu alienku pindah ke situ.
reason-suspect--aliens = Aku { $percent }% yakin { $target } alien.
reason-moved--aliens = Aku runut pertukarannya, dan curiga kartu alien berakhir di { $target }.
reason-peace--aliens = Aku mau tak ada yang mati, dengan harapan tak ada alien di antara kita.
reason-swapped-in--aliens = Dugaanku aku sudah jadi alien, jadi aku berbalik menyerang { $target }.

say-sure--monsters =
    .blunt = { $target } itu monster.
    .wary = Aku hampir yakin { $target } monster.
    .warm = Maaf, { $target }, tapi kamu monster!
    .warm-too = Ketemu: { $target } monsternya!
say-likely--monsters =
    .wary-too = Menurutku { $target } yang paling mungkin monster.
say-insist--monsters =
    .blunt = Terserah mau bilang apa. Aku bukan monster.
    .wary = Jawabanku tetap sama: aku bukan monster.
say-peace--monsters =
    .blunt = Menurutku nggak ada monster di sini.
    .wary = Tampaknya tak ada monster di antara kita.
    .warm = Kabar baik: kayaknya nggak ada monster di antara kita!
ground-my-card--monsters = Kartu monsterku pindah ke situ.
reason-suspect--monsters = Aku { $percent }% yakin { $target } monster.
reason-moved--monsters = Aku runut pertukarannya, dan curiga kartu monster berakhir di { $target }.
reason-peace--monsters = Aku mau tak ada yang mati, dengan harapan tak ada monster di antara kita.
reason-swapped-in--monsters = Dugaanku aku sudah jadi monster, jadi aku berbalik menyerang { $target }.
