"""The firmware's long jobs, on a computer."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")


def finish(job: Generator[None, None, Result]) -> Result:
    """Run to its end a job that a board would spread over many frames."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            return done.value
