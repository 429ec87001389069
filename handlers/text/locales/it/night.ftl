## Night

night-title = 🌙 <b>Cala la notte.</b>
night-practice = Tra voi potrebbero esserci dei lupi mannari. Usa la tua carta di notte, confronta le storie di giorno, poi vota chi eliminare.
night-players = <b>Giocatori:</b> { $who }
night-deck = <b>Le carte</b>, in ordine di risveglio. Tre sono al centro.
night-lone-wolf = Regola della casa: un lupo solitario può guardare una carta del centro.
night-round = Turno { $round } di { $rounds }
night-clock = ⏳ Il tempo scade: { $time }
card-title = 🌙 <b>Notte</b>
card-yours = Hai ricevuto <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 Uno scudo protegge la carta di { $who }.
       *[other] 🛡 Gli scudi proteggono le carte di { $who }.
    }
shield-yours = 🛡 La tua carta ha uno scudo: nessuno può vederla né spostarla, nemmeno tu.
ask-lone-wolf = <b>Se sarai l'unico lupo, quale carta del centro vuoi guardare?</b>
hunch-intro = Per ora non hai niente da scegliere. Fai un pronostico per gioco, così non si capisce chi sta agendo.
hunch-alone = Per ora non hai niente da scegliere, quindi fai un pronostico per gioco.
hunch-question =
    { $round ->
        [1] <b>Chi verrà eliminato?</b>
        [2] <b>Chi sarà un lupo alla fine?</b>
        [3] <b>Chi la sparerà più grossa?</b>
        [4] <b>Chi parlerà di più?</b>
       *[other] <b>Chi vincerà?</b>
    }
hunch-noted = ✅ Il tuo pronostico: { $choice }. Dormi bene. Ti riscrivo quando tutti hanno finito.
night-noted = ✅ Hai scelto: { $choice }. All'alba saprai com'è andata.
night-how = <b>Tocca «La mia carta»</b>, poi rispondi con i pulsanti qui sotto. Solo tu vedi la tua carta e cosa tocchi. Silenzio fino all'alba!
night-goes-on = 🌙 <b>La notte continua.</b>
night-how-again = C'è una nuova domanda per tutti: <b>tocca di nuovo «La mia carta»</b>.
night-nudge = ⏰ Metà del tempo è passata, e mi serve ancora la tua risposta.
card-cover = <i>Solo per i tuoi occhi: tocca per scoprire.</i>
button-my-card = 🌙 La mia carta
button-how-i-win = 🏆 Come vinco
button-change = ✏️ Cambia risposta
toast-taken-back = Scegli di nuovo.

## The keypad's pop-ups

pop-up-ask = 👇 { $question }
pop-up-hunch = 👇 Ora non agisci, tira a indovinare: { $question }
pop-up-key = ✔ { $choice }
pop-up-noted = ✅ Hai scelto: { $choice }.
pop-up-hunch-noted = ✅ Pronostico: { $choice }.
pop-up-change = Per cambiare, scegli di nuovo.
pop-up-page = … { $number }/{ $count }, tocca ancora
pop-up-rest = … altro in «La mia carta»
pop-up-at-dawn = 🌅 Quello che scopri arriva all'alba.
pop-up-shielded = 🛡 La tua carta ha lo scudo.
pop-up-may-move = Occhio agli scambi: conta la carta che hai alla fine.
refusal-key = 🚫 Ora non puoi sceglierlo.
refusal-key-self = 🚫 Non puoi scegliere te.
refusal-key-shielded = 🚫 Quella carta ha lo scudo.
refusal-key-stands = 🚫 Hai visto una carta: non si cambia.
