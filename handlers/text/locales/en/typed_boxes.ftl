## More words that people type by day. All but the first list count only in a game with a dusk.

# Names from the roles' own texts that are everyday words too. Each is a card only if the deck has it, and no
# other words run on from it.
talk-everyday = count, counts, master, masters, leader, leaders, priest, priests, cow, cows, alien, aliens, oracle, thing, things, blob, psychic, disease, rascal, synthetic, copycat, empath
# Between a player and their Mark, besides the words for "is" and "got".
talk-holds = holds, carries
talk-token-mark = mark, marks, marker, markers, my mark
# Besides each Mark's own name.
talk-kind-mark-clarity = clarity, clarity mark, clear mark
talk-kind-mark-vampire = vampire mark, vamp mark, mark of vampire, mark of a vampire, bitten, bite mark
talk-kind-mark-fear = fear mark, feared by the count
talk-kind-mark-bat = bat mark, mark of bat
talk-kind-mark-disease = disease mark, mark of the disease, diseased mark, infected mark
talk-kind-mark-love = love mark, lovers, in love, lover, mark of the lovers
talk-kind-mark-traitor = traitor mark, mark of traitor, traitor
talk-kind-mark-assassin = assassin mark, assassins mark, assassin's mark, mark of assassin
# The speaker gave that token to whoever is named.
talk-lays-mark-clarity = cleared, cleansed, blessed
talk-lays-mark-vampire = bit, we bit, they bit
talk-lays-mark-fear = feared, frightened
talk-lays-mark-disease = infected
talk-lays-mark-love = paired, linked
talk-lays-recruit-alien = recruited, we recruited
# What the Cow felt.
talk-sensed-tipped-yes = tipped, tipped over, alien next to me, alien beside me, alien is next to me, an alien woke beside me
talk-sensed-tipped-no = not tipped, wasnt tipped, was not tipped, didnt get tipped, did not get tipped, nobody tipped me, no one tipped me, no tip, no alien next to me, no aliens next to me, no alien beside me
