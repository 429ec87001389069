### Everything that the bot says. To add a language, copy this file to its two-letter code and translate it.
###
### Texts are Telegram HTML: keep the tags, and write no bare <, > or &. Commands such as /join stay as they are.
### Texts that begin with toast-, refusal- or pop-up- are shown in pop-ups, which hold 200 characters.
### Names are of any gender, and role names and $card arrive uninflected.

language-name = English
# ltr or rtl
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-and = { $others } and { $last }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
# Most apps replace this with a live time such as "in 4 minutes" or "2 minutes ago". At most 31 characters.
within = in about { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Practice
centre = Centre { $number }

## Greetings and help

greeting =
    🐺 <b>Hello! I host One Night Ultimate Werewolf.</b>
    One night, one day, one vote: ten minutes of bluffing for 3 to 10 people. I deal, keep the secrets and explain as we go.

    Send /startgame to play. /settings changes the language and the clocks.
welcome =
    🐺 <b>Hello! I host One Night Ultimate Werewolf,</b> ten minutes of bluffing for 3 to 10 people.

    Add me to a group and send /startgame there. Your secret card will arrive in this chat.

    On your own? Try a practice game against computer players.
help =
    🐺 <b>Playing</b>
    /startgame – open a game
    /join, /leave – take or give up a seat
    /go – deal the cards
    /vote – ask to end the day
    /extend – add time
    /status – show the board again

    <b>Learning</b>
    /rules – the game in a minute
    /roles – what each card does

    <b>Your table</b>
    /deck – choose the cards, by buttons or like this: <code>/deck 2 wolves, seer, robber, doppelganger, tanner</code>
    /stats, /history, /record – past games
    /nextgame – hear when the next one opens
    /kick, /cancel – for the host and admins
    /settings – for admins
    /privacy, /forgetme – your data
rules =
    📖 <b>How to play</b>
    Everyone is dealt a secret card, and three more lie face down in the centre. Some of you may be werewolves.

    🌙 <b>Night.</b> I ask you in private what you do. Some roles look at cards and some swap them, so your card may change without your knowing. You act as the card you were dealt, but <b>you win or lose as the card you end with</b>.

    ☀️ <b>Day.</b> Talk, and work out who is what now. Say anything, lies included, but never show my messages.

    🗳 <b>Vote.</b> Everyone votes for another player. Whoever gets the most votes dies; in a tie, they all do. If nobody gets two votes, nobody dies.

    🏆 <b>The village wins</b> if a wolf dies, or if no player is a wolf and nobody dies. <b>The wolves win</b> if they all survive. <b>The Tanner wins</b> by dying, which spoils it for the wolves. The dead win with their team.

    /roles says what each card does.
privacy =
    🔒 <b>What I keep</b>
    • Your Telegram id, your stats, which groups you play in and whether I can write to you: until you send /forgetme.
    • Each group's last 50 games, with the players' first names, usernames, languages, cards, claims and votes.
    • Each group's title, settings, deck, leaderboard and /nextgame list.

    I never store what you write in a chat. Backups made by whoever runs this bot can last 35 days.

    /forgetme removes your name and stats everywhere, old games included. Messages already sent stay in their chats.
forget-me =
    This removes your name and stats from every group and every old game, and takes you out of any game in play. It can't be undone. To keep everything, just ignore this.
forgotten = Done: I've forgotten you. You're welcome back any time.
private-bot = This bot is private. Its owner can let this chat in by adding { $chat } to the allowed chats.
roles-title = 🃏 <b>Roles</b>, in the order they wake
roles-more = More: <code>/roles seer</code>, <code>/roles base</code>, <code>/roles daybreak</code> or <code>/roles bonus</code>.
role-line = <b>{ $card }</b>: { $does }

## Command menu

command-startgame = Open a game
command-join = Take a seat
command-leave = Give up your seat
command-go = Deal the cards
command-vote = Ask to end the day and vote
command-status = Show the board again
command-extend = Add time
command-deck = See or choose the cards
command-roles = What each card does
command-rules = The game in a minute
command-stats = Wins, streaks and the leaderboard
command-history = Recent games
command-record = The last game as a file
command-nextgame = Tell me when a game opens here
command-kick = Remove a player (host or admin)
command-cancel = Stop the game (host or admin)
command-settings = Clocks, rules and language
command-privacy = What the bot stores
command-forgetme = Remove my name and stats
command-help = All commands

## Buttons. Two share a row on a phone, so about 18 characters fit.

button-join = ✋ Join
button-leave = Leave
button-start = 🌙 Start
button-deck = 🃏 Change deck
button-build-privately = ⚡ Quicker in our private chat
button-add-computer = 🤖 Add a computer player
button-drop-computer = Remove one
button-to-card = 🌙 See my card
button-my-night = 🌙 My night
button-to-claim = 💬 Claim or token
button-more-time = ⏳ More time
button-vote-now = 🗳 Vote now
button-again = 🔁 Play again
button-review = 🔍 My review
button-back-to-group = ↩️ Back to the group
button-to-game = ✋ Go to the game
button-rules = 📖 How to play
button-practise = 🤖 Practice game
button-add-to-group = ➕ Add me to a group
button-open-chat = Open our chat
button-forget = Yes, forget me
button-my-stats = 📊 My stats
button-done = ✅ Done
button-fit = 🪄 Fit it for me
button-random = 🎲 Random: base roles
button-random-all = 🎲 Random: all roles
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = Do nothing
word-luck = 🎲 Pick for me
word-next = To the next seat
word-previous = To the previous seat
word-claim = 💬 Make a claim
word-token = 🏷 Put a token
word-truth = 😇 The truth: { $card }
word-only = Claim just the card
word-clear = 🗑 Take it back
word-back = ‹ Back
word-nobody-else = Nobody else

## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Find the wolf, or be one and get away with it. No need to know the rules.
lobby-players = <b>Players</b> ({ $count } of up to { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (host)
lobby-regulars = { $who }: one tap on Join and you're back in.
lobby-short =
    { $count ->
        [one] One more player and we can start.
       *[other] { $count } more players and we can start.
    }
lobby-ready = Everyone in? Any player can tap Start.
lobby-unfit = Fix the deck, and we can start.
lobby-first-time = <i>First time? Tap Join, then Telegram's Start button in the chat that opens.</i>
lobby-clock = ⏳ Closing time, if nothing happens: { $time }
lobby-news-title = 🔔 <b>A game is opening</b>
lobby-news = You asked me to tell you. Tap Join in the group to take a seat.
invitation = { $name }, I need a private chat to send you your card. Tap below and press Start, and you're in.
seated-title = ✅ <b>You're in</b>
seated = Your card will arrive here when the game starts. Meanwhile, head back to the group.
left = { $name } has left the game.
came-back = { $name } is back in the game.
kicked = { $name } has been removed from the game.
extended = ⏳ Added { $time }.
next-game-title = 🔔 <b>Noted</b>
next-game = I'll tell you here when the next game opens.
next-game-closed = 🔔 Noted. So that I can tell you, tap below and press Start.

## Deck

deck = <b>Deck</b> ({ $count }): { $cards }
deck-fourth = An extra { $card } card starts as Centre 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } cards: right for { $players } players.
deck-or-players = As it is, it suits { $players } players.
deck-adapted = <i>Your deck, adjusted to the number of players.</i>
warning-no-wolf = ⚠️ There's no wolf in this deck.
warning-idle-insomniac = ⚠️ Nobody moves players' cards, so the Insomniac has nothing to learn.
builder-title = 🃏 <b>{ $name }</b>
builder-how = Tap to add or remove a card, or type: <code>/deck 2 wolves, seer, robber, doppelganger, tanner</code>
builder-balance = <b>Who wins</b> when { $players } computers play
builder-rates = { $name }: village { $village }%, wolves { $wolves }%
tab-open = • { $tab }
tab-base = Base
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Presets
preset-custom = Your own deck
# Not shown. What to type for a random deck.
preset-random = random
preset-starter = Starter
preset-mischief = Mischief
preset-masquerade = Masquerade
preset-dark-pack = Dark pack
preset-bad-dreams = Bad dreams
preset-watchers = Watchers
preset-investigation = Investigation
preset-bedlam = Bedlam
# Not shown. Words to pass over in a typed deck, and the words for 1; 2; 3.
deck-joining-words = and, plus, with, the, a, an, of, cards, card
deck-number-words = one; two, both, pair; three

## Night

night-title = 🌙 <b>Night falls.</b>
night-hush = I've sent each of you a card and a question. No talking until dawn!
night-practice = Some of you may be werewolves. Use your card tonight, compare stories by day, then vote one player out.
night-players = <b>Players:</b> { $who }
night-deck = <b>The cards</b>, in the order they wake. Three lie in the centre.
night-lone-wolf = House rule: a lone wolf may look at one centre card.
night-round = Round { $round } of { $rounds }
night-clock = ⏳ Time's up: { $time }
card-title = 🌙 <b>Night</b>
card-yours = You were dealt <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 A shield protects the card of { $who }.
       *[other] 🛡 Shields protect the cards of { $who }.
    }
shield-yours = 🛡 Your card is shielded: nobody can see or move it, not even you.
ask-lone-wolf = <b>If you turn out to be the only wolf, which centre card will you look at?</b>
hunch-intro = Nothing to choose just now. Make a guess for fun, so that nobody can tell who is busy.
hunch-alone = Nothing to choose just now, so make a guess for fun.
hunch-question =
    { $round ->
        [1] <b>Who will be voted out?</b>
        [2] <b>Who will end up a wolf?</b>
        [3] <b>Who will tell the boldest lie?</b>
        [4] <b>Who will talk the most?</b>
       *[other] <b>Who will win?</b>
    }
hunch-noted = ✅ Your hunch: { $choice }. Sleep well. I'll write again when everyone is done.
night-noted = ✅ You chose: { $choice }. You'll see how it went at dawn.

## What a player learnt, told to them. $place and $other are a player's name or "Centre 1".

you-saw = 👁 You looked at { $place } and saw <b>{ $card }</b>.
you-saw-own = 👁 You looked at your card and saw <b>{ $card }</b>.
you-copied = 🎭 You copied { $place }, and became <b>{ $card }</b>.
you-revealed = 💡 You left the card of { $place } face up for all.
you-became = ⚡ Your card is now <b>{ $card }</b>, though anyone who looks at it sees the old role.
you-swapped = 🔀 You swapped the cards of <b>{ $place }</b> and <b>{ $other }</b>.
you-swapped-own = 🔀 You swapped cards with <b>{ $place }</b>.
you-shifted-next = 🔀 You moved each of the others' cards to the next seat.
you-shifted-previous = 🔀 You moved each of the others' cards to the previous seat.
you-shielded = 🛡 You shielded the card of <b>{ $place }</b>.
you-placed = 🏺 You gave an artifact to <b>{ $place }</b>.
you-placed-own = 🏺 You gave yourself an artifact.
you-tapped = 👻 You tapped <b>{ $place }</b>.
you-felt = 👻 You felt a tap from the side where <b>{ $place }</b> sits.
you-holds = 🏺 You hold the <b>{ $artifact }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 You looked for wolves, and saw none among the other players.
        [one] 🐺 You saw that <b>{ $who }</b> is a wolf.
       *[other] 🐺 You saw that <b>{ $who }</b> are wolves.
    }
