### Simplified Chinese. Model-translated, and not checked by a native speaker.

language-name = 简体中文
direction = ltr

## Lists and times

list-comma = 、
list-semicolon = ；
list-and = { $others } 和 { $last }
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
within = 约 { $time }后
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = 练习局
centre = 底牌{ $number }

## Greetings and help

greeting =
    🐺 <b>大家好！我是《一夜终极狼人》的主持人。</b>
    一个夜晚、一个白天、一次投票：3 到 10 人，十分钟斗智斗演技。发牌、保密都交给我，规则边玩边讲。

    发送 /startgame 就能玩。/settings 可以改语言和时长。
welcome =
    🐺 <b>你好！我是《一夜终极狼人》的主持人。</b>3 到 10 人，十分钟斗智斗演技。

    把我拉进群，在群里发送 /startgame。你的身份牌会悄悄发到这里。

    只有你一个人？先和电脑玩家练一局吧。
help =
    🐺 <b>玩游戏</b>
    /startgame – 开一局
    /join、/leave – 加入或退出
    /go – 发牌
    /vote – 提议结束白天
    /extend – 加时
    /status – 重新显示看板

    <b>学规则</b>
    /rules – 一分钟学会
    /roles – 各角色的能力

    <b>你们这一桌</b>
    /deck – 选牌，点按钮或这样写：<code>/deck 2狼人，预言家，强盗，化身幽灵，皮匠</code>
    /stats、/history、/record – 过往对局
    /nextgame – 有新局时通知我
    /kick、/cancel – 房主和管理员可用
    /settings – 管理员可用
    /privacy、/forgetme – 你的数据
rules =
    📖 <b>怎么玩</b>
    每人拿到一张保密的身份牌，另有三张扣在桌子中央，叫作底牌。你们当中可能藏着狼人。

    🌙 <b>夜晚。</b>我会私聊问你怎么行动。有的角色能看牌，有的能换牌，所以你的牌可能被悄悄换走。行动按最初拿到的牌，但<b>胜负按最后手里的牌</b>。

    ☀️ <b>白天。</b>一起讨论，推理现在谁是什么身份。说什么都行，撒谎也行，但不能把我的私信给别人看。

    🗳 <b>投票。</b>每人投一位其他玩家。得票最多的人出局，平票则一起出局。如果没人得到两票，就无人出局。

    🏆 有狼出局，或玩家中没有狼且无人出局，<b>好人获胜</b>。狼全部存活，<b>狼人获胜</b>。皮匠自己出局则<b>皮匠获胜</b>，狼人也就赢不了了。出局的人照样随阵营获胜。

    /roles 可以查看各角色的能力。
privacy =
    🔒 <b>我会保存什么</b>
    • 你的 Telegram ID、战绩、在哪些群玩，以及我能否私聊你：保存到你发送 /forgetme 为止。
    • 每个群最近的 50 局，包括玩家的名字、用户名、语言、身份牌、发言和投票。
    • 每个群的群名、设置、牌组、排行榜和 /nextgame 名单。

    我从不保存你在聊天里写的内容。机器人运营者的备份可能保留 35 天。

    /forgetme 会删除你在各处的名字和战绩，过往对局也不例外。已发出的消息仍会留在聊天里。
forget-me =
    这会从所有群和所有过往对局中删除你的名字和战绩，并让你退出正在进行的游戏，且无法撤销。想保留的话，不理这条消息就好。
forgotten = 好了，我已经把你忘掉了。随时欢迎回来。
private-bot = 这是私人机器人。它的所有者把 { $chat } 加入允许名单后，就能在这里使用。
roles-title = 🃏 <b>角色</b>（按醒来顺序）
roles-more = 更多：<code>/roles 预言家</code>、<code>/roles base</code>（基础）、<code>/roles daybreak</code>（破晓）或 <code>/roles bonus</code>（附加）。
role-line = <b>{ $card }</b>：{ $does }

## Command menu

command-startgame = 开一局
command-join = 加入游戏
command-leave = 退出游戏
command-go = 发牌
command-vote = 提议结束白天，开始投票
command-status = 重新显示看板
command-extend = 加时
command-deck = 查看或调整牌组
command-roles = 各角色的能力
command-rules = 一分钟学会
command-stats = 胜场、连胜和排行榜
command-history = 最近的对局
command-record = 把上一局导出为文件
command-nextgame = 本群有新局时通知我
command-kick = 移出玩家（房主或管理员）
command-cancel = 终止本局（房主或管理员）
command-settings = 时长、规则和语言
command-privacy = 机器人保存哪些数据
command-forgetme = 删除我的名字和战绩
command-help = 全部命令

## Buttons

