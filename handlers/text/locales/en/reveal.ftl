## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] The village caught a wolf: { $monsters }.
       *[other] The village caught wolves: { $monsters }.
    }
    .title = The village wins!
verdict-wolf-and-tanner-died = The village caught a wolf, and the Tanner, who wanted to die, died too.
    .title = The village and the Tanner win!
verdict-no-wolves-no-deaths = No player was a wolf, and you let everyone live.
    .title = The village wins!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } was the wolf, and survived.
       *[other] { $monsters } were the wolves, and survived.
    }
    .title = The wolves win!
verdict-tanner-died = The Tanner wanted to die, and did. That beats the village and any wolves.
    .title = The Tanner wins!
verdict-tanner-and-minion = The Tanner wanted to die, and with no wolf in play any death suits the wolves' helper.
    .title = The Tanner and the wolves' helper win!
verdict-minion-alone = No player was a wolf, and the wolves' helper got someone killed.
    .title = The wolves' helper wins!
verdict-no-village = The village would have won, but no player ended up on its side.
    .title = No team wins.
verdict-nobody = No player was a wolf, so the village could win only if nobody died.
    .title = No team wins.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Votes</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Didn't vote: { $who }
reveal-turned = 🩸 A wolf voted for { $name }, the Cursed, who became a Werewolf.
reveal-prince = 👑 Votes for { $name }, the Prince, don't count.
reveal-guarded = 💪 The Bodyguard protected { $name }, so those votes don't count.
reveal-dead =
    { $count ->
        [one] ☠️ <b>{ $who }</b> dies.
       *[other] ☠️ It's a tie: <b>{ $who }</b> die.
    }
reveal-nobody-died = 🕊 Nobody has two votes that count, so nobody dies.
reveal-shot = 🏹 { $by }, the Hunter, takes <b>{ $name }</b> along.
reveal-cards = 🃏 <b>Cards</b>, dusk → dawn
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (as { $role })
reveal-night = 🌙 <b>What happened in the night</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Nobody stirred.
reveal-claims = 💬 <b>Claims</b>
reveal-claim-true = ✅ { $name } told the truth: { $claim }
reveal-claim-false = 🤥 { $name } lied: { $claim }
reveal-claim-false-night = 🤥 { $name } named the right card, but lied about the night: { $claim }
reveal-hunches = 🎯 <b>Hunches</b>
reveal-hunch = { $name } said { $guess }
reveal-reasons = 🤖 <b>Why they voted as they did</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 And the cards…
reveal-private-title = 🌅 <b>The result</b>
reveal-you-won = 🏆 <b>You won!</b>
reveal-you-lost = 🍂 <b>You lost this one.</b>
reveal-you-voted-out = ☠️ You were voted out.
reveal-you-taken = ☠️ { $by } died, and took you along.
reveal-privately = I can't post in the group any more, so here is how it ended.
record-caption = 📜 This game as a file, to keep or to retell with <code>onuw replay</code>.
ended-title = 🛑 <b>Game over</b>
ended-cancelled = 🛑 The game was cancelled. /startgame opens a new one.
ended-expired = 💤 Nobody started the game, so I've put the cards away. /startgame opens a new one.
ended-deserted = 🍂 Everyone has left, so the game is over. /startgame opens a new one.
ended-unheard = 📡 I couldn't hear anyone for about a day, so this game ends without a verdict. Sorry! /startgame opens a new one.
ended-silenced = I can't post in the group, so I've had to stop the game. An admin can check that I'm in it, that I may send messages and that the topic is open.

## The picture

picture-title = The night, card by card
picture-dealt = Dusk
picture-dawn = Dawn
picture-votes = voted by
picture-centre = Centre
picture-look = looked
picture-swap = swapped
picture-met = met
picture-dead = died
picture-won = won
