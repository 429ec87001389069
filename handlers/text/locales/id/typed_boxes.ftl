## More words that people type by day. All but the first list count only in a game with a dusk.

talk-everyday = ketua, sapi, makhluk, pembunuh, perasa, dukun, pendeta, peniru
talk-holds = pegang, megang, memegang
talk-token-mark = tanda, tandanya
talk-kind-mark-clarity = suci, tanda bersih
talk-kind-mark-vampire = tanda gigitan, digigit, kegigit, tergigit, digigit vampir
talk-kind-mark-fear = tanda ketakutan, ditakuti
talk-kind-mark-bat = kelelawar
talk-kind-mark-disease = tanda sakit, ketularan, tertular
talk-kind-mark-love = jatuh cinta, kekasih, sepasang kekasih
talk-kind-mark-traitor = pengkhianat, penghianat, tanda penghianat
talk-kind-mark-assassin = tanda assassin
talk-lays-mark-clarity = sucikan, menyucikan, bersihin, membersihkan
talk-lays-mark-vampire = gigit, menggigit, ngegigit, kami gigit, kami menggigit
talk-lays-mark-fear = takuti, menakuti, nakutin
talk-lays-mark-disease = tulari, menulari, nularin
talk-lays-mark-love = jodohkan, jodohin, menjodohkan, ngejodohin
talk-lays-recruit-alien = rekrut, merekrut, ngerekrut, kami rekrut, kami merekrut
talk-sensed-tipped-yes = disenggol, kesenggol, ada alien di sebelahku, ada alien di sampingku, sebelahku alien, ada alien di sebelah
talk-sensed-tipped-no = tidak disenggol, nggak disenggol, gak disenggol, ga disenggol, tak ada alien di sebelahku, tidak ada alien di sebelahku, nggak ada alien di sebelahku, gak ada alien di sebelahku, ga ada alien di sebelahku