button-join = ✋ 加入
button-leave = 退出
button-start = 🌙 开局
button-deck = 🃏 调整牌组
button-build-privately = ⚡ 私聊里调更快
button-add-computer = 🤖 添加电脑玩家
button-drop-computer = 减少一个
button-to-card = 🌙 看我的牌
button-my-night = 🌙 我的昨夜
button-to-claim = 💬 发言或标记
button-more-time = ⏳ 加时
button-vote-now = 🗳 现在投票
button-again = 🔁 再来一局
button-review = 🔍 我的复盘
button-back-to-group = ↩️ 回到群里
button-to-game = ✋ 前往游戏
button-rules = 📖 怎么玩
button-practise = 🤖 练一局
button-add-to-group = ➕ 把我拉进群
button-open-chat = 打开私聊
button-forget = 对，忘掉我
button-my-stats = 📊 我的战绩
button-done = ✅ 完成
button-fit = 🪄 帮我配好
button-random = 🎲 随机：基础角色
button-random-all = 🎲 随机：全部角色
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = 不行动
word-luck = 🎲 帮我选
word-next = 移向下一位
word-previous = 移向上一位
word-claim = 💬 发言报身份
word-token = 🏷 给牌放标记
word-truth = 😇 说实话：{ $card }
word-only = 只报身份
word-clear = 🗑 撤回
word-back = ‹ 返回
word-nobody-else = 没有别人了

## Lobby

lobby-title = 🐺 <b>一夜终极狼人</b>
lobby-pitch = 揪出狼人，或者当一只骗过所有人的狼。不懂规则也能玩。
lobby-players = <b>玩家</b>（{ $count } 人，最多 { $most } 人）
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name }（房主）
lobby-regulars = { $who }：点一下“加入”就能归队。
lobby-short = 再来 { $count } 人就能开局。
lobby-ready = 人齐了吗？任何玩家都可以点“开局”。
lobby-unfit = 把牌组调好就能开局。
lobby-first-time = <i>第一次玩？点“加入”，再在打开的私聊里点 Telegram 的“开始”（Start）。</i>
lobby-clock = ⏳ 没动静就关房：{ $time }
lobby-news-title = 🔔 <b>有新局了</b>
lobby-news = 说好了要叫你的。到群里点“加入”就能入座。
invitation = { $name }，你的牌得私聊发给你。点下面的按钮，再点“开始”（Start），就加入了。
seated-title = ✅ <b>你已加入</b>
seated = 开局后，你的牌会发到这里。先回群里等等吧。
left = { $name } 退出了游戏。
came-back = { $name } 回到了游戏。
kicked = { $name } 已被移出游戏。
extended = ⏳ 已加时 { $time }。
next-game-title = 🔔 <b>记下了</b>
next-game = 一有新局，我就在这里叫你。
next-game-closed = 🔔 记下了。请点下面的按钮，再点“开始”（Start），我才能通知你。

## Deck

deck = <b>牌组</b>（{ $count } 张）：{ $cards }
deck-fourth = 另有一张 { $card }，开局时作为底牌4。
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } 张牌，正好 { $players } 人玩。
deck-or-players = 不改的话，适合 { $players } 人玩。
deck-adapted = <i>你们的牌组，已按人数调整。</i>
warning-no-wolf = ⚠️ 这个牌组里没有狼。
warning-idle-insomniac = ⚠️ 没有角色会动玩家的牌，失眠者醒来也不会有新发现。
builder-title = 🃏 <b>{ $name }</b>
builder-how = 点按钮加牌或减牌，也可以输入：<code>/deck 2狼人，预言家，强盗，化身幽灵，皮匠</code>
builder-balance = { $players } 个电脑玩家对局的<b>胜率</b>
builder-rates = { $name }：好人 { $village }%，狼人 { $wolves }%
tab-open = • { $tab }
tab-base = 基础
tab-daybreak = 破晓
tab-bonus = 附加
tab-presets = 预设
preset-custom = 自选牌组
preset-random = 随机
preset-starter = 新手入门
preset-mischief = 恶作剧
preset-masquerade = 假面舞会
preset-dark-pack = 暗夜狼群
preset-bad-dreams = 噩梦连连
preset-watchers = 暗中观察
preset-investigation = 深夜调查
preset-bedlam = 天下大乱
deck-joining-words = 和, 与, 跟, 及, 以及, 还有, 加, 加上, 再加, 再加上, 外加, 再来, 的, 个, 张, 只, 名, 位, 匹, 条, 牌, 個, 張, 隻
deck-number-words = 一, 一头, 单; 二, 两, 俩, 双, 对, 一对, 两头, 兩; 三, 仨; 四; 五

## Night

night-title = 🌙 <b>天黑请闭眼。</b>
night-hush = 我给每个人私聊发了一张牌和一个问题。天亮前别说话！
night-practice = 你们当中可能藏着狼人。夜里用你的牌行动，白天对一对各人的说法，再投一人出局。
night-players = <b>玩家：</b>{ $who }
night-deck = <b>本局的牌</b>，按醒来顺序排列。其中三张是底牌。
night-lone-wolf = 本桌规则：独狼可以看一张底牌。
night-round = 第 { $round } 轮，共 { $rounds } 轮
night-clock = ⏳ 截止：{ $time }
card-title = 🌙 <b>夜晚</b>
card-yours = 你拿到的是 <b>{ $card }</b>。
shields = 🛡 { $who } 的牌有盾牌保护。
shield-yours = 🛡 你的牌有盾牌保护：谁都不能看、不能动，你自己也不行。
ask-lone-wolf = <b>如果你是唯一的狼，你要看哪张底牌？</b>
hunch-intro = 你现在不用行动。随便猜一个吧，这样别人就看不出谁在忙。
hunch-alone = 现在没什么要选的，随便猜一个玩玩吧。
hunch-question =
    { $round ->
        [1] <b>谁会被投出局？</b>
        [2] <b>谁最后会是狼？</b>
        [3] <b>谁会撒最大的谎？</b>
        [4] <b>谁的话会最多？</b>
       *[other] <b>谁会赢？</b>
    }
