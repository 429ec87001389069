"""What every call to Telegram passes through, whatever carries it: one timeout, and only Telegram's own replies."""

import json
from typing import Any

from telegram.error import NetworkError
from telegram.request import BaseRequest


class CheckedRequest(BaseRequest):
    """The library goes by the HTTP status alone: it takes a proxy's 404 for a wrong token and its 403 for a block."""

    def __init__(self, carrier: BaseRequest, read_timeout: float) -> None:
        self._carrier, self._read_timeout = carrier, read_timeout

    @property
    def read_timeout(self) -> float:
        return self._read_timeout

    async def initialize(self) -> None:
        await self._carrier.initialize()

    async def shutdown(self) -> None:
        await self._carrier.shutdown()

    async def do_request(self, url: str, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        if options["read_timeout"] is self.DEFAULT_NONE:
            options["read_timeout"] = self._read_timeout
        status, body = await self._carrier.do_request(url, *arguments, **options)
        if not _from_telegram(url.rpartition("/")[2], status, body):
            raise NetworkError(f"the reply is not Telegram's (HTTP {status})")
        return status, body


def _from_telegram(method: str, status: int, body: bytes) -> bool:
    try:
        reply = json.loads(body)
    except ValueError:
        return False
    match reply:
        case {"ok": True, "result": result} if status == 200:
            return _answers(method, result)
        case {"ok": False, "error_code": int(), "description": str()}:
            return status >= 400
    return False


def _answers(method: str, result: object) -> bool:
    """Whether a result has the parts that we read."""
    match method, result:
        case "getUpdates", list(updates):
            return all(isinstance(update, dict) and isinstance(update.get("update_id"), int) for update in updates)
        case ("getMe", {"username": str()}) | ("getWebhookInfo", {"url": str()}):
            return True
        case ("getChatAdministrators", list()) | ("getChatMember", {"status": str()}):
            return True
        case ("getChat", {"type": str()}) | ("getMyCommands", list()):
            return True
        case _, {"message_id": int(), "date": int()}:
            return not method.startswith("get")
    return result is True and not method.startswith(("get", "send"))
