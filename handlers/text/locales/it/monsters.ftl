## Games with more than wolves

goal-wolves--plain = Stai con i lupi. Vinci se non muore nessun lupo.
role-minion--plain =
    .goal = Vinci se non muore nessun lupo, anche se muori tu. Se nessuno è un lupo, vinci se muore un'altra persona.
role-squire--plain =
    .goal = { role-minion--plain.goal }
goal-village--vampires = Stai con il villaggio. Vinci se muore un vampiro o, quando nessuno lo è, se non muore nessuno.
goal-village--aliens = Stai con il villaggio. Vinci se muore un alieno o, quando nessuno lo è, se non muore nessuno.
goal-village--epic = Stai con il villaggio. Vinci se muore un mostro, o due specie se in gioco ce n'è più d'una. Senza mostri, non deve morire nessuno.
goal-wolves--epic = Stai con i lupi. Vinci se non muore né un lupo né il Conciatore. Con tre fazioni in gioco, deve morire un altro mostro.
goal-vampires--epic = Stai con i vampiri. Vinci se non muore nessun vampiro. Con tre fazioni in gioco, deve morire un altro mostro.
goal-aliens--epic = Stai con gli alieni. Vinci se non muore nessun alieno. Con tre fazioni in gioco, deve morire un altro mostro.
role-minion--epic =
    .goal = Vinci con i lupi, anche se muori: non muore né un lupo né il Conciatore e, con tre fazioni, un altro mostro sì. Senza lupi, basta che muoia qualcun altro.
role-squire--epic =
    .goal = { role-minion--epic.goal }
role-renfield--epic =
    .goal = Vinci se non muore nessun vampiro e, con tre fazioni in gioco, muore un altro mostro. Se nessuno è un vampiro, stai con il villaggio.
role-groob--epic =
    .goal = Se qualcuno è Zerb, vinci solo se Zerb muore e tu no. Altrimenti non deve morire nessun alieno e, con tre fazioni, un altro mostro sì.
role-zerb--epic =
    .goal = Se qualcuno è Groob, vinci solo se Groob muore e tu no. Altrimenti non deve morire nessun alieno e, con tre fazioni, un altro mostro sì.
role-paranormal-investigator--monsters =
    .does = Può guardare fino a due carte altrui. Se vede lupo, vampiro, alieno o Conciatore, si ferma e lo diventa.
role-revealer--monsters =
    .does = Può girare per tutti una carta altrui. Lupo, vampiro, alieno o Conciatore torna coperto.
role-cursed--monsters =
    .does = Dorme. Diventa Lupo Mannaro se lo vota un lupo; altrimenti Vampiro, se lo vota un vampiro.
    .tip = Se ti vota un lupo o un vampiro, cambi fazione. Tienilo a mente.
role-witch--monsters =
    .tip = Sai quale carta è arrivata a una persona. Se è un mostro, non lo sa ancora.
role-troublemaker--monsters =
    .tip = Un mostro che crede che tu abbia spostato la sua carta potrebbe confessare.
role-villager--monsters =
    .tip = Anche ai mostri piace dirsi Contadini. Cerca le storie che non tornano.
role-hunter--monsters =
    .tip = Il tuo voto è anche il tuo colpo, quindi mira a un mostro.
role-bodyguard--monsters =
    .tip = Vota qualcuno di cui ti fidi, mai un mostro.
pop-up-catches = Altre carte possono prevalere: vedi /roles.
you-met-masons--later =
    { $count ->
        [0] 🧱 Nessun altro Massone si è svegliato.
        [one] 🧱 Hai visto che <b>{ $who }</b> è un Massone.
       *[other] 🧱 Hai visto che <b>{ $who }</b> sono Massoni.
    }
dawn-moved--later = La tua carta può essere stata scambiata a tua insaputa. Conta quello che hai adesso.
night-practice--monsters = Tra voi potrebbero esserci dei mostri. Usa la tua carta di notte, confronta le storie di giorno, poi vota chi eliminare.
night-sides = ⚔️ Lupi, vampiri e alieni sono <b>mostri</b>. Ogni specie è una fazione a sé, e così il villaggio.
hunch-question--monsters =
    { $round ->
        [1] <b>Chi verrà eliminato?</b>
        [2] <b>Chi sarà un mostro alla fine?</b>
        [3] <b>Chi la sparerà più grossa?</b>
        [4] <b>Chi parlerà di più?</b>
       *[other] <b>Chi vincerà?</b>
    }
