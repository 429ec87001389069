"""Each thing that the bot assumes of Telegram, broken in turn."""

import json

import pytest

from handlers.screens.parts.limits import length
from infra.local.playground import Refusal, markup
from tests import tdlib
from tests.handlers.cli.chat_check.stage import Stage, refusing, replies, rewording

TDLIB_KINDS = {
    "Bold": "bold",
    "Italic": "italic",
    "Code": "code",
    "Spoiler": "spoiler",
    "ExpandableBlockQuote": "expandable_blockquote",
    "MentionName": "text_mention",
    "DateTime": "date_time",
    "BotCommand": "bot_command",
}


def marks(reply):
    return reply.setdefault("caption_entities" if "caption" in reply else "entities", [])


def keys(holder):
    return [button for row in holder.get("reply_markup", {}).get("inline_keyboard", []) for button in row]


def size(params):
    return length(markup.parse(params.get("text") or params.get("caption") or "")[0])


def keeping(keep, methods=("send", "edit")):
    def change(reply):
        marks(reply)[:] = [entity for at, entity in enumerate(marks(reply)) if keep(at, entity)]

    return replies(change, methods)


def dropping(kind):
    return keeping(lambda _, entity: entity["type"] != kind)


def changing(kind, **fields):
    return replies(lambda reply: [entity.update(fields) for entity in marks(reply) if entity["type"] == kind])


def stripping(letter):
    return replies(lambda reply: "text" in reply and reply.update(text=reply["text"].replace(letter, "")))


def linking_names(reply):
    before, found, _ = reply.get("text", "").partition("example.")
    if found:
        marks(reply).append({"type": "url", "offset": length(before), "length": 12})


def shortening(field, most):
    return replies(lambda reply: [key.update({field: key[field][:most]}) for key in keys(reply) if field in key])


def ignoring(parameter):
    def bend(name, params, call):
        params.pop(parameter, None)
        return call()

    return bend


def answering(method, result, when=lambda params: True):
    return lambda name, params, call: result if name == method and when(params) else call()


def cutting_texts(name, params, call):
    if size(params) > 4096:
        params["text"] = params["text"][:4096]
    return call()


