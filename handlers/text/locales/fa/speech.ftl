speech = 💬 <b>{ $name }</b>: { $words }
speech-plan = 🗳 <b>{ $name }</b>: { $words }
speech-space = {" "}
speech-card = { $card }
button-board = 📋 تابلو
act-answer = 💬 <b>{ $name }</b> به { $target } جواب می‌دهد.
act-answer-all = 💬 <b>{ $name }</b> جواب می‌دهد.

say-claim =
    .blunt = من { $card } بودم.
    .wary = اول بازی { $card } بودم.
    .warm = صبح بخیر! من { $card } بودم.
    .blunt-too = رک بگویم: { $card } بودم.
    .wary-too = محض اطلاع، کارت { $card } به من رسید.
    .warm-too = نوبت من است! من { $card } بودم.
say-counter =
    .blunt = زرنگی، { $who }. من { $card } بودم.
    .wary = یک جای کار می‌لنگد، { $who }. من { $card } بودم.
    .warm = صبر کن { $who }، نمی‌شود که! من { $card } بودم.
say-own-up =
    .blunt = باشد، دروغ گفتم. در واقع { $card } بودم.
    .wary = باید حرفم را اصلاح کنم: در واقع { $card } بودم.
    .warm = خب، وقت اعتراف است! در واقع { $card } بودم.
say-again =
    .blunt = گفتم که: { $card } بودم.
    .wary = همان‌طور که گفتم، { $card } بودم.
    .warm = با کمال میل تکرار می‌کنم: { $card } بودم.
say-board =
    .blunt = ما حرفمان را زده‌ایم. همه‌اش روی تابلوست.
    .wary = داستان‌های ما روی تابلو هست.
    .warm = همه‌اش روی تابلوست، یک نگاه بینداز!
say-press =
    .blunt = { $who }، چرا این‌قدر سکوت؟ کارت چه بود؟
    .wary = هنوز از { $who } چیزی نشنیده‌ایم. کارت چه بود؟
    .warm = نوبت { $who } است! کارت چه بود؟
say-details =
    .blunt = و چه کار کردی، { $target }؟ با جزئیات.
    .wary = { $target }، می‌شود بگویی شب چه گذشت؟
    .warm = ادامه بده { $target }، شب چه کار کردی؟
say-sure =
    .blunt = { $target } گرگ است.
    .wary = تقریباً مطمئنم که { $target } گرگ است.
    .warm = ببخشید { $target }، ولی تو گرگی!
    .blunt-too = کار { $target } است، بی‌بروبرگرد.
    .wary-too = همه چیز به { $target } اشاره دارد.
    .warm-too = فهمیدم: { $target } گرگ است!
say-likely =
    .blunt = من روی { $target } شرط می‌بندم.
    .wary = روی هم رفته به { $target } شک دارم.
    .warm = دلم نمی‌خواهد بگویم، ولی فکر کنم { $target } است.
    .blunt-too = به { $target } اعتماد ندارم.
    .wary-too = به نظرم احتمال گرگ بودن { $target } از همه بیشتر است.
    .warm-too = هوم، حواسم به توست، { $target }.
say-maybe =
    .blunt = چشمم به { $target } است.
    .wary = اصلاً مطمئن نیستم، ولی شاید { $target }.
    .warm = فقط یک حس است، ولی شاید { $target }؟
    .blunt-too = اگر مجبور باشم، { $target }.
    .wary-too = فقط حدس است، ولی { $target } نگرانم می‌کند.
    .warm-too = هنوز ته دلم به { $target } شک دارم.
say-turned =
    .blunt = حرفم را پس می‌گیرم. کار { $target } است.
    .wary = نظرم عوض شد: حالا به { $target } شک دارم.
    .warm = اوه، این همه چیز را عوض می‌کند! حالا فکر می‌کنم { $target } است.
say-agree =
    .blunt = موافقم: { $target }.
    .wary = من هم به { $target } شک دارم.
    .warm = آره، من هم به { $target } فکر می‌کردم!
