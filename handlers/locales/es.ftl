### Spanish. Model-translated, and not checked by a native speaker.

language-name = Español
direction = ltr

## Lists and times

list-comma = {", "}
list-semicolon = {"; "}
list-and = { $others } y { $last }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
within = en aprox. { $time }
in-group = { $title } · { $group }
from-group = <b>{ $group }</b>
practice = Práctica
centre = Centro { $number }

## Greetings and help

greeting =
    🐺 <b>¡Hola! Dirijo partidas de One Night Ultimate Werewolf.</b>
    Una noche, un día y una votación: diez minutos de engaños para entre 3 y 10 personas. Yo reparto, guardo los secretos y explico sobre la marcha.

    Envía /startgame para jugar. Con /settings se cambian el idioma y los tiempos.
welcome =
    🐺 <b>¡Hola! Dirijo partidas de One Night Ultimate Werewolf:</b> diez minutos de engaños para entre 3 y 10 personas.

    Añádeme a un grupo y envía /startgame allí. Tu carta secreta llegará a este chat.

    ¿No tienes con quién jugar? Prueba una partida de práctica contra bots.
help =
    🐺 <b>Jugar</b>
    /startgame – abrir una partida
    /join, /leave – unirte o salir
    /go – repartir las cartas
    /vote – pedir que acabe el día
    /extend – añadir tiempo
    /status – volver a ver el tablero

    <b>Aprender</b>
    /rules – el juego en un minuto
    /roles – qué hace cada carta

    <b>Tu mesa</b>
    /deck – elegir las cartas, con botones o así: <code>/deck 2 lobos, vidente, ladrón, doppelganger, curtidor</code>
    /stats, /history, /record – partidas anteriores
    /nextgame – recibir un aviso de la próxima
    /kick, /cancel – para quien organiza y los admins
    /settings – para admins
    /privacy, /forgetme – tus datos
rules =
    📖 <b>Cómo se juega</b>
    Cada persona recibe una carta secreta, y otras tres quedan boca abajo en el centro. Puede haber hombres lobo en la mesa.

    🌙 <b>Noche.</b> Te pregunto en privado qué haces. Unos roles miran cartas y otros las intercambian, así que la tuya puede cambiar sin que lo sepas. Actúas según la carta que te tocó, pero <b>ganas o pierdes según la carta con la que acabas</b>.

    ☀️ <b>Día.</b> Toca hablar y deducir quién es qué ahora. Di lo que quieras, mentiras incluidas, pero nunca muestres mis mensajes.

    🗳 <b>Votación.</b> Cada cual vota por otra persona. Muere quien tenga más votos; si hay empate, mueren quienes empaten. Si nadie llega a dos votos, nadie muere.

    🏆 <b>La aldea gana</b> si muere un lobo, o si nadie es lobo y nadie muere. <b>Los lobos ganan</b> si todos sobreviven. <b>El Curtidor gana</b> si muere, y entonces los lobos pierden. Los muertos ganan con su equipo.

    /roles explica qué hace cada carta.
privacy =
    🔒 <b>Qué guardo</b>
    • Tu id de Telegram, tus estadísticas, en qué grupos juegas y si puedo escribirte: hasta que envíes /forgetme.
    • Las últimas 50 partidas de cada grupo, con los nombres de pila, nombres de usuario, idiomas, cartas, versiones y votos de quienes jugaron.
    • El nombre, los ajustes, el mazo, la clasificación y la lista de /nextgame de cada grupo.

    Nunca guardo lo que escribes en un chat. Las copias de seguridad de quien administra este bot pueden durar 35 días.

    /forgetme borra tu nombre y tus estadísticas de todas partes, incluso de las partidas antiguas. Los mensajes ya enviados se quedan en sus chats.
forget-me =
    Esto borra tu nombre y tus estadísticas de todos los grupos y partidas antiguas, y te saca de cualquier partida en curso. No se puede deshacer. Para conservarlo todo, ignora este mensaje.
forgotten = Listo: ya te olvidé. Vuelve cuando quieras.
private-bot = Este bot es privado. Quien lo administra puede admitir este chat añadiendo { $chat } a los chats permitidos.
roles-title = 🃏 <b>Roles</b>, en el orden en que despiertan
roles-more = Más: <code>/roles vidente</code>, <code>/roles base</code>, <code>/roles daybreak</code> o <code>/roles bonus</code>.
role-line = <b>{ $card }</b>: { $does }

## Command menu

command-startgame = Abrir una partida
command-join = Unirte a la partida
command-leave = Salir de la partida
command-go = Repartir las cartas
command-vote = Pedir que acabe el día y votar
command-status = Volver a ver el tablero
command-extend = Añadir tiempo
command-deck = Ver o elegir las cartas
command-roles = Qué hace cada carta
command-rules = El juego en un minuto
command-stats = Victorias, rachas y clasificación
command-history = Partidas recientes
command-record = La última partida, en un archivo
command-nextgame = Avísame cuando haya partida aquí
command-kick = Sacar a alguien (quien organiza o un admin)
command-cancel = Cancelar la partida (quien organiza o un admin)
command-settings = Tiempos, reglas e idioma
command-privacy = Qué guarda el bot
command-forgetme = Borrar mi nombre y mis estadísticas
command-help = Todos los comandos

## Buttons. Two share a row on a phone, so about 18 characters fit.

button-join = ✋ Unirme
button-leave = Salir
button-start = 🌙 Empezar
button-deck = 🃏 Cambiar mazo
button-build-privately = ⚡ Más rápido en privado
button-add-computer = 🤖 Añadir un bot
button-drop-computer = Quitar uno
button-to-card = 🌙 Ver mi carta
button-my-night = 🌙 Mi noche
button-to-claim = 💬 Versión o ficha
button-more-time = ⏳ Más tiempo
button-vote-now = 🗳 Votar ya
button-again = 🔁 Otra partida
button-review = 🔍 Mi análisis
button-back-to-group = ↩️ Volver al grupo
button-to-game = ✋ Ir a la partida
button-rules = 📖 Cómo se juega
button-practise = 🤖 Practicar
button-add-to-group = ➕ Añádeme a un grupo
button-open-chat = Abrir nuestro chat
button-forget = Sí, olvídame
button-my-stats = 📊 Mis estadísticas
button-done = ✅ Listo
button-fit = 🪄 Ajústalo por mí
button-random = 🎲 Al azar: roles básicos
button-random-all = 🎲 Al azar: todos los roles
button-more = + { $role }
button-less =
    { $count ->
        [0] − { $role }
       *[other] − { $role } ×{ $count }
    }
