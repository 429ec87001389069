## A clock that stands still, the flood limit, and the digest of a slow day

stopped-paused = ⏸ <b>In pausa.</b> Invia /resume per continuare. Altrimenti il tempo riparte { $time }.
stopped-quiet = 😴 <b>Ore di silenzio.</b> Si può giocare lo stesso. Il tempo riparte { $time }.
stopped-waiting = ☕ Fai con calma: la partita ti aspetta.
paused = ⏸ { $name } ha messo in pausa la partita, per { $time } al massimo. Qualsiasi giocatore può inviare /resume.
resumed = ▶️ { $name } ha tolto la pausa. Si riparte!
refusal-paused = La partita è già in pausa. Invia /resume per continuare.
refusal-not-paused = La partita non è in pausa. /pause ferma il tempo.
refusal-pauses-used = Questa partita ha già avuto le sue { $most } pause. Forse /extend può ancora aggiungere tempo.
refusal-pause-practice = Non serve: un allenamento ti aspetta, fino a un giorno intero.
sign-in-private = ✍ { $name }, ti ho risposto in privato.
sign-no-room = 🙊 Vi sento tutti, ma Telegram non mi lascia scrivere qui così spesso. Mosse e pulsanti funzionano lo stesso. Se non rispondo, riprovate tra un minuto.
toast-lag = ⏳ Il menu si aggiorna tra circa { $time }.
toast-local-time = Quindi da te ora l'orologio segna { $time }. Se non è così, scegline un altro.
digest-title = 📰 <b>Dalla tua ultima occhiata</b>
digest-earlier = <i>Righe precedenti omesse: { $count }</i>
button-digest-read = ✅ Ho letto tutto
command-pause = Ferma il tempo per un po'
command-resume = Togli la pausa
refusal-before-game = Un comando di prima di questa partita mi è arrivato solo ora, quindi l'ho saltato. Se ti serve ancora, rimandalo.
kick-remark = /kick toglie una persona alla volta, quindi ho preso il resto come un commento. È fuori solo quella persona.
toast-read = Ti riscrivo quando ci sono novità.
toast-paused = Segnato. Non si va avanti finché qualcuno non invia /resume.
