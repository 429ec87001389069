"""A refusal in words: why not, and what to do."""

from game.refusal import Refusal
from handlers.screens.parts.screen import Audience
from handlers.text.catalogue import Html, Texts, lines
from infra.messages import Message

# What a double tap or an old button earns: a toast, not a box to dismiss.
SLIGHT = ("answered", "just-extended", "seated", "stale", "stale-menu", "too-late")


def explain(t: Texts, refusal: Refusal, practice: bool = False) -> Html:
    """At a practice table, a text's `.practice` is used if it has one."""
    key = f"refusal-{refusal.reason}"
    details = {name: t.role(str(value)) if name == "role" else value for name, value in refusal.details.items()}
    if "wait" in details:
        details["wait"] = t.duration(int(details["wait"]))
    return t(f"{key}.practice" if practice and t.has(f"{key}.practice") else key, **details)


def reply(to: Audience, refusal: Refusal) -> list[Message]:
    named = to.aside and to.room.title and not to.room.private
    where = to.t("from-group", group=to.name(to.room.title)) if named else None
    return to.pages(lines(where, explain(to.t, refusal, to.room.id.home > 0)))