you-met-masons =
    { $count ->
        [0] 🧱 No other Mason woke, so that card was dealt to the centre.
        [one] 🧱 You saw that <b>{ $who }</b> is a Mason.
       *[other] 🧱 You saw that <b>{ $who }</b> are Masons.
    }
you-met-tanners =
    { $count ->
        [0] 💀 No other player was dealt the Tanner.
        [one] 💀 You saw that <b>{ $who }</b> is the Tanner.
       *[other] 💀 You saw that <b>{ $who }</b> are Tanners.
    }
you-met-seers =
    { $count ->
        [0] 🔮 No other player woke as Seer or Apprentice Seer.
       *[other] 🔮 You saw who woke as Seer or Apprentice Seer: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Nobody else had seen or moved a card.
       *[other] ✨ You sensed who had seen or moved a card: <b>{ $who }</b>.
    }
you-nothing = 💤 You saw nothing in the night.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up.

did-saw = saw { $place }: { $card }
# Follows did-saw, after a comma.
did-saw-too = { $place }: { $card }
did-saw-own = saw own card: { $card }
did-copied = copied { $place }: { $card }
did-revealed = left it face up
did-became = became { $card }
did-swapped = swapped { $place } ⇄ { $other }
did-swapped-own = swapped with { $place }
did-shifted-next = moved cards to the next seat
did-shifted-previous = moved cards to the previous seat
did-shielded = shielded { $place }
did-placed = gave { $place } an artifact
did-placed-own = took an artifact
did-tapped = tapped { $place }
did-felt = was tapped by { $place }
did-holds = got the { $artifact }
did-met-wolves =
    { $count ->
        [0] saw no wolf
        [one] saw a wolf: { $who }
       *[other] saw wolves: { $who }
    }
