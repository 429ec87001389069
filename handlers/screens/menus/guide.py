"""Replies that explain: greetings, help, rules, roles and privacy."""

from collections.abc import Sequence

from game.decks.deck import Deck, has_dusk, roles_of
from game.players import Player
from game.role import Box
from game.roles import ROLES
from handlers.screens.parts.editions import for_deck
from handlers.screens.parts.narrator import deck_guide, goal, role_notes, tokens_of
from handlers.screens.parts.screen import Audience
from handlers.text.catalogue import Html, Texts, lines
from infra.messages import Button, Message

# The payload of the link that takes up an invitation. It carries nothing, so forwarding it gives nothing away.
# What a link to the private chat came for. A review's is followed by its game.
JOIN, RULES, STATS, REVIEW = "join", "rules", "stats", "review-"
# The payload of the link that adds the bot to a group.
ADDED = "play"
ROLES_IN_A_PARAGRAPH = 10


def greeting(to: Audience) -> list[Message]:
    buttons = [to.button(to.t("button-new-game"), "new", style="primary"), to.button(to.t("button-rules"), "rules")]
    return to.pages(to.t("greeting"), keyboard=[buttons])


def welcome(to: Audience) -> list[Message]:
    t = to.t
    keyboard = [
        [to.button(t("button-practise"), "try", style="primary"), to.button(t("button-rules"), "rules")],
        [Button(t("button-add-to-group").plain, url=f"{to.link()}?startgroup={ADDED}")],
    ]
    return to.pages(t("welcome"), keyboard=keyboard)


def invitation(to: Audience, player: Player) -> list[Message]:
    button = Button(to.t("button-open-chat").plain, url=to.link(JOIN), style="primary")
    return to.pages(to.t("invitation", name=to.mention(player)), keyboard=[[button]])


def seated(to: Audience, link: str | None) -> list[Message]:
    back = [Button(to.back, url=link)] if link else []
    return to.pages(to.heading(to.t("seated-title")), to.t("seated"), keyboard=[back])


def next_game(to: Audience, reachable: bool) -> list[Message]:
    if reachable:
        return to.pages(to.heading(to.t("next-game-title")), to.t("next-game"))
    button = Button(to.t("button-open-chat").plain, url=to.link("hello"))
    return to.pages(to.t("next-game-closed"), keyboard=[[button]])


def commands(to: Audience) -> list[Message]:
    return to.pages(to.t("help"))


def rules(to: Audience, deck: Deck = ()) -> list[Message]:
    return to.pages(to.t("rules"), to.t("rules-later") if has_dusk(deck) else None)


def privacy(to: Audience) -> list[Message]:
    return to.pages(to.t("privacy"), to.t("privacy-limits"))


def forget_me(to: Audience) -> list[Message]:
    button = to.button(to.t("button-forget"), "forget", style="danger")
    return to.pages(to.t("forget-me"), keyboard=[[button]])


def in_boxes(boxes: Sequence[Box]) -> Deck:
    return tuple(role.name for role in ROLES.values() if role.box in boxes)


def _tokens(t: Texts, deck: Deck, among: Deck, bonus_artifacts: bool) -> list[Html]:
    """What each kind does that a game `among` those cards can have, for the deck's tokens that come in several."""
    told, called = [], frozenset(called.name for role in roles_of(among) for called in role.wakes_as)
    for token in (token for token in tokens_of(deck) if len(token.kinds) > 1):
        keys = (f"{token.name}-{kind}" for kind in token.kinds_in(called, bonus_artifacts))
        kinds = (t("role-line", card=t(key), does=t(f"{key}.does")) for key in keys)
        told.append(lines(t(f"token-{token.name}.kinds"), *kinds))
    return told


def roles(to: Audience, deck: Deck, in_play: Deck = (), bonus_artifacts: bool = False) -> list[Message]:
    """One card is told as it would be among those `in_play`."""
    among = (*deck, *in_play) if len(set(deck)) == 1 else deck
    t = for_deck(to.t, among, bonus_artifacts)
    listed, tokens = deck_guide(t, deck), _tokens(t, deck, among, bonus_artifacts)
    if len(listed) == 1:
        return to.pages(lines(*listed, goal(t, deck[0])), *tokens, t("dawn-tip", tip=t(f"role-{deck[0]}.tip")))
    starts = range(0, len(listed), ROLES_IN_A_PARAGRAPH)
    paragraphs = (lines(*listed[start : start + ROLES_IN_A_PARAGRAPH]) for start in starts)
    warnings = lines(*role_notes(t, deck, "catch"))
    return to.pages(t("roles-title"), *paragraphs, *tokens, warnings, lines(t("roles-more"), t("roles-more-boxes")))
