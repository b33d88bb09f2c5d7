"""One game's figures."""

from dataclasses import replace
from statistics import median

from sevenseas import games
from sevenseas_host.bench import resume
from sevenseas_host.bench.baseline import time_baseline
from sevenseas_host.bench.timeline import Span, Timeline, percentile
from sevenseas_host.bench.timing_hands import TimingHands
from sevenseas_host.chip.link import ChipFault
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.simulation import Plan, gather, play_out, seat

Figures = dict[str, float]

_SEATING = "Take your seats"
_BOTS = {1: "captain", 3: "mate"}
_LONG_GAME = {"pirates-gold": "First to", "distant-seas": "Short"}  # the item that switches to it


def measure(game: str, seed: int) -> Figures:
    timeline = Timeline()
    hands, play = play_game(game, seed, timeline)
    baseline = time_baseline(hands.landings, seed)
    saved = resume.long_record(game, seed)
    resume_ms, free_heap = resume.time_resume(saved, seed)
    figures = _of_play(timeline, hands, play) | {
        "baseline_piece_to_light_ms_p99": percentile([answer.ms for answer in baseline], 0.99),
        "baseline_piece_to_light_ms_median": median(answer.ms for answer in baseline),
        "baseline_landings": len(baseline),
        "baseline_wrong_answers": sum(not answer.right for answer in baseline),
        "resume_ms": resume_ms,
        "resumed_events": len(saved.events),
    }
    figures["least_free_heap_bytes"] = min(figures["least_free_heap_bytes"], free_heap)
    figures["times_quicker"] = figures["baseline_piece_to_light_ms_p99"] / figures["piece_to_light_ms_p99"]
    return {key: round(value, 1) for key, value in figures.items()}


def play_game(game: str, seed: int, timeline: Timeline) -> tuple[TimingHands, Span]:
    """Two people, a captain and a mate play a whole long game, with full-length animations."""
    plan = Plan(game, players=4, seed=seed, chip=True, quick=False, bots=_BOTS, picks=(_LONG_GAME[game],))
    with ChipRig(Deck(seed), seed) as rig:
        timeline.follow(rig)
        _dabble(replace(plan, game=next(name for name in games.NAMES if name != game), picks=()), rig)
        if rig.tallies.least_free_heap is None:
            raise ChipFault("the benchmark watches the heap, so it needs our own build of MicroPython")
        family = seat(plan, rig)
        hands = family.hands = TimingHands(rig, seed)
        family.play(lambda: hands.page.title == _SEATING)
        rig.tallies.least_free_heap = None  # so far, it is the other game's
        while not family.play(lambda: hands.is_curious(len(family.meant))):
            hands.look_around()
        play_out(plan, family)
    # Play starts with the first page after the seats have been taken.
    seated = max(index for index, (_, title) in enumerate(timeline.titles) if title == _SEATING)
    return hands, Span(timeline.titles[seated + 1][0], rig.ms)


def _dabble(plan: Plan, rig: ChipRig) -> None:
    """Begin the other game and leave it, because MicroPython keeps its names until the power goes."""
    family = gather(plan, rig)
    hands = family.hands = TimingHands(rig, plan.seed)
    family.play(lambda: hands.is_curious(len(family.meant)))
    hands.look_around()
    family.leave_game()


def _of_play(timeline: Timeline, hands: TimingHands, play: Span) -> Figures:
    tallies, answers = hands.chip.tallies, [landing.answer for landing in hands.landings]
    saves, decisions = timeline.saves(play), timeline.bot_decisions()
    return {
        "scans_per_s": timeline.scans_per_s(play),
        "piece_to_light_ms_p99": percentile([answer.ms for answer in answers], 0.99),
        "piece_to_light_ms_median": median(answer.ms for answer in answers),
        "landings": len(answers),
        "wrong_answers": sum(not answer.right for answer in answers),
        "unsettled_reads": tallies.early_reads,
        "longest_stall_ms": max(ms for ms, _ in timeline.stalls(play)),
        "least_free_heap_bytes": tallies.least_free_heap or 0,
        "allocations_while_waiting": sum(map(timeline.allocated_in, hands.waits)),
        "waits": len(hands.waits),
        "bot_ms_p99": percentile(decisions, 0.99),
        "bot_decisions": len(decisions),
        "saves": len(saves),
        "save_ms_median": median(saves),
        "longest_save_ms": max(saves),
        "longest_collection_ms": max(span.ms for span in timeline.planned_collections),
        "forced_collections": sum(span.start > play.start for span in timeline.forced_collections),
        "least_room_bytes": min(room for ms, room in timeline.rooms if ms > play.start),
        "hints": hands.hints,
        "played_s": play.ms / 1000,
    }