did-met-masons =
    { $count ->
        [0] saw no other Mason
        [one] saw a Mason: { $who }
       *[other] saw Masons: { $who }
    }
did-met-tanners =
    { $count ->
        [0] saw no Tanner
       *[other] saw the Tanner: { $who }
    }
did-met-seers =
    { $count ->
        [0] saw no Seer
        [one] saw a Seer: { $who }
       *[other] saw Seers: { $who }
    }
did-met-restless =
    { $count ->
        [0] sensed nobody stir
       *[other] sensed { $who } stir
    }
did-nothing = did nothing
claim = { $card }, { $doings }
pop-up-dealt = You were dealt { $card }.

## Dawn

dawn-title = 🌅 <b>Dawn</b>
dawn-dealt = You were dealt <b>{ $card }</b>.
dawn-late = ⏳ Time ran out, so I passed for you.
dawn-drawn = ⏳ Time ran out, so I finished your turn for you.
dawn-moved = Your card may have been swapped without your knowing. You win or lose as the card you hold now.
dawn-goal = If that's { $card }: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = Now talk! If you like, put your story on the board, true or not.
draft-role = <b>Which card will you say you were dealt?</b>
draft-so-far = <i>Your story so far:</i> { $claim }
draft-as-if = Answer as you'll say you did:
draft-face = <b>{ $place }: which card will you say you saw?</b>
draft-own-face = <b>Which card will you say you saw in front of you?</b>
draft-met =
    { $count ->
        [0] <b>Who will you say was shown to you?</b>
       *[other] <b>{ $who }, and who else?</b>
    }