word-pass = No hacer nada
word-luck = 🎲 Elige por mí
word-next = Al asiento siguiente
word-previous = Al asiento anterior
word-claim = 💬 Dar mi versión
word-token = 🏷 Poner una ficha
word-truth = 😇 La verdad: { $card }
word-only = Decir solo la carta
word-clear = 🗑 Retirarla
word-back = ‹ Atrás
word-nobody-else = Nadie más

## Lobby

lobby-title = 🐺 <b>One Night Ultimate Werewolf</b>
lobby-pitch = Descubre al lobo o, si eres tú, que no te atrapen. No hace falta saber las reglas.
lobby-players = <b>Jugadores</b> ({ $count }, máximo { $most })
lobby-seat = { $number }. { $name }
lobby-host = { $number }. { $name } (organiza)
lobby-regulars = { $who }: para volver a jugar, basta con tocar Unirme.
lobby-short =
    { $count ->
        [one] Una persona más y podemos empezar.
       *[other] { $count } personas más y podemos empezar.
    }
lobby-ready = ¿Ya estamos todos? Cualquiera que juegue puede tocar Empezar.
lobby-unfit = Arregla el mazo y podemos empezar.
lobby-first-time = <i>¿Es tu primera vez? Toca Unirme y luego el botón Iniciar de Telegram en el chat que se abre.</i>
lobby-clock = ⏳ Cierre por inactividad: { $time }
lobby-news-title = 🔔 <b>Hay partida nueva</b>
lobby-news = Me pediste que te avisara. Toca Unirme en el grupo para jugar.
invitation = { $name }, necesito un chat privado para enviarte tu carta. Toca aquí abajo, luego Iniciar, y ya estás dentro.
seated-title = ✅ <b>Ya estás dentro</b>
seated = Tu carta llegará aquí cuando empiece la partida. Mientras tanto, vuelve al grupo.
left = { $name } salió de la partida.
came-back = { $name } volvió a la partida.
kicked = Sacaron a { $name } de la partida.
extended = ⏳ Tiempo extra: { $time }.
next-game-title = 🔔 <b>Anotado</b>
next-game = Te avisaré aquí cuando se abra la próxima partida.
next-game-closed = 🔔 Anotado. Para que pueda avisarte, toca aquí abajo y luego Iniciar.

## Deck

deck = <b>Mazo</b> ({ $count }): { $cards }
deck-fourth = Una carta extra de { $card } empieza en Centro 4.
card-times = { $card } ×{ $count }
deck-fits = ✅ { $count } cartas: las justas para { $players } jugadores.
deck-or-players = Tal como está, sirve para { $players } jugadores.
deck-adapted = <i>Tu mazo, ajustado al número de jugadores.</i>
warning-no-wolf = ⚠️ No hay ningún lobo en este mazo.
warning-idle-insomniac = ⚠️ Nadie mueve las cartas de los jugadores, así que la Insomne no tiene nada que descubrir.
builder-title = 🃏 <b>{ $name }</b>
builder-how = Toca para añadir o quitar una carta, o escribe: <code>/deck 2 lobos, vidente, ladrón, doppelganger, curtidor</code>
builder-balance = <b>Quién gana</b> cuando juegan { $players } bots
builder-rates = { $name }: aldea { $village }%, lobos { $wolves }%
tab-open = • { $tab }
tab-base = Base
tab-daybreak = Daybreak
tab-bonus = Bonus
tab-presets = Mazos listos
preset-custom = Tu propio mazo
preset-random = aleatorio
preset-starter = Inicial
preset-mischief = Travesuras
preset-masquerade = Mascarada
preset-dark-pack = Manada oscura
preset-bad-dreams = Pesadillas
preset-watchers = Vigilantes
preset-investigation = Investigación
preset-bedlam = Caos
deck-joining-words = y, e, más, con, el, la, los, las, de, del, carta, cartas
deck-number-words = un, uno, una; dos, ambos, ambas, par, un par, pareja, una pareja; tres

## Night

night-title = 🌙 <b>Cae la noche.</b>
night-hush = Ya envié a cada cual una carta y una pregunta. ¡Silencio hasta el amanecer!
night-practice = Puede haber hombres lobo en la mesa. Usa tu carta de noche, compara versiones de día y luego vota para eliminar a alguien.
night-players = <b>Juegan:</b> { $who }
night-deck = <b>Las cartas</b>, en el orden en que despiertan. Tres están en el centro.
night-lone-wolf = Regla de la casa: un lobo solitario puede mirar una carta del centro.
night-round = Ronda { $round } de { $rounds }
night-clock = ⏳ Fin del tiempo: { $time }
card-title = 🌙 <b>Noche</b>
card-yours = Te tocó <b>{ $card }</b>.
shields =
    { $count ->
        [one] 🛡 Un escudo protege la carta de { $who }.
       *[other] 🛡 Hay escudos sobre las cartas de { $who }.
    }
shield-yours = 🛡 Tu carta tiene un escudo: nadie puede verla ni moverla, ni siquiera tú.
ask-lone-wolf = <b>Si resultas ser el único lobo, ¿qué carta del centro miras?</b>
hunch-intro = Ahora no tienes nada que elegir. Haz un pronóstico por diversión: así nadie sabrá quién está actuando.
hunch-alone = Ahora no tienes nada que elegir, así que adivina por diversión.
hunch-question =
    { $round ->
        [1] <b>¿Quién caerá en la votación?</b>
        [2] <b>¿Quién acabará siendo lobo?</b>
        [3] <b>¿Quién dirá la mentira más descarada?</b>
        [4] <b>¿Quién hablará más?</b>
       *[other] <b>¿Quién ganará?</b>
    }
