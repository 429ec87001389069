## Words that people type by day, with commas between. The longest entry wins, and case does not count.
## Nor does an accent, unless the word is listed both with it and without.
## Role names and nicknames come from roles.ftl.

# With one of these anywhere, a line is not about this game.
talk-void = jk, j/k, / s, kidding, joking, joke, sike, psych, yeah right, oh sure, irl, in real life, last game, last round, last time, previous game, previous round, first game, other game, next game, next round, next time, yesterday, last week, according to, apparently, supposedly, allegedly, for halloween, in my dreams, the game before, in the game, games ago, before this, said no one
# The rest of the sentence is only supposed.
talk-if = if, thanks to, because of, unless, suppose, supposing, assume, assuming, imagine, pretend, pretending, hypothetically, lets say, let's say, whether, in case, in that case, even if, what if, had i, were i, whenever, every time, everytime, in theory, either, otherwise
# What follows is somebody's words, a wish or a habit.
talk-says = that i, that im, that i'm, that i am, that i was, turns out, telling me, telling us, tell them, tell him, tell her, say, says, said, saying, claims, claimed, claim that, to claim, tells, told, thinks, thinking, thought, believes, reckons, insists, swears, calls, called, calling, accuses, accused, accusing, implying, suggesting, convinced, prove, proves, mean, means, meaning, makes me, make me, act like, acting like, not like, not that, as if, you think, u think, they think, to think, you believe, you know, you guys think, yall think, all think, people think, wish, hope, hoping, hopefully, want, wanted, wanna, would, wouldnt, i'd, could, couldnt, should, shouldnt, must, might, always, usually, often, sometimes, never, used to, wrote, typed, goes, was like, chance, odds, possible, afraid, worried, scared, when, dreamt, dreamed, decided
talk-guess = think, guess, guessing, maybe, perhaps, probably, prob, probs, prolly, possibly, likely, bet, feel like, feels like, looks like, seems like, sounds like, reckon, imo
talk-not = not, no, isnt, arent, wasnt, werent, aint, dont, doesnt, didnt, cant, cannot, cant be, wont, havent, hasnt, do not, did not, no way, neither, nor
# These may also follow what they deny.
talk-not-after = not at all
# Ordinary words that would otherwise be taken for a card, a name or something above.
talk-unknown = an idiot, such an idiot, the thing is, a thing, a dream, so drunk, bit drunk, too drunk, getting drunk, drink, drunken, watch, switch, which one, rubber, robbery, million, opinion, reason, a bit, i count, manson, village, seen, seem, hunt, hunger, tenner, can, will, has to, first time, got it, got you, took a while, see you
# After a card's name, these make another word of it.
talk-compound = hunting, spotting, fishing, baiting, bait, proof, ish, material, adjacent
talk-filler = just, really, actually, literally, honestly, seriously, truly, totally, definitely, def, obviously, clearly, simply, only, also, too, again, indeed, originally, initially, at first, at the start, to start, to begin with, tonight, last night, this time, this game, this round, ok, okay, k, alright, well, hi, hey, hello, yo, oh, ah, uh, um, umm, hmm, ugh, sigh, welp, wait, wait what, guess what, nope, nah, yes, yeah, yea, yep, yup, fine, anyway, guys, folks, all, hey everyone, hi everyone, hello everyone, ok everyone, i swear that, i admit that, i can confirm that, listen, around, between, just so you know, so you know, if anyone cares, if you must know, bro, dude, man, lol, lmao, rofl, haha, hahaha, hehe, xd, btw, fyi, tbh, ngl, fr, tho, though, sorry, sadly, unfortunately, of course, ofc, for real, for sure, 100, i swear, i promise, i admit, i admit it, i confess, i said, like i said, as i said, i already said, i told you, trust me, believe me, for the record, to be honest, card, cards, 's card, 's cards, role, both, plain, plain old, simple, regular, normal, ordinary, vanilla, boring, humble, basic, real, actual, one and only, as well, in, on, at, as, to, of, from, for, up, out, over, very, super, kinda, pretty, being, acting, right now, nothing to report
talk-article = a, an, the, da, teh, another, the other, other, one of the, ur friendly, your friendly
talk-i = i, i've, ive
talk-me = me, myself, mine, my card, my own
talk-we-are = we are, we're, we were, we r
# Only forms that cannot be about anyone else.
talk-i-am = i am, no i am, no i'm, no im, i happen to be, i'm, im, iam, am, my card is, my role is, my card says, mine is, it's me the, its me the, this is the, this is your
talk-i-was = i was, no i was, i wuz, i was dealt, i got dealt, was dealt, got dealt, dealt, i drew, i pulled, i started, i started as, i started off, i start as, started as, started out as, started off as, starting as, i began as, began as, i played, i'm playing, im playing, i am playing, my card was, my role was, mine was, my card said, my original card was, my original role was, my original card is, original card was, original role was, my starting card was, my starting role was, my first card was, starting role, original role, my role, i claim, i'll claim, ill claim, i will claim, i'm claiming, im claiming, i am claiming, claiming, my claim is, my claim, hard claim, i counter claim, i counterclaim, counter claim, counterclaim, hardclaim, i went to sleep as, i went to bed as, i was given, i was assigned, i was born, i used to be
# The dealt card, unless a swap came first.
talk-got = got, had, have, have got, received, woke up as, woke as, wake up as
# After a card's name, this makes it the speaker's.
talk-here = here, speaking, reporting, reporting in, reporting for duty, checking in, present, is me, was me, that's me, thats me, over here, right here, in the house, at your service
talk-you = you, u, ya, ur, your, yours, yourself
talk-they = everyone, everybody, nobody, he, she, they, it, him, her, them, his, their, hes, shes, theyre, which was, which is
talk-is = is, are, r, 's, 're, has, seems, looks, sounds, is being, must be, has to be, gotta be
talk-was = turned out to be
# More words for "was". With nothing before them, these mean the speaker, and those above may mean anyone.
talk-own-was = was, were, used to be
talk-now = now, still, currently, became, become, turned into, ended, ended up, ended as, ended up as, ended up with, ended with, end up as, finished as, my new card is, my new card was, new card is, new role is, my new role is
talk-and = and, n, plus, because, cause, cuz, coz, bc, since, until, till, before, after
talk-but = but, however, although, yet
talk-so = so, therefore, hence, thus
talk-then = then
talk-or = or
# What comes before a player whom the speaker met, or swapped with.
talk-with = with, w, w/, met, along with, together with, so is, so was, my partner is, my partner was, partner is, partner was, partner, my buddy is, the other is, the other one is, other one is, the other one was
talk-took = robbed, did rob, robed, stole, stolen, took, taken, grabbed, nicked, mugged, yoinked, swiped
talk-gave = gave, passed, handed
talk-did-saw = saw, looked, looked at, look at card, checked, viewed, peeked, peeked at, peeped, inspected, investigated, scanned, found
talk-did-swapped = swapped, did swap, did a swap, did switch, swaped, swapt, switched, swiched, traded, exchanged, shuffled, troublemade, messed with
talk-did-copied = copied, cloned, doppelganged
talk-did-revealed = revealed, flipped, turned over
talk-did-shielded = shielded, protected, put the shield, put my shield, put a shield, placed the shield, placed a shield
talk-did-tapped = tapped, poked
talk-two = two, someone, somebody, you two, u two, you 2, u 2, you both, two of you, the two of you, those two, these two, them two, two people, 2 people, two players, 2 players, some people, two of them
talk-centre = centre, center, centres, centers, middle, mid, c
# Centre cards in order, with semicolons between.
talk-ordinals = first, 1st, left, leftmost; second, 2nd; third, 3rd, right, rightmost
talk-seat = seat, player, number
talk-same = no change, unchanged, didnt change, did not change, hasnt changed, nothing changed, my card didnt change, my card did not change, still am, still me, stayed the same, same card, still the same, nobody touched me, no one touched me, nobody moved me, wasnt swapped, wasnt moved, not swapped
talk-nothing = did nothing, didnt do anything, didnt swap, didnt swap anyone, did not swap, didnt switch, didnt switch anyone, no swap, swapped nobody, swapped no one, didnt rob, didnt rob anyone, did not rob, robbed nobody, robbed no one, didnt look, did not look, alone, woke up alone, woke alone, saw nobody, saw no one, no partner
# After a card's name, this shows that the speaker tells of their own night.
talk-night = slept, wake, power, powers, action, ability, use, asleep, sleeping, woke, woke up, nothing, no info, no idea, no clue, know nothing, boo, zzz, as usual, as always, see, look, do, rob, swap, steal, take, check, pick, didnt see
talk-what = what, whats, wat, wut, which, how, where, wheres, what about, how about
# These ask for a reason.
talk-why = why, how come, how so, how do you know, what makes you say that, are you sure, r u sure, you sure, u sure, based on what, do you believe me, do u believe me, dont you believe me, do you trust me, do u trust me
talk-who = who, whos, whom, whose
# These begin a question.
talk-asks = am i, was i, do i, did i, are you, are u, r u, were you, were u, did you, did u, do you, do u, can you, could you, do we, should we, should i, shall we, is there, are there, any, anyone, anybody, is it, did anyone, does anyone
# These end one.
talk-query = innit, wbu, hbu
talk-tell = claim, speak, speak up, talk, tell us, tell me, spill, your role, ur role, your card, ur card, your claim, your story, your turn, say something, explain, hasnt claimed, is quiet, please, pls, plz, go first, goes first
talk-bad = lying, lyin, liar, lies, lied, lie, fake, faking, bluffing, sus, sussy, suspicious, shady, fishy, sketchy, evil, guilty, bad, full of it, capping
talk-good = good, clean, clear, safe, innocent, honest, legit, truthful, telling the truth, trustworthy, confirmed, town, checks out, is fine, is ok, 's fine
talk-suspect = suspect, suspects, accuse, doubt, distrust, blame, suspicious of, sus of, sus on, money's on, money is on, my guess is
talk-trust = trust, believe, vouch, back, agree with, confirm
talk-vote = vote, voting, votes, vote is, kill, lynch, hang, shoot, eliminate, execute
# A plan that nobody dies.
talk-spare = circle, vote in a circle, circle vote, kill nobody, kill no one, nobody dies, no one dies, vote nobody, vote for nobody, vote no one, vote for no one, no kill, spread the votes, split the votes
talk-it-is = it's, its, it is, it must be, it has to be
talk-undo = undo, oops, undo that, undo it, that's wrong, thats wrong, misread, not what i meant, that's not what i meant, that's not what i said
talk-retract = retract, withdraw, i retract, i take it back, i take that back, take it back, never mind, nevermind, nvm, scratch that, i lied, i was lying, that was a lie
# What may be added to a player's name.
talk-name-endings = s
# Where a verb stands in its clause: first or last.
talk-verbs = first