ADA = {"id": 7_000_000_001, "is_bot": False, "first_name": "Ada"}
BROKEN = {
    "bold": (dropping("bold"), "DIFF  Lobby: its bold formatting was lost at"),
    "italic": (dropping("italic"), "its italic formatting was lost"),
    "code": (dropping("code"), "its code formatting was lost"),
    "spoiler": (dropping("spoiler"), "DIFF  Secret card: its spoiler formatting was lost"),
    "half a spoiler": (changing("spoiler", length=40), "DIFF  Secret card: its spoiler formatting was lost"),
    "mention": (dropping("text_mention"), "its text_mention formatting was lost"),
    "another's mention": (changing("text_mention", user=ADA | {"id": 5}), "its text_mention formatting was lost"),
    "countdown": (dropping("date_time"), "DIFF  Lobby: its date_time formatting was lost at"),
    "another time": (changing("date_time", unix_time=5), "DIFF  Lobby: its date_time formatting was lost"),
    "fold": (changing("expandable_blockquote", type="blockquote"), "Folded story: its expandable_blockquote"),
    "few entities": (keeping(lambda at, _: at < 50), "DIFF  Most formatting: its bold formatting was lost"),
    "plain edits": (keeping(lambda *_: False, "editMessageText"), "DIFF  Lobby: in an edit, its bold formatting"),
    "plain captions": (keeping(lambda *_: False, "editMessageMedia"), "DIFF  Picture in an edit: in an edit, its"),
    "unknown tag": (
        refusing("send", 'can\'t parse entities: Unsupported start tag "tg-time"', lambda p: "tg-time" in str(p)),
        "DIFF  Lobby: Telegram refused it with “can't parse entities",
    ),
    "direction marks": (stripping("\u200f"), "DIFF  Right to left: after 0 characters, '\\u200f"),
    "isolates": (stripping("\u2068"), "DIFF  Lobby: after"),
    "word joiners": (stripping("\u2060"), "DIFF  Lobby: after"),
    "a name as a link": (replies(linking_names), "DIFF  Lobby: Telegram added url formatting at 'example."),
    "text limit": (refusing("send", "message is too long", lambda p: size(p) == 4096), "DIFF  Limits: Telegram"),
    "edit limit": (refusing("edit", "MESSAGE_TOO_LONG", lambda p: size(p) == 4096), "Limits: Telegram refused it in"),
    "byte limit": (
        refusing("send", "ENTITIES_TOO_LONG", lambda p: len(p.get("text", "").encode()) > 7000),
        "DIFF  Heaviest screen: Telegram refused it with “entities_too_long”",
    ),
    "caption limit": (refusing("sendPhoto", "caption is too long", lambda p: size(p) > 1023), "DIFF  Picture: "),
    "no text limit": (cutting_texts, "DIFF  Text too long: Telegram accepted it"),
    "keyboard limit": (
        refusing("send", "reply markup is too long", lambda p: len(keys(p)) > 24),
        "DIFF  Largest keyboard: Telegram refused it",
    ),
    "lost row": (
        replies(lambda reply: keys(reply) and reply["reply_markup"]["inline_keyboard"].pop()),
        "DIFF  Limits: 1 buttons in 1 rows came back as 0 in 0",
    ),
    "short data": (shortening("callback_data", 63), "DIFF  Limits: a button's callback_data"),
    "short labels": (shortening("text", 16), "a button's text"),
    "short links": (shortening("url", 64), "DIFF  Links: a button's url 'https://t.me/share"),
    "colours": (replies(lambda reply: [key.pop("style", None) for key in keys(reply)]), "style 'danger' came back"),
    "protection": (ignoring("protect_content"), "DIFF  Secret card: it is not protected from forwarding"),
    "text to picture": (refusing("editMessageMedia", "there is no media in the message"), "DIFF  Picture in an edit"),
    "photo": (replies(lambda reply: reply.pop("photo", None)), "DIFF  Picture: it did not come back as a photo"),
    "file name": (replies(lambda r: r["document"].update(file_name="a"), "sendDocument"), "DIFF  Record: it did not"),
    "buttons stay": (
        replies(lambda reply: reply.update(reply_markup={"inline_keyboard": []}), "editMessageReplyMarkup"),
        "DIFF  Closing: the buttons could not be taken away",
    ),
    "not modified": (rewording("is not modified", "nothing changed"), "DIFF  Repeated edit: Telegram refused it"),
    "gone": (rewording("to edit not found", "no such message"), "and not for a deleted message"),
    "too long": (rewording("is too long", "oops", 500), "DIFF  Text too long: the bot takes “internal server error"),
    "bad data": (rewording("BUTTON_DATA", "CHAT_RESTRICTED"), "DIFF  Button data too long: the bot takes"),
    "no chat": (rewording("chat not found", "no such chat"), "DIFF  Unknown chat: the bot takes “no such chat”"),
    "no photos, as if muted": (refusing("sendPhoto", "CHAT_RESTRICTED"), "for a chat that it cannot write to"),
    "no photos": (refusing("sendPhoto", "not enough rights to send photos to the chat"), "MEND  Picture: "),
    "no files": (refusing("sendDocument", "not enough rights to send documents to the chat"), "MEND  Record: "),
    "reaction": (refusing("setMessageReaction", "REACTION_INVALID", lambda p: "✍" in str(p)), "DIFF  Reactions: "),
    "admins hidden": (refusing("getChatAdministrators", "CHAT_ADMIN_REQUIRED"), "DIFF  Admins: Telegram refused"),
    "no admins": (answering("getChatAdministrators", []), "MEND  Admins: Telegram names none"),
    "members hidden": (refusing("getChatMember", "CHAT_ADMIN_REQUIRED", lambda p: p["user_id"] != 1000), "Admins: "),
    "not a member": (
        answering("getChatMember", {"status": "left", "user": ADA}, lambda p: p["user_id"] != 1000),
        "DIFF  Admins: Telegram says that an admin is not a member",
    ),
    "no menus": (answering("getMyCommands", []), "MEND  Command menus: Telegram has none"),
    "one menu": (answering("getMyCommands", [], lambda p: p.get("language_code") == "fa"), "version's, in fa."),
}


