"""A piece stands over its LED. How much of the square's light gets around it, and can everyone see that?"""

from collections.abc import Sequence
from functools import cache

import numpy as np
import shapely

from hardware.solids import deck, strip
from hardware.solids.assembly import Body, joined, piece
from hardware.solids.pieces import pieces
from hardware.studies.limits import Figure
from hardware.studies.magnets import Floats
from sevenseas_host.design import PITCH, SHIP_FOOT_DIAMETER, TILE_STACK

HALF = PITCH / 2 - deck.BAFFLE_WALL
LED_FACE = strip.THICKNESS + strip.LED_HEIGHT
# Assumed: white plastic and card; 80 g/m² paper on a clear sheet.
WHITE, LID_REFLECTS, LID_PASSES = 0.8, 0.78, 0.18
EYE_DEGREES = 45


def _scattered(dice: np.random.Generator, normals: Floats) -> Floats:
    ball = dice.normal(size=normals.shape)
    ways = normals + 0.999 * ball / np.linalg.norm(ball, axis=1, keepdims=True)
    return ways / np.linalg.norm(ways, axis=1, keepdims=True)


@cache
def exits(rays: int = 50_000) -> tuple[Floats, Floats]:
    """Where light leaves the top of one cell, and each exit's share of the LED's light."""
    dice = np.random.default_rng(1)
    low, high = np.array([-HALF, -HALF, 0]), np.array([HALF, HALF, TILE_STACK["baffles"][0]])
    at, normals, power = np.tile([0, 0, LED_FACE], (rays, 1)), np.tile([0, 0, 1.0], (rays, 1)), np.ones(rays)
    spots, shares = [], []
    for _ in range(30):
        ways = _scattered(dice, normals)
        reach = (np.where(ways > 0, high, low) - at) / ways
        axis = reach.argmin(1)
        at, normals = at + ways * reach.min(1, keepdims=True), -np.eye(3)[axis] * np.sign(ways)
        lid = normals[:, 2] < 0
        spots.append(at[lid, :2])
        shares.append(power[lid] * LID_PASSES)
        power = power * np.where(lid, LID_REFLECTS, WHITE)
    return np.concatenate(spots), np.concatenate(shares) / rays


def _around_the_foot() -> Floats:
    grid = np.stack(np.meshgrid(*[np.linspace(-HALF + 0.3, HALF - 0.3, 24)] * 2), -1).reshape(-1, 2)
    return grid[np.linalg.norm(grid, axis=1) > SHIP_FOOT_DIAMETER / 2]


def least_lit(bodies: Sequence[Body]) -> float:
    """The least share, on any square, of the paper around a ship's foot that the LED lights directly."""
    under = [body for body in bodies if body.layer in ("lights", "baffles", "sheet")]
    mesh, owners = joined(under)
    ring = _around_the_foot()
    ways = np.column_stack([ring, np.full(len(ring), deck.BAFFLE_TOP - deck.CARD_TOP - LED_FACE)])
    leds = np.array([(x, y, deck.CARD_TOP + LED_FACE + 0.01) for x, y in strip.leds() if strip.on_deck(x, y)])
    faces = mesh.ray.intersects_first(np.repeat(leds, len(ring), 0), np.tile(ways, (len(leds), 1)))
    lit = (faces >= 0) & np.array([body.name == "clear sheet" for body in under])[owners[faces]]
    return float(lit.reshape(len(leds), -1).mean(1).min())


def least_seen() -> float:
    """Over all ships and seats: the least share of the glow around a ship that the ship does not hide."""
    ring, shares = _around_the_foot(), []
    starts = np.column_stack([ring, np.full(len(ring), 0.01)])
    for name in (name for name in pieces() if name.startswith("ship")):
        mesh, _ = joined(piece(name, (0, 0, 0)))
        for bearing in np.radians(np.arange(0, 360, 45)):
            eye = (np.cos(bearing), np.sin(bearing), np.tan(np.radians(EYE_DEGREES)))
            shares.append((mesh.ray.intersects_first(starts, np.tile(eye, (len(ring), 1))) < 0).mean())
    return float(min(shares))


def around(name: str) -> tuple[float, float]:
    """The shares of a square's light, and of its area, that are beside this piece's foot."""
    spots, shares = exits()
    shadow = shapely.MultiPoint(np.concatenate(pieces()[name].solid.slice(0.1).to_polygons())).convex_hull
    return float(
        shares[~shapely.contains_xy(shadow, *spots.T)].sum() / shares.sum()
    ), 1 - shadow.area / PITCH**2


def figures(bodies: Sequence[Body]) -> list[Figure]:
    return [
        Figure("Share of an LED's light that passes the paper", 100 * float(exits()[1].sum()), "%"),
        Figure("Share of that which shows around a chest", 100 * around("chest")[0], "%"),
        Figure(
            "Share of that which shows around an opaque ship", 100 * around("ship-sloop")[0], "%", least=10
        ),
        Figure(
            "Share of the paper around a ship that is lit directly", 100 * least_lit(bodies), "%", least=99
        ),
        Figure(f"Share of that paper in view from {EYE_DEGREES}° above", 100 * least_seen(), "%", least=50),
    ]
