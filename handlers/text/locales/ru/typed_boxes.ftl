## More words that people type by day. All but the first list count only in a game with a dusk.

talk-everyday = мастер, хозяин, граф, лидер, корова, больной, больная, убийца, капля, груб, стрелка, поп, плут
talk-holds = носит
talk-token-mark = метка, метки, метку, метками, меткой, моя метка, свою метку
talk-kind-mark-clarity = метку ясности, ясность
talk-kind-mark-vampire = метку вампира, вампирская метка, укушен, укушена, укусили
talk-kind-mark-fear = метку страха
talk-kind-mark-bat = метку нетопыря, метка летучей мыши
talk-kind-mark-disease = метку чумы, метка болезни
talk-kind-mark-love = метку любви, влюблены, влюблённые, влюблён, влюблена
talk-kind-mark-traitor = метку предателя, предатель
talk-kind-mark-assassin = метку убийцы
talk-lays-mark-clarity = очистил, очистила
talk-lays-mark-vampire = укусил, укусила, мы укусили
talk-lays-mark-fear = напугал, напугала
talk-lays-mark-disease = заразил, заразила
talk-lays-mark-love = влюбил, влюбила
talk-lays-recruit-alien = завербовал, завербовала, мы завербовали
talk-sensed-tipped-yes = толкнули, рядом пришелец, рядом со мной пришелец
talk-sensed-tipped-no = не толкнули, не толкали, никто не толкал, никто не толкнул, рядом нет пришельцев
