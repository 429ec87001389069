## Toasts

toast-joined = Du bist dabei!
toast-left = Du hast das Spiel verlassen.
toast-dealt = Ich teile aus …
toast-computers = Computer am Tisch: { $count }
toast-noted = Alles klar.
toast-ready =
    { $more ->
        [one] Notiert. Noch eine Person, dann stimmen wir ab.
       *[other] Notiert. Noch { $more }, dann stimmen wir ab.
    }
toast-voting = Zeit abzustimmen!
toast-voted = Deine Stimme geht an { $name }. Du kannst sie noch ändern.
toast-on-board = Gleich steht es an der Tafel.
toast-sent = Es ist unterwegs in unseren privaten Chat.
toast-set = { $setting }: { $value }
toast-count = { $role }: { $count } im Deck.
toast-open-chat = Ich kann dir noch nicht schreiben. Öffne @{ $bot }, drück auf „Starten“ und tipp dann noch mal hier.

## Refusals: why not, and what to do

refusal-stale = Dieser Knopf ist veraltet. /status zeigt, was gerade läuft.
refusal-stale-menu = Dieses Menü ist nicht mehr aktuell. Nimm das neueste oder öffne es neu.
refusal-no-game = In der Gruppe läuft gerade kein Spiel. Schick dort /startgame, um eins zu eröffnen.
    .practice = Es läuft kein Übungsspiel. /startgame beginnt eins. Geht es um das Spiel einer Gruppe, schick das dort.
refusal-now-lobby = Die Karten sind noch nicht verteilt. In der Gruppe nimmst du mit „Mitspielen“ Platz, und mit „Austeilen“ geht’s los.
refusal-now-night = Ein Spiel läuft, und es ist Nacht: Wer mitspielt, tippt in der Gruppe auf „Meine Karte“. Nicht dabei? Schick /nextgame in der Gruppe.
    .practice = Dein Übungsspiel läuft, und es ist Nacht. /status zeigt deine Karte noch mal, /cancel bricht das Spiel ab.
refusal-now-day = Ein Spiel läuft, und es ist Tag: /status in der Gruppe zeigt die Tafel. Nicht dabei? Schick dort /nextgame.
    .practice = Dein Übungsspiel läuft, und es ist Tag. /status zeigt die Tafel noch mal, /cancel bricht das Spiel ab.
refusal-now-vote = Ein Spiel läuft, und es wird abgestimmt: Wer mitspielt, tippt auf dem Stimmzettel einen Namen an. /status in der Gruppe zeigt ihn noch mal.
    .practice = Dein Übungsspiel läuft, und es wird abgestimmt. /status zeigt den Stimmzettel noch mal, /cancel bricht das Spiel ab.
refusal-join-first = Du bist nicht in diesem Spiel. Tipp auf „Mitspielen“, wenn du dabei sein willst.
refusal-spectator = Du schaust bei diesem Spiel zu. Errate bei der Abstimmung den Wolf, das gibt einen Punkt. Noch nicht auf der Warteliste fürs nächste? Schick /join in der Gruppe.
refusal-away = Du hast dieses Spiel verlassen. Mit /join in der Gruppe bekommst du deinen Platz zurück.
refusal-behind = Ich versuche noch zu posten, wie die letzten Spiele ausgingen. Probier es in ein paar Minuten wieder.
refusal-seated = Du bist schon dabei.
refusal-full = Mit { $most } Leuten ist der Tisch voll. Mit /join in der Gruppe kommst du auf die Warteliste.
refusal-full-computer = Mit { $most } Leuten ist der Tisch voll, für einen Computer ist kein Platz. Tipp auf „Austeilen“, um zu spielen.
refusal-kicked = Du wurdest aus diesem Spiel entfernt. Schick /nextgame in der Gruppe, dann sage ich dir, wenn das nächste öffnet.
refusal-too-few =
    { $more ->
        [one] Zum Spielen braucht es { $fewest }. Finde noch jemanden oder nimm einen Computer dazu.
       *[other] Zum Spielen braucht es { $fewest }. Finde noch { $more } Leute oder nimm Computer dazu.
    }
