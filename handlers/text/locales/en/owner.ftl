## Ids

id-yours = Your id: { $id }
id-group = This group's id: { $id }
id-no-owner = If you run this bot, put that number in <code>ONUW_OWNER</code> (on AWS, <code>Owner</code>) to manage it from this chat.
id-owner = 🔑 You own this bot: /owner has your commands.

## Limits, and those who may not play

refusal-too-fast = That's more than I can keep up with, so I'm skipping your commands and taps for now. You can go on in { $wait }.
refusal-limit-games = You've reached today's limit of { $most } games alone with computers. You can go on in about { $wait }, at 00:00 UTC. Games with friends have no limit.
refusal-limit-reviews = You've reached today's limit of { $most } reviews. You can go on in about { $wait }, at 00:00 UTC.
refusal-limit-puzzles = You've reached today's limit of { $most } looks at old puzzles. You can go on in about { $wait }, at 00:00 UTC. Today's /puzzle is still open.
refusal-limit-tables = You've reached today's limit of { $most } new groups and topics. You can go on in about { $wait }, at 00:00 UTC, or play where you've played before.
refusal-refused = Sorry, my owner has asked me not to start any more games with you.
refusal-refused-group = Sorry, my owner has asked me not to host any more games here. If you ask them about it, this chat's id is { $chat }.
refusal-banned = My owner has banned you or this chat.
ended-stopped = 🛑 My owner has stopped this game.
privacy-limits = I also count what you use of each day's limits. After /forgetme, that day's count stays under a mark that doesn't name you. If my owner has refused or banned you, your id alone stays on their list.
forgotten-barred = Done: I've forgotten you. Only your id stays, on my owner's list of those who may not play.
forgotten-allowed = Done: I've forgotten you, and that my owner let you in. To come back, you may have to ask them again.

## The owner's commands

owner-help =
    🔑 <b>Your commands</b>
    They work only for you, and only in this chat. ID stands for a person's or a group's id, or several.

    /usage: who plays, and how much. Add an ID to look closer.
    /allow ID: may play, even when the bot is private.
    /refuse ID: may finish a game, and is then politely turned away.
    /ban ID: is out of all games at once, and is ignored.
    /unban ID: is no longer refused or banned.

    To learn an id, send /id in their group, in reply to one of their messages.
# Words that stand for everybody who is on no list.
owner-all-words = all, everyone, everybody, others, else
owner-open = Anyone may play, unless refused or banned. <code>/refuse all</code> makes the bot private.
owner-closed =
    The bot is private: only those you allow may play, and members of their groups.
    <code>/allow all</code> opens it to anyone.
owner-listed = The bot is private, since its settings list the allowed chats. Those may play, and whoever you allow here. To open it to anyone, empty that setting.
owner-in-settings = 📋 <b>Allowed in the settings</b>
owner-allowed = ✅ <b>Allowed</b>
    .means = They can play within a minute.
owner-refused = ✋ <b>Refused</b>
    .means = They can finish a game that has been dealt, but not start another. /unban undoes this.
owner-banned = ⛔ <b>Banned</b>
    .means = They are out of their games, and within a minute I'll ignore them. /unban undoes this.
owner-lifted = ↩️ <b>No longer refused or banned</b>
    .means = They are like anyone else again. If the bot is private, they may need /allow too.
owner-not-barred = <b>Neither refused nor banned</b>
    .means = There was nothing to undo.
owner-unknown = (no name known)
owner-usage =
    📊 <b>Usage</b>
    Games open now: { $playing }
    People I know: { $people }
    Groups that played in the last 7 days: { $chats }

    <b>Finished in groups</b>
    { $groups }
    <b>Finished in practice</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] game
       *[other] games
    } in 24 hours, { $week } in 7 days
owner-busiest = <b>Busiest groups</b>
owner-keenest = <b>Busiest people today</b>
owner-players = <b>Latest players</b>
owner-today = <b>Today's limits</b>
owner-spent =
    .games = games alone: { $used }
    .reviews = reviews: { $used }
    .puzzles = old puzzles: { $used }
    .tables = new groups and topics: { $used }
owner-usage-note = Only each chat's last 50 games are counted. Add an id to /usage to look closer.
owner-usage-cut = ⚠️ There is too much to count in one go, so the real figures are higher. Add an id to /usage for one chat's own.
refusal-owner-whom = Put an id after the command, such as 123456789 or -1001234567890. /usage and /id show ids.
refusal-owner-not-id = “{ $word }” is not an id, so I've done nothing. Send only ids, such as 123456789 or -1001234567890.
refusal-owner-username = I can't look up { $word }, so I've done nothing. For an id, send /id in their group, in reply to one of their messages.
refusal-owner-meant = I don't know { $word }, so I've done nothing. Did you mean the group { $chat }?
refusal-owner-many = I take at most { $most } ids at a time, so I've done nothing.
refusal-owner-full = My lists hold at most { $most } ids, so I've done nothing. /unban makes room.
refusal-owner-self = An owner can't be refused or banned, so I've done nothing.