draft-token-place = <b>Which card gets the token?</b> Tokens are shared notes, and anyone can move them.
draft-token-role = <b>{ $place }: which token?</b>

## Day

day-title = ☀️ <b>Day breaks.</b>
day-talk = Talk! Who were you, what did you see, and who's a wolf now? Anyone may lie.
day-practice = The computers are putting their stories on this board, and some will lie. Add yours if you like, then vote.
day-ready = 🗳 Ready to vote: { $count } of the { $needed } needed.
day-clock = ⏳ The vote: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
mark-away = left
mark-shield = 🛡 shielded
mark-artifact = 🏺 artifact
mark-face-up = face up: { $card }
mark-token = 🏷 { $card }?
clash-place = ❗ { $who } disagree on the card dealt to { $place }.
clash-role = ❗ { $who } clash: the deck has only { $count } × { $card }.

## Vote

vote-title = 🗳 <b>Time to vote!</b>
vote-how = Tap the player who should die. Your vote is secret, and you can change it until the last one is in.
vote-bodyguard = The Bodyguard's vote protects instead.
vote-nobody = <i>Think there's no wolf? Each vote for the next player on the list, and the last for the first: then nobody dies.</i>
vote-waiting = Still to vote: { $who }
vote-clock = ⏳ Time's up: { $time }
vote-reminder = Time is running out, and I don't have your vote. Who should die?

## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] The village caught a wolf: { $wolves }.
       *[other] The village caught wolves: { $wolves }.
    }
    .title = The village wins!
verdict-wolf-and-tanner-died = The village caught a wolf, and the Tanner, who wanted to die, died too.
    .title = The village and the Tanner win!
verdict-no-wolves-no-deaths = No player was a wolf, and you let everyone live.
    .title = The village wins!
verdict-wolves-survived =
    { $count ->
        [one] { $wolves } was the wolf, and survived.
       *[other] { $wolves } were the wolves, and survived.
    }
    .title = The wolves win!
verdict-tanner-died = The Tanner wanted to die, and did. That beats the village and any wolves.
    .title = The Tanner wins!
verdict-tanner-and-minion = The Tanner wanted to die, and with no wolf in play any death suits the wolves' helper.
    .title = The Tanner and the wolves' helper win!
verdict-minion-alone = No player was a wolf, and the wolves' helper got someone killed.
    .title = The wolves' helper wins!
verdict-no-village = The village would have won, but no player ended up on its side.
    .title = Nobody wins.
verdict-nobody = No player was a wolf, so the village could win only if nobody died.
    .title = Nobody wins.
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
reveal-shot = 🏹 { $hunter }, the Hunter, takes <b>{ $name }</b> along.
reveal-cards = 🃏 <b>Cards</b>, dusk → dawn
reveal-card = { $name }: { $card }
reveal-changed = { $dusk } → { $dawn }
reveal-really = { $card } (as { $role })
reveal-night = 🌙 <b>What happened in the night</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Nobody stirred.
reveal-claims = 💬 <b>Claims</b>
reveal-claim-true = ✅ { $name } told the truth: { $claim }
reveal-claim-false = 🤥 { $name } lied: { $claim }
reveal-hunches = 🎯 <b>Hunches</b>
reveal-hunch = { $name } said { $guess }
reveal-reasons = 🤖 <b>Why they voted as they did</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-privately = I can't post in the group any more, so here is how it ended.
record-caption = 📜 This game as a file, to keep or to retell with <code>onuw replay</code>.
ended-title = 🛑 <b>Game over</b>
ended-cancelled = 🛑 The game was cancelled. /startgame opens a new one.
ended-expired = 💤 Nobody started the game, so I've put the cards away. /startgame opens a new one.
ended-deserted = 🍂 Everyone has left, so the game is over. /startgame opens a new one.
ended-silenced = I can't post in the group, so I've had to stop the game. An admin can check that I'm in it, that I may send messages and that the topic is open.

## Why a computer player voted as it did

