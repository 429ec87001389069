"""The owner's commands through the Lambda entries."""

from handlers.hosts.cloud import Cloud
from handlers.storage.access import FRESH
from tests.infra.aws.party import Party
from tests.infra.aws.rehearsal import ENVIRONMENT, Rehearsal

FIRST_USER = "7000000001"


def test_a_ban_ends_the_game_at_once_and_reaches_another_process_within_a_minute():
    with Rehearsal(ENVIRONMENT | {"ONUW_OWNER": FIRST_USER}) as world:
        party = Party(world, 3)
        party.gather()
        party.deal()
        unaware, own = world.clouds["Webhook"], party.host.chat
        world.clouds["Webhook"] = Cloud(world.environment, world.clients("Webhook"), world)
        party.say("usage", own)
        assert "Games open now: 1" in own.bot_posts[-1].text
        with world.acting() as playground:
            playground.say(party.host, own, f"/ban {party.chat.id}")
        world.pause(FRESH)
        assert "My owner has stopped this game" in party.chat.bot_posts[-1].text

        world.clouds["Webhook"] = unaware
        world.calls.clear()
        for _ in range(3):
            party.say("startgame")
        assert not party.lobby()
        assert [call.params.get("Key") for call in world.calls].count({"key": {"S": "access"}}) == 1
