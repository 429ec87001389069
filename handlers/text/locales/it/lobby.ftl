## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Trova il lupo o, se il lupo sei tu, falla franca. Non serve sapere le regole.
lobby-players = <b>Giocatori</b> ({ $count }, massimo { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (host)
lobby-regulars = { $who }: basta un tocco su «Entra» per tornare in gioco.
lobby-short =
    { $count ->
        [one] Ancora una persona e si parte.
       *[other] Ancora { $count } persone e si parte.
    }
lobby-ready = Ci siete tutti? Qualsiasi giocatore può toccare «Inizia».
lobby-unfit = Sistemate il mazzo e si parte.
lobby-first-time = <i>Prima volta? Tocca «Entra», poi il pulsante Avvia di Telegram nella chat che si apre.</i>
lobby-clock = ⏳ Se non succede nulla, chiudo: { $time }
lobby-news-title = 🔔 <b>Si apre una partita</b>
lobby-news = Mi avevi chiesto di avvisarti. Tocca «Entra» nel gruppo per prendere posto.
invitation = { $name }, per una partita lenta mi serve la nostra chat privata, così posso chiamarti. Tocca qui sotto, premi Avvia e ci sei.
seated-title = ✅ <b>Sei in partita</b>
seated = Puoi giocare tutto nel gruppo. La tua carta arriverà anche qui.
left = { $name } ha lasciato la partita.
came-back = { $name } è di nuovo in partita.
kicked = Ho tolto { $name } dalla partita.
extended = ⏳ Ho aggiunto { $time }.
next-game-title = 🔔 <b>Segnato</b>
next-game = Ti avviso qui quando si apre la prossima partita.
next-game-closed = 🔔 Segnato. Perché io possa avvisarti, tocca qui sotto e premi Avvia.

## In private, to a player whose game has stopped for them

farewell-title = 🚪 <b>Sei fuori dalla partita</b>
farewell-left = Hai lasciato la partita, e la tua carta resta sul tavolo. Invia /join nel gruppo per riprendere il tuo posto.
farewell-kicked = Ti hanno tolto il posto in questa partita, quindi non devi più rispondere. Non conterà nelle tue statistiche.
farewell-cancelled = La partita è stata annullata, quindi non devi più rispondere.
farewell-stopped = La partita si è fermata prima della fine, quindi non devi più rispondere.

## What people type after /extend

time-unit-words = secondo, secondi; minuto, minuti, minutino; ora, ore
time-spare-words = e, di, ancora, altro, altra, altri, altre, in, più, per, favore