say-doubt =
    .blunt = گول { $target } را نخور.
    .wary = من به این زودی به { $target } اعتماد نمی‌کنم.
    .warm = کاش می‌شد به { $target } اعتماد کنم، ولی نمی‌کنم.
say-trust =
    .blunt = حرف { $target } را باور می‌کنم.
    .wary = { $target } احتمالاً طرف ماست.
    .warm = من به { $target } اعتماد دارم!
say-disagree =
    .blunt = نه، { $target } نیست.
    .wary = بعید می‌دانم { $target } باشد.
    .warm = وای، فکر نکنم { $target } باشد.
say-cleared =
    .blunt = حرفم دربارهٔ { $target } را فراموش کنید.
    .wary = حرفم دربارهٔ { $target } را پس می‌گیرم.
    .warm = ببخشید { $target }، درباره‌ات اشتباه کردم!
say-defend =
    .blunt = من؟ نه. من { $card } بودم.
    .wary = شکتان را می‌فهمم، ولی واقعاً { $card } بودم.
    .warm = هی، من نه! راست می‌گویم، { $card } بودم.
say-insist =
    .blunt = هر چه می‌خواهی بگو. من گرگ نیستم.
    .wary = جوابم همان است: گرگ نیستم.
    .warm = باز هم من نیستم، قول می‌دهم!
say-cornered =
    .blunt = دربارهٔ کارتم راست گفتم. ثابت کنید عوض شده.
    .wary = گفتم چه کارتی به من رسید. باید حرف بقیه را باور کنیم؟
    .warm = من فقط کارت خودم را می‌دانم! شاید کسی از خودش درمی‌آورد.
say-unsure =
    .blunt = نمی‌دانم.
    .wary = ترجیح می‌دهم حدس نزنم.
    .warm = راستش گیج شده‌ام!
say-peace =
    .blunt = من می‌گویم گرگی بین ما نیست.
    .wary = به نظر می‌رسد هیچ‌کداممان گرگ نیستیم.
    .warm = خبر خوب: فکر نکنم هیچ‌کداممان گرگ باشیم!
say-open =
    .blunt = شاید { $target } باشد، شاید هم نه.
    .wary = هنوز دربارهٔ { $target } نمی‌توانم چیزی بگویم.
    .warm = هنوز دربارهٔ { $target } دودلم.
say-odd =
    .blunt = جور درنمی‌آید، { $target }.
    .wary = یک اشکال هست، { $target }.
    .warm = وایسا { $target }، گیج شدم.
say-changed =
    .blunt = قبلاً این را نمی‌گفتی، { $target }.
    .wary = می‌بینم که داستانت عوض شده، { $target }.
    .warm = اوه، داستان تازه، { $target }؟
say-noted =
    .blunt = این را هر کسی می‌تواند بگوید، { $target }.
    .wary = شنیدم، { $target }. شاید درست باشد.
    .warm = ممنون { $target }! امیدوارم راست باشد.
say-thanks =
    .blunt = درست فهمیدی، { $target }.
    .wary = قدردانم، { $target }.
    .warm = وای، ممنون { $target }!
say-mute = { $target } یک کلمه هم نگفته. شاید آن نشان اجازه نمی‌دهد.
say-yes =
    .blunt = قبول.
    .wary = معقول به نظر می‌رسد.
    .warm = فکر خوبی است!
say-no =
    .blunt = نه.
    .wary = من جور دیگری عمل می‌کردم.
    .warm = من یک فکر دیگر دارم!
say-mine =
    .blunt = من به { $target } رأی می‌دهم.
    .wary = من به سهم خودم به { $target } رأی خواهم داد.
    .warm = رأی من { $target } است، ببخشید!
say-object =
    .blunt = پشیمان می‌شوید. من به { $target } رأی می‌دهم.
    .wary = این اشتباه است. من به { $target } رأی خواهم داد.
    .warm = نه، خواهش می‌کنم، من نه! من به { $target } رأی می‌دهم.

say-plan-all =
    .blunt = حرف بس است. همه به { $who } رأی بدهید.
    .wary = پیشنهاد می‌کنم همه به { $who } رأی بدهیم.
    .warm = بیایید با هم باشیم و همه به { $who } رأی بدهیم!