hunch-noted = ✅ Tu pronóstico: { $choice }. Que duermas bien. Te escribo cuando todos terminen.
night-noted = ✅ Elegiste: { $choice }. Al amanecer verás qué pasó.

## What a player learnt, told to them. $place and $other are a player's name or "Centre 1".

you-saw = 👁 Miraste la carta de { $place }: era <b>{ $card }</b>.
you-saw-own = 👁 Miraste tu carta: era <b>{ $card }</b>.
you-copied = 🎭 Copiaste a { $place } y te convertiste en <b>{ $card }</b>.
you-revealed = 💡 Dejaste la carta de { $place } boca arriba, a la vista de todos.
you-became = ⚡ Tu carta ahora es <b>{ $card }</b>, aunque quien la mire verá el rol de antes.
you-swapped = 🔀 Intercambiaste las cartas de <b>{ $place }</b> y <b>{ $other }</b>.
you-swapped-own = 🔀 Cambiaste tu carta por la de <b>{ $place }</b>.
you-shifted-next = 🔀 Moviste las cartas de los demás al asiento siguiente.
you-shifted-previous = 🔀 Moviste las cartas de los demás al asiento anterior.
you-shielded = 🛡 Pusiste un escudo sobre la carta de <b>{ $place }</b>.
you-placed = 🏺 Le diste un artefacto a <b>{ $place }</b>.
you-placed-own = 🏺 Te quedaste con un artefacto.
you-tapped = 👻 Le tocaste el hombro a <b>{ $place }</b>.
you-felt = 👻 Sentiste un toque en el hombro, del lado de <b>{ $place }</b>.
you-holds = 🏺 Tu artefacto: <b>{ $artifact }</b>. { $effect }
you-met-wolves =
    { $count ->
        [0] 🐺 Buscaste lobos y no viste ninguno entre los demás.
        [one] 🐺 Viste que <b>{ $who }</b> es lobo.
       *[other] 🐺 Viste que <b>{ $who }</b> son lobos.
    }
you-met-masons =
    { $count ->
        [0] 🧱 No despertó ningún otro Masón, así que esa carta empezó en el centro.
        [one] 🧱 Viste que <b>{ $who }</b> es Masón.
       *[other] 🧱 Viste que <b>{ $who }</b> son Masones.
    }
you-met-tanners =
    { $count ->
        [0] 💀 A nadie más le tocó el Curtidor.
        [one] 💀 Viste que <b>{ $who }</b> es el Curtidor.
       *[other] 💀 Viste que <b>{ $who }</b> son Curtidores.
    }
you-met-seers =
    { $count ->
        [0] 🔮 Nadie más despertó como Vidente ni como Aprendiz de vidente.
       *[other] 🔮 Viste quién despertó como Vidente o Aprendiz de vidente: <b>{ $who }</b>.
    }
you-met-restless =
    { $count ->
        [0] ✨ Nadie más había visto ni movido una carta.
       *[other] ✨ Percibiste quién había visto o movido una carta: <b>{ $who }</b>.
    }
you-nothing = 💤 No viste nada durante la noche.

## The same in brief, after a player's name: in claims, the story of the night and the pop-up.

did-saw = vio la carta de { $place }: { $card }
did-saw-too = { $place }: { $card }
did-saw-own = vio su carta: { $card }
did-copied = copió a { $place }: { $card }
did-revealed = la dejó boca arriba
did-became = se volvió { $card }
did-swapped = intercambió { $place } ⇄ { $other }
did-swapped-own = cambió con { $place }
did-shifted-next = movió las cartas al asiento siguiente
did-shifted-previous = movió las cartas al asiento anterior
did-shielded = puso escudo a { $place }
did-placed = dio un artefacto a { $place }
did-placed-own = tomó un artefacto
did-tapped = dio un toque a { $place }
did-felt = notó un toque de { $place }
did-holds = recibió { $artifact }
did-met-wolves =
    { $count ->
        [0] no vio lobos
        [one] vio un lobo: { $who }
       *[other] vio lobos: { $who }
    }
did-met-masons =
    { $count ->
        [0] no vio otro Masón
        [one] vio un Masón: { $who }
       *[other] vio Masones: { $who }
    }
did-met-tanners =
    { $count ->
        [0] no vio Curtidor
       *[other] vio al Curtidor: { $who }
    }
did-met-seers =
    { $count ->
        [0] no vio Videntes
        [one] vio una Vidente: { $who }
       *[other] vio Videntes: { $who }
    }
did-met-restless =
    { $count ->
        [0] no notó actuar a nadie
       *[other] notó actuar a { $who }
    }
did-nothing = no hizo nada
claim = { $card }, { $doings }
pop-up-dealt = Te tocó { $card }.

## Dawn

dawn-title = 🌅 <b>Amanecer</b>
dawn-dealt = Te tocó <b>{ $card }</b>.
dawn-late = ⏳ Se acabó el tiempo, así que pasé por ti.
dawn-drawn = ⏳ Se acabó el tiempo, así que terminé tu turno por ti.
dawn-moved = Puede que te hayan cambiado la carta sin que lo sepas. Ganas o pierdes según la que tengas ahora.
dawn-goal = Si es { $card }: { $goal }
dawn-tip = 💡 <i>{ $tip }</i>
draft-menu = ¡A hablar! Si quieres, pon tu versión en el tablero, sea cierta o no.
draft-role = <b>¿Qué carta dirás que te tocó?</b>
draft-so-far = <i>Tu versión hasta ahora:</i> { $claim }
draft-as-if = Responde según lo que dirás que hiciste:
draft-face = <b>{ $place }: ¿qué carta dirás que viste?</b>
draft-own-face = <b>¿Qué carta dirás que viste delante de ti?</b>
draft-met =
    { $count ->
        [0] <b>¿A quién dirás que viste?</b>
       *[other] <b>A { $who }, ¿y a quién más?</b>
    }
draft-token-place = <b>¿En qué carta pones la ficha?</b> Las fichas son notas compartidas y cualquiera puede moverlas.
draft-token-role = <b>{ $place }: ¿qué ficha?</b>