reason-suspect = I gave it { $percent }% that { $target } was a wolf.
reason-tie = { $target } wasn't my top suspect. I wanted the suspects to tie, since all who tie die.
reason-odds = I gave it { $percent }% that { $target } was a wolf, but that vote still looked my best bet.
reason-peace = I gave it { $percent }% that none of us was a wolf, so I tried to spread the votes.
reason-swapped-out = I thought that my card had gone, so I changed sides. I gave it { $percent }% that { $target } was a wolf.
reason-swapped-in = I gave it { $percent }% that I'd been handed a wolf, so I turned on { $target }.
reason-wolf = I gave it { $percent }% that I was still a wolf, and { $target } made a good scapegoat.
reason-minion = I was on the wolves' side, and { $target } made a good scapegoat.
reason-tanner = I gave it { $percent }% that I was on the Tanner's side, so my vote was for show.
reason-guard = I guarded { $target }, and gave it { $percent }% that this was no wolf.

## Review

review-title = 🔍 <b>Your review</b>
review-basis = What could be worked out from your night and the claims on the board. I can't hear the talk, and the win chances rest on my guess at how the others would vote.
review-you = <b>You were probably:</b> { $roles }
review-as-wolves = The wolves lose if a wolf dies, so a good vote for you falls on someone of the village.
review-role = { $card } { $percent }%
review-players = <b>How likely each was to be a wolf, and you to win by voting for them</b>
review-player = { $name }: { $wolf }% a wolf, { $win }% to win
review-best = ⭐ No vote was really better than yours for { $vote }.
review-good = 👍 Your vote for { $vote } cost you little. { $best } was a shade better.
review-mistake = 🤔 You voted for { $vote }, but { $best } was the better bet.
review-none = You didn't vote. The best bet was { $best }.

## The picture

picture-title = The night, card by card
picture-dusk = Dusk
picture-dawn = Dawn
picture-votes = voted by
picture-centre = Centre
picture-look = looked
picture-swap = swapped
picture-dead = died
picture-won = won
picture-shield = shield
picture-artifact = artifact

## Settings

settings-title = ⚙️ <b>Settings</b>
settings-line = { $setting }: <b>{ $value }</b>
settings-how = <i>Admins can change these. A game in play keeps its clocks and rules.</i>
settings-page = ⚙️ <b>{ $setting }</b>
setting-pace = Pace
    .about = Sets all four clocks. A slow game runs over a day, with one reminder to vote.
setting-lobby = Lobby
    .about = How long a lobby stays open when nothing happens.
setting-night = Night
    .about = The time for each round of the night. If it's 90 seconds or less, I double it when someone is new.
setting-day = Day
    .about = The time to talk. It ends sooner once more than half ask to vote.
setting-vote = Vote
    .about = The time to vote. It ends sooner once every vote is in.
setting-lone-wolf = Lone wolf
    .about = When on, a wolf who wakes alone may look at one centre card.
setting-fixed-night = Fixed night
    .about = When on, the night always runs its full time, so its length tells nothing.
setting-starters = Who opens games
    .about = Who may open a game.
setting-language = Language
    .about = For the group. Private messages follow each player's own Telegram language. Languages other than English are model-translated.
value-quick = Quick
value-normal = Normal
value-slow = Slow
value-custom = Custom
value-true = On
value-false = Off
value-anyone = Anyone
value-admins = Admins

## Stats and history

team-village = Village
team-wolves = Wolves
team-tanner = Tanner
stats-title = 📊 <b>{ $name }</b>
stats-none = No games between people yet. /startgame in a group begins one.
stats-score = { $name }: won { $wins } of { $games } ({ $percent }%)
stats-all = <b>All games</b>
stats-with-computers = 🤖 With computers
stats-streak = 🔥 Winning streak: { $now } (best { $best })
stats-lies = 🤥 Won with a false claim: { $wins } of { $games }
stats-hunts = 🎯 Votes that hit a wolf: { $wins } of { $games }
stats-roles = <b>By the role you ended as</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } game here</b>
       *[other] 📊 <b>{ $count } games here</b>
    }
stats-team = { $team }: won { $count }
stats-leaders = 🏆 <b>Leaderboard</b>
stats-best-liar = 🤥 Best liar: { $who } (wins with a false claim: { $count })
stats-best-hunter = 🎯 Best wolf hunter: { $who } (votes that hit: { $count })
stats-best-streak = 🔥 Longest streak: { $who } ({ $count })
stats-group-computers = 🤖 Games with computers, counted apart: { $count }
history-title = 📜 <b>Recent games</b>
history-line = { $number }. { $when }, { $players } players: { $title }
history-how = Tap a number, and I'll send you its reveal and record.

## Toasts

toast-joined = You're in!
toast-left = You've left the game.
toast-dealt = Dealing…
toast-computers = Computer players: { $count }
toast-noted = Got it.
toast-ready =
    { $more ->
        [one] Noted. One more and we vote.
       *[other] Noted. { $more } more and we vote.
    }