day-talk--vampires = Parlate! Chi eravate, cosa avete visto, e chi è un vampiro adesso? Tutti possono mentire.
day-talk--aliens = Parlate! Chi eravate, cosa avete visto, e chi è un alieno adesso? Tutti possono mentire.
day-talk--epic = Parlate! Chi eravate, cosa avete visto, e chi è un mostro adesso? Tutti possono mentire.
vote-nobody--vampires = <i>Pensate che non ci siano vampiri? Se ognuno vota il nome dopo il suo nell'elenco, e l'ultimo vota il primo, non muore nessuno.</i>
vote-nobody--aliens = <i>Pensate che non ci siano alieni? Se ognuno vota il nome dopo il suo nell'elenco, e l'ultimo vota il primo, non muore nessuno.</i>
vote-epic = ⚔️ <b>Potrebbe essere una battaglia epica.</b> Se tra voi ci sono tre fazioni, un solo voto può uccidere e, senza parità al primo posto, muore anche il secondo. Votare in cerchio, allora, ucciderebbe tutti.
vote-watchers--monsters = 👀 Stai solo guardando? Tocca chi credi sia un mostro: vale un punto.
toast-guessed--monsters = Stai guardando, quindi è un pronostico segreto e non un voto. Fai un punto se { $name } è un mostro. Puoi ancora cambiarlo.
rules-later =
    🧛 <b>Vampiri e alieni</b> sono mostri, come i lupi: il villaggio vince se ne muore uno, e loro vincono se non muore nessuno della loro specie. Un <b>Marchio</b> nascosto o il richiamo degli alieni può farti cambiare fazione, qualunque carta tu abbia. Alcuni ruoli giocano per sé, quindi tocca «Come vinco».

    ⚔️ Con tre fazioni tra i giocatori è una <b>battaglia epica</b>. Un solo voto può uccidere e, se una sola persona è la più votata, muore anche chi arriva secondo. Al villaggio serve la morte di due specie di mostri. I mostri devono sopravvivere tutti, e veder morire un'altra specie.
roles-more-boxes = Oppure le altre scatole: <code>/roles vampiri</code> e <code>/roles alieni</code>.

## The reveal

verdict-epic-village = Il villaggio ha preso mostri di due specie: { $monsters }.
    .title = Il villaggio vince la battaglia epica!
verdict-no-wolves-no-deaths--monsters = Nessuno era un mostro, e avete lasciato vivere tutti.
    .title = Vince il villaggio!
verdict-tanner-died--later = Il Conciatore voleva morire, e ci è riuscito.
    .title = Vince il Conciatore!
verdict-nobody--later = Nessuna squadra ha ottenuto ciò che le serviva.
    .title = Nessuna squadra vince.
reveal-turned--monsters = 🩸 Un mostro ha votato { $name } (Maledetto), che lo diventa a sua volta: { $card }.
reveal-epic = ⚔️ C'erano tre fazioni in gioco, quindi è una battaglia epica: un solo voto può uccidere e, senza parità al primo posto, muore anche il secondo.
reveal-dead-epic =
    { $count ->
        [one] ☠️ Muore <b>{ $who }</b>.
       *[other] ☠️ Muoiono <b>{ $who }</b>.
    }

## Why each player won or lost

reveal-causes = ⚖️ <b>Perché</b>
reveal-cause-won = 🏆 { $who } ({ $team }): { $cause }.
reveal-cause-lost = 🍂 { $who } ({ $team }): { $cause }.
cause-caught-wolves = è morto un lupo
cause-survived-wolves = non è morto nessun lupo
cause-two-kinds = sono morti mostri di due specie
cause-one-kind = è morta una sola specie di mostri, e ne servivano due
cause-none-caught = non è morto nessun mostro
cause-outlasted = non è morto nessuno di quella specie, e un altro mostro sì
cause-peace = nessuno era un mostro, e non è morto nessuno
cause-needless = nessuno era un mostro, eppure è morto qualcuno
cause-tanner-died = è morto il Conciatore
cause-helper-won = nessuno era un lupo, ed è morto qualcun altro
cause-helper-lost = nessuno era un lupo, e non è morto nessun altro
cause-tanner-won = la morte desiderata è arrivata
cause-tanner-lost = la morte desiderata non è arrivata