say-plan-one =
    .blunt = حرف بس است. { $who } باید برود.
    .wary = پیشنهاد می‌کنم { $who } را بیرون کنیم.
    .warm = بیایید { $who } را بیرون کنیم!
say-plan-tie =
    .blunt = رأی { $who } را مساوی می‌کنیم. هر که مساوی شود می‌میرد.
    .wary = تساوی بین { $who } امن‌ترین راه است، چون هر که مساوی شود می‌میرد.
    .warm = بیایید رأی { $who } را مساوی کنیم تا هیچ‌کدام در نرود!
say-plan-peace =
    .blunt = امروز کسی نمی‌میرد. هر کس به نفر بعدی فهرست رأی بدهد.
    .wary = پیشنهاد می‌کنم کسی نمیرد: هر کس به نفر بعدی فهرست رأی بدهد.
    .warm = بیایید همه زنده بمانیم! هر کس به نفر بعدی فهرست رأی بدهد.
plan-you = <b>{ $name }، تو به { $target } رأی بده.</b>
plan-votes = { $who } ← { $target }

ground-my-card = کارت گرگ من به آنجا رفت.
ground-handed = جابه‌جایی‌ها را دنبال کنید: آن کارت از { $who } آمده.
ground-handed-me = جابه‌جایی‌ها را دنبال کنید: آن کارت قبلی من است.
ground-admitted = فقط ببینید داستانش چطور تمام می‌شود.
ground-seen = با چشم خودم دیدم.
ground-same = نمی‌شود هر دو { $card } باشیم.
ground-crowd = یک { $role } زیادی است.
ground-impossible = آن داستان با این کارت‌ها ممکن نیست.
ground-gone = ولی فکر می‌کنم اوضاع عوض شده و حالا طرف روستا هستم.
ground-clash = داستان من و او نمی‌تواند هر دو راست باشد.
ground-reported = { $who } دیده، و من باور می‌کنم.
ground-dispute = آن داستان با حرف { $who } نمی‌خواند.
ground-silent = تا حالا هیچ داستانی نگفته.
ground-changed = آن داستان وسط راه عوض شده.
ground-unbacked = کسی آن کارت را ندیده.
ground-confirmed = آن داستان با چیزی که دیدم می‌خواند.
ground-backed = { $who } آن داستان را تأیید می‌کند.
ground-backs-me = { $who } می‌تواند تأیید کند.
ground-fits = آن داستان با هیچ داستان دیگری تناقض ندارد.

i-saw = کارت { $place } را دیدم: { $card }.
i-saw-own = کارت خودم را دیدم: { $card }.
i-copied = از { $place } کپی کردم: { $card }.
i-revealed = آن را رو گذاشتم.
i-became = این‌طور { $card } شدم.
i-swapped = کارت { $place } و { $other } را عوض کردم.
i-swapped-own = با { $place } کارت عوض کردم.
i-shifted-next = کارت بقیه را به صندلی بعد بردم.
i-shifted-previous = کارت بقیه را به صندلی قبل بردم.
i-shielded = به { $place } سپر دادم.
i-placed = به { $place } طلسم دادم.
i-placed-own = خودم طلسم برداشتم.
i-tapped = به شانهٔ { $place } زدم.
i-met-wolves =
    { $count ->
        [0] بین شما گرگی ندیدم.
        [one] دیدم که { $who } گرگ است.
       *[other] دیدم که { $who } گرگ‌اند.
    }
i-met-masons =
    { $count ->
        [0] ماسون دیگری بیدار نشد.
       *[other] با { $who } بیدار شدم.
    }
i-met-tanners =
    { $count ->
        [0] دباغی ندیدم.
       *[other] دباغ را دیدم: { $who }.
    }
i-met-seers =
    { $count ->
        [0] پیشگویی ندیدم.
       *[other] دیدم چه کسی پیشگوست: { $who }.
    }
i-met-restless =
    { $count ->
        [0] حرکتی حس نکردم.
       *[other] حرکت { $who } را حس کردم.
    }
