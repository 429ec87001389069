## A clock that stands still, the flood limit, and the digest of a slow day

stopped-paused = ⏸ <b>En pause.</b> Envoie /resume pour reprendre. Sinon, le chrono repart { $time }.
stopped-quiet = 😴 <b>Heures calmes.</b> Vous pouvez quand même jouer. Le chrono repart { $time }.
stopped-waiting = ☕ Prends ton temps : la partie t’attend.
paused = ⏸ { $name } a mis la partie en pause, pour { $time } au plus. Tout joueur peut envoyer /resume.
resumed = ▶️ { $name } a mis fin à la pause. C’est reparti !
refusal-paused = La partie est déjà en pause. Envoie /resume pour reprendre.
refusal-not-paused = La partie n’est pas en pause. /pause arrête son chrono.
refusal-pauses-used = Cette partie a déjà eu ses { $most } pauses. /extend ajoutera peut-être encore du temps.
refusal-pause-practice = Inutile : un entraînement t’attend, jusqu’à un jour entier.
sign-in-private = ✍ { $name }, j’ai répondu dans notre chat privé.
sign-no-room = 🙊 Je vous entends, mais Telegram limite mes messages ici. Les actions et les boutons marchent toujours. Sans réponse, redemande dans une minute.
toast-lag = ⏳ Le menu suivra dans environ { $time }.
toast-local-time = Il est donc { $time } chez vous. Si ce n’est pas le cas, choisis-en un autre.
digest-title = 📰 <b>Depuis ton dernier passage</b>
digest-earlier = <i>Lignes plus anciennes omises : { $count }</i>
button-digest-read = ✅ J’ai tout lu
command-pause = Arrêter le chrono un moment
command-resume = Mettre fin à la pause
refusal-before-game = Une commande d’avant cette partie vient seulement de m’arriver, alors je l’ai ignorée. Renvoie-la si tu en veux toujours.
kick-remark = /kick n’exclut qu’une personne à la fois, alors j’ai pris tes autres mots pour un commentaire. Elle seule est exclue.
toast-read = Je te réécris quand il y a du nouveau.
toast-paused = C’est noté. Rien n’avance tant que personne n’envoie /resume.
