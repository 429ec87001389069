## What a player learnt, told to them

you-saw = 👁 Kamu melihat kartu { $place }: <b>{ $card }</b>.
you-saw-own = 👁 Kamu melihat kartumu: <b>{ $card }</b>.
you-copied = 🎭 Kamu meniru { $place }, dan menjadi <b>{ $card }</b>.
you-revealed = 💡 Kamu membiarkan kartu { $place } terbuka untuk semua.
you-became = ⚡ Kartumu sekarang <b>{ $card }</b>, tapi yang melihatnya tetap melihat peran lama.
you-swapped = 🔀 Kamu menukar kartu <b>{ $place }</b> dan <b>{ $other }</b>.
you-swapped-own = 🔀 Kamu bertukar kartu dengan <b>{ $place }</b>.
you-shifted-next = 🔀 Kamu menggeser kartu semua pemain lain ke kursi berikutnya.
you-shifted-previous = 🔀 Kamu menggeser kartu semua pemain lain ke kursi sebelumnya.
you-shielded = 🛡 Kamu memasang perisai di kartu <b>{ $place }</b>.
you-placed = 🏺 Kamu memberi <b>{ $place }</b> artefak.
you-placed-own = 🏺 Kamu mengambil artefak untuk dirimu.
you-tapped = 👻 Kamu mencolek <b>{ $place }</b>.
you-felt = 👻 Kamu dicolek dari arah tempat duduk <b>{ $place }</b>.
you-holds = 🏺 Kamu memegang <b>{ $token }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Kamu mencari serigala, tapi tak ada di antara pemain lain.
       *[other] 🐺 Kamu melihat bahwa <b>{ $who }</b> serigala.
    }
you-met-masons =
    { $count ->
        [0] 🧱 Tak ada Mason lain yang bangun, jadi kartu itu awalnya di tengah.
       *[other] 🧱 Kamu melihat bahwa <b>{ $who }</b> Mason.
    }
you-met-tanners =
    { $count ->
        [0] 💀 Tak ada pemain lain yang dapat Penyamak.
       *[other] 💀 Kamu melihat bahwa <b>{ $who }</b> Penyamak.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Tak ada pemain lain yang bangun sebagai Peramal atau Murid Peramal.
       *[other] 🔮 Yang bangun sebagai Peramal atau Murid Peramal: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Belum ada orang lain yang melihat atau memindahkan kartu.
       *[other] ✨ Yang sudah melihat atau memindahkan kartu: <b>{ $who }</b>.
    }
you-nothing = 💤 Kamu tak melihat apa-apa semalam.

## The same in brief, after a player's name

did-saw = melihat { $place }: { $card }
did-saw-too = { $place }: { $card }
did-saw-own = melihat kartu sendiri: { $card }
did-copied = meniru { $place }: { $card }
did-revealed = membiarkannya terbuka
did-became = menjadi { $card }
did-swapped = menukar { $place } ⇄ { $other }
did-swapped-own = bertukar dengan { $place }
did-shifted-next = menggeser kartu ke kursi berikutnya
did-shifted-previous = menggeser kartu ke kursi sebelumnya
did-shielded = melindungi { $place }
did-placed = memberi { $place } artefak
did-placed-own = mengambil artefak
did-tapped = mencolek { $place }
did-felt = dicolek { $place }
did-holds = mendapat { $token }
did-met-wolves =
    { $count ->
        [0] tak melihat serigala
       *[other] melihat serigala: { $who }
    }
did-met-masons =
    { $count ->
        [0] tak melihat Mason lain
       *[other] melihat Mason: { $who }
    }
did-met-tanners =
    { $count ->
        [0] tak melihat Penyamak
       *[other] melihat Penyamak: { $who }
    }
did-met-seers =
    { $count ->
        [0] tak melihat Peramal
       *[other] melihat Peramal: { $who }
    }
did-met-restless =
    { $count ->
        [0] tak merasakan gerakan
       *[other] merasakan gerakan { $who }
    }
did-nothing = diam saja
claim = { $card }, { $doings }
pop-up-dealt = Kartu awalmu { $card }.
