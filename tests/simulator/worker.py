"""What each process of a long run does. A spawned process cannot import it from `__main__`."""

import gc
import logging
import time

from tests.simulator.evening import simulate


def prepare():
    # Nothing reads these fields of a log record.
    logging._srcfile, logging.logThreads, logging.logProcesses, logging.logMultiprocessing = None, False, False, False
    gc.freeze()
    gc.set_threshold(50_000)


def summary(seed):
    """Totals, faults and roles, all to be added up, and the end of the trace if a promise was broken."""
    began = time.process_time()
    evening = simulate(seed)
    totals = {
        "games": len(evening.results),
        "computers": sum(any(player.computer for player in result.players) for result in evening.results),
        "keypad": evening.moves["k"],
        "private": evening.moves["n"],
        "violations": int(bool(evening.violation)),
        "cpu": time.process_time() - began,
    }
    roles = [card for result in evening.results for card in result.dawn.deal.values()]
    return totals, evening.world.struck, roles, evening.violation and evening.report(40)
