## Deck

deck = <b>ترکیب</b> ({ $count } کارت): { $cards }
deck-fourth = یک کارت { $card } اضافه هم اول بازی در «وسط ۴» است.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } کارت: مناسب { $players } بازیکن.
deck-or-players = همین‌طور که هست، به { $players } بازیکن می‌خورد.
deck-adapted = <i>ترکیب خودتان، هماهنگ‌شده با تعداد بازیکن‌ها.</i>
warning-no-monster = ⚠️ این ترکیب هیچ گرگی ندارد.
warning-idle-insomniac = ⚠️ کسی کارت بازیکن‌ها را جابه‌جا نمی‌کند، پس بی‌خواب چیزی دستگیرش نمی‌شود.
builder-title = 🃏 <b>{ $name }</b>
builder-practice = <i>برای بازی‌های تمرینی‌ات در همین چت.</i>
builder-for-now = <i>تا وقتی بازیکن بیشتری نیامده، فقط این‌ها را پخش می‌کنم:</i>
builder-how =
    با دکمه‌ها کارت کم و زیاد کن، یا بنویس: {"\u200e"}<code>/deck دو گرگینه، پیشگو، دزد، همزاد، دباغ</code>
    یا تغییرش بده: {"\u200e"}<code>/deck +دباغ -دزد</code>
builder-balance = <b>چه کسی می‌برد</b> وقتی { $players } کامپیوتر بازی کنند
builder-rates = { $name }: { $rates }
builder-rate = { $team } ≈{ $percent }٪
tab-open = • { $tab }
tab-base = پایه
tab-daybreak = سپیده‌دم
tab-bonus = ویژه
tab-presets = ترکیب‌های آماده
preset-custom = ترکیب خودتان
preset-random = تصادفی
preset-starter = ساده
preset-mischief = شیطنت
preset-masquerade = بالماسکه
preset-dark-pack = گله سیاه
preset-bad-dreams = کابوس
preset-watchers = ناظران
preset-investigation = تحقیقات
preset-bedlam = بلبشو
preset-first-bite = نخستین گاز
preset-first-contact = نخستین تماس
preset-epic-battle = نبرد حماسی
deck-joining-words = و, با, هم, علاوه, اضافه, به علاوه, به اضافه, از, تا, عدد, دانه, دونه, نفر, کارت, كارت, کارتها, كارتها, نقش, ها, های, هاي, ی, ي
deck-number-words = یک, يك, يک, یه, يه, یکی, يكي; دو, دوتا, جفت, یک جفت, يك جفت, یه جفت, يه جفت, هر دو, هردو; سه, سه‌تا; چهار, چار, چهارتا; پنج, پنج‌تا; شش, شیش, شش‌تا; هفت, هفت‌تا; هشت, هشت‌تا; نه, نه‌تا; ده, ده‌تا; یازده; دوازده; سیزده; چهارده; پانزده
deck-all-words = همه

## What is wrong with a deck

refusal-deck-short = { $gap } کارت اضافه کن: { $players } بازیکن نفری یک کارت می‌خواهند و سه کارت هم برای وسط لازم است.
refusal-deck-long = { $gap } کارت کم کن: { $players } بازیکن نفری یک کارت می‌خواهند و سه کارت هم برای وسط لازم است.
refusal-deck-too-many = { $role }: در هر ترکیب حداکثر { $most } کارت. بقیه را بردار.
refusal-deck-pair = کارت { $role } جفتی است. یا دو تا بگذار یا هیچ.
refusal-deck-too-large = هر ترکیب حداکثر { $most } کارت دارد. { $extra } کارت کم کن.
refusal-deck-text-word = نقشی به نام «{ $word }» نمی‌شناسم. برای دیدن فهرست بفرست: {"\u200e"}<code>/roles all</code>
refusal-deck-text-count = نفهمیدم عدد { DIGITS($count) } مال کدام نقش است. این‌طور بنویس: دو گرگینه، پیشگو، دزد.
refusal-deck-text-empty = نقشی پیدا نکردم. این‌طور بنویس: دو گرگینه، پیشگو، دزد.
refusal-deck-text-long = این از { $most } حرف بیشتر است. این‌طور بنویس: دو گرگینه، پیشگو، دزد.
