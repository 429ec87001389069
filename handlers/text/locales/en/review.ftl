## Review

review-title = 🔍 <b>Your review</b>
review-knew = 🧠 <b>What you could know</b>
review-dealt = That night you began as <b>{ $card }</b>.
review-no-claims = Nobody else made a claim, so your night was all that you had.
review-no-proof = The claims gave me no proof to add to that.
review-why-lie = 💡 The village seldom gains by a lie, so a liar is your first suspect.
review-bet = ⚖️ <b>The best bet at the time</b>
review-why-suspect = Nobody else was clearly likelier to be a wolf than { $best }, at about { $percent }%.
review-why-numbers = { $best } wasn't the top suspect, but votes only count together, and this one suited how the others seemed likely to vote.
review-why-peace = Most likely there was no wolf, and then the village wins only if nobody dies.
review-why-pack = You were probably on the wolves' side, so the aim was to keep every wolf alive.
review-why-alone = You were probably playing for an end of your own, which depends mostly on the others' votes.
review-why-guard = Your vote probably protected its target, so it belonged on someone you could trust.
review-best = ⭐ No bet was really better than your vote for { $vote }.
review-good = 👍 Your vote for { $vote } was a fair bet. { $best } was a shade better.
review-mistake = 🤔 You voted for { $vote }, but { $best } was the better bet.
review-none = You didn't vote. The best bet was { $best }.
review-really = 🗳 <b>What your vote could really do</b>, given the other votes
review-own-vote = 👉 { $who }, your vote: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>you win</b>
review-lost = you lose
review-dead = ☠️ { $who }
review-nobody-dead = nobody dies
review-me = you
review-any-vote = Any vote would have won.
review-no-vote = No vote of yours could have won this one.
review-only-vote = Yours was the only vote that won.
review-mattered = Your vote mattered, and it won.
review-beat-odds = Your vote won, and my bet on { $best } would have lost. Well read!
review-was-there = The best bet, { $best }, would have won.
review-unlucky = The best bet lost this time: the winning vote was hard to see.
review-basis = <b>My estimates</b>, from your night and the claims. I can't hear the rest of the talk.
review-you = What you were at dawn: { $roles }
review-role = { $card } { $percent }%
review-player = { $name }: { $percent }% a wolf

## The steps of a deduction. $condition is one of step-if.

step-claimed-mine = ❗ { $who } claimed { $card }, but you were dealt the only one. So { $who } lied.
step-claimed-wrong = ❗ { $who } claimed { $card }, which your night rules out. So { $who } lied.
step-saw-wrong = ❗ By { $who }'s story, { $place } was dealt { $card }, which your night rules out. So { $who } lied.
step-saw-wrong-own = ❗ By { $who }'s story, you were dealt { $card }, and you weren't. So { $who } lied.
step-cannot-be = ❗ No deal fits both { $who }'s story and your night. So { $who } lied.
step-same-card = ❗ { $who } each claimed { $card }, and there weren't enough to go round. At least one of them lied.
step-clash = ❗ The stories of { $who } don't fit together with your night. At least one of them lied.
step-saw-right = ✔️ { $who } rightly said that { $place } was dealt { $card }, as you could tell.
step-saw-right-own = ✔️ { $who } rightly said that you were dealt { $card }.
step-exposed = 🎭 Your false story clashed with what { $who } said, for all to see.
step-unexposed = 🎭 The board marked no clash in your false story.
step-dealt = ➡️ { $condition }, { $who } was dealt { $card }.
step-no-monster = ➡️ { $condition }, no player was dealt a wolf.
step-moved = 🔀 { $condition }, the card dealt to { $who } ended up with { $place }.
step-received = 🔀 { $condition }, you ended up with the card dealt to { $place }.
step-unmoved = ➡️ Nobody's claim says that { $who }'s card was moved.
step-if-nothing = Going by your night alone
step-if-true = If { $who } told the truth
step-if-mine = If only you moved cards
step-if-theirs = If cards moved only as { $who } said
step-if-both = If, besides your own move, cards moved only as { $who } said

## The steps about Marks. $token and $other are Marks' names, and $said is one of step-said.

step-said-had = By { $who }'s story, { $place } had the { $token }
step-said-had-own = By { $who }'s story, you had the { $token }
step-said-had-self = { $who } claimed the { $token }
step-said-given = By { $who }'s story, { $place } was given the { $token }
step-said-given-own = By { $who }'s story, you were given the { $token }
step-token-wrong = ❗ { $said }, but you saw that it was the { $other }. So { $who } lied.
step-token-denied = ❗ { $said }, but you knew that they were given the { $other }, and no card could have made that change at dusk. So { $who } lied.
step-gift-wrong = ❗ { $said }, but you saw the { $other }, and no card could have made that change at dusk. So { $who } lied.
step-no-giver = ❗ { $who }'s story leaves no player who could have given the { $token } that you saw. So { $who } lied.
step-giver = 🔖 Somebody gave the { $token }, so another player was dealt { $card }.
step-turned = 🔖 { $condition }, the { $token } turned { $place } into { $card }, whatever their card.
step-turned-own = 🔖 { $condition }, the { $token } turned you into { $card }, whatever your card.
step-betrays = 🔖 { $condition }, the { $token } set { $place } against any team-mates.
step-betrays-own = 🔖 { $condition }, the { $token } set you against any team-mates.
step-token-moved = 🔀 { $condition }, the { $token } ended up with { $place }.
step-token-moved-own = 🔀 { $condition }, you ended up with the { $token }.
step-token-received = 🔀 { $condition }, you ended up with the Mark that { $who } had before.
step-if-mark-mine = If nobody else swapped Marks
step-if-mark-theirs = If Marks were swapped only as { $who } said
step-if-mark-both = If, besides your own swap, Marks were swapped only as { $who } said

## With the later boxes, where a side and a goal can change without a card moving

review-why-lie--later = 💡 The village seldom gains by a lie. But here some lie for a goal of their own, and a side can change without a card moving.
review-why-suspect--monsters = Nobody else was clearly likelier to be a monster than { $best }, at about { $percent }%.
review-why-peace--later = Most likely no player was a monster.
review-why-pack--later = You were probably a monster, or a monster's helper.
review-why-alone--later = You probably had a goal of your own.
review-player--monsters = { $name }: { $percent }% a monster
step-no-monster--monsters = ➡️ { $condition }, no player was dealt a monster's card.