## Day

day-title = ☀️ <b>Se hace de día.</b>
day-talk = ¡A hablar! ¿Quién eras, qué viste y quién es lobo ahora? Cualquiera puede mentir.
day-practice = Los bots están poniendo sus versiones en este tablero, y alguno mentirá. Añade la tuya si quieres y luego vota.
day-ready = 🗳 Votar ya: { $count } a favor (hacen falta { $needed }).
day-clock = ⏳ Votación: { $time }
board-seat = { $number }. <b>{ $name }</b>
board-claim = {"\u00a0\u00a0\u00a0\u00a0"}💬 { $claim }
board-claim-doubted = {"\u00a0\u00a0\u00a0\u00a0"}❗ { $claim }
mark-away = se fue
mark-shield = 🛡 con escudo
mark-artifact = 🏺 artefacto
mark-face-up = boca arriba: { $card }
mark-token = 🏷 ¿{ $card }?
clash-place = ❗ { $who } no coinciden en qué carta le tocó a { $place }.
clash-role = ❗ Las versiones de { $who } no cuadran: el mazo solo tiene { $count } × { $card }.

## Vote

vote-title = 🗳 <b>¡Hora de votar!</b>
vote-how = Toca el nombre de quien deba morir. Tu voto es secreto y puedes cambiarlo hasta que llegue el último.
vote-bodyguard = El voto del Guardaespaldas protege en vez de matar.
vote-nobody = <i>¿Parece que no hay lobos? Que cada cual vote por el siguiente de la lista, y el último por el primero: así nadie muere.</i>
vote-waiting = Aún sin votar: { $who }
vote-clock = ⏳ Fin del tiempo: { $time }
vote-reminder = Se acaba el tiempo. ¿Quién debe morir?

## Reveal

verdict-heading = 🏁 <b>{ $title }</b>
verdict-wolf-died =
    { $count ->
        [one] Cayó un lobo: { $wolves }.
       *[other] Cayeron { $count } lobos: { $wolves }.
    }
    .title = ¡Gana la aldea!
verdict-wolf-and-tanner-died = Cayó un lobo, y también el Curtidor, que quería morir.
    .title = ¡Ganan la aldea y el Curtidor!
verdict-no-wolves-no-deaths = Nadie era lobo y todos siguen con vida.
    .title = ¡Gana la aldea!
verdict-wolves-survived =
    { $count ->
        [one] { $wolves } era el lobo y sobrevivió.
       *[other] { $wolves } eran los lobos y sobrevivieron.
    }
    .title = ¡Ganan los lobos!
verdict-tanner-died = El Curtidor quería morir y lo logró. Pierden la aldea y, si los hay, los lobos.
    .title = ¡Gana el Curtidor!
verdict-tanner-and-minion = El Curtidor quería morir y, sin lobos en juego, al aliado de los lobos le sirve cualquier muerte.
    .title = ¡Ganan el Curtidor y el aliado de los lobos!
verdict-minion-alone = Nadie era lobo, y el aliado de los lobos logró que alguien muriera.
    .title = ¡Gana el aliado de los lobos!
verdict-no-village = La aldea habría ganado, pero nadie acabó en su equipo.
    .title = Nadie gana.
verdict-nobody = Nadie era lobo, así que la aldea solo podía ganar si no moría nadie.
    .title = Nadie gana.
reveal-winners = 🏆 { $who }
reveal-votes = 🗳 <b>Votos</b>
reveal-vote = <b>{ $name }: { $count }</b> ({ $who })
reveal-no-vote = Sin votar: { $who }
reveal-turned = 🩸 Un lobo votó por { $name }, el Maldito, que se convirtió en Hombre lobo.
reveal-prince = 👑 Los votos contra { $name }, el Príncipe, no cuentan.
reveal-guarded = 💪 El Guardaespaldas protegió a { $name }, así que esos votos no cuentan.
reveal-dead =
    { $count ->
        [one] ☠️ Muere <b>{ $who }</b>.
       *[other] ☠️ Hay empate: mueren <b>{ $who }</b>.
    }
reveal-nobody-died = 🕊 Nadie tiene dos votos que cuenten, así que nadie muere.
reveal-shot = 🏹 { $hunter }, el Cazador, se lleva a <b>{ $name }</b> a la tumba.
reveal-cards = 🃏 <b>Cartas</b>, anochecer → amanecer
reveal-card = { $name }: { $card }
reveal-changed = { $dusk } → { $dawn }
reveal-really = { $card } (como { $role })
reveal-night = 🌙 <b>Lo que pasó durante la noche</b>
reveal-event = { $icon } <b>{ $name }</b> { $doings }.
reveal-quiet-night = Nadie se movió.
reveal-claims = 💬 <b>Versiones</b>
reveal-claim-true = ✅ { $name } dijo la verdad: { $claim }
reveal-claim-false = 🤥 { $name } mintió: { $claim }
reveal-hunches = 🎯 <b>Pronósticos</b>
reveal-hunch = { $name } apostó por { $guess }
reveal-reasons = 🤖 <b>Por qué votaron así</b>
reveal-reason = <b>{ $name }:</b> { $reason }
reveal-privately = Ya no puedo escribir en el grupo, así que te cuento aquí cómo acabó.
record-caption = 📜 Esta partida en un archivo, para guardarla o revivirla con <code>onuw replay</code>.
ended-title = 🛑 <b>Fin de la partida</b>
ended-cancelled = 🛑 Se canceló la partida. /startgame abre otra.
ended-expired = 💤 Nadie empezó la partida, así que guardé las cartas. /startgame abre otra.
ended-deserted = 🍂 Se fueron todos, así que se acabó la partida. /startgame abre otra.
ended-silenced = No puedo escribir en el grupo, así que tuve que detener la partida. Un admin puede comprobar que sigo dentro, que puedo enviar mensajes y que el tema está abierto.

## Why a computer player voted as it did

