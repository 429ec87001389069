## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] یک گرگ گرفتید: { $monsters }.
       *[other] چند گرگ گرفتید: { $monsters }.
    }
    .title = دهکده برد!
verdict-wolf-and-tanner-died = یک گرگ گرفتید، و دباغ هم که می‌خواست بمیرد، مُرد.
    .title = دهکده و دباغ بردند!
verdict-no-wolves-no-deaths = هیچ بازیکنی گرگ نبود و شما هم کسی را نکشتید.
    .title = دهکده برد!
verdict-wolves-survived =
    { $count ->
        [one] { $monsters } گرگ بود و زنده ماند.
       *[other] { $monsters } گرگ بودند و زنده ماندند.
    }
    .title = گرگ‌ها بردند!
verdict-tanner-died = دباغ می‌خواست بمیرد و مُرد. پس نه دهکده می‌برد، نه هیچ گرگی.
    .title = دباغ برد!
verdict-tanner-and-minion = دباغ می‌خواست بمیرد، و وقتی گرگی در بازی نیست هر مرگی به نفع یار گرگ‌هاست.
    .title = دباغ و یار گرگ‌ها بردند!
verdict-minion-alone = هیچ بازیکنی گرگ نبود و یار گرگ‌ها یکی را به کشتن داد.
    .title = یار گرگ‌ها برد!
verdict-no-village = برد با دهکده بود، ولی آخر سر هیچ بازیکنی در تیمش نمانده بود.
    .title = هیچ تیمی برنده نشد.
verdict-nobody = هیچ بازیکنی گرگ نبود، پس دهکده فقط وقتی می‌برد که کسی نمی‌مُرد.
    .title = هیچ تیمی برنده نشد.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>رأی‌ها</b>
reveal-vote = <b>{ $name }: { $count } رأی</b> ({ $who })
reveal-no-vote = رأی‌نداده‌ها: { $who }
reveal-turned = 🩸 یک گرگ به { $name } (نفرین‌شده) رأی داد و او گرگینه شد.
reveal-prince = 👑 { $name } شاهزاده است و رأی‌هایی که آورده حساب نمی‌شود.
reveal-guarded = 💪 محافظ مراقب { $name } بود، پس آن رأی‌ها حساب نمی‌شود.
reveal-dead =
    { $count ->
        [one] ☠️ <b>{ $who }</b> کشته شد.
       *[other] ☠️ رأی‌ها مساوی است: <b>{ $who }</b> کشته شدند.
    }
reveal-nobody-died = 🕊 هیچ‌کس دو رأی معتبر نیاورد، پس کسی نمی‌میرد.
reveal-shot = 🏹 { $by } شکارچی بود و <b>{ $name }</b> را هم با خودش به گور برد.
reveal-cards = 🃏 <b>کارت‌ها</b>، غروب ← صبح
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } ← { $dawn }
reveal-really = { $card } (در نقش { $role })
reveal-night = 🌙 <b>دیشب چه گذشت</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = آب از آب تکان نخورد.
reveal-claims = 💬 <b>ادعاها</b>
reveal-claim-true = ✅ { $name } راست گفت: { $claim }
reveal-claim-false = 🤥 { $name } دروغ گفت: { $claim }
reveal-claim-false-night = 🤥 { $name } کارتش را راست گفت، ولی دربارهٔ شب دروغ گفت: { $claim }
reveal-hunches = 🎯 <b>حدس‌ها</b>
reveal-hunch = { $name } گفت { $guess }
reveal-reasons = 🤖 <b>چرا این‌طور رأی دادند</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 و حالا کارت‌ها…
reveal-private-title = 🌅 <b>نتیجه</b>
reveal-you-won = 🏆 <b>تو بردی!</b>
reveal-you-lost = 🍂 <b>این دست را باختی.</b>
reveal-you-voted-out = ☠️ با رأی بقیه حذف شدی.
reveal-you-taken = ☠️ { $by } مرد و تو را هم با خود برد.
reveal-privately = دیگر نمی‌توانم در گروه پیام بدهم، پس پایان بازی را اینجا می‌گویم.
record-caption = 📜 فایل این بازی، برای نگه داشتن یا مرور با <code>onuw replay</code>.
ended-title = 🛑 <b>پایان بازی</b>
ended-cancelled = 🛑 بازی لغو شد. با {"\u200e"}/startgame یکی تازه باز کنید.
ended-expired = 💤 کسی بازی را شروع نکرد، من هم کارت‌ها را جمع کردم. با {"\u200e"}/startgame یکی تازه باز کنید.
ended-deserted = 🍂 همه رفتند و بازی تمام شد. با {"\u200e"}/startgame یکی تازه باز کنید.
ended-unheard = 📡 حدود یک روز پیام هیچ‌کس به من نرسید، پس این بازی بی‌نتیجه تمام می‌شود. ببخشید! با {"\u200e"}/startgame یکی تازه باز کنید.
ended-silenced = نمی‌توانم در گروه پیام بدهم و ناچار بازی را متوقف کردم. یکی از ادمین‌ها بررسی کند که عضو گروه باشم، اجازهٔ پیام دادن داشته باشم و تاپیک باز باشد.

## The picture

picture-title = شب، کارت به کارت
picture-dealt = غروب
picture-dawn = صبح
picture-votes = رأی‌دهنده
picture-centre = وسط
picture-look = نگاه
picture-swap = تعویض
picture-met = دیدار
picture-dead = کشته
picture-won = برنده
