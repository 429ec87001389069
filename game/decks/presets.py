"""Named decks that grow with the table: the smallest one, then one card more for each further player."""

from typing import NamedTuple

from game.decks.deck import SPARE, Deck, in_wake_order
from game.rules.places import FEWEST

STARTER = "starter"
# What any deck gains when it is too small for its table, and loses when it is too large, first to last.
FILLERS: Deck = ("werewolf", "werewolf", "seer", "robber", "troublemaker", "villager", "villager", "villager")
FILLERS += ("insomniac", "tanner", "minion", "drunk", "hunter", "doppelganger", "apprentice_seer", "bodyguard")
SPARES: Deck = ("villager", "doppelganger", "hunter", "drunk", "minion", "tanner", "insomniac")
# A daily puzzle's deck: the first, and as many of the second as fit. A change here changes every day's puzzle.
IN_EVERY_PUZZLE: Deck = ("werewolf", "werewolf")
IN_PUZZLES: Deck = (
    "mason",
    "seer",
    "apprentice_seer",
    "robber",
    "witch",
    "troublemaker",
    "drunk",
    "insomniac",
    "villager",
)
# The roles that a table meets first when it asks for a new one. The rest follow box by box.
EASIEST: Deck = ("seer", "robber", "troublemaker", "insomniac", "tanner", "drunk", "minion", "hunter", "mason")
# The ladder's first steps: the role to play, and the deck. Each later step brings one role into the last of these.
FIRST_STEPS = {
    "seer": "werewolf werewolf seer villager villager villager",
    "werewolf": "werewolf werewolf seer villager villager villager",
    "robber": "werewolf werewolf seer robber villager villager villager",
    "troublemaker": "werewolf werewolf seer robber troublemaker villager villager villager",
}
# The later boxes are climbed after the rest, each from its simplest monster's step.
LATER_STEPS = {
    "vampire": "vampire seer robber troublemaker insomniac villager villager villager",
    "alien": "alien alien seer robber troublemaker villager villager villager",
}


class Preset(NamedTuple):
    smallest: str
    # A step for each further player. `mason+mason-villager` adds two cards and takes one out.
    then: str

    @property
    def fewest(self) -> int:
        return len(self.smallest.split()) - SPARE

    def deck(self, players: int) -> Deck:
        cards = self.smallest.split()
        for step in self.then.split()[: max(0, players - self.fewest)]:
            added, *taken = step.split("-")
            cards += added.split("+")
            for card in taken:
                cards.remove(card)
        return in_wake_order(cards)


PRESETS = {
    STARTER: Preset(
        "werewolf werewolf seer robber troublemaker villager",
        "villager villager insomniac tanner minion drunk mason+mason-villager hunter villager",
    ),
    "mischief": Preset(
        "werewolf werewolf robber troublemaker drunk insomniac",
        "minion villager villager squire doppelganger villager hunter seer tanner",
    ),
    "masquerade": Preset(
        "doppelganger werewolf werewolf seer robber villager",
        "minion villager insomniac villager hunter drunk squire troublemaker tanner",
    ),
    # The five decks printed with Daybreak.
    "dark_pack": Preset(
        "doppelganger alpha_wolf mystic_wolf minion robber witch",
        "apprentice_seer villager squire villager bodyguard villager drunk hunter tanner",
    ),
    "bad_dreams": Preset(
        "doppelganger alpha_wolf dream_wolf robber witch tanner",
        "apprentice_seer minion villager squire villager bodyguard drunk villager hunter",
    ),
    "watchers": Preset(
        "werewolf mystic_wolf seer apprentice_seer revealer hunter bodyguard",
        "minion squire villager robber villager sentinel villager troublemaker",
    ),
    "investigation": Preset(
        "werewolf mystic_wolf seer apprentice_seer paranormal_investigator witch insomniac revealer",
        "minion+squire+villager-witch-insomniac villager villager bodyguard hunter robber tanner",
    ),
    "bedlam": Preset(
        "doppelganger alpha_wolf werewolf robber witch troublemaker village_idiot curator",
        "minion squire villager villager villager seer insomniac",
    ),
    # These two grow from the first games printed with Vampire and Alien.
    "first_bite": Preset(
        "copycat vampire count priest marksman pickpocket gremlin",
        "villager master cupid renfield villager diseased instigator assassin",
    ),
    "first_contact": Preset(
        "alien alien synthetic_alien cow psychic rascal exposer",
        "leader+villager-exposer oracle+villager-synthetic_alien villager mortician blob synthetic_alien tanner drunk",
    ),
    "epic_battle": Preset(
        "werewolf alpha_wolf vampire renfield robber villager villager",
        "minion+master+seer-renfield-villager villager villager renfield marksman squire "
        "hunter+troublemaker-squire squire",
    ),
}


def presets_for(players: int) -> tuple[str, ...]:
    return tuple(name for name, preset in PRESETS.items() if preset.fewest <= max(players, FEWEST))
