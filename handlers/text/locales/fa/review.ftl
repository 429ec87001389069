## Review

review-title = 🔍 <b>تحلیل بازی تو</b>
review-knew = 🧠 <b>آنچه می‌توانستی بدانی</b>
review-dealt = آن شب را با <b>{ $card }</b> شروع کردی.
review-no-claims = کس دیگری ادعایی نکرد، پس فقط شب خودت را داشتی.
review-no-proof = از ادعاها مدرکی نیافتم که به این اضافه کنم.
review-why-lie = 💡 دهکده کمتر از دروغ سود می‌برد، پس اول به دروغگو شک کن.
review-bet = ⚖️ <b>بهترین انتخاب در آن لحظه</b>
review-why-suspect = احتمال گرگ بودن کس دیگری آشکارا بیشتر از { $best } نبود: حدود { $percent }٪.
review-why-numbers = { $best } مظنون اول نبود، اما رأی‌ها فقط با هم اثر دارند و این رأی با رأی احتمالی بقیه جور بود.
review-why-peace = به احتمال زیاد گرگی نبود، و آن وقت دهکده فقط وقتی می‌برد که کسی نمیرد.
review-why-pack = احتمالاً طرف گرگ‌ها بودی، پس هدف زنده ماندن همهٔ گرگ‌ها بود.
review-why-alone = احتمالاً هدفی جدا داشتی که بیشتر به رأی بقیه بستگی دارد.
review-why-guard = رأی تو احتمالاً محافظت می‌کرد، پس باید به کسی می‌رسید که به او اعتماد داشتی.
review-best = ⭐ هیچ انتخابی واقعاً بهتر از رأی تو به { $vote } نبود.
review-good = 👍 رأی تو به { $vote } معقول بود. { $best } کمی بهتر بود.
review-mistake = 🤔 به { $vote } رأی دادی، اما { $best } انتخاب بهتری بود.
review-none = رأی ندادی. بهترین انتخاب { $best } بود.
review-really = 🗳 <b>آنچه رأی تو واقعاً می‌توانست بکند</b>، با همین رأی‌های بقیه
review-own-vote = 👈 { $who }، رأی تو: { $end } ({ $dead })
review-other-vote = • { $who }: { $end } ({ $dead })
review-won = <b>می‌بری</b>
review-lost = می‌بازی
review-dead = ☠️ { $who }
review-nobody-dead = کسی نمی‌میرد
review-me = تو
review-any-vote = با هر رأیی می‌بردی.
review-no-vote = این دست را با هیچ رأیی نمی‌بردی.
review-only-vote = رأی تو تنها رأی برنده بود.
review-mattered = رأی تو اثر داشت و برد.
review-beat-odds = رأی تو برد، و انتخاب من، { $best }، می‌باخت. آفرین!
review-was-there = بهترین انتخاب، { $best }، می‌برد.
review-unlucky = این بار بهترین انتخاب می‌باخت: دیدن رأی برنده سخت بود.
review-basis = <b>برآورد من</b>، از شب تو و ادعاها. بقیهٔ گفت‌وگو را نمی‌شنوم.
review-you = نقش تو در سحر: { $roles }
review-role = { $card } { $percent }٪
review-player = { $name }: { $percent }٪ گرگ

## The steps of a deduction

step-claimed-mine = ❗ { $who } ادعای { $card } کرد، اما تنها کارتش به تو رسیده بود. پس { $who } دروغ گفت.
step-claimed-wrong = ❗ { $who } ادعای { $card } کرد، که با شب تو نمی‌خواند. پس { $who } دروغ گفت.
step-saw-wrong = ❗ به گفتهٔ { $who }، کارت اول { $place } { $card } بود، که با شب تو نمی‌خواند. پس { $who } دروغ گفت.
step-saw-wrong-own = ❗ به گفتهٔ { $who }، کارت اول تو { $card } بود، و نبود. پس { $who } دروغ گفت.
step-cannot-be = ❗ هیچ پخشی هم با حرف { $who } و هم با شب تو جور نیست. پس { $who } دروغ گفت.
step-same-card = ❗ { $who } هر کدام ادعای { $card } کردند و کارت به همه نمی‌رسید. دست‌کم یکی دروغ گفت.
step-clash = ❗ حرف‌های { $who } کنار هم با شب تو جور نیست. دست‌کم یکی دروغ گفت.
step-saw-right = ✔️ { $who } درست گفت که کارت اول { $place } { $card } بود، و تو این را می‌دانستی.
step-saw-right-own = ✔️ { $who } درست گفت که کارت اول تو { $card } بود.
step-exposed = 🎭 ادعای دروغ تو جلوی چشم همه با حرف { $who } تناقض داشت.
step-unexposed = 🎭 روی تابلو هیچ تناقضی برای ادعای دروغ تو ثبت نشد.
step-dealt = ➡️ { $condition }، کارت اول { $who } { $card } بود.
step-no-monster = ➡️ { $condition }، کارت اول هیچ بازیکنی گرگ نبود.
step-moved = 🔀 { $condition }، کارت اول { $who } به { $place } رسید.
step-received = 🔀 { $condition }، کارت اول { $place } به تو رسید.
step-unmoved = ➡️ در هیچ ادعایی کارت { $who } جابه‌جا نشده است.
step-if-nothing = فقط از روی شب خودت
step-if-true = اگر حرف { $who } راست بود
step-if-mine = اگر فقط تو کارت جابه‌جا کردی
step-if-theirs = اگر کارت‌ها فقط طبق حرف { $who } جابه‌جا شدند
step-if-both = اگر جز حرکت خودت، کارت‌ها فقط طبق حرف { $who } جابه‌جا شدند

## With the later boxes

review-why-lie--later = 💡 دهکده کمتر از دروغ سود می‌برد. اما اینجا بعضی برای هدف خودشان دروغ می‌گویند، و طرفِ کسی بدون جابه‌جایی کارت هم عوض می‌شود.
review-why-suspect--monsters = احتمال هیولا بودن کس دیگری آشکارا بیشتر از { $best } نبود: حدود { $percent }٪.
review-why-peace--later = به احتمال زیاد هیچ بازیکنی هیولا نبود.
review-why-pack--later = احتمالاً هیولا یا یاور هیولاها بودی.
review-why-alone--later = احتمالاً هدفی جدا داشتی.
review-player--monsters = { $name }: { $percent }٪ هیولا
step-no-monster--monsters = ➡️ { $condition }، کارت اول هیچ بازیکنی هیولا نبود.
