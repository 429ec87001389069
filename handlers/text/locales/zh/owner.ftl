## Ids

id-yours = 你的 ID：{ $id }
id-group = 本群的 ID：{ $id }
id-no-owner = 如果这个机器人是你运行的，把这个数字填入 <code>ONUW_OWNER</code>（AWS 上是 <code>Owner</code>），就能在这里管理它。
id-owner = 🔑 你是这个机器人的所有者，发送 /owner 查看你的命令。

## Limits, and those who may not play

refusal-too-fast = 太快了，我跟不上，先跳过你的命令和点击。{ $wait }后可以继续。
refusal-limit-games = 你今天单独和电脑玩已达 { $most } 局的上限。约 { $wait }后（UTC 00:00）可以继续。和朋友玩不限局数。
refusal-limit-reviews = 你今天的复盘已达 { $most } 次的上限。约 { $wait }后（UTC 00:00）可以继续。
refusal-limit-puzzles = 你今天查看旧谜题已达 { $most } 次的上限。约 { $wait }后（UTC 00:00）可以继续。今天的 /puzzle 仍然可以玩。
refusal-limit-tables = 你今天加入的新群和新话题已达 { $most } 个的上限。约 { $wait }后（UTC 00:00）可以继续，也可以去玩过的地方玩。
refusal-refused = 抱歉，我的所有者让我不再和你开新局。
refusal-refused-group = 抱歉，我的所有者让我不再在这里主持游戏。如果要联系对方，这个聊天的 ID 是 { $chat }。
refusal-banned = 我的所有者封禁了你或这个聊天。
ended-stopped = 🛑 我的所有者终止了本局。
privacy-limits = 我还会记录你每天用掉了多少限额。发送 /forgetme 后，当天的次数会留在一个认不出你的标记下。如果所有者拒绝或封禁了你，名单上只会留下你的 ID。
forgotten-barred = 好了，我已经把你忘掉了。只有你的 ID 还留在所有者的禁玩名单上。
forgotten-allowed = 好了，我已经把你忘掉了，也忘了所有者允许过你。想回来的话，可能要再申请一次。

## The owner's commands

owner-help =
    🔑 <b>你的命令</b>
    只有你能用，也只在这个聊天里有效。ID 是某个人或某个群的 ID，可以写多个。

    /usage ：谁在玩，玩了多少。加上 ID 可看详情。
    /allow ID：即使机器人是私人的也能玩。
    /refuse ID：可以玩完当前一局，之后会被婉拒。
    /ban ID：立即退出所有对局，不再得到回应。
    /unban ID：解除拒绝或封禁。

    想知道某人的 ID，就在群里用 /id 回复对方的消息。
owner-all-words = 所有人, 全部, 其他人
owner-open = 除了被拒绝或封禁的，谁都可以玩。发送 <code>/refuse all</code> 可设为私人机器人。
owner-closed =
    机器人是私人的：只有你允许的人、群及其成员可以玩。
    发送 <code>/allow all</code> 可向所有人开放。
owner-listed = 机器人是私人的，因为配置里有允许名单。名单上的聊天和你在这里允许的都可以玩。要向所有人开放，请清空那项配置。
owner-in-settings = 📋 <b>配置中允许的</b>
owner-allowed = ✅ <b>已允许</b>
    .means = 一分钟内就可以玩了。
owner-refused = ✋ <b>已拒绝</b>
    .means = 已发牌的对局可以玩完，但不能再开新局。用 /unban 可撤销。
owner-banned = ⛔ <b>已封禁</b>
    .means = 对方已退出所在的对局，一分钟内我就不再回应。用 /unban 可撤销。
owner-lifted = ↩️ <b>已解除拒绝或封禁</b>
    .means = 现在和其他人一样了。如果机器人是私人的，可能还需要 /allow 。
owner-not-barred = <b>未被拒绝或封禁</b>
    .means = 没有需要撤销的。
owner-unknown = （名字未知）
owner-usage =
    📊 <b>使用情况</b>
    进行中的对局：{ $playing }
    我认识的人：{ $people }
    近 7 天玩过的群：{ $chats }

    <b>群里完成的对局</b>
    { $groups }
    <b>完成的练习局</b>
    { $practice }
owner-games = 24 小时内 { $day } 局，7 天内 { $week } 局
owner-busiest = <b>最活跃的群</b>
owner-keenest = <b>今天最活跃的人</b>
owner-players = <b>最近的玩家</b>
owner-today = <b>今天的限额</b>
owner-spent =
    .games = 单人对局：{ $used }
    .reviews = 复盘：{ $used }
    .puzzles = 旧谜题：{ $used }
    .tables = 新群和新话题：{ $used }
owner-usage-note = 每个聊天只统计最近 50 局。在 /usage 后加上 ID 可看详情。
owner-usage-cut = ⚠️ 数据太多，一次数不完，实际数字更高。在 /usage 后加上 ID 可看单个聊天。
refusal-owner-whom = 请在命令后写上 ID，例如 123456789 或 -1001234567890。用 /usage 和 /id 可以查到 ID。
refusal-owner-not-id = “{ $word }”不是 ID，所以我什么都没做。请只发 ID，例如 123456789 或 -1001234567890。
refusal-owner-username = 我查不到 { $word }，所以什么都没做。想知道 ID，就在群里用 /id 回复对方的消息。
refusal-owner-meant = 我不认识 { $word }，所以什么都没做。你是指群 { $chat } 吗？
refusal-owner-many = 一次最多 { $most } 个 ID，所以我什么都没做。
refusal-owner-full = 名单最多容纳 { $most } 个 ID，所以我什么都没做。用 /unban 可以腾出位置。
refusal-owner-self = 不能拒绝或封禁所有者，所以我什么都没做。
