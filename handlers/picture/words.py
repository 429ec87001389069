"""Every word in the picture, chosen so that it can be drawn."""

from typing import NamedTuple

import regex

from game.night.dawn import Dawn
from game.players import Player
from game.results.result import Result
from game.roles import ROLES
from game.rules.places import Place
from game.rules.tokens import TOKENS
from handlers.picture.lettering import set_line, tidy
from handlers.text.catalogue import Texts, texts
from handlers.text.names import numbered

LABELS = ("title", "dealt", "dawn", "votes", "centre", "look", "swap", "met", "dead", "won")
# What the names of computers and of forgotten players begin with.
BADGES = ("🤖", "👤")
# Far more than a lane has room for.
LONGEST = 40


class Name(NamedTuple):
    badge: str
    text: str


class Lying(NamedTuple):
    place: Place
    # The key of its name.
    label: str
    icon: str


class Words(NamedTuple):
    # By label, by role, by place for its number, and `headline`.
    said: dict[str, str]
    names: dict[Place, Name]
    right_to_left: bool


def words_for(result: Result, t: Texts) -> Words:
    said = _said(result, t)
    if not all(map(set_line, said.values())):
        t = texts()
        said = _said(result, t)
    names = {seat: _name(t.digits(number), player) for number, (seat, player) in enumerate(result.seated.items(), 1)}
    return Words(said, names, t.right_to_left)


def _name(number: str, player: Player) -> Name:
    """Names that look alike need no mark: each lane shows its seat's number."""
    badge = player.name[0] if player.name.startswith(BADGES) else ""
    wishes = (tidy(player.name.removeprefix(badge)[:LONGEST], emoji=True), tidy(f"@{player.username}"))
    drawable = (wish for wish in wishes if regex.search(r"[\p{L}\p{N}\p{S}]", wish) and set_line(wish))
    return Name(badge, next(drawable, numbered(number, "")))


def lasting_tokens(dawn: Dawn) -> list[Lying]:
    """Those that are drawn on the cards at dawn, where every card is face up already.

    Where everybody has one, only a changed one is drawn, with the icon of the role that gives it.
    """
    lying = []
    for name, token in TOKENS.items():
        for place, kind in dawn.tokens.get(name, {}).items():
            if token.at_first and kind != token.at_first:
                givers = token.kinds[kind].needs
                lying.append(Lying(place, f"{name}-{kind}", ROLES[givers[0]].icon if givers else token.icon))
            elif not (token.at_first or token.shows_card):
                lying.append(Lying(place, f"token-{name}", token.icon))
    return lying


def _said(result: Result, t: Texts) -> dict[str, str]:
    why = result.verdict.why
    said = {label: t(f"picture-{label}") for label in LABELS} | {"headline": t(f"verdict-{why}.title")}
    said |= {token.label: t(token.label) for token in lasting_tokens(result.dawn)}
    said |= {f"token-{name}": t(f"token-{name}") for name, token in TOKENS.items() if token.at_first}
    said |= {role: t.role(role) for role in {*result.dawn.deal.values(), *map(result.role, result.seated)}}
    said |= {place: t.digits(place[1:]) for place in result.dawn.deal}
    return {key: tidy(text.plain) for key, text in said.items()}