refusal-host-only = Das können nur der Host und die Admins der Gruppe. Frag jemanden von ihnen.
refusal-admins-start = Hier können nur Admins ein Spiel einrichten. Frag jemanden von ihnen.
refusal-admins-settings = Nur Admins der Gruppe können die Einstellungen ändern. Frag jemanden von ihnen.
refusal-admins-unknown = Ich konnte Telegram nicht fragen, wer die Admins sind. Probier es gleich noch mal.
refusal-anonymous = Wenn du anonym schreibst, weiß ich nicht, wer du bist. Nimm die Knöpfe oder schick das noch mal unter deinem Namen.
refusal-kick-whom = Wen? Antworte mit /kick auf eine Nachricht der Person oder häng ihren Namen oder ihre Platznummer an, etwa /kick 3.
    .practice = Hier spielen nur Computer mit dir, und die bleiben. /cancel bricht das Spiel ab.
refusal-kick-nobody = Diese Person finde ich nicht im Spiel. /status zeigt, wer mitspielt: Häng einen Namen an /kick an oder antworte damit auf eine Nachricht der Person.
    .practice = Hier spielen nur Computer mit dir, und die bleiben. /cancel bricht das Spiel ab.
refusal-kick-which =
    Wen genau?
    { $who }
    Schick /kick mit # und der Nummer, nicht als Antwort: <code>/kick #{ $seat }</code>
refusal-kick-gone = Diese Person ist schon aus dem Spiel.
refusal-kick-computer = Sind die Karten ausgeteilt, bleibt ein Computer dabei. /cancel bricht das Spiel ab.
refusal-kick-vote = Während der Abstimmung kann niemand entfernt werden. Sie endet mit Ablauf der Zeit, auch wenn jemand fehlt.
refusal-just-extended = Es wurde gerade erst verlängert.
refusal-extended = Mehr Extrazeit gibt es nicht. Jetzt heißt es entscheiden!
refusal-extend-range = Ich kann jetzt um { $fewest } Sekunden bis { $most } Minuten verlängern. Probier <code>/extend 2m</code>
refusal-extend-unit = { $number } was? Häng s für Sekunden, m für Minuten oder h für Stunden an, etwa <code>/extend { $number }m</code>
refusal-time-negative = Ich kann Zeit dazugeben, aber keine wegnehmen. Die Uhr bleibt, wie sie war.
refusal-time-unclear = Das verstehe ich nicht als Dauer. Schreib es so: <code>/extend 2m</code> oder <code>/extend 90s</code>
refusal-answered = Diese Frage ist schon beantwortet.
refusal-too-late = Dieser Teil der Nacht ist vorbei.
refusal-vote-self = Du kannst nicht gegen dich selbst stimmen. Wähl jemand anderen.
refusal-review-spectator = Analysen gibt es für alle, die mitgespielt haben. Sei beim nächsten Spiel dabei!
refusal-not-invited = Dieser Link allein gibt dir keinen Platz. Tipp beim Spiel in deiner Gruppe auf „Mitspielen“.
refusal-dealt-already = Die Karten waren schon ausgeteilt, als du kamst. Schick /nextgame in der Gruppe, dann sage ich dir, wenn das nächste Spiel öffnet.
refusal-asked-already = Du hast schon darum gebeten. Abgestimmt wird, sobald genug von euch es wollen.
refusal-lobby-closed = Dieses Spiel ist geschlossen. Schick /startgame in der Gruppe für ein neues. Ab jetzt bist du mit einem Fingertipp dabei.
refusal-waiting-full = Auf das nächste Spiel warten schon { $most } Leute. Behalte lieber die Gruppe im Auge.
refusal-unreadable = Ich kann den Spielstand dieses Tisches nicht lesen. Bitte die Person, die den Bot betreibt, ins Log zu schauen.