reason-suspect = Para mí, { $target } era lobo con un { $percent }% de probabilidad.
reason-tie = { $target } no era mi principal sospechoso. Buscaba un empate entre los sospechosos, porque mueren todos los empatados.
reason-odds = Para mí, { $target } era lobo con un { $percent }% de probabilidad, pero aun así ese voto me parecía la mejor apuesta.
reason-peace = Calculé un { $percent }% de probabilidad de que nadie fuera lobo, así que intenté repartir los votos.
reason-swapped-out = Creí que ya no tenía mi carta y cambié de bando. Para mí, { $target } era lobo con un { $percent }% de probabilidad.
reason-swapped-in = Calculé un { $percent }% de probabilidad de que me hubieran pasado un lobo, así que fui contra { $target }.
reason-wolf = Calculé un { $percent }% de probabilidad de ser lobo, y { $target } era un buen chivo expiatorio.
reason-minion = Yo estaba con los lobos, y { $target } era un buen chivo expiatorio.
reason-tanner = Calculé un { $percent }% de probabilidad de ganar con el Curtidor, así que voté para disimular.
reason-guard = Protegí a { $target }: calculé un { $percent }% de probabilidad de que no fuera lobo.

## Review

review-title = 🔍 <b>Tu análisis</b>
review-basis = Lo que se podía deducir de tu noche y de las versiones del tablero. No oigo la conversación, y las opciones de ganar dependen de cómo supongo que votaría el resto.
review-you = <b>Probablemente eras:</b> { $roles }
review-as-wolves = Los lobos pierden si muere un lobo, así que te conviene votar a alguien de la aldea.
review-role = { $card } { $percent }%
review-players = <b>Probabilidad de que cada cual fuera lobo, y de que ganaras votando por esa persona</b>
review-player = { $name }: { $wolf }% de ser lobo, { $win }% de que ganaras
review-best = ⭐ No había un voto claramente mejor que el tuyo por { $vote }.
review-good = 👍 Perdiste poco al votar por { $vote }. Votar por { $best } era algo mejor.
review-mistake = 🤔 Votaste por { $vote }, pero { $best } era mejor opción.
review-none = No votaste. La mejor opción era { $best }.

## The picture

picture-title = La noche, carta por carta
picture-dusk = Anochecer
picture-dawn = Amanecer
picture-votes = votante
picture-centre = Centro
picture-look = miró
picture-swap = cambió
picture-dead = murió
picture-won = ganó
picture-shield = escudo
picture-artifact = artefacto

## Settings

settings-title = ⚙️ <b>Ajustes</b>
settings-line = { $setting }: <b>{ $value }</b>
settings-how = <i>Los admins pueden cambiarlos. Una partida en curso conserva sus tiempos y sus reglas.</i>
settings-page = ⚙️ <b>{ $setting }</b>
setting-pace = Ritmo
    .about = Ajusta los cuatro tiempos a la vez. Una partida lenta se juega a lo largo de un día, con un recordatorio para votar.
setting-lobby = Sala de espera
    .about = Cuánto sigue abierta la sala si no hay actividad.
setting-night = Noche
    .about = El tiempo de cada ronda de la noche. Si es de 90 segundos o menos, lo duplico cuando alguien juega por primera vez.
setting-day = Día
    .about = El tiempo para hablar. Acaba antes si más de la mitad pide votar.
setting-vote = Votación
    .about = El tiempo para votar. Acaba antes si ya están todos los votos.
setting-lone-wolf = Lobo solitario
    .about = Si se activa, un lobo que despierta sin compañía puede mirar una carta del centro.
setting-fixed-night = Noche fija
    .about = Si se activa, la noche siempre agota su tiempo, y así su duración no da pistas.
setting-starters = Quién organiza
    .about = Quién puede abrir una partida.
setting-language = Idioma
    .about = El del grupo. Los mensajes privados usan el idioma de Telegram de cada persona. Salvo el inglés, los idiomas están traducidos por un modelo de IA.
value-quick = Rápido
value-normal = Normal
value-slow = Lento
value-custom = A medida
value-true = Sí
value-false = No
value-anyone = Cualquiera
value-admins = Admins

## Stats and history

team-village = Aldea
team-wolves = Lobos
team-tanner = Curtidor
stats-title = 📊 <b>{ $name }</b>
stats-none = Aún no hay partidas entre personas. Abre una con /startgame en un grupo.
stats-score =
    { $wins ->
        [one] { $name }: { $wins } victoria de { $games } ({ $percent }%)
       *[other] { $name }: { $wins } victorias de { $games } ({ $percent }%)
    }
stats-all = <b>Todas las partidas</b>
stats-with-computers = 🤖 Con bots
stats-streak = 🔥 Racha de victorias: { $now } (récord: { $best })
stats-lies = 🤥 Victorias con una versión falsa: { $wins } de { $games }
stats-hunts = 🎯 Votos que dieron con un lobo: { $wins } de { $games }
stats-roles = <b>Según tu rol final</b>
stats-group =
    { $count ->
        [one] 📊 <b>{ $count } partida aquí</b>
       *[other] 📊 <b>{ $count } partidas aquí</b>
    }
stats-team =
    { $count ->
        [one] { $team }: { $count } victoria
       *[other] { $team }: { $count } victorias
    }
stats-leaders = 🏆 <b>Clasificación</b>
stats-best-liar = 🤥 As de la mentira: { $who } (victorias con una versión falsa: { $count })
stats-best-hunter = 🎯 Mejor cazalobos: { $who } (votos acertados: { $count })
stats-best-streak = 🔥 Racha más larga: { $who } ({ $count })
stats-group-computers = 🤖 Partidas con bots, contadas aparte: { $count }
history-title = 📜 <b>Partidas recientes</b>
history-line = { $number }. { $when }, { $players } jugadores: { $title }
history-how = Toca un número y te envío el desenlace y el archivo de esa partida.

## Toasts

toast-joined = ¡Ya estás dentro!
toast-left = Saliste de la partida.
toast-dealt = Repartiendo…
toast-computers = Bots: { $count }
toast-noted = Anotado.
toast-ready =
    { $more ->
        [one] Anotado. Una persona más y votamos.
       *[other] Anotado. { $more } personas más y votamos.
    }
