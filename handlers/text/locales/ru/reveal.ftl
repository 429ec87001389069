## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Вы поймали оборотня: это { $monsters }.
       *[other] Вы поймали оборотней: это { $monsters }.
    }
    .title = Деревня побеждает!
verdict-wolf-and-tanner-died = Вы поймали оборотня, а заодно погиб и Кожевник, который об этом мечтал.
    .title = Деревня и Кожевник побеждают!
verdict-no-wolves-no-deaths = Оборотней среди игроков не было, и вы никого не тронули.
    .title = Деревня побеждает!
verdict-wolves-survived =
    { $count ->
        [one] Оборотень уцелел: это { $monsters }.
       *[other] Оборотни уцелели: это { $monsters }.
    }
    .title = Оборотни побеждают!
verdict-tanner-died = Кожевник хотел погибнуть и добился своего. Ни деревне, ни оборотням победа не достаётся.
    .title = Кожевник побеждает!
verdict-tanner-and-minion = Кожевник хотел погибнуть, а раз оборотней нет, их пособнику на руку любая чужая смерть.
    .title = Кожевник и пособник побеждают!
verdict-minion-alone = Оборотней среди игроков не было, но их пособник добился чужой гибели.
    .title = Пособник оборотней побеждает!
verdict-no-village = Победила бы деревня, но на её стороне не осталось ни одного игрока.
    .title = Ни одна команда не победила.
verdict-nobody = Оборотней среди игроков не было, так что деревня победила бы, только оставив всех в живых.
    .title = Ни одна команда не победила.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Голоса</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Не голосовали: { $who }
reveal-turned = 🩸 { $name } (Проклятый) получает голос оборотня и тоже становится Оборотнем.
reveal-prince = 👑 { $name } — Принц, а голоса против Принца не считаются.
reveal-guarded = 💪 { $name } под защитой Телохранителя, так что эти голоса не считаются.
reveal-dead =
    { $count ->
        [one] ☠️ Погибает <b>{ $who }</b>.
       *[other] ☠️ Голосов поровну: погибают <b>{ $who }</b>.
    }
reveal-nobody-died = 🕊 Ни у кого нет двух засчитанных голосов, так что все живы.
reveal-shot = 🏹 { $by } (Охотник) стреляет напоследок: погибает и <b>{ $name }</b>.
reveal-cards = 🃏 <b>Карты</b>: закат → рассвет
reveal-card = { $name }: { $card }
reveal-changed = { $dealt } → { $dawn }
reveal-really = { $card } (на деле { $role })
reveal-night = 🌙 <b>Что было ночью</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Никто и не шелохнулся.
reveal-claims = 💬 <b>Версии</b>
reveal-claim-true = ✅ { $name } говорит правду: { $claim }
reveal-claim-false = 🤥 { $name } врёт: { $claim }
reveal-claim-false-night = 🤥 { $name } — карта верная, но про ночь ложь: { $claim }
reveal-hunches = 🎯 <b>Прогнозы</b>
reveal-hunch = { $name } → { $guess }
reveal-reasons = 🤖 <b>Почему они так голосовали</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-drumroll = 🥁 А теперь карты…
reveal-private-title = 🌅 <b>Итог</b>
reveal-you-won = 🏆 <b>Вы победили!</b>
reveal-you-lost = 🍂 <b>На этот раз вы проиграли.</b>
reveal-you-voted-out = ☠️ Голосование выбрало вас: вы погибаете.
reveal-you-taken = ☠️ { $by } погибает и забирает вас с собой.
reveal-privately = Я больше не могу писать в группу, поэтому расскажу здесь, чем всё кончилось.
record-caption = 📜 Эта игра в виде файла: на память или для пересказа через <code>onuw replay</code>.
ended-title = 🛑 <b>Игра окончена</b>
ended-cancelled = 🛑 Игра отменена. /startgame откроет новую.
ended-expired = 💤 Игру так и не начали, и я убираю карты. /startgame откроет новую.
ended-deserted = 🍂 Все разошлись, игра окончена. /startgame откроет новую.
ended-unheard = 📡 Около суток до меня не доходили сообщения, поэтому игра заканчивается без итога. Простите! /startgame откроет новую.
ended-silenced = Я не могу писать в группу, поэтому игру пришлось остановить. Пусть админ проверит, что я в группе, что мне можно отправлять сообщения и что тема открыта.

## The picture

picture-title = Ночь, карта за картой
picture-dealt = Закат
picture-dawn = Рассвет
picture-votes = против
picture-centre = Центр
picture-look = просмотр
picture-swap = обмен
picture-met = встреча
picture-dead = гибель
picture-won = победа
