"""The soak's results as Markdown, which the manual quotes."""

from statistics import median

from sevenseas_host.sim import limits
from sevenseas_host.sim.soak import Tally


def table(*rows: tuple[object, ...]) -> str:
    """The first row is the heading. Columns that hold no words are set to the right."""
    columns = range(len(rows[0]))
    rule = ["--:" if all(str(row[at])[:1] in "0123456789" for row in rows[1:]) else "---" for at in columns]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (rows[0], rule, *rows[1:]))


def report(tally: Tally) -> str:
    sound = tally.games - len(tally.failures)
    summary = (
        f"{sound:,} of {tally.games:,} simulated games finished just as meant: {tally.events:,} events in "
        f"{tally.virtual_ms / 3_600_000:.1f} hours of virtual time. False alarms: {tally.false_alarms}.\n"
        "Boards: " + ", ".join(f"{count:,} {kind}" for kind, count in tally.boards.most_common()) + "."
    )
    rows = [_row(name, count, tally.advice_ms.get(name, [])) for name, count in tally.mishaps.most_common()]
    return summary + "\n\n" + table(("Mishap", "Times", "Advised", "Median wait", "Longest wait"), *rows)


def limits_table(tallies: list[Tally]) -> str:
    rows = []
    for (what, _, _, value), tally in zip(limits.RUNGS, tallies, strict=True):
        says = tally.complaints.most_common(1)[0][0] if tally.complaints else "Nothing"
        finished = f"{tally.games - len(tally.failures)} of {tally.games}"
        rows.append((what, f"{value:g}", finished, tally.unfaithful, says))
    return table(
        ("Condition", "Value", "Finished as meant", "Wrong move or loss", "What the board says"), *rows
    )


def _row(mishap: str, count: int, times: list[int]) -> tuple[str, ...]:
    waits = [f"{ms / 1000:.1f} s" for ms in (median(times), max(times))] if times else ["", ""]
    return (mishap.capitalize(), f"{count:,}", f"{len(times):,}" if times else "", *waits)