toast-voting = ¡Hora de votar!
toast-voted = Votaste por { $name }. Aún puedes cambiar tu voto.
toast-on-board = Enseguida aparecerá en el tablero.
toast-sent = Te lo envío a nuestro chat privado.
toast-set = { $setting }: { $value }
toast-count = { $role }: { $count } en el mazo.
toast-open-chat = Aún no puedo escribirte. Abre @{ $bot }, toca Iniciar y vuelve a tocar aquí.

## Refusals: why not, and what to do

refusal-stale = Ese botón ya no sirve. /status muestra cómo va la partida.
refusal-stale-menu = Ese menú ya cambió. Usa el más reciente o ábrelo de nuevo.
refusal-no-game = Ahora no hay partida en el grupo. Envía /startgame allí para abrir una.
refusal-now-lobby = Aún no se han repartido las cartas. En el grupo, toca Unirme para entrar y Empezar para repartir.
refusal-now-night = Hay una partida en curso y es de noche: se responde en privado y se habla al amanecer. ¿No estás jugando? Envía /nextgame en el grupo.
refusal-now-day = Hay una partida en curso y es de día: /status en el grupo muestra el tablero. ¿No estás jugando? Envía /nextgame allí.
refusal-now-vote = Hay una partida en curso y ya empezó la votación: quienes juegan tocan un nombre de la lista. /status en el grupo vuelve a mostrarla.
refusal-join-first = No estás en esta partida. Toca Unirme si quieres jugar.
refusal-spectator = No estás en esta partida. Envía /nextgame en el grupo y te avisaré cuando se abra la próxima.
refusal-away = Saliste de esta partida. Envía /join en el grupo para recuperar tu asiento.
refusal-behind = Todavía intento publicar cómo terminaron las últimas partidas. Prueba de nuevo en unos minutos.
refusal-seated = Ya estás dentro.
refusal-full = La mesa está llena, con { $most } jugadores. Espera a que haya un asiento libre o únete a la próxima partida.
refusal-kicked = Te sacaron de esta partida. Puedes unirte a la próxima.
refusal-too-few =
    { $more ->
        [one] Hacen falta { $fewest } para jugar. Busca a una persona más o añade un bot.
       *[other] Hacen falta { $fewest } para jugar. Busca a { $more } personas más o añade bots.
    }
refusal-host-only = Eso solo puede hacerlo quien organiza la partida o un admin del grupo. Pídeselo.
refusal-admins-start = Aquí solo los admins pueden organizar una partida. Pídeselo a uno.
refusal-admins-settings = Solo los admins del grupo pueden cambiar los ajustes. Pídeselo a uno.
refusal-admins-unknown = No pude preguntarle a Telegram quiénes son los admins. Inténtalo de nuevo en un momento.
refusal-anonymous = Si escribes de forma anónima, no sé quién eres. Usa los botones.
refusal-kick-whom = ¿A quién? Responde a un mensaje suyo con /kick, o añade su nombre o su número de asiento, como en /kick 3.
refusal-kick-computer = Una vez repartidas las cartas, los bots se quedan. /cancel cancela la partida.
refusal-kick-vote = No se puede sacar a nadie durante la votación. Terminará a su hora, con su voto o sin él.
refusal-just-extended = Se acaba de añadir tiempo.
refusal-extended = Ya se añadió tiempo { $most } veces, que es el máximo. ¡Hora de decidir!
refusal-answered = Vale tu primera respuesta.
refusal-too-late = Esa parte de la noche ya pasó.
refusal-vote-self = No puedes votar por ti. Elige a otra persona.
refusal-no-record = Aún no hay partidas terminadas. ¡Juega una primero!
refusal-game-gone = Ya no tengo esa partida. /history muestra las que conservo.
refusal-review-spectator = El análisis es para quienes jugaron esta partida. ¡Únete a la próxima!
refusal-not-invited = Ese enlace no basta para entrar. Toca Unirme en la partida de tu grupo.
refusal-dealt-already = Las cartas se repartieron antes de que llegaras. Envía /nextgame en el grupo y te avisaré cuando se abra la próxima partida.
refusal-asked-already = Ya lo pediste. La votación empieza cuando lo pida más de la mitad.
refusal-lobby-closed = Esa partida ya se cerró. Envía /startgame en el grupo para abrir otra. Desde ahora, te unes con un solo toque.
refusal-groups-only = Envía eso en el grupo donde juegas. En este chat, /startgame abre una partida de práctica.
refusal-waiting-full = Ya hay { $most } personas esperando la próxima partida. Mejor no pierdas de vista el grupo.
refusal-unknown-command = No conozco ese comando. /help muestra los que entiendo.
refusal-chat = Solo entiendo botones y comandos, y los bots no leen el chat. /status vuelve a mostrar tu partida y /help explica lo demás.
refusal-unreadable = No puedo leer la partida guardada de esta mesa. Pide a quien administra el bot que revise su registro.
refusal-deck-short =
    { $gap ->
        [one] Añade una carta: hace falta una para cada uno de los { $players } jugadores, y tres para el centro.
       *[other] Añade { $gap } cartas: hace falta una para cada uno de los { $players } jugadores, y tres para el centro.
    }
refusal-deck-long =
    { $gap ->
        [one] Quita una carta: hace falta una para cada uno de los { $players } jugadores, y tres para el centro.
       *[other] Quita { $gap } cartas: hace falta una para cada uno de los { $players } jugadores, y tres para el centro.
    }
refusal-deck-too-many = { $role }: el mazo admite { $most } como máximo. Quita el resto.
refusal-deck-pair = Las cartas de { $role } van en pareja. Usa dos o ninguna.
refusal-deck-too-large = Un mazo tiene como máximo { $most } cartas. Quita { $extra }.
refusal-deck-text-word = No conozco ningún rol llamado «{ $word }». Para ver la lista, envía <code>/roles all</code>
refusal-deck-text-count = No sé a qué rol corresponde el { $count }. Escríbelo así: 2 lobos, vidente, ladrón.
refusal-deck-text-empty = Ahí no encontré ningún rol. Escríbelos así: 2 lobos, vidente, ladrón.
refusal-deck-text-long = Eso tiene más de { $most } caracteres. Escríbelo así: 2 lobos, vidente, ladrón.

