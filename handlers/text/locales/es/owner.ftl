## Ids

id-yours = Tu id: { $id }
id-group = Id de este grupo: { $id }
id-no-owner = Si administras este bot, pon ese número en <code>ONUW_OWNER</code> (en AWS, <code>Owner</code>) para gestionarlo desde este chat.
id-owner = 🔑 Este bot es tuyo: en /owner están tus comandos.

## Limits, and those who may not play

refusal-too-fast = No doy abasto, así que por ahora me salto tus comandos y toques. Podrás seguir en { $wait }.
refusal-limit-games = Llegaste al límite de hoy: { $most } partidas a solas con bots. Podrás seguir en aprox. { $wait }, a las 00:00 UTC. Con amigos no hay límite.
refusal-limit-reviews = Llegaste al límite de hoy: { $most } análisis. Podrás seguir en aprox. { $wait }, a las 00:00 UTC.
refusal-limit-puzzles = Llegaste al límite de hoy: { $most } consultas de acertijos antiguos. Podrás seguir en aprox. { $wait }, a las 00:00 UTC. El de hoy sigue abierto: /puzzle
refusal-limit-tables = Llegaste al límite de hoy: { $most } grupos y temas nuevos. Podrás seguir en aprox. { $wait }, a las 00:00 UTC, o jugar donde ya jugaste.
refusal-refused = Lo siento, quien me administra me pidió no empezar más partidas contigo.
refusal-refused-group = Lo siento, quien me administra me pidió no dirigir más partidas aquí. Si le preguntas, el id de este chat es { $chat }.
refusal-banned = Quien me administra te vetó a ti o a este chat.
ended-stopped = 🛑 Quien me administra detuvo esta partida.
privacy-limits = También cuento lo que usas de los límites diarios. Tras /forgetme, la cuenta de ese día queda bajo una marca que no te identifica. Si quien me administra te rechazó o te vetó, solo tu id queda en su lista.
forgotten-barred = Listo: ya te olvidé. Solo queda tu id, en la lista de quienes no pueden jugar.
forgotten-allowed = Listo: ya te olvidé, y también que te habían admitido. Para volver, quizá tengas que pedirlo otra vez.

## The owner's commands

owner-help =
    🔑 <b>Tus comandos</b>
    Solo funcionan para ti y en este chat. ID es el id de una persona o de un grupo, o varios.

    /usage: quién juega y cuánto. Añade un ID para ver más.
    /allow ID: puede jugar aunque el bot sea privado.
    /refuse ID: puede terminar su partida; después recibe un no amable.
    /ban ID: sale al instante de toda partida y se le ignora.
    /unban ID: se le quita el rechazo o el veto.

    Para saber un id, envía /id en su grupo, en respuesta a uno de sus mensajes.
owner-all-words = todos, todas, todo, los demás, otros, resto
owner-open = Puede jugar cualquiera que no tenga rechazo ni veto. <code>/refuse all</code> hace privado el bot.
owner-closed =
    El bot es privado: solo juegan quienes admitas y los miembros de sus grupos.
    <code>/allow all</code> lo abre a cualquiera.
owner-listed = El bot es privado, porque su configuración tiene una lista de chats permitidos. Juegan esos y quienes admitas aquí. Para abrirlo a cualquiera, vacía esa lista.
owner-in-settings = 📋 <b>Permitidos en la configuración</b>
owner-allowed = ✅ <b>Admitidos</b>
    .means = Podrán jugar en menos de un minuto.
owner-refused = ✋ <b>Rechazados</b>
    .means = Pueden terminar una partida ya repartida, pero no empezar otra. /unban lo deshace.
owner-banned = ⛔ <b>Vetados</b>
    .means = Quedan fuera de sus partidas y en menos de un minuto los ignoraré. /unban lo deshace.
owner-lifted = ↩️ <b>Ya sin rechazo ni veto</b>
    .means = Vuelven a ser como los demás. Si el bot es privado, quizá necesiten también /allow.
owner-not-barred = <b>No tenían rechazo ni veto</b>
    .means = No había nada que deshacer.
owner-unknown = (nombre desconocido)
owner-usage =
    📊 <b>Uso</b>
    Partidas abiertas ahora: { $playing }
    Personas que conozco: { $people }
    Grupos que jugaron en los últimos 7 días: { $chats }

    <b>Terminadas en grupos</b>
    { $groups }
    <b>Terminadas en práctica</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] partida
       *[other] partidas
    } en 24 horas, { $week } en 7 días
owner-busiest = <b>Grupos más activos</b>
owner-keenest = <b>Personas más activas hoy</b>
owner-players = <b>Últimos jugadores</b>
owner-today = <b>Límites de hoy</b>
owner-spent =
    .games = partidas a solas: { $used }
    .reviews = análisis: { $used }
    .puzzles = acertijos antiguos: { $used }
    .tables = grupos y temas nuevos: { $used }
owner-usage-note = Solo cuento las últimas 50 partidas de cada chat. Añade un id a /usage para ver más.
owner-usage-cut = ⚠️ Hay demasiado para contarlo de una vez, así que las cifras reales son mayores. Añade un id a /usage para ver las de un chat.
refusal-owner-whom = Pon un id tras el comando, como 123456789 o -1001234567890. /usage e /id muestran los ids.
refusal-owner-not-id = «{ $word }» no es un id, así que no hice nada. Envía solo ids, como 123456789 o -1001234567890.
refusal-owner-username = No puedo buscar a { $word }, así que no hice nada. Para saber un id, envía /id en su grupo, en respuesta a uno de sus mensajes.
refusal-owner-meant = No conozco { $word }, así que no hice nada. ¿Querías decir el grupo { $chat }?
refusal-owner-many = Acepto hasta { $most } ids a la vez, así que no hice nada.
refusal-owner-full = En mis listas caben hasta { $most } ids, así que no hice nada. /unban hace sitio.
refusal-owner-self = No se puede rechazar ni vetar a quien administra el bot, así que no hice nada.