hunch-noted = ✅ 你猜的是：{ $choice }。安心睡吧，等大家都好了我再叫你。
night-noted = ✅ 你选了：{ $choice }。天亮见分晓。

## What a player learnt, told to them

you-saw = 👁 你查看了 { $place }，看到的是 <b>{ $card }</b>。
you-saw-own = 👁 你查看了自己的牌，是 <b>{ $card }</b>。
you-copied = 🎭 你复制了 { $place }，变成了 <b>{ $card }</b>。
you-revealed = 💡 你把 { $place } 的牌亮给了所有人。
you-became = ⚡ 你的牌变成了 <b>{ $card }</b>，但牌面看起来还是原来的角色。
you-swapped = 🔀 你对调了两张牌：<b>{ $place }</b> ⇄ <b>{ $other }</b>。
you-swapped-own = 🔀 你和 <b>{ $place }</b> 换了牌。
you-shifted-next = 🔀 你把其他人的牌都移给了各自的下一位。
you-shifted-previous = 🔀 你把其他人的牌都移给了各自的上一位。
you-shielded = 🛡 你给 <b>{ $place }</b> 的牌加了盾牌。
you-placed = 🏺 你给了 <b>{ $place }</b> 一件神器。
you-placed-own = 🏺 你给了自己一件神器。
you-tapped = 👻 你拍了拍 <b>{ $place }</b>。
you-felt = 👻 有人从 <b>{ $place }</b> 那一侧拍了拍你。
you-holds = 🏺 你持有<b>{ $artifact }</b>。{ $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 你找了一圈，其他玩家里没有狼。
       *[other] 🐺 你看到 <b>{ $who }</b> 是狼。
    }
you-met-masons =
    { $count ->
        [0] 🧱 没有别的守夜人醒来，所以那张牌发到了底牌里。
       *[other] 🧱 你看到 <b>{ $who }</b> 是守夜人。
    }
you-met-tanners =
    { $count ->
        [0] 💀 其他玩家都没拿到皮匠。
       *[other] 💀 你看到 <b>{ $who }</b> 是皮匠。
    }
you-met-seers =
    { $count ->
        [0] 🔮 没有其他玩家以预言家或见习预言家的身份醒来。
       *[other] 🔮 以预言家或见习预言家身份醒来的是：<b>{ $who }</b>。
    }
you-met-restless =
    { $count ->
        [0] ✨ 在你之前，没有别人看过或动过牌。
       *[other] ✨ 你感应到 <b>{ $who }</b> 看过或动过牌。
    }
you-nothing = 💤 这一夜你什么也没看到。

## The same in brief, after a player's name

did-saw = 看了 { $place }：{ $card }
did-saw-too = { $place }：{ $card }
did-saw-own = 看了自己：{ $card }
did-copied = 复制了 { $place }：{ $card }
did-revealed = 亮出了这张牌
did-became = 变成了 { $card }
did-swapped = 对调了 { $place } ⇄ { $other }
did-swapped-own = 和 { $place } 换了牌
did-shifted-next = 把牌移向下一位
did-shifted-previous = 把牌移向上一位
did-shielded = 给 { $place } 加了盾
did-placed = 给了 { $place } 神器
did-placed-own = 给了自己神器
did-tapped = 拍了拍 { $place }
did-felt = 被 { $place } 拍了拍
did-holds = 得到了{ $artifact }
did-met-wolves =
    { $count ->
        [0] 没看到狼
       *[other] 看到狼：{ $who }
    }
did-met-masons =
    { $count ->
        [0] 没看到别的守夜人
       *[other] 看到守夜人：{ $who }
    }
did-met-tanners =
    { $count ->
        [0] 没看到皮匠
       *[other] 看到皮匠：{ $who }
    }
did-met-seers =
    { $count ->
        [0] 没看到预言家
       *[other] 看到预言家：{ $who }
    }
did-met-restless =
    { $count ->
        [0] 没感应到动静
       *[other] 感应到 { $who } 有动静
    }
did-nothing = 没有行动
claim = { $card }，{ $doings }
pop-up-dealt = 你最初拿到的是{ $card }。

## Dawn