## What is wrong with a game record

refusal-record-key = «{ $key }» parece una errata de «{ $meant }».
refusal-record-no-seat = no hay ningún asiento «{ $seat }» en este reparto.
refusal-record-vote = { $seat } vota por «{ $target }», pero hay que votar por el asiento de otro jugador.
refusal-record-role = «{ $card }», la carta repartida a { $place }, no es un rol. Los roles se escriben así: alpha_wolf.
refusal-record-places = el reparto necesita p1, p2, etc., para entre { $fewest } y { $most } jugadores, además de c1, c2 y c3.
refusal-record-fourth = c4 es un werewolf cuando el mazo incluye alpha_wolf; si no, no existe.
refusal-record-must = { $seat } debe elegir como { $action }, y su elección falta o está incompleta.
refusal-record-target = { $seat } no puede elegir «{ $choice }» como { $action }.
refusal-record-action = { $seat } nunca tuvo la acción «{ $action }».

## Roles

goal-village = Estás con la aldea. Ganas si muere un lobo o, cuando nadie es lobo, si no muere nadie.
goal-wolves = Estás con los lobos. Ganas si no muere ningún lobo ni el Curtidor.
goal-tanner = Solo ganas si mueres.

role-sentinel = Centinela
    .also = centinelas
    .does = Puede poner un escudo sobre la carta de otra persona, para que nadie la vea ni la mueva.
    .ask = <b>¿A quién le proteges la carta?</b>
    .tip = La carta con escudo no se movió: pregunta a quien la tiene qué le tocó.
role-doppelganger = Doppelgänger
    .also = doppelgangers, doppel, dopel, dopelganger, doble, dobles
    .does = Mira la carta de otra persona y se convierte en ese rol.
    .ask = <b>¿A quién le copias la carta?</b>
    .dealt = Ganas con el equipo del rol que copies.
    .goal = La carta cuenta como el rol que copió, o como Aldeano si vino del centro.
    .tip = Sabes con certeza qué carta le tocó a una persona. Aprovéchalo.
role-werewolf = Hombre lobo
    .also = hombres lobo, hombres lobos, lobo, lobos, loba, lobas, mujer lobo, licántropo, licántropos, lobizón, lobizones
    .does = Descubre quiénes son los otros lobos.
    .tip = Elige un rol de la aldea y di que es el tuyo. Si nadie más lo reclama, quizá esté en el centro.
role-alpha-wolf = Lobo alfa
    .also = lobos alfa, loba alfa, hombre lobo alfa, lobo alpha, alfa
    .does = Despierta con los lobos y luego cambia la carta extra de Hombre lobo del centro por la de otra persona.
    .ask = <b>¿Quién recibe la carta extra de Hombre lobo?</b>
    .tip = La persona que elegiste ahora es lobo y no lo sabe. Procura que tampoco muera.
role-mystic-wolf = Lobo místico
    .also = lobos místicos, loba mística, hombre lobo místico, místico, mística
    .does = Despierta con los lobos y luego puede mirar la carta de otra persona.
    .ask = <b>¿A quién le miras la carta?</b>
    .tip = Con lo que viste, puedes hacerte pasar por Vidente.
role-dream-wolf = Lobo dormilón
    .also = lobos dormilones, hombre lobo dormilón, lobo soñador, lobo durmiente, lobo dormido, lobo onírico, dormilón, soñador
    .does = Es un lobo que duerme, pero los otros lobos ven quién es.
    .tip = Si hay otro lobo, sabe quién eres. Fíjate en quién se pone de tu parte.
role-minion = Esbirro
    .also = esbirros, esbirra, secuaz, secuaces
    .does = Ayuda a los lobos y descubre quiénes son. Ellos no saben quién los ayuda.
    .goal = Ganas si no muere ningún lobo ni el Curtidor, aunque mueras tú. Si nadie es lobo, ganas si muere cualquier otra persona.
    .tip = Aleja los votos de los lobos, aunque tengas que atraerlos hacia ti.
role-apprentice-tanner = Aprendiz de curtidor
    .also = aprendices de curtidor, aprendiz del curtidor, aprendiz curtidor, aprendiza de curtidor, curtidor aprendiz
    .does = Descubre quién es el Curtidor y quiere que muera.
    .goal = Ganas si muere el Curtidor. Si nadie es el Curtidor, solo ganas si mueres tú.
    .tip = Haz que el Curtidor parezca un lobo. Si no hay Curtidor, que sospechen de ti.
role-mason = Masón
    .also = masones, masona, masonas, albañil, albañiles
    .does = Descubre quién es el otro Masón.
    .tip = Es difícil dudar de dos Masones que se respaldan.
role-thing = La Cosa
    .also = cosa, cosas
    .does = Puede tocarle el hombro a un vecino, que sabrá de qué lado vino el toque.
    .ask = <b>¿A qué vecino le tocas el hombro?</b>
    .tip = Quien sintió tu toque puede confirmar tu versión.
role-seer = Vidente
    .also = videntes, adivina, adivino, pitonisa
    .does = Puede mirar la carta de otra persona o dos cartas del centro.
    .ask = <b>Mira la carta de una persona, o elige la primera de dos del centro.</b>
    .ask-next = <b>{ $first }, ¿y qué otra carta del centro?</b>
    .tip = Deja que los demás hablen primero: lo que viste puede destapar una mentira.
role-apprentice-seer = Aprendiz de vidente
    .also = aprendices de vidente, aprendiz de la vidente, aprendiz del vidente, aprendiz vidente, aprendiza de vidente, vidente aprendiz
    .does = Puede mirar una carta del centro.
    .ask = <b>¿Qué carta del centro miras?</b>
    .tip = Fíjate en si alguien dice tener la carta que viste.
