"""What each figure is called, and what it should be."""

from collections.abc import Sequence
from dataclasses import dataclass

from sevenseas_host.bench.measure import Figures


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    least: float | None = None
    most: float | None = None

    @property
    def target(self) -> str:
        if self.least is not None:
            return f"{self.least:,} or more"
        return "" if self.most is None else f"{self.most:,} or less" if self.most else "none"

    def is_met(self, figures: Figures) -> bool:
        value = figures[self.key]
        return (self.least is None or value >= self.least) and (self.most is None or value <= self.most)

    def cell(self, seeds: Sequence[Figures]) -> str:
        """The least and the most over those seeds. A miss in any one is a miss."""
        values = [figures[self.key] for figures in seeds]
        span = "-".join(f"{value:,}" for value in sorted({min(values), max(values)}))
        return span if all(map(self.is_met, seeds)) else f"{span} (missed)"


# A label that starts with spaces belongs to the row above it.
ROWS = (
    Row("piece_to_light_ms_p99", "Piece to light, 99th percentile (ms)", most=20),
    Row("piece_to_light_ms_median", "  median (ms)"),
    Row("landings", "  landings timed"),
    Row("wrong_answers", "  answered wrongly or not at all", most=0),
    Row("baseline_piece_to_light_ms_p99", "The usual baseline's (ms)"),
    Row("times_quicker", "  times as long as ours", least=4),
    Row("eager_baseline_piece_to_light_ms_p99", "The eager baseline's (ms)"),
    Row("times_quicker_than_eager", "  times as long as ours"),
    Row("floor_ms", "The circuit's floor (ms)"),
    Row("times_the_floor", "  ours, as a multiple of it"),
    Row("after_press_ms_p99", "Piece to light after a press, 99th percentile (ms)"),
    Row("after_press_ms_median", "  median (ms)"),
    Row("after_press_landings", "  landings timed"),
    Row("press_to_answer_ms_p99", "Press to answer, 99th percentile (ms)", most=35),
    Row("press_to_answer_ms_median", "  median (ms)"),
    Row("presses_timed", "  presses timed"),
    Row("presses_unanswered", "  presses that changed nothing"),
    Row("presses_lost", "Presses of 30 ms that were lost", most=0),
    Row("presses_invented", "  presses seen but not made", most=0),
    Row("short_presses", "  presses made"),
    Row("short_presses_in_erases", "  made wholly within an erase"),
    Row("scans_per_s", "Full scans a second", least=100),
    Row("unsettled_reads", "  readings taken too soon", most=0),
    Row("longest_stall_ms", "Longest stall (ms)", most=30),
    Row("save_ms_median", "  apart from a save: median (ms)", most=20),
    Row("longest_save_ms", "  apart from a save: longest (ms)"),
    Row("longest_collection_ms", "  apart from a planned collection (ms)"),
    Row("forced_collections", "Unplanned collections", most=0),
    Row("allocations_while_waiting", "Allocations while waiting", most=0),
    Row("least_free_heap_bytes", "Least free heap (bytes)", least=60 * 1024),
    Row("least_room_bytes", "  just before a collection (bytes)"),
    Row("least_free_stack_bytes", "Least free stack (bytes)", least=2 * 1024),
    Row("resume_ms", "Resuming a long game (ms)", most=2500),
    Row("resumed_events", "  events in that game"),
    Row("bot_ms_p99", "A bot's decision, 99th percentile (ms)", most=1000),
    Row("bot_decisions", "  decisions timed"),
    Row("played_s", "Length of the game (s)"),
    Row("hints", "  hints asked for"),
)
