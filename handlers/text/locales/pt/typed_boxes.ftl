## Words that people type by day. The English file says what each list is for.

talk-everyday = coisa, coisas, mestre, mestres, líder, padre, vaca, vacas, bolha, doente, doentes, bobo, segurança, moleque, aura, sonhador, dorminhoco, observador, servo
talk-holds = carrega, levou, ficou com, está com, tá com
talk-token-mark = marca, marcas
talk-kind-mark-clarity = clareza, marca de clareza
talk-kind-mark-vampire = marca de vampiro, mordido, mordida, morderam
talk-kind-mark-fear = marca de medo
talk-kind-mark-bat = marca de morcego
talk-kind-mark-disease = marca de doença, marca do doente
talk-kind-mark-love = marca de amor, apaixonado, apaixonada, apaixonados, apaixonadas
talk-kind-mark-traitor = marca de traidor, traidor, traidora
talk-kind-mark-assassin = marca de assassino
talk-lays-mark-clarity = purifiquei, abençoei, benzi, limpei
talk-lays-mark-vampire = mordi, mordemos
talk-lays-mark-fear = assustei, amedrontei
talk-lays-mark-disease = infectei, contaminei
talk-lays-mark-love = juntei, flechei, uni
talk-lays-recruit-alien = recrutei, recrutamos
talk-sensed-tipped-yes = me derrubaram, fui derrubada, fui derrubado, tem alien do meu lado, tem um alien do meu lado, tem alien ao meu lado, tem um alien ao meu lado, um alien acordou ao meu lado
talk-sensed-tipped-no = não me derrubaram, ninguém me derrubou, não fui derrubada, não fui derrubado, não tem alien do meu lado, não tem alien ao meu lado, nenhum alien do meu lado, nenhum alien ao meu lado, nenhum alien acordou ao meu lado
