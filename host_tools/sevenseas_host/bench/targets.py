"""What each figure is called, and what it should be."""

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


ROWS = (
    Row("scans_per_s", "Full scans a second", least=80),
    Row("unsettled_reads", "  readings taken too soon", most=0),
    Row("piece_to_light_ms_p99", "Piece to light, p99 (ms)", most=40),
    Row("piece_to_light_ms_median", "  median (ms)"),
    Row("landings", "  landings timed"),
    Row("wrong_answers", "  answered wrongly or not at all", most=0),
    Row("baseline_piece_to_light_ms_p99", "The baseline's, p99 (ms)"),
    Row("times_quicker", "  times as long as ours", least=4),
    Row("longest_stall_ms", "Longest stall (ms)", most=30),
    Row("save_ms_median", "  apart: a save, median (ms)"),
    Row("longest_save_ms", "  apart: a save, longest (ms)"),
    Row("longest_collection_ms", "  apart: planned collection (ms)"),
    Row("forced_collections", "  unplanned collections"),
    Row("least_free_heap_bytes", "Least free heap (bytes)", least=64 * 1024),
    Row("least_room_bytes", "  before a collection (bytes)"),
    Row("allocations_while_waiting", "Allocations while waiting", most=0),
    Row("resume_ms", "Resuming a long game (ms)", most=3000),
    Row("resumed_events", "  events in that game"),
    Row("bot_ms_p99", "A bot's decision, p99 (ms)", most=1000),
    Row("bot_decisions", "  decisions timed"),
    Row("played_s", "Length of the game (s)"),
    Row("hints", "  hints asked for"),
)
