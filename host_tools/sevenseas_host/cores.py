"""Spreads long work over the computer's cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from sevenseas.errors import Refused

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 32  # tasks for each core, so that one long task leaves no core idle


def count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker(prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, and only the parent says so
    if prepare:
        prepare()


def spread(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    jobs: int | None,
    prepare: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """Each task's result, in order. With `prepare`, each worker is a fresh Python that calls that first.

    A `multiprocessing.Pool` ends by killing its workers, and waits for ever if one of them held its lock.
    """
    jobs = jobs or count()
    pool = ProcessPoolExecutor(jobs, get_context("spawn" if prepare else None), _start_worker, (prepare,))
    waiting: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            waiting.append(pool.submit(work, task))
            if len(waiting) > _AHEAD * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise Refused("a worker process died. It may have crashed, or run out of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)