toast-voting = Time to vote!
toast-voted = You voted for { $name }. You can still change it.
toast-on-board = The board will show it in a moment.
toast-sent = It's on its way to our private chat.
toast-set = { $setting }: { $value }
toast-count = { $role }: { $count } in the deck.
toast-open-chat = I can't write to you yet. Open @{ $bot }, press Start, then tap this again.

## Refusals: why not, and what to do

refusal-stale = That button is out of date. /status shows what's on now.
refusal-stale-menu = That menu has moved on. Use the newest one, or open it again.
refusal-no-game = There's no game in the group just now. Send /startgame there to open one.
refusal-now-lobby = This game hasn't been dealt yet. In the group, Join takes a seat and Start deals.
refusal-now-night = A game is on, and it's night: its players answer in private, and talk at dawn. Not playing? Send /nextgame in the group.
refusal-now-day = A game is on, and it's day: /status in the group shows the board. Not playing? Send /nextgame there.
refusal-now-vote = A game is on, and the vote has begun: its players tap a name on the ballot. /status in the group shows it again.
refusal-join-first = You're not in this game. Tap Join if you'd like to be.
refusal-spectator = You're not in this game. Send /nextgame in the group, and I'll tell you when the next one opens.
refusal-away = You've left this game. Send /join in the group to take your seat back.
refusal-behind = I'm still trying to post how the last games ended. Try again in a few minutes.
refusal-seated = You're already in.
refusal-full = The table is full at { $most } players. Wait for a seat, or catch the next game.
refusal-kicked = You were removed from this game. You can join the next one.
refusal-too-few =
    { $more ->
        [one] It takes { $fewest } to play. Find one more, or add a computer player.
       *[other] It takes { $fewest } to play. Find { $more } more, or add computer players.
    }
refusal-host-only = Only the host or a group admin can do that. Ask one of them.
refusal-admins-start = Here only admins can set up a game. Ask one of them.
refusal-admins-settings = Only group admins can change the settings. Ask one of them.
refusal-admins-unknown = I couldn't ask Telegram who the admins are. Try again in a moment.
refusal-anonymous = I can't tell who you are when you write anonymously. Use the buttons instead.
refusal-kick-whom = Who? Reply to a player's message with /kick, or add their name or seat number, as in /kick 3.
refusal-kick-computer = A computer player stays once the cards are dealt. /cancel stops the game.
refusal-kick-vote = Nobody can be removed during the vote. It ends on its clock, with or without them.
refusal-just-extended = Time has just been added.
refusal-extended = That's been extended { $most } times already, which is the most. Time to decide!
refusal-answered = Your first answer stands.
refusal-too-late = That part of the night is over.
refusal-vote-self = You can't vote for yourself. Pick another player.
refusal-no-record = No game has been finished yet. Play one first!
refusal-game-gone = I no longer keep that game. /history lists the ones I do.
refusal-review-spectator = Reviews are for this game's players. Join the next one!
refusal-not-invited = That link can't seat you by itself. Tap Join on the game in your group.
refusal-dealt-already = The cards were dealt before you got here. Send /nextgame in the group, and I'll tell you when the next game opens.
refusal-asked-already = You've asked already. The vote begins once more than half have.
refusal-lobby-closed = That game has closed. Send /startgame in the group for a new one. From now on, joining is one tap.
refusal-groups-only = Send that in the group where you play. In this chat, /startgame begins a practice game.
refusal-waiting-full = { $most } people are waiting for the next game already. Keep an eye on the group instead.
refusal-unknown-command = I don't know that command. /help lists the ones I do.
refusal-chat = I only understand buttons and commands, and computer players can't read chat. /status shows your game again, and /help lists the rest.
refusal-unreadable = I can't read this table's saved game. Ask whoever runs the bot to look at its log.
refusal-deck-short =
    { $gap ->
        [one] Add one card: { $players } players need one each, and three for the centre.
       *[other] Add { $gap } cards: { $players } players need one each, and three for the centre.
    }
refusal-deck-long =
    { $gap ->
        [one] Remove one card: { $players } players need one each, and three for the centre.
       *[other] Remove { $gap } cards: { $players } players need one each, and three for the centre.
    }
refusal-deck-too-many = { $role }: a deck can have at most { $most }. Remove the rest.
refusal-deck-pair = { $role } cards come as a pair. Use two, or none.
refusal-deck-too-large = A deck has at most { $most } cards. Remove { $extra }.
refusal-deck-text-word = I don't know a role called “{ $word }”. For the list, send <code>/roles all</code>
refusal-deck-text-count = I can't tell which role the { $count } belongs to. Write it like this: 2 wolves, seer, robber.
refusal-deck-text-empty = I found no roles there. Write them like this: 2 wolves, seer, robber.
refusal-deck-text-long = That's over { $most } characters. Write it like this: 2 wolves, seer, robber.