dawn-title = 🌅 <b>天亮了</b>
dawn-dealt = 你最初拿到的是 <b>{ $card }</b>。
dawn-late = ⏳ 时间到了，我替你跳过了行动。
dawn-drawn = ⏳ 时间到了，我替你完成了行动。
dawn-moved = 你的牌可能已被悄悄换走。胜负按你现在手里的牌算。
dawn-goal = 如果是 { $card }：{ $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = 开聊吧！愿意的话，把你的发言放上看板，真假随你。
draft-role = <b>你要说自己最初拿到的是哪张牌？</b>
draft-so-far = <i>你目前的说法：</i>{ $claim }
draft-as-if = 按你打算说的来选：
draft-face = <b>{ $place }：你要说看到的是哪张牌？</b>
draft-own-face = <b>你要说看到自己面前是哪张牌？</b>
draft-met =
    { $count ->
        [0] <b>你要说自己看到了谁？</b>
       *[other] <b>除了 { $who }，还有谁？</b>
    }
draft-token-place = <b>给哪张牌放标记？</b>标记是大家共用的笔记，谁都能改。
draft-token-role = <b>{ $place }：放哪个标记？</b>

## Day

day-title = ☀️ <b>天亮请睁眼。</b>
day-talk = 开聊吧！你原本是谁，看到了什么，现在谁是狼？人人都可以撒谎。
day-practice = 电脑玩家正在看板上发言，有的会撒谎。你也可以发言，然后投票。
day-ready = 🗳 已有 { $count } 人想投票，满 { $needed } 人就开始。
day-clock = ⏳ 开始投票：{ $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
mark-away = 已退出
mark-shield = 🛡 有盾牌
mark-artifact = 🏺 有神器
mark-face-up = 已亮牌：{ $card }
mark-token = 🏷 { $card }？
clash-place = ❗ { $place } 最初是什么牌，{ $who } 的说法对不上。
clash-role = ❗ { $who } 不可能都对：牌组里只有 { $count } 张 { $card }。

## Vote

vote-title = 🗳 <b>投票时间到！</b>
vote-how = 想让谁出局，就点谁。投票保密，最后一人投完之前都能改。
vote-bodyguard = 保镖投给谁，就是保护谁。
vote-nobody = <i>觉得没有狼？每人投名单上的下一位，最后一位投第一位，就不会有人出局。</i>
vote-waiting = 还没投：{ $who }
vote-clock = ⏳ 截止：{ $time }
vote-reminder = 时间不多了。你想让谁出局？

## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died = 抓到狼了：{ $wolves }。
    .title = 好人获胜！
verdict-wolf-and-tanner-died = 抓到狼了，一心想出局的皮匠也如愿以偿。
    .title = 好人和皮匠获胜！
verdict-no-wolves-no-deaths = 玩家中没有狼，你们也没冤枉任何人。
    .title = 好人获胜！
verdict-wolves-survived = { $wolves } 是狼，而且活了下来。
    .title = 狼人获胜！
verdict-tanner-died = 皮匠一心想出局，还真如愿了。好人输了，有狼的话狼也输了。
    .title = 皮匠获胜！
verdict-tanner-and-minion = 皮匠如愿出局；玩家中没有狼，所以别人出局也正合狼人帮手的心意。
    .title = 皮匠和狼人的帮手获胜！
verdict-minion-alone = 玩家中没有狼，狼人的帮手却害得别人出了局。
    .title = 狼人的帮手获胜！
verdict-no-village = 本该是好人获胜，可最后没有一位玩家属于好人阵营。
    .title = 无人获胜
verdict-nobody = 玩家中没有狼，只有无人出局，好人才能赢。
    .title = 无人获胜
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>票型</b>
reveal-vote = <b>{ $name }：{ $count } 票</b>（{ $who }）
reveal-no-vote = 未投票：{ $who }
reveal-turned = 🩸 被诅咒者 { $name } 被狼投了一票，变成了狼人。
reveal-prince = 👑 { $name } 是王子，所得的票无效。
reveal-guarded = 💪 { $name } 受保镖保护，所得的票无效。
reveal-dead =
    { $count ->
        [1] ☠️ <b>{ $who }</b> 出局。
       *[other] ☠️ 平票：<b>{ $who }</b> 一起出局。
    }
reveal-nobody-died = 🕊 没人得到两张有效票，无人出局。
reveal-shot = 🏹 猎人 { $hunter } 带走了 <b>{ $name }</b>。
reveal-cards = 🃏 <b>身份</b>（入夜 → 天亮）
reveal-card = { $name }：{ $card }
reveal-changed = { $dusk } → { $dawn }
reveal-really = { $card }（实为 { $role }）
reveal-night = 🌙 <b>夜里发生了什么</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }。
reveal-quiet-night = 一夜无事。
reveal-claims = 💬 <b>发言</b>
reveal-claim-true = ✅ { $name } 说了实话：{ $claim }
reveal-claim-false = 🤥 { $name } 撒了谎：{ $claim }
reveal-hunches = 🎯 <b>夜里的猜测</b>
reveal-hunch = { $name } 猜 { $guess }
reveal-reasons = 🤖 <b>它们为什么这样投</b>
reveal-reason = <b>{ $name }：</b>{ $reason }
reveal-privately = 我没法在群里发消息了，就在这里告诉你结局吧。
record-caption = 📜 本局的记录文件，可以留作纪念，也可以用 <code>onuw replay</code> 回放。
ended-title = 🛑 <b>游戏结束</b>
ended-cancelled = 🛑 本局已取消。发送 /startgame 再开一局。
ended-expired = 💤 一直没人开局，我先把牌收起来了。发送 /startgame 再开一局。
ended-deserted = 🍂 大家都走了，本局结束。发送 /startgame 再开一局。
ended-silenced = 我没法在群里发消息，只好终止本局。请管理员看看我是否还在群里、能否发消息，以及话题是否开放。

## Why a computer player voted as it did

reason-suspect = 我有 { $percent }% 的把握，{ $target } 是狼。
reason-tie = { $target } 不是我最怀疑的人。我想让嫌疑人平票，因为平票的人会一起出局。
reason-odds = 我觉得 { $target } 是狼的可能有 { $percent }%，但这一票看起来仍然最划算。
reason-peace = 我有 { $percent }% 的把握场上没有狼，所以想把票分散。
reason-swapped-out = 我以为自己的牌被换走了，就换了阵营。我有 { $percent }% 的把握，{ $target } 是狼。
reason-swapped-in = 我有 { $percent }% 的把握自己被换成了狼，所以转头投了 { $target }。
reason-wolf = 我有 { $percent }% 的把握自己是狼，{ $target } 正好当替罪羊。
reason-minion = 我站在狼这边，{ $target } 正好当替罪羊。
reason-tanner = 我有 { $percent }% 的把握自己属于皮匠阵营，这一票只是做做样子。
reason-guard = 我保护了 { $target }，有 { $percent }% 的把握那不是狼。

## Review

review-title = 🔍 <b>你的复盘</b>
review-basis = 以下是根据你的夜间信息和看板上的发言推算的。你们的讨论我听不到，胜率也取决于我对其他人投票的猜测。
review-you = <b>你最后可能是：</b>{ $roles }
review-as-wolves = 有狼出局，狼人阵营就输，所以对你来说，投给好人才是好票。
review-role = { $card } { $percent }%
review-players = <b>各人是狼的概率，以及你投此人的胜率</b>
review-player = { $name }：{ $wolf }% 是狼，胜率 { $win }%
review-best = ⭐ 你投了 { $vote }，没有明显更好的选择了。
review-good = 👍 你投 { $vote } 不算亏，投 { $best } 会稍好一点。
review-mistake = 🤔 你投了 { $vote }，不过投 { $best } 胜算更大。
review-none = 你没有投票。投 { $best } 胜算最大。

## The picture

picture-title = 这一夜每张牌的去向
picture-dusk = 入夜
picture-dawn = 天亮
picture-votes = 得票
picture-centre = 底牌
picture-look = 查看
picture-swap = 换牌
picture-dead = 出局
picture-won = 获胜
picture-shield = 盾牌
picture-artifact = 神器

## Settings

settings-title = ⚙️ <b>设置</b>
settings-line = { $setting }：<b>{ $value }</b>
settings-how = <i>管理员可以修改。进行中的对局仍用原来的时长和规则。</i>
settings-page = ⚙️ <b>{ $setting }</b>
setting-pace = 节奏
    .about = 一次设好四项时长。慢速局可以玩上一整天，投票时会提醒一次。
setting-lobby = 等人
    .about = 没动静时，房间保留多久。
setting-night = 夜晚
    .about = 夜里每一轮的时长。如果不超过 90 秒，有新手时我会把它加倍。
setting-day = 白天
    .about = 讨论的时长。超过半数的人想投票，就提前结束。
setting-vote = 投票
    .about = 投票的时长。所有人投完，就提前结束。
setting-lone-wolf = 独狼看牌
    .about = 开启后，独自醒来的狼可以看一张底牌。
setting-fixed-night = 固定夜长
    .about = 开启后，夜晚总会走满时间，没人能从长短猜出什么。
setting-starters = 谁能开房
    .about = 谁可以发起一局游戏。
setting-language = 语言
    .about = 用于群消息。私聊消息跟随各玩家自己的 Telegram 语言。英语以外的语言由模型翻译。
value-quick = 快速
value-normal = 标准
value-slow = 慢速
value-custom = 自定义
value-true = 开
value-false = 关
value-anyone = 所有人
value-admins = 管理员

## Stats and history

team-village = 好人阵营
team-wolves = 狼人阵营
team-tanner = 皮匠阵营
stats-title = 📊 <b>{ $name }</b>
stats-none = 还没有真人对局。在群里发送 /startgame 开一局吧。
stats-score = { $name }：{ $games } 局 { $wins } 胜（{ $percent }%）
stats-all = <b>全部对局</b>
stats-with-computers = 🤖 人机局
stats-streak = 🔥 当前连胜：{ $now }（最高 { $best }）
stats-lies = 🤥 撒谎获胜：{ $games } 局中有 { $wins } 局
stats-hunts = 🎯 投中狼：{ $games } 票中有 { $wins } 票
stats-roles = <b>按最终身份统计</b>
stats-group = 📊 <b>本群已玩 { $count } 局</b>
stats-team = { $team }：{ $count } 胜
stats-leaders = 🏆 <b>排行榜</b>
stats-best-liar = 🤥 最佳演技：{ $who }（撒谎获胜 { $count } 局）
stats-best-hunter = 🎯 抓狼高手：{ $who }（投中 { $count } 次）
stats-best-streak = 🔥 最长连胜：{ $who }（{ $count } 局）
stats-group-computers = 🤖 人机局另计：{ $count } 局
history-title = 📜 <b>最近的对局</b>
history-line = { $number }. { $when }，{ $players } 人：{ $title }
history-how = 点一个编号，我就把那局的结果和记录发给你。

## Toasts

toast-joined = 你已加入！
toast-left = 你已退出游戏。
toast-dealt = 发牌中……
toast-computers = 电脑玩家：{ $count } 个
toast-noted = 收到。
toast-ready = 收到。再有 { $more } 人同意就投票。
toast-voting = 投票时间到！
toast-voted = 你投了 { $name }，现在还能改。
toast-on-board = 马上就会显示在看板上。
toast-sent = 正在私聊发给你。
toast-set = { $setting }：{ $value }
toast-count = { $role }：牌组里有 { $count } 张。
toast-open-chat = 我还不能私聊你。请打开 @{ $bot }，点“开始”（Start），再回来点一次。

## Refusals: why not, and what to do

refusal-stale = 这个按钮过期了。发送 /status 看看现在的进展。
refusal-stale-menu = 这个菜单过期了。请用最新的，或重新打开。
refusal-no-game = 群里现在没有游戏。在群里发送 /startgame 开一局吧。
refusal-now-lobby = 这局还没发牌。在群里点“加入”入座，点“开局”发牌。
refusal-now-night = 游戏进行中，现在是夜晚：玩家在私聊里行动，天亮再讨论。没在局里？可以在群里发送 /nextgame。
refusal-now-day = 游戏进行中，现在是白天：在群里发送 /status 可以显示看板。没在局里？可以在群里发送 /nextgame。
refusal-now-vote = 游戏进行中，已经开始投票：玩家请在选票上点一个名字。在群里发送 /status 可以重新显示选票。
refusal-join-first = 你不在这局里。想玩就点“加入”。
refusal-spectator = 你不在这局里。在群里发送 /nextgame，有新局我就叫你。
refusal-away = 你已退出这局。在群里发送 /join 就能回到座位。
refusal-behind = 我还在尝试发送前几局的结果，请过几分钟再试。
refusal-seated = 你已经加入了。
refusal-full = 已经坐满 { $most } 人了。等个空位，或者下一局再来吧。
refusal-kicked = 你已被移出这局，下一局可以再加入。
refusal-too-few = 至少要 { $fewest } 人才能玩。再找 { $more } 人，或者添加电脑玩家。
refusal-host-only = 只有房主或群管理员能这样做，找他们帮忙吧。
refusal-admins-start = 本群只有管理员能开房和选牌，找他们帮忙吧。
refusal-admins-settings = 只有群管理员能修改设置，找他们帮忙吧。
refusal-admins-unknown = 我没能从 Telegram 查到谁是管理员。请稍后再试。
refusal-anonymous = 你匿名发消息时，我认不出你是谁。请改用按钮。
refusal-kick-whom = 移出谁？用 /kick 回复那位玩家的消息，或在后面写上名字或座位号，比如 /kick 3。
refusal-kick-computer = 发牌后就不能移出电脑玩家了。/cancel 可以终止本局。
refusal-kick-vote = 投票期间不能移出玩家。不管对方投不投，时间一到就结束。
refusal-just-extended = 刚刚已经加过时了。
refusal-extended = 已经加时 { $most } 次，不能再加了。该做决定啦！
refusal-answered = 以你第一次的选择为准。
refusal-too-late = 夜里的这一步已经结束了。
refusal-vote-self = 不能投自己，请选其他玩家。
refusal-no-record = 还没有玩完的对局。先来一局吧！
refusal-game-gone = 那一局已经不再保存了。/history 可以列出还保存着的对局。
refusal-review-spectator = 只有这局的玩家才有复盘。下一局一起来吧！
refusal-not-invited = 光靠这个链接还不能入座。请到群里的游戏消息上点“加入”。
refusal-dealt-already = 你来之前已经发牌了。在群里发送 /nextgame，有新局我就叫你。
refusal-asked-already = 你已经提议过了。超过半数的人同意就开始投票。
refusal-lobby-closed = 那个房间已经关了。在群里发送 /startgame 再开一局。以后点一下就能加入。
refusal-groups-only = 请在你们玩游戏的群里发送这条命令。在这里，/startgame 会开一场练习局。
refusal-waiting-full = 已经有 { $most } 人在等下一局了。请留意群里的消息吧。
refusal-unknown-command = 我不认识这条命令。/help 可以列出全部命令。
refusal-chat = 我只懂按钮和命令，电脑玩家也看不懂聊天。/status 可以重新显示你的对局，/help 可以列出其他命令。
refusal-unreadable = 我读不出这一桌的存档。请让机器人的运营者看看日志。
refusal-deck-short = 请再加 { $gap } 张牌：{ $players } 位玩家每人一张，另加三张底牌。
refusal-deck-long = 请去掉 { $gap } 张牌：{ $players } 位玩家每人一张，另加三张底牌。
refusal-deck-too-many = { $role }：一个牌组最多 { $most } 张，请去掉多余的。
refusal-deck-pair = { $role }要成对使用：要么两张，要么不放。
refusal-deck-too-large = 一个牌组最多 { $most } 张牌，请去掉 { $extra } 张。
refusal-deck-text-word = 我认不出“{ $word }”指的是哪个角色。查看角色列表，请发送 <code>/roles all</code>
refusal-deck-text-count = 我分不清 { $count } 是哪个角色的数量。请这样写：2狼人，预言家，强盗。
refusal-deck-text-empty = 我没找到角色名。请这样写：2狼人，预言家，强盗。
refusal-deck-text-long = 超过 { $most } 个字符了。请这样写：2狼人，预言家，强盗。

## What is wrong with a game record

refusal-record-key = “{ $key }”像是“{ $meant }”的笔误。
refusal-record-no-seat = 这局里没有座位“{ $seat }”。
refusal-record-vote = { $seat } 投给了“{ $target }”，但票只能投给其他玩家的座位。
refusal-record-role = 发给 { $place } 的“{ $card }”不是角色。角色要写成 alpha_wolf 这样。
refusal-record-places = 发牌记录需要 p1、p2 等 { $fewest } 到 { $most } 位玩家，以及 c1、c2 和 c3。
refusal-record-fourth = 牌组里有 alpha_wolf 时，c4 必须是 werewolf；否则不应有 c4。
refusal-record-must = { $seat } 作为 { $action } 必须做出选择，但该选择缺失或不完整。
refusal-record-target = { $seat } 作为 { $action } 不能选择“{ $choice }”。
refusal-record-action = { $seat } 没有“{ $action }”这项行动。

## Roles

goal-village = 你属于好人阵营。有狼出局你就赢；如果玩家中没有狼，则要无人出局才赢。
goal-wolves = 你属于狼人阵营。狼和皮匠都没出局，你就赢。
goal-tanner = 只有自己出局，你才能赢。

role-sentinel = 哨兵
    .also = 哨卫, 卫兵
    .does = 可以给另一位玩家的牌加上盾牌，谁都不能再看或动它。
    .ask = <b>你要给谁的牌加盾牌？</b>
    .tip = 有盾牌的牌没被动过，问问它的主人最初拿到了什么。
role-doppelganger = 化身幽灵
    .also = 化身, 幽灵, 分身, 二重身, 化身幽靈
    .does = 查看另一位玩家的牌，并变成那个角色。
    .ask = <b>你要复制谁的牌？</b>
    .dealt = 你复制了哪个角色，就随那个阵营获胜。
    .goal = 这张牌复制了谁就算谁；如果来自底牌，就算村民。
    .tip = 你确切知道一位玩家最初的牌，好好利用。
role-werewolf = 狼人
    .also = 狼, 普狼, 小狼, 普通狼, 普通狼人
    .does = 得知其他的狼是谁。
    .tip = 挑一个好人身份来冒充。没人认领的身份可能就在底牌里。
role-alpha-wolf = 阿尔法狼
    .also = 阿尔法狼人, 阿尔法, 头狼, 狼王, 始祖狼, 阿爾法狼, 頭狼
    .does = 和狼一起醒来，再把底牌里额外的那张狼人牌和另一位玩家的牌对调。
    .ask = <b>把额外的狼人牌换给谁？</b>
    .tip = 你选的人已经成了狼，自己却不知道。也别让这位出局。
role-mystic-wolf = 狼先知
    .also = 神秘狼, 神秘狼人
    .does = 和狼一起醒来，之后可以查看另一位玩家的牌。
    .ask = <b>你要看谁的牌？</b>
    .tip = 凭你看到的牌去跳预言家，会很有说服力。
role-dream-wolf = 贪睡狼
    .also = 贪睡狼人, 睡狼, 梦狼, 睡梦狼, 梦游狼, 貪睡狼
    .does = 夜里不醒的狼，但其他狼知道它是谁。
    .tip = 场上若有别的狼，他们都认得你。留意谁在帮你说话。
role-minion = 爪牙
    .also = 狼腿子, 走狗
    .does = 狼人的帮手，得知狼是谁，但狼不知道帮手是谁。
    .goal = 狼和皮匠都没出局你就赢，你自己出局也没关系。如果玩家中没有狼，有别人出局你就赢。
    .tip = 把票从狼身上引开，必要时引到自己身上。
role-apprentice-tanner = 见习皮匠
    .also = 皮匠学徒, 小皮匠, 見習皮匠
    .does = 得知皮匠是谁，并希望皮匠出局。
    .goal = 皮匠出局你就赢。如果玩家中没有皮匠，只有自己出局你才赢。
    .tip = 让皮匠看起来像狼。没有皮匠的话，就自己装狼。
role-mason = 守夜人
    .also = 守夜, 守夜者, 石匠, 共济会, 共济会员
    .does = 得知另一位守夜人是谁。
    .tip = 两位守夜人互相作证，别人很难怀疑。
role-thing = 怪形
    .also = 怪物, 小怪物, 怪东西
    .does = 可以拍一拍邻座，对方会知道是哪一侧拍的。
    .ask = <b>你要拍哪位邻座？</b>
    .tip = 被你拍过的邻座可以为你作证。
role-seer = 预言家
    .also = 预言, 预, 先知, 預言家
    .does = 可以查看另一位玩家的牌，或两张底牌。
    .ask = <b>看一位玩家的牌，或看两张底牌（先选第一张）。</b>
    .ask-next = <b>除了 { $first }，还要看哪张底牌？</b>
    .tip = 让别人先报身份，你看到的牌也许能戳穿谎言。
role-apprentice-seer = 见习预言家
    .also = 见习预言, 预言家学徒, 实习预言家, 小预言家, 小预言, 见习先知, 見習預言家
    .does = 可以查看一张底牌。
    .ask = <b>你要看哪张底牌？</b>
    .tip = 留意有没有人自称是你看到的那张牌。
role-paranormal-investigator = 灵异侦探
    .also = 侦探, 调查员, 灵异调查员, 超自然调查员, 靈異偵探
    .does = 可以查看至多两位玩家的牌。一旦看到狼或皮匠，就停下并变成同类。
    .ask = <b>你要看谁的牌？</b>
    .ask-next = <b>要冒险再看一张吗？</b>
    .tip = 谁的牌你看过没问题，就可以为谁作证。
role-robber = 强盗
    .also = 盗贼, 小偷, 強盜
    .does = 可以和另一位玩家换牌，并查看换来的牌。
    .ask = <b>你要抢谁的牌？</b>
    .tip = 被你抢的人现在成了强盗，自己却不知道。对你有利的话，就说出来。
role-witch = 女巫
    .also = 巫, 巫婆, 女
    .does = 可以查看一张底牌，看了就必须把它和任意一位玩家的牌对调。
    .ask = <b>你要看哪张底牌？</b>看了就必须把它换给一位玩家。
    .ask-next = <b>把 { $first } 换给谁？</b>也可以选自己。
    .tip = 你知道一位玩家换到了什么。如果是狼，对方还蒙在鼓里。
role-troublemaker = 捣蛋鬼
    .also = 捣蛋, 捣蛋者, 捣乱者, 捣乱鬼, 搗蛋鬼
    .does = 可以对调另外两位玩家的牌，但不能看。
    .ask = <b>你要对调哪两个人的牌？</b>先选第一位。
    .ask-next = <b>把 { $first } 的牌和谁的对调？</b>
    .tip = 狼要是相信自己的牌被你换走了，也许会主动招认。
role-village-idiot = 白痴
    .also = 村庄白痴, 傻瓜, 傻子, 白癡
    .does = 可以把其他所有人的牌朝同一方向移一个座位。
    .ask = <b>牌往哪边移？</b>座位顺序：{ $order }。
    .tip = 先听大家说最初拿到了什么，再公布牌是往哪边移的。
role-aura-seer = 光环预言家
    .also = 光环, 光环先知, 灵气预言家, 灵光预言家, 光環預言家
    .does = 得知到目前为止谁看过或动过牌。
    .tip = 对照夜里真正有动静的人，核对每个人的发言。
role-drunk = 酒鬼
    .also = 醉汉, 醉鬼
    .does = 把自己的牌和一张底牌对调，但不能看。
    .ask = <b>你要拿哪张底牌？</b>
    .dealt = 你随换来那张牌的阵营获胜，所以得推理出它是什么。
    .tip = 没人认领的身份就在底牌里，其中一张现在是你的了。
role-insomniac = 失眠者
    .also = 失眠, 失眠人, 失眠症患者
    .does = 天亮前查看自己的牌有没有被换、换成了什么。
    .tip = 你知道自己最后是什么，谁说换过你的牌，一验便知。
role-squire = 侍从
    .also = 随从, 扈从, 侍從
    .does = 狼人的帮手。得知狼是谁，并在后半夜查看他们的牌。
    .goal = 狼和皮匠都没出局你就赢，你自己出局也没关系。如果玩家中没有狼，有别人出局你就赢。
    .tip = 如果狼牌被换走了，就保护现在拿着它的人。
role-beholder = 旁观者
    .also = 观察者, 注视者, 旁觀者
    .does = 得知预言家和见习预言家是谁，并在后半夜查看他们的牌。
    .tip = 你分得清真假预言家。
role-revealer = 揭示者
    .also = 揭露者, 揭秘者, 揭发者, 翻牌者
    .does = 可以翻开另一位玩家的牌。如果是狼或皮匠，就扣回去。
    .ask = <b>你要翻开谁的牌？</b>
    .tip = 如果牌扣了回去，只有你知道为什么。
role-curator = 馆长
    .also = 收藏家, 监护人, 博物馆长, 博物馆馆长, 館長
    .does = 可以给任意一位玩家一件未知的神器，它可能改变对方的阵营。
    .ask = <b>把神器给谁？</b>也可以选自己。
    .tip = 看看拿到神器的人有没有变了口风。
role-villager = 村民
    .also = 平民, 民, 普通村民, 普村
    .does = 一觉睡到天亮。
    .tip = 狼也爱自称村民。找出对不上的说法。
role-hunter = 猎人
    .also = 猎, 猎手, 獵人
    .does = 夜里不醒。猎人出局时，会带走自己投的那位玩家。
    .tip = 你的票也是你的枪，瞄准狼再投。
role-bodyguard = 保镖
    .also = 守卫, 护卫, 保鏢
    .does = 夜里不醒。保镖投给谁，谁就不会出局。
    .tip = 投给你信任的人，千万别投狼。
role-prince = 王子
    .also = 王子殿下
    .does = 夜里不醒。投给王子的票无效。
    .tip = 你不会被投出局，尽管放开胆子。
role-cursed = 被诅咒者
    .also = 诅咒, 诅咒者, 受诅咒者, 被诅咒的人, 被詛咒者
    .does = 夜里不醒。被狼投票就会变成狼人。
    .tip = 别忘了，只要有狼投你，你就换了阵营。
role-tanner = 皮匠
    .also = 制皮匠, 皮革匠, 制革匠
    .does = 夜里不醒，一心想被投出局。
    .tip = 装成一只圆不了谎的狼，但别假到被人看穿。

artifact-claw = 狼爪
    .does = 不管你的牌是什么，你现在是狼人。
artifact-brand = 烙印
    .does = 不管你的牌是什么，你现在是普通村民。
artifact-cudgel = 木棒
    .does = 不管你的牌是什么，你现在是皮匠。
artifact-void = 虚空
    .does = 它没有任何效果。
artifact-mask = 面具
    .does = 请保持沉默，直到投票。
