"""What the checks of a bot share, wherever it runs: a line for each finding, and the token."""

from collections.abc import Awaitable

from infra.aws.clients import AWS_TROUBLE
from infra.messages import Trouble, WrongToken
from infra.telegram import Telegram


class Unwell(Exception):
    """What is wrong, and what to do."""


class Doctor:
    def __init__(self, telegram: Telegram, renew: str) -> None:
        """`renew` says what to do about a token that is refused."""
        self.telegram, self.renew = telegram, renew
        self.well = True

    async def check(self, name: str, finding: Awaitable[str]) -> bool:
        try:
            print(f"ok    {name}: {await finding}", flush=True)
        except (Unwell, *AWS_TROUBLE) as problem:
            self.mend(name, str(problem))
        except Trouble as trouble:
            advice = self.renew if isinstance(trouble, WrongToken) else "Check your network."
            self.mend(name, f"{trouble}. {advice}")
        else:
            return True
        return False

    def mend(self, name: str, advice: str) -> None:
        print(f"MEND  {name}: {advice}", flush=True)
        self.well = False

    async def token(self) -> str:
        me = await self.telegram.call(self.telegram.bot.get_me())
        if not me.can_join_groups:
            raise Unwell(f"@{me.username} may not join groups. Send /setjoingroups to @BotFather.")
        return f"it is @{me.username}'s."