## What is wrong with a game record

refusal-record-key = “{ $key }” looks like a slip for “{ $meant }”.
refusal-record-no-seat = there is no seat “{ $seat }” in this deal.
refusal-record-vote = { $seat } votes for “{ $target }”, but a vote is for another player's seat.
refusal-record-role = “{ $card }”, dealt to { $place }, is not a role. Roles are written like alpha_wolf.
refusal-record-places = the deal needs p1, p2 and so on for { $fewest } to { $most } players, and c1, c2 and c3.
refusal-record-fourth = c4 is a werewolf when the deck has the alpha_wolf, and is absent otherwise.
refusal-record-must = { $seat } must make a choice as { $action }, and it is missing or incomplete.
refusal-record-target = { $seat } cannot choose “{ $choice }” as { $action }.
refusal-record-action = { $seat } never had the action “{ $action }”.

## Roles
##
## .also lists other names that people may type. .does is what the card does, .ask its question at night and
## .ask-next its second. .goal replaces the team's, and .dealt replaces that for the player who is dealt the card.
## .tip is a hint for the day.

goal-village = You're with the village. You win if a wolf dies or, when no player is a wolf, if nobody dies.
goal-wolves = You're with the wolves. You win if no wolf and no Tanner dies.
goal-tanner = You win only if you die.

role-sentinel = Sentinel
    .also = sentinels
    .does = May shield another player's card, so that nobody can see or move it.
    .ask = <b>Whose card will you shield?</b>
    .tip = A shielded card stayed put, so ask its holder what they were dealt.
role-doppelganger = Doppelgänger
    .also = doppelgangers, doppelgaenger, doppelgaengers, doppleganger, doppel, dopple, dg
    .does = Looks at another player's card, and becomes that role.
    .ask = <b>Whose card will you copy?</b>
    .dealt = You win with the team of the role you copy.
    .goal = The card is whichever role it copied, or a Villager if it came from the centre.
    .tip = You know one player's dealt card for certain. Use it.
role-werewolf = Werewolf
    .also = werewolves, werewolfs, wolf, wolves, wolfs, ww
    .does = Learns who the other wolves are.
    .tip = Pick a village role to claim. One that nobody else claims may be in the centre.
role-alpha-wolf = Alpha Wolf
    .also = alpha wolves, alpha werewolf, alpha
    .does = Wakes with the wolves, then swaps the extra Werewolf card in the centre with another player's.
    .ask = <b>Who gets the extra Werewolf card?</b>
    .tip = The player you chose is a wolf now and doesn't know it. Keep them alive too.
role-mystic-wolf = Mystic Wolf
    .also = mystic wolves, mystic werewolf, mystic
    .does = Wakes with the wolves, then may look at another player's card.
    .ask = <b>Whose card will you look at?</b>
    .tip = What you saw makes a convincing Seer's story.
role-dream-wolf = Dream Wolf
    .also = dream wolves, dream werewolf, dream
    .does = A wolf who sleeps, but is shown to the other wolves.
    .tip = Any other wolf knows you. Watch for who takes your side.
role-minion = Minion
    .also = minions
    .does = Helps the wolves, and learns who they are. They don't know who is helping.
    .goal = You win if no wolf and no Tanner dies, even if you do. If no player is a wolf, you win if anyone else dies.
    .tip = Draw the votes away from the wolves, onto yourself if need be.
role-apprentice-tanner = Apprentice Tanner
    .also = apprentice tanners, app tanner
    .does = Learns who the Tanner is, and wants the Tanner dead.
    .goal = You win if the Tanner dies. If no player is the Tanner, you win only if you die.
    .tip = Make the Tanner look like a wolf. If there's none, look like one yourself.
role-mason = Mason
    .also = masons
    .does = Learns who the other Mason is.
    .tip = Two Masons who vouch for each other are hard to doubt.
role-thing = Thing
    .also = things
    .does = May tap a neighbour, who learns which side the tap came from.
    .ask = <b>Which neighbour will you tap?</b>
    .tip = The neighbour you tapped can back up your story.
role-seer = Seer
    .also = seers
    .does = May look at another player's card, or at two centre cards.
    .ask = <b>Look at one player's card, or pick the first of two in the centre.</b>
    .ask-next = <b>{ $first }, and which other centre card?</b>
    .tip = Let others claim first: what you saw may catch a lie.
role-apprentice-seer = Apprentice Seer
    .also = apprentice seers, app seer
    .does = May look at one centre card.
    .ask = <b>Which centre card will you look at?</b>
    .tip = Listen for someone claiming the card that you saw.
