"""One list of everything to buy, in US dollars before postage and duty, with the source of each price."""

from collections.abc import Iterator
from dataclasses import dataclass

from hardware.circuits import catalogue
from hardware.circuits.model import GUESS, Circuit, Kind
from hardware.kicad.fabrication import bought, placements
from hardware.solids import case, deck, handset
from hardware.solids.export import GRAMS_PER_MM3, all_printed
from hardware.tables import Table
from sevenseas_host import design

BOARDS = 5  # the fewest that are made
QUOTE = "Scaled from JLCPCB's quote of 2026-11-10"
ENGINEERING, SQUARE_METRE = 4.0, 14.5 / 0.15
FEES = "JLCPCB's price page of 2026-09-09"
SET_UP, STENCIL, HAND_LABOUR, LOADING, JOINT, HAND_JOINT = 8.18, 1.53, 3.58, 3.07, 0.0016, 0.0164


@dataclass(frozen=True)
class Line:
    what: str
    dollars: float
    source: str = GUESS


def _factory(circuit: Circuit, sensor: Kind) -> Iterator[Line]:
    left, top, right, bottom = circuit.outline.bounds
    area, copies, kinds = (right - left) * (bottom - top) / 1e6, circuit.copies, bought(circuit, sensor)
    yield Line(
        f"{BOARDS} bare tiles, {right - left:.0f} x {bottom - top:.0f} mm",
        ENGINEERING + BOARDS * area * SQUARE_METRE,
        QUOTE,
    )
    yield Line("Their lead-free finish", 2)
    joints = copies * sum(
        place.joints * (HAND_JOINT if place.by_hand else JOINT) for place in placements(circuit)
    )
    yield Line(
        f"Assembly of {copies}: set-up, stencil and joints", SET_UP + STENCIL + HAND_LABOUR + joints, FEES
    )
    extended = sum(kind.stock.extended for kind in kinds)
    yield Line(f"Loading {extended} kinds of part that are not basic", extended * LOADING, FEES)
    sensors = copies * len(kinds.pop(sensor))
    yield Line(f"{sensors} {sensor.value} sensors", sensors * sensor.stock.dollars, sensor.stock.source)
    for what, guessed in (("The chips, resistors and capacitors", False), ("The sockets and fuses", True)):
        chosen = [(kind, places) for kind, places in kinds.items() if (kind.stock.source == GUESS) == guessed]
        dollars = copies * sum(kind.stock.dollars * len(places) for kind, places in chosen)
        yield Line(what, dollars, GUESS if guessed else "Dated for each in `parts.csv`")


def _magnets() -> Iterator[Line]:
    for magnet, dollars in ((design.SHIP_MAGNET, 2), (design.CHEST_MAGNET, 1.5)):
        count = 1 + sum(
            part.copies for part in all_printed() if part.magnet and part.magnet.diameter == magnet.diameter
        )
        size = f"{magnet.diameter:g} x {magnet.thickness:g} mm"
        yield Line(
            f"{count} N35 disc magnets, {size}, with their poles on the flat faces; one is spare", dollars
        )


def _shops() -> Iterator[Line]:
    grams = (
        sum(part.solid.volume() * part.copies for part in all_printed() if part.name != "island")
        * GRAMS_PER_MM3
    )
    sheet, screws = deck.SIDE + 2 * deck.LEDGE, len(case.SCREWS) + len(handset.POSTS)
    yield Line("A Raspberry Pi Pico H, which has its pins fitted", 5)
    yield Line("A 5 m reel of WS2812B strip: 5 V, 30 LEDs a metre, white, bare, with a plug at each end", 8)
    yield Line(
        "2 leads from the strip's JST SM plugs to XH-3: 0.5 m for its input, and 1 m for its far end",
        2,
    )
    yield Line("A 0.96 inch SSD1306 screen for I2C, with four pins fitted", 2.5)
    yield Line("A five-way key module, with its pins fitted", 1)
    yield Line("4 snap-in 24 mm arcade buttons, each with a 1 m lead to XH-2", 4)
    yield Line("A passive piezo on a lead to XH-2", 1)
    yield Line("3 straight 16-way IDC ribbons of 10 cm, and a 10-way one of 1.5 m", 3.5)
    yield Line("10 jumper wires of 10 cm, male to female", 0.5)
    yield from _magnets()
    yield Line(f"{screws} nylon screws, M3 x {case.SCREW_LENGTH:g} mm", 2)
    yield Line(f"{case.FOAM:g} mm foam board, 500 mm square, and 6 sheets of white 160 g/m² card", 2.5)
    yield Line(f"1 mm clear PETG or polystyrene, {sheet:.0f} mm square", 4)
    yield Line(f"{round(grams, -1):.0f} g of filament, at US$15 a kilogram", grams * 0.015)


def lines(circuit: Circuit, sensor: Kind = catalogue.SENSOR) -> list[Line]:
    return [*_factory(circuit, sensor), *_shops()]


def shopping(circuit: Circuit) -> Table:
    usual, cheap = lines(circuit), lines(circuit, catalogue.CHEAP_SENSOR)
    guessed = sum(line.dollars for line in usual if line.source == GUESS)
    return [
        ("What", "US$", "The price is"),
        *((line.what, f"{line.dollars:.2f}", line.source[0].upper() + line.source[1:]) for line in usual),
        ("**Total**", f"**{sum(line.dollars for line in usual):.0f}**", f"Guessed for {guessed:.0f} of it"),
        (
            f"Total with the unproven {catalogue.CHEAP_SENSOR.value}",
            f"{sum(line.dollars for line in cheap):.0f}",
            "A guess for that sensor too",
        ),
    ]
