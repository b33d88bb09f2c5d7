"""The faults that `sevenseas chip --fault` plants on a simulated board."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable

from sevenseas import switches
from sevenseas.grid import PORTS, SIZE, square_of
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players.builder import Builder

HELP = (
    "dead:c4, stuck:c4, noisy:c4, bleed:c4, dead-row:3, swapped-rows:3,5, stuck-button:ne, dead-button:up, "
    "left:c4 (a chest), reversed:sw or weak:sw (that port's ship), comes-and-goes:c4, "
    "reversed:magnets, reversed:sensors, no-reference, sensitivity:0.5 (times ours), "
    "noise:20 or hum:20 (counts), lights:10 (counts for each 100 mA), dark-lights, slow-line"
)
# The field of `Faults` that each figure sets, and its largest value.
_FIGURES = {
    "sensitivity": ("sensitivity", 10),
    "noise": ("extra_noise", 500),
    "hum": ("hum", 500),
    "lights": ("light_shift", 100),
}
_RANKS = [str(rank) for rank in range(1, SIZE + 1)]

Plant = Callable[[Builder], None]


def fault(text: str) -> Plant:
    """From the command line, such as "dead:c4"."""
    kind, _, place = text.lower().replace(" ", "").partition(":")
    square, ranks = square_of(place), place.split(",")
    known = {
        **dict.fromkeys(("dead", "stuck", "noisy", "bleed", "left", "comes-and-goes"), square >= 0),
        **dict.fromkeys(("stuck-button", "dead-button"), place in switches.NAMES),
        **{name: _is_figure(place, most) for name, (_, most) in _FIGURES.items()},
        "reversed": place in (*PORTS, "magnets", "sensors"),
        "weak": place in PORTS,
        **dict.fromkeys(("no-reference", "dark-lights", "slow-line"), not place),
        "dead-row": place in _RANKS,
        "swapped-rows": len(ranks) == 2 == len(set(ranks) & set(_RANKS)),
    }
    if not known.get(kind):
        raise ArgumentTypeError(f"{text[:40]!r} is not like {HELP}")
    return lambda builder: _plant(builder, kind, place)


def _is_figure(text: str, most: float) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", text)) and float(text) <= most


def _plant(builder: Builder, kind: str, place: str) -> None:
    deck, faults, square = builder.deck, builder.deck.faults, square_of(place)
    match kind:
        case "dead" | "stuck":
            getattr(faults, kind).add(square)
        case "noisy":
            faults.noisy[square] = 25
        case "bleed":
            faults.bleed[square] = 0.3
        case "left":
            builder.overlooks.append(deck.chests[-1 - len(builder.overlooks) % len(deck.chests)])
            deck.put(builder.overlooks[-1], middle_of(square))
        case "dead-row":
            faults.dead_rows.add(int(place) - 1)
        case "swapped-rows":
            one, other = place.split(",")
            faults.swapped_rows.append((int(one) - 1, int(other) - 1))
        case "stuck-button":
            faults.stuck_switches |= 1 << switches.NAMES.index(place)
        case "dead-button":
            faults.dead_switches |= 1 << switches.NAMES.index(place)
        case "comes-and-goes":
            faults.comes_and_goes[square] = (20, 30)
        case "no-reference":
            faults.no_adc_reference = True
        case "dark-lights":
            faults.dark_lights = True
        case "slow-line":
            faults.line_lag_us = 6.8  # an output of 10 kilohms into 680 pF
        case "reversed" if place not in PORTS:
            setattr(faults, f"reversed_{place}", True)
        case _ if kind in _FIGURES:
            setattr(faults, _FIGURES[kind][0], float(place))
        case _:
            deck.ships[PORTS.index(place)].strength *= -1 if kind == "reversed" else 0.55
    deck.refresh()
