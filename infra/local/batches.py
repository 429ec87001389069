"""Jobs for a thread, handed over together: each crossing costs more than a small job does."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")


class Batches(Generic[Job]):
    """Whatever comes while one batch is being done makes the next, so no job waits for company."""

    def __init__(self, do: Callable[[list[Job]], Awaitable[list[object]]]) -> None:
        """`do` gives each job's result, or the exception that it met."""
        self._do = do
        self._lines: dict[asyncio.AbstractEventLoop, tuple[dict[asyncio.Future[Any], Job], asyncio.Task[None]]] = {}

    async def run(self, job: Job) -> Any:
        loop = asyncio.get_running_loop()
        if loop not in self._lines:
            self._lines[loop] = {}, loop.create_task(self._serve(loop))
        outcome = loop.create_future()
        self._lines[loop][0][outcome] = job
        return await outcome

    async def _serve(self, loop: asyncio.AbstractEventLoop) -> None:
        waiting, _ = self._lines[loop]
        while batch := {outcome: job for outcome, job in waiting.items() if not outcome.cancelled()}:
            waiting.clear()
            try:
                results = await self._do(list(batch.values()))
            except Exception as error:
                results = [error] * len(batch)
            for outcome, result in zip(batch, results, strict=True):
                if outcome.cancelled():
                    continue
                if isinstance(result, Exception):
                    outcome.set_exception(result)
                else:
                    outcome.set_result(result)
            # Those who waited go on first, so that their next jobs are in the next batch.
            await asyncio.sleep(0)
        del self._lines[loop]
