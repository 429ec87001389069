## More words that people type by day. All but the first list count only in a game with a dusk.

talk-everyday = chef, chefs, cheffe, maître, maîtres, maîtresse, vache, vaches, chose, médium, photographe, observateur, révélateur, conservateur, empathique, copieur, copieuse, mystique, insomnie, serviteur
talk-holds = porte
talk-token-mark = marque, marques, ma marque, sa marque
talk-kind-mark-clarity = clarté, marque de la clarté
talk-kind-mark-vampire = marque de vampire, marque vampire, morsure, été mordu, été mordue, fait mordre, mordue
talk-kind-mark-fear = marque de peur
talk-kind-mark-bat = chauve-souris, marque de chauve-souris
talk-kind-mark-disease = peste, marque de peste
talk-kind-mark-love = marque d'amour, amoureux, amoureuse, amoureuses, en couple
talk-kind-mark-traitor = traître, traîtresse, marque de traître
talk-kind-mark-assassin = marque d'assassin
talk-lays-mark-clarity = purifié, béni
talk-lays-mark-vampire = mordu, on a mordu, nous avons mordu
talk-lays-mark-fear = effrayé, fait peur
talk-lays-mark-disease = contaminé, infecté
talk-lays-mark-love = marié, lié, uni, mis en couple
talk-lays-recruit-alien = recruté, on a recruté, nous avons recruté
talk-sensed-tipped-yes = bousculé, bousculée, été bousculé, été bousculée, alien à côté de moi, un alien à côté de moi, y a un alien à côté de moi, un voisin alien
talk-sensed-tipped-no = pas été bousculé, pas été bousculée, pas d'alien à côté de moi, aucun alien à côté de moi, pas de voisin alien