@pytest.mark.slow
@pytest.mark.parametrize("broken", BROKEN)
def test_a_broken_assumption_is_named_and_the_check_goes_on(broken):
    stage = Stage()
    stage.playground.bend, finding = BROKEN[broken]
    verdict = stage.run()
    [line, *_] = [line for line in stage.findings if finding in line] or pytest.fail(stage.output)
    assert f"marked {line[:4]}" in verdict
    assert "ok    Flood limit" in stage.output
    assert stage.group.bot_posts == []


@pytest.mark.parametrize("kind", ["group", "supergroup"])
def test_the_playground_is_as_assumed(kind):
    stage = Stage(kind=kind)
    assert stage.run() is None
    assert stage.findings == stage.group.bot_posts == []
    assert ("https://t.me/c/" in stage.output) == (kind == "supergroup")
    assert stage.output.endswith("are removed.\nTelegram did all that was tried as the bot assumes.\n")


def test_what_telegrams_own_library_makes_of_our_texts_is_no_difference():
    """It splits and joins entities, and finds links of its own."""

    def by_tdlib(name, params, call):
        reply = call()
        media = params.get("media", {})
        if html := params.get("text") or params.get("caption") or media.get("caption"):
            text, entities = tdlib.as_sent(html)
            reply["caption" if "caption" in reply else "text"] = text
            marks(reply)[:] = [
                {"type": TDLIB_KINDS.get(kind, kind), "offset": entity["offset"], "length": entity["length"]}
                | ({"user": ADA | {"id": details["user_id"]}} if "user_id" in details else {})
                | ({"unix_time": details["unix_time"]} if "unix_time" in details else {})
                for entity in entities
                for details in [entity["type"]]
                for kind in [details["@type"].removeprefix("textEntityType")]
            ]
            seen.append(json.dumps(marks(reply)))
        return reply

    stage, seen = Stage(), []
    stage.playground.bend = by_tdlib
    assert (stage.run(), stage.findings) == (None, [])
    assert all(f'"{kind}"' in "".join(seen) for kind in TDLIB_KINDS.values())


@pytest.mark.parametrize(
    ("bend", "findings"),
    [
        (None, set()),
        (replies(lambda reply: reply.pop("is_topic_message", None)), {"it is not marked as in its topic."}),
        (rewording("thread not found", "no such topic"), {"the bot takes “no such topic” for a refusal of that one"}),
    ],
)
def test_topics(bend, findings):
    stage = Stage()
    topic = stage.playground.add_topic(stage.group, "Games")
    stage.playground.bend = bend
    stage.run(topic=topic)
    assert {line.partition(": ")[2][:55] for line in stage.findings} == findings
    assert {post.topic for post in stage.group.history[topic:]} == {topic}
    assert stage.group.bot_posts == []


def test_a_group_without_reactions_is_no_fault_of_telegrams():
    stage = Stage()
    stage.group.allows_reactions = False
    assert stage.run() == "Mend what is marked MEND."
    assert [line[:41] for line in stage.findings] == ["MEND  Reactions: the group does not allow"]


def test_it_says_what_the_bot_hears():
    plain, admin, listening = Stage(), Stage(), Stage()
    admin.group.bot_status = "administrator"
    listening.playground.bend = replies(lambda me: me.update(can_read_all_group_messages=True), "getMe")
    for stage, words in ((plain, "on, so"), (admin, "the bot is an admin"), (listening, "off, so")):
        assert stage.run() is None
        assert f"ok    Privacy mode: {words}" in stage.output


def test_a_tighter_flood_limit_is_waited_out_and_reported():
    stage, times = Stage(), []

    def ten_a_minute(name, params, call):
        if name.startswith(("send", "edit")):
            if len(times) >= 10 and (wait := times[-10] + 60 - stage.clock.time) > 0:
                raise Refusal(429, f"retry after {wait}", retry_after=wait)
            times.append(stage.clock.time)
        return call()

    stage.playground.bend = ten_a_minute
    assert "DIFF" in stage.run()
    assert [line.partition(":")[0] for line in stage.findings] == ["DIFF  Flood limit"]
    assert stage.group.bot_posts == []


def test_a_removal_that_only_seems_to_work_is_found_out():
    stage = Stage()
    stage.playground.bend = answering("deleteMessages", True)
    stage.run()
    assert stage.findings == ["DIFF  Deleted message: Telegram accepted it, and the bot expects a refusal."]
