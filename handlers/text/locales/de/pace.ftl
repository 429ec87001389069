## A clock that stands still, the flood limit, and the digest of a slow day

stopped-paused = ⏸ <b>Pause.</b> Mit /resume geht’s weiter. Sonst läuft die Uhr { $time } wieder.
stopped-quiet = 😴 <b>Nachtruhe.</b> Spielen könnt ihr trotzdem. Die Uhr läuft { $time } wieder.
stopped-waiting = ☕ Lass dir Zeit: Das Spiel wartet auf dich.
paused = ⏸ { $name } hat das Spiel angehalten, für höchstens { $time }. Wer mitspielt, kann /resume schicken.
resumed = ▶️ { $name } hat die Pause beendet. Weiter geht’s!
refusal-paused = Das Spiel ist schon angehalten. Mit /resume geht’s weiter.
refusal-not-paused = Das Spiel ist nicht angehalten. /pause stoppt die Uhr.
refusal-pauses-used = Dieses Spiel hatte schon seine { $most } Pausen. /extend gibt vielleicht noch mehr Zeit.
refusal-pause-practice = Nicht nötig: Ein Übungsspiel wartet bis zu einen Tag auf dich.
sign-in-private = ✍ { $name }, ich habe in unserem privaten Chat geantwortet.
sign-no-room = 🙊 Ich höre euch alle, aber Telegram lässt mich hier nur begrenzt oft schreiben. Züge und Knöpfe gehen weiter. Kommt keine Antwort, frag in einer Minute noch mal.
toast-lag = ⏳ Das Menü folgt in etwa { $time }.
toast-local-time = Dann ist es bei euch jetzt { $time }. Wenn nicht, wähl eine andere.
digest-title = 📰 <b>Seit du zuletzt hier warst</b>
digest-earlier = <i>Ausgelassene frühere Zeilen: { $count }</i>
button-digest-read = ✅ Alles gelesen
command-pause = Die Uhr eine Weile anhalten
command-resume = Die Pause beenden
refusal-before-game = Ein Befehl von vor diesem Spiel kam erst jetzt bei mir an, ich habe ihn übersprungen. Schick ihn noch mal, wenn er noch gilt.
kick-remark = /kick entfernt immer nur eine Person, deine übrigen Worte habe ich als Bemerkung verstanden. Nur diese Person ist raus.
toast-read = Ich melde mich, wenn es Neues gibt.
toast-paused = Notiert. Weiter geht es erst, wenn jemand /resume schickt.
