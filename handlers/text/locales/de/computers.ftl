## Why a computer player voted as it did

reason-suspect = Für mich war { $target } zu { $percent } % ein Wolf.
reason-caught = { $target } hat meine Startkarte beansprucht, das war also gelogen.
reason-moved = Ich habe verfolgt, was getauscht wurde, und bei { $target } eine Wolfskarte vermutet.
reason-hunch = Ich hatte wenig in der Hand, und mein Bauchgefühl sagte: { $target }.
reason-plan = { $target } war nicht mein Hauptverdacht, aber ein Dorf, das seine Stimmen verteilt, verliert.
reason-tie = { $target } war nicht mein Hauptverdacht. Ich wollte einen Gleichstand der Verdächtigen, denn dann sterben sie alle.
reason-spare = { $target } sollte gar nicht sterben. Ich habe meine Stimme dort abgegeben, wo sie nichts verdirbt.
reason-odds = So, wie ich die anderen einschätzte, war eine Stimme gegen { $target } meine beste Chance.
reason-peace = Niemand sollte sterben, denn ich hoffte, dass kein Wolf unter uns ist.
reason-swapped-out = Ich dachte, ich gehöre jetzt zum Dorf, also habe ich die Seite gewechselt und { $target } gejagt.
reason-swapped-in = Ich dachte, ich sei zum Wolf geworden, also ging ich auf { $target } los.
reason-wolves-hide = Ich hielt mich für einen Wolf, und { $target } war ein guter Sündenbock.
reason-wolves-help = Ich sah mich auf der Seite der Wölfe, und { $target } war ein guter Sündenbock.
reason-tanner-alone = Ich sah mich auf der Seite des Gerbers, meine Stimme war also nur Show.
reason-guard = Ich dachte, ich hätte die Karte des Leibwächters, und wollte { $target } mit meiner Stimme schützen.
