## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Le village a attrapé un loup : { $monsters }.
       *[other] Le village a attrapé des loups : { $monsters }.
    }
    .title = Le village gagne !
verdict-wolf-and-tanner-died = Le village a attrapé un loup, et le Tanneur, qui voulait mourir, est mort aussi.
    .title = Le village et le Tanneur gagnent !
verdict-no-wolves-no-deaths = Aucun joueur n’était loup, et vous avez épargné tout le monde.
    .title = Le village gagne !
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } était le loup, et a survécu.
       *[other] { $monsters } étaient les loups, et ont survécu.
    }
    .title = Les loups gagnent !
verdict-tanner-died = Le Tanneur voulait mourir, et c’est fait. Il l’emporte sur le village et sur les loups, s’il y en a.
    .title = Le Tanneur gagne !
verdict-tanner-and-minion = Le Tanneur voulait mourir et, sans loup en jeu, toute mort arrange le complice des loups.
    .title = Le Tanneur et le complice des loups gagnent !
verdict-minion-alone = Aucun joueur n’était loup, et le complice des loups a fait tuer quelqu’un.
    .title = Le complice des loups gagne !
verdict-no-village = Le village aurait gagné, mais personne n’a fini dans son camp.
    .title = Aucune équipe ne gagne.
verdict-nobody = Aucun joueur n’était loup, donc le village ne pouvait gagner que si personne ne mourait.
    .title = Aucune équipe ne gagne.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Les voix</b>
reveal-vote = <b>{ $name } : { $count }</b> ({ $who })
reveal-no-vote = Pas de vote : { $who }
reveal-turned = 🩸 Un loup a voté contre { $name } (Maudit), qui devient Loup-garou.
reveal-prince = 👑 Les voix contre { $name } (Prince) ne comptent pas.
reveal-guarded = 💪 Le Garde du corps a protégé { $name }, donc ces voix ne comptent pas.
reveal-dead =
    { $count ->
        [one] ☠️ <b>{ $who }</b> meurt.
       *[other] ☠️ Égalité : <b>{ $who }</b> meurent.
    }
reveal-nobody-died = 🕊 Personne n’a deux voix qui comptent, donc personne ne meurt.
reveal-shot = 🏹 { $by } (Chasseur) emporte <b>{ $name }</b> dans la mort.
reveal-cards = 🃏 <b>Les cartes</b>, soir → aube
reveal-card = { $name } : { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (compte comme { $role })
reveal-night = 🌙 <b>Ce qui s’est passé cette nuit</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Personne n’a bougé.
reveal-claims = 💬 <b>Les annonces</b>
reveal-claim-true = ✅ { $name } a dit vrai : { $claim }
reveal-claim-false = 🤥 { $name } a menti : { $claim }
reveal-claim-false-night = 🤥 { $name } a dit la bonne carte, mais a menti sur sa nuit : { $claim }
reveal-hunches = 🎯 <b>Les pronostics</b>
reveal-hunch = { $name } a dit { $guess }
reveal-reasons = 🤖 <b>Les raisons de leur vote</b>
reveal-reason = <b>{ $name } :</b> { $reason }
reveal-drumroll = 🥁 Et les cartes…
reveal-private-title = 🌅 <b>Le résultat</b>
reveal-you-won = 🏆 <b>Tu as gagné !</b>
reveal-you-lost = 🍂 <b>Tu as perdu cette fois.</b>
reveal-you-voted-out = ☠️ Le vote a eu ta peau.
reveal-you-taken = ☠️ { $by } meurt, et t’emporte dans sa chute.
reveal-privately = Je ne peux plus écrire dans le groupe, alors voici comment ça s’est terminé.
record-caption = 📜 Cette partie en fichier, à garder ou à revivre avec <code>onuw replay</code>.
ended-title = 🛑 <b>Partie terminée</b>
ended-cancelled = 🛑 La partie a été annulée. /startgame en ouvre une nouvelle.
ended-expired = 💤 Personne n’a lancé la partie, alors j’ai rangé les cartes. /startgame en ouvre une nouvelle.
ended-deserted = 🍂 Tout le monde est parti, donc la partie est finie. /startgame en ouvre une nouvelle.
ended-unheard = 📡 Je n’ai pu entendre personne pendant environ un jour, donc cette partie finit sans verdict. Pardon ! /startgame en ouvre une nouvelle.
ended-silenced = Je ne peux pas écrire dans le groupe, alors j’ai dû arrêter la partie. Un admin peut vérifier que j’en suis membre, que je peux envoyer des messages et que le sujet est ouvert.

## The picture

picture-title = La nuit, carte par carte
picture-dealt = Soir
picture-dawn = Aube
picture-votes = voix contre
picture-centre = Centre
picture-look = regard
picture-swap = échange
picture-met = rencontre
picture-dead = meurt
picture-won = gagne
