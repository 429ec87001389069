## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died = 抓到狼了：{ $monsters }。
    .title = 好人获胜！
verdict-wolf-and-tanner-died = 抓到狼了，一心想出局的皮匠也如愿以偿。
    .title = 好人和皮匠获胜！
verdict-no-wolves-no-deaths = 玩家中没有狼，你们也没冤枉任何人。
    .title = 好人获胜！
verdict-wolves-survived = { $monsters } 是狼，而且活了下来。
    .title = 狼人获胜！
verdict-tanner-died = 皮匠一心想出局，还真如愿了。好人输了，有狼的话狼也输了。
    .title = 皮匠获胜！
verdict-tanner-and-minion = 皮匠如愿出局；玩家中没有狼，所以别人出局也正合狼人帮手的心意。
    .title = 皮匠和狼人的帮手获胜！
verdict-minion-alone = 玩家中没有狼，狼人的帮手却害得别人出了局。
    .title = 狼人的帮手获胜！
verdict-no-village = 本该是好人获胜，可最后没有一位玩家属于好人阵营。
    .title = 没有阵营获胜
verdict-nobody = 玩家中没有狼，只有无人出局，好人才能赢。
    .title = 没有阵营获胜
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
reveal-shot = 🏹 猎人 { $by } 带走了 <b>{ $name }</b>。
reveal-cards = 🃏 <b>身份</b>（入夜 → 天亮）
reveal-card = { $name }：{ $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card }（实为 { $role }）
reveal-night = 🌙 <b>夜里发生了什么</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }。
reveal-quiet-night = 一夜无事。
reveal-claims = 💬 <b>发言</b>
reveal-claim-true = ✅ { $name } 说了实话：{ $claim }
reveal-claim-false = 🤥 { $name } 撒了谎：{ $claim }
reveal-claim-false-night = 🤥 { $name } 身份是真的，但夜里的事撒了谎：{ $claim }
reveal-hunches = 🎯 <b>夜里的猜测</b>
reveal-hunch = { $name } 猜 { $guess }
reveal-reasons = 🤖 <b>它们为什么这样投</b>
reveal-reason = <b>{ $name }：</b>{ $reason }
reveal-drumroll = 🥁 现在翻牌……
reveal-private-title = 🌅 <b>本局结果</b>
reveal-you-won = 🏆 <b>你赢了！</b>
reveal-you-lost = 🍂 <b>这局你输了。</b>
reveal-you-voted-out = ☠️ 你被投票出局了。
reveal-you-taken = ☠️ { $by } 出局时带走了你。
reveal-privately = 我没法在群里发消息了，就在这里告诉你结局吧。
record-caption = 📜 本局的记录文件，可以留作纪念，也可以用 <code>onuw replay</code> 回放。
ended-title = 🛑 <b>游戏结束</b>
ended-cancelled = 🛑 本局已取消。发送 /startgame 再开一局。
ended-expired = 💤 一直没人开局，我先把牌收起来了。发送 /startgame 再开一局。
ended-deserted = 🍂 大家都走了，本局结束。发送 /startgame 再开一局。
ended-unheard = 📡 我大约有一天收不到任何人的消息，本局只好不判胜负。抱歉！发送 /startgame 再开一局。
ended-silenced = 我没法在群里发消息，只好终止本局。请管理员看看我是否还在群里、能否发消息，以及话题是否开放。

## The picture

picture-title = 这一夜每张牌的去向
picture-dealt = 入夜
picture-dawn = 天亮
picture-votes = 得票
picture-centre = 底牌
picture-look = 查看
picture-swap = 换牌
picture-met = 相认
picture-dead = 出局
picture-won = 获胜
