"""One game's figures."""

from dataclasses import replace
from statistics import median

from sevenseas import games
from sevenseas.wiring import Wiring
from sevenseas_host.bench import resume
from sevenseas_host.bench.baseline import time_baseline
from sevenseas_host.bench.floor import floor_ms
from sevenseas_host.bench.presses import count_lost
from sevenseas_host.bench.rigs import LONG_NAMES, LONGEST_LANGUAGE, USUAL_BOARD, bench_rig
from sevenseas_host.bench.second_thoughts import time_second_thoughts
from sevenseas_host.bench.timeline import Span, Timeline, percentile
from sevenseas_host.bench.timing_hands import TimingHands
from sevenseas_host.boards import Board
from sevenseas_host.chip.link import ChipFault
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.simulation import Plan, gather, play_out, seat

Figures = dict[str, float]

_SEATING = "Take your seats"
_BOTS = {1: "captain", 3: "mate"}
_LONG_GAME = {"pirates-gold": {"target": 14}, "distant-seas": {"length": "long"}}


def measure(game: str, seed: int, board: Board = USUAL_BOARD) -> Figures:
    plan, timeline = plan_of(game, seed, board), Timeline()
    after_press = time_second_thoughts(replace(plan, players=2, bots={}))
    hands, play = play_game(plan, timeline)
    figures = _of_play(timeline, hands, play) | {"flash_cache": 1, "floor_ms": floor_ms(hands.deck.wiring)}
    ours = figures["piece_to_light_ms_p99"]
    figures["times_the_floor"] = ours / figures["floor_ms"]
    for name, ratio in (("baseline", "times_quicker"), ("eager_baseline", "times_quicker_than_eager")):
        answers = time_baseline(hands.landings, seed, board, eager=name != "baseline")
        theirs = percentile([answer.ms for answer in answers], 0.99)
        figures |= {
            f"{name}_piece_to_light_ms_p99": theirs,
            f"{name}_piece_to_light_ms_median": median(answer.ms for answer in answers),
            f"{name}_landings": len(answers),
            f"{name}_wrong_answers": sum(not answer.right for answer in answers),
            ratio: theirs / ours,
        }
    trial = count_lost(game, seed, board)
    saved = resume.long_record(game, seed)
    resume_ms, tallies = resume.resumed(saved, seed, board)
    figures |= {
        "after_press_ms_p99": percentile(after_press, 0.99),
        "after_press_ms_median": median(after_press),
        "after_press_landings": len(after_press),
        "presses_lost": trial.lost,
        "presses_invented": trial.invented,
        "short_presses": trial.presses,
        "short_presses_in_erases": trial.in_erases,
        "resume_ms": resume_ms,
        "resumed_events": len(saved.events),
        "least_free_heap_bytes": min(figures["least_free_heap_bytes"], tallies.least_free_heap or 0),
        "least_free_stack_bytes": min(figures["least_free_stack_bytes"], tallies.least_free_stack or 0),
    }
    return {key: round(value, 1) for key, value in figures.items()}


def plan_of(game: str, seed: int, board: Board = USUAL_BOARD) -> Plan:
    """Two people, a captain and a mate play a long game, with full-length animations."""
    plan = Plan(game, players=4, seed=seed, chip=True, quick=False, bots=_BOTS, options=_LONG_GAME[game])
    return replace(plan, board=board, language=LONGEST_LANGUAGE, names=LONG_NAMES)


def play_game(plan: Plan, timeline: Timeline) -> tuple[TimingHands, Span]:
    with bench_rig(plan.seed, plan.board) as rig:
        timeline.follow(rig)
        other = next(name for name in games.NAMES if name != plan.game)
        _dabble(replace(plan, game=other, options={}, bots={}), rig)
        if rig.tallies.least_free_heap is None:
            raise ChipFault("the benchmark watches the heap, so it needs our own build of MicroPython")
        family = seat(plan, rig)
        hands = _timed(family, rig, plan.seed)
        timeline.read = hands.read
        family.play(lambda: hands.page.title == _SEATING)
        rig.tallies.least_free_heap = None  # so far, it is the other game's
        while not family.play(lambda: hands.is_curious(len(family.meant))):
            hands.look_around()
        bots = play_out(plan, family).record.header["table"]["bots"]
    assert sorted(bots.values()) == sorted(_BOTS.values())
    # Play starts with the first page after the seats have been taken.
    seated = max(index for index, (_, title) in enumerate(timeline.titles) if title == _SEATING)
    return hands, Span(timeline.titles[seated + 1][0], rig.ms)


def _timed(family: Family, rig: ChipRig, seed: int) -> TimingHands:
    """Give the family hands that measure, and that read the screen as theirs did."""
    hands = TimingHands(rig, seed)
    hands.read, family.hands = family.hands.read, hands
    return hands


def _dabble(plan: Plan, rig: ChipRig) -> None:
    """Begin the other game and leave it, because MicroPython keeps its names until the power goes."""
    family = gather(plan, rig)
    hands = _timed(family, rig, plan.seed)
    family.play(lambda: hands.is_curious(len(family.meant)))
    hands.look_around()
    family.leave_game()


def _picture_ms(wiring: Wiring) -> float:
    """How long a picture is on the wire: 1,024 bytes, and on I2C a ninth bit to each."""
    return 1024e3 * (9 / wiring.i2c_hz if wiring.screen.endswith("i2c") else 8 / wiring.spi_hz)


def _of_play(timeline: Timeline, hands: TimingHands, play: Span) -> Figures:
    tallies, answers = hands.chip.tallies, [landing.answer for landing in hands.landings]
    saves, decisions = timeline.saves(play), timeline.bot_decisions(_picture_ms(hands.deck.wiring))
    presses = [press for press in hands.timed_presses if press.at_ms > play.start]
    answered = [press.answer_ms for press in presses if press.answer_ms is not None]
    return {
        "press_to_answer_ms_p99": percentile(answered, 0.99),
        "press_to_answer_ms_median": median(answered),
        "presses_timed": len(answered),
        "presses_unanswered": len(presses) - len(answered),
        "least_free_stack_bytes": tallies.least_free_stack or 0,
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