role-paranormal-investigator = Investigador paranormal
    .also = investigadores paranormales, investigadora paranormal, investigador, investigadora, detective
    .does = Puede mirar las cartas de hasta dos personas. Si ve un lobo o al Curtidor, se detiene y se convierte en eso.
    .ask = <b>¿A quién le miras la carta?</b>
    .ask-next = <b>¿Te arriesgas a mirar otra?</b>
    .tip = Puedes dar la cara por quien tuviera una carta inofensiva.
role-robber = Ladrón
    .also = ladrones, ladrona, ladronas, ratero
    .does = Puede cambiar su carta por la de otra persona y mirar la nueva.
    .ask = <b>¿A quién le robas la carta?</b>
    .tip = La persona a la que robaste ahora es el Ladrón y no lo sabe. Dilo si te conviene.
role-witch = Bruja
    .also = brujas, brujo
    .does = Puede mirar una carta del centro; si lo hace, debe cambiarla por la de cualquier persona.
    .ask = <b>¿Qué carta del centro miras?</b> Después tendrás que dársela a alguien.
    .ask-next = <b>¿Quién recibe la carta de { $first }?</b> Puedes elegirte a ti.
    .tip = Sabes qué carta recibió una persona. Si es un lobo, aún no lo sabe.
role-troublemaker = Alborotadora
    .also = alborotadoras, alborotador, alborotadores, buscapleitos, problemática, revoltosa
    .does = Puede intercambiar las cartas de otras dos personas, sin mirarlas.
    .ask = <b>¿A quiénes les intercambias las cartas?</b> Elige a la primera de dos personas.
    .ask-next = <b>¿Con quién intercambias a { $first }?</b>
    .tip = Un lobo que crea que moviste su carta podría confesar.
role-village-idiot = Tonto del pueblo
    .also = tontos del pueblo, tonta del pueblo, tonto de la aldea, idiota del pueblo, idiota de la aldea, tonto, tonta, idiota
    .does = Puede mover las cartas de todos los demás al asiento de al lado.
    .ask = <b>¿Hacia dónde mueves las cartas?</b> El orden de los asientos es: { $order }.
    .tip = Escucha qué le tocó a cada cual antes de decir hacia dónde fueron las cartas.
role-aura-seer = Vidente de auras
    .also = videntes de auras, vidente de aura, vidente del aura, auras
    .does = Descubre quién ha visto o movido una carta hasta ese momento.
    .tip = Compara cada versión con quién actuó de verdad.
role-drunk = Borracho
    .also = borrachos, borracha, borrachas, ebrio
    .does = Cambia su carta por una del centro, sin mirarla.
    .ask = <b>¿Qué carta del centro te llevas?</b>
    .dealt = Ganas con el equipo de la carta que te lleves, así que tendrás que deducir cuál es.
    .tip = Los roles que nadie reclama están en el centro, y uno de ellos ahora es tuyo.
role-insomniac = Insomne
    .also = insomnes, insomnio
    .does = Al final de la noche, mira si le cambiaron la carta y por cuál.
    .tip = Sabes con qué carta acabaste, así que puedes poner a prueba a quien diga que la movió.
role-squire = Escudero
    .also = escuderos, escudera
    .does = Ayuda a los lobos. Descubre quiénes son y ve sus cartas hacia el final de la noche.
    .goal = Ganas si no muere ningún lobo ni el Curtidor, aunque mueras tú. Si nadie es lobo, ganas si muere cualquier otra persona.
    .tip = Si la carta de un lobo se movió, protege a quien la tenga ahora.
role-beholder = Observador
    .also = observadores, observadora, contemplador
    .does = Descubre quiénes son Vidente y Aprendiz de vidente, y ve sus cartas hacia el final de la noche.
    .tip = Puedes distinguir a la Vidente de verdad de una falsa.
role-revealer = Revelador
    .also = reveladores, reveladora
    .does = Puede poner boca arriba la carta de otra persona. Si es un lobo o el Curtidor, vuelve a quedar boca abajo.
    .ask = <b>¿A quién le destapas la carta?</b>
    .tip = Si la carta volvió a quedar boca abajo, solo tú sabes por qué.
role-curator = Conservador
    .also = conservadores, conservadora, curador, curadora, anticuario
    .does = Puede dar a cualquier persona un artefacto, sin verlo, que quizá la cambie de equipo.
    .ask = <b>¿Quién recibe el artefacto?</b> Puedes elegirte a ti.
    .tip = Fíjate en si quien tiene el artefacto cambia de actitud.
role-villager = Aldeano
    .also = aldeanos, aldeana, aldeanas, campesino, campesinos, pueblerino, pueblerinos
    .does = Duerme toda la noche.
    .tip = A los lobos también les gusta decir que son Aldeanos. Busca versiones que no cuadren.
role-hunter = Cazador
    .also = cazadores, cazadora
    .does = Duerme. Si muere, también muere la persona por la que votó.
    .tip = Tu voto es también tu disparo: apunta a un lobo.
role-bodyguard = Guardaespaldas
    .also = guarda espaldas, guardaespalda, escolta
    .does = Duerme. La persona por la que vota no puede morir.
    .tip = Vota por alguien de tu confianza, nunca por el lobo.
role-prince = Príncipe
    .also = príncipes, princesa
    .does = Duerme. Los votos en su contra no cuentan.
    .tip = Los votos no pueden matarte, así que puedes arriesgar.
role-cursed = Maldito
    .also = malditos, maldita, maldecido
    .does = Duerme. Se convierte en Hombre lobo si recibe el voto de un lobo.
    .tip = Si un lobo vota por ti, cambias de bando. No lo olvides.
role-tanner = Curtidor
    .also = curtidores, curtidora
    .does = Duerme y quiere morir en la votación.
    .tip = Actúa como un lobo con una mala coartada, pero no tan mala que se note el truco.

artifact-claw = Garra
    .does = Ahora eres Hombre lobo, sea cual sea tu carta.
artifact-brand = Marca
    .does = Ahora eres un simple Aldeano, sea cual sea tu carta.
artifact-cudgel = Garrote
    .does = Ahora eres Curtidor, sea cual sea tu carta.
artifact-void = Vacío
    .does = No hace nada.
artifact-mask = Máscara
    .does = Por favor, guarda silencio hasta la votación.
