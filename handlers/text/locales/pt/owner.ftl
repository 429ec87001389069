## Ids

id-yours = Seu id: { $id }
id-group = Id deste grupo: { $id }
id-no-owner = Se é você quem mantém este bot, ponha esse número em <code>ONUW_OWNER</code> (na AWS, <code>Owner</code>) para gerenciá-lo por este chat.
id-owner = 🔑 Este bot é seu: /owner mostra os seus comandos.

## Limits, and those who may not play

refusal-too-fast = Assim eu não dou conta, então vou pular seus comandos e toques por enquanto. Você pode continuar em { $wait }.
refusal-limit-games = Você chegou ao limite de hoje: { $most } partidas só com robôs. Dá para continuar em cerca de { $wait }, às 00:00 UTC. Partidas com amigos não têm limite.
refusal-limit-reviews = Você chegou ao limite de hoje: { $most } análises. Dá para continuar em cerca de { $wait }, às 00:00 UTC.
refusal-limit-puzzles = Você chegou ao limite de hoje: { $most } consultas a enigmas antigos. Dá para continuar em cerca de { $wait }, às 00:00 UTC. O /puzzle de hoje segue aberto.
refusal-limit-tables = Você chegou ao limite de hoje: { $most } grupos e tópicos novos. Continue em cerca de { $wait }, às 00:00 UTC, ou jogue onde já jogou antes.
refusal-refused = Desculpe, quem me mantém pediu que eu não comece mais partidas com você.
refusal-refused-group = Desculpem, quem me mantém pediu que eu não conduza mais partidas aqui. Se forem perguntar, o id deste chat é { $chat }.
refusal-banned = Quem me mantém baniu você ou este chat.
ended-stopped = 🛑 Quem me mantém parou esta partida.
privacy-limits = Também conto quanto você usa dos limites de cada dia. Depois de /forgetme, a contagem daquele dia fica sob uma marcação sem o seu nome. Se quem me mantém recusou ou baniu você, só o seu id fica na lista.
forgotten-barred = Pronto: esqueci você. Só fica o seu id, na lista de quem não pode jogar, feita por quem me mantém.
forgotten-allowed = Pronto: esqueci você, e também que quem me mantém liberou sua entrada. Para voltar, talvez precise pedir de novo.

## The owner's commands

owner-help =
    🔑 <b>Seus comandos</b>
    Só funcionam para você, e só neste chat. ID é o id de uma pessoa ou de um grupo, ou vários.

    /usage: quem joga, e quanto. Acrescente um ID para ver detalhes.
    /allow ID: pode jogar, mesmo com o bot privado.
    /refuse ID: pode terminar a partida, e depois recebe uma recusa educada.
    /ban ID: sai de todas as partidas na hora, e eu passo a ignorar.
    /unban ID: tira a recusa ou o banimento.

    Para saber o id de alguém, mande /id no grupo da pessoa, em resposta a uma mensagem dela.
owner-all-words = todos, todo mundo, tudo, outros, resto
owner-open = Qualquer um pode jogar, menos os recusados e os banidos. <code>/refuse todos</code> torna o bot privado.
owner-closed =
    O bot é privado: só joga quem você liberar, e os membros dos grupos liberados.
    <code>/allow todos</code> abre o bot para qualquer um.
owner-listed = O bot é privado, porque a configuração dele lista os chats permitidos. Podem jogar esses e quem você liberar aqui. Para abri-lo a qualquer um, esvazie essa configuração.
owner-in-settings = 📋 <b>Liberados na configuração</b>
owner-allowed = ✅ <b>Liberados</b>
    .means = Podem jogar em até um minuto.
owner-refused = ✋ <b>Recusados</b>
    .means = Podem terminar uma partida já começada, mas não começar outra. /unban desfaz isso.
owner-banned = ⛔ <b>Banidos</b>
    .means = Saíram das suas partidas, e em até um minuto passo a ignorá-los. /unban desfaz isso.
owner-lifted = ↩️ <b>Recusa ou banimento retirado</b>
    .means = Voltam a ser como todo mundo. Se o bot for privado, talvez precisem também de /allow.
owner-not-barred = <b>Nem recusados nem banidos</b>
    .means = Não havia nada a desfazer.
owner-unknown = (nome desconhecido)
owner-usage =
    📊 <b>Uso</b>
    Partidas abertas agora: { $playing }
    Pessoas que conheço: { $people }
    Grupos que jogaram nos últimos 7 dias: { $chats }

    <b>Terminadas em grupos</b>
    { $groups }
    <b>Terminadas em treino</b>
    { $practice }
owner-games = { $day } { $day ->
        [one] partida
       *[other] partidas
    } em 24 horas, { $week } em 7 dias
owner-busiest = <b>Grupos mais ativos</b>
owner-keenest = <b>Pessoas mais ativas hoje</b>
owner-players = <b>Últimos jogadores</b>
owner-today = <b>Limites de hoje</b>
owner-spent =
    .games = partidas só com robôs: { $used }
    .reviews = análises: { $used }
    .puzzles = enigmas antigos: { $used }
    .tables = grupos e tópicos novos: { $used }
owner-usage-note = Só conto as últimas 50 partidas de cada chat. Acrescente um id a /usage para ver detalhes.
owner-usage-cut = ⚠️ É coisa demais para contar de uma vez, então os números reais são maiores. Acrescente um id a /usage para ver os de um chat só.
refusal-owner-whom = Ponha um id depois do comando, como 123456789 ou -1001234567890. /usage e /id mostram ids.
refusal-owner-not-id = “{ $word }” não é um id, então não fiz nada. Mande só ids, como 123456789 ou -1001234567890.
refusal-owner-username = Não consigo procurar { $word }, então não fiz nada. Para saber o id, mande /id no grupo da pessoa, em resposta a uma mensagem dela.
refusal-owner-meant = Não conheço { $word }, então não fiz nada. Você quis dizer o grupo { $chat }?
refusal-owner-many = Aceito no máximo { $most } ids por vez, então não fiz nada.
refusal-owner-full = Nas minhas listas cabem no máximo { $most } ids, então não fiz nada. /unban abre espaço.
refusal-owner-self = Não dá para recusar nem banir quem mantém o bot, então não fiz nada.