role-paranormal-investigator = Paranormal Investigator
    .also = paranormal investigators, paranormal, investigator, pi
    .does = May look at up to two players' cards. On seeing a wolf or the Tanner, stops and becomes one.
    .ask = <b>Whose card will you look at?</b>
    .ask-next = <b>Will you risk a second look?</b>
    .tip = You can vouch for anyone whose card was harmless.
role-robber = Robber
    .also = robbers
    .does = May swap cards with another player, and look at the new one.
    .ask = <b>Whose card will you take?</b>
    .tip = The player you robbed is a Robber now and doesn't know it. Say so, if it helps you.
role-witch = Witch
    .also = witches
    .does = May look at a centre card, and must then swap it with any player's card.
    .ask = <b>Which centre card will you look at?</b> You must then give it to a player.
    .ask-next = <b>Who gets the card from { $first }?</b> You may pick yourself.
    .tip = You know what one player was given. If it's a wolf, they don't know it yet.
role-troublemaker = Troublemaker
    .also = troublemakers, trouble maker, trouble makers, tm
    .does = May swap two other players' cards, without looking.
    .ask = <b>Whose cards will you swap?</b> Pick the first of two.
    .ask-next = <b>Swap { $first } with whom?</b>
    .tip = A wolf who believes that you moved their card may own up.
role-village-idiot = Village Idiot
    .also = village idiots, idiot, vi
    .does = May move everyone else's card along by one seat.
    .ask = <b>Which way will the cards move?</b> The seats go: { $order }.
    .tip = Hear what everyone was dealt before you say which way the cards went.
role-aura-seer = Aura Seer
    .also = aura seers, aura
    .does = Learns who has seen or moved a card so far.
    .tip = Check each claim against who was really up and about.
role-drunk = Drunk
    .also = drunks
    .does = Trades this card for one in the centre, without looking.
    .ask = <b>Which centre card will you take?</b>
    .dealt = You win with the team of the card you take, so you'll have to work out which it is.
    .tip = The roles that nobody claims are in the centre, and one of them is yours now.
role-insomniac = Insomniac
    .also = insomniacs
    .does = Checks at the end of the night whether this card has been swapped, and for what.
    .tip = You know what you ended up as, so you can test any story of a swap.
role-squire = Squire
    .also = squires
    .does = Helps the wolves. Learns who they are, and sees their cards late in the night.
    .goal = You win if no wolf and no Tanner dies, even if you do. If no player is a wolf, you win if anyone else dies.
    .tip = If a wolf's card has moved, protect whoever has it now.
role-beholder = Beholder
    .also = beholders
    .does = Learns who the Seer and Apprentice Seer are, and sees their cards late in the night.
    .tip = You can tell a real Seer from a false one.
role-revealer = Revealer
    .also = revealers
    .does = May turn another player's card face up. A wolf or the Tanner goes back face down.
    .ask = <b>Whose card will you turn over?</b>
    .tip = If the card went back face down, only you know why.
role-curator = Curator
    .also = curators
    .does = May give any player an unseen artifact, which can change their team.
    .ask = <b>Who gets the artifact?</b> You may pick yourself.
    .tip = Watch whether the artifact changes its holder's tune.
role-villager = Villager
    .also = villagers, vill
    .does = Sleeps through the night.
    .tip = Wolves like to claim Villager too. Look for stories that clash.
role-hunter = Hunter
    .also = hunters
    .does = Sleeps. If the Hunter dies, so does the player the Hunter voted for.
    .tip = Your vote is also your shot, so aim it at a wolf.
role-bodyguard = Bodyguard
    .also = bodyguards, body guard
    .does = Sleeps. Whoever the Bodyguard votes for cannot die.
    .tip = Vote for someone you trust, never for the wolf.
role-prince = Prince
    .also = princes
    .does = Sleeps. Votes for the Prince don't count.
    .tip = Votes can't kill you, so you can afford to be bold.
role-cursed = Cursed
    .also = curse
    .does = Sleeps. Becomes a Werewolf on getting a wolf's vote.
    .tip = If a wolf votes for you, you change sides. Keep that in mind.
role-tanner = Tanner
    .also = tanners
    .does = Sleeps, and wants to be voted out.
    .tip = Act like a wolf with a bad story, but not so bad that they see through it.

artifact-claw = Claw
    .does = You are a Werewolf now, whatever your card.
artifact-brand = Brand
    .does = You are a plain Villager now, whatever your card.
artifact-cudgel = Cudgel
    .does = You are a Tanner now, whatever your card.
artifact-void = Void
    .does = It does nothing.
artifact-mask = Mask
    .does = Please stay silent until the vote.
