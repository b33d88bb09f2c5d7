"""Four ships on one hull, bows to +x. Each has its own rig, and one to four studs on its stern."""

from collections.abc import Callable

from manifold3d import CrossSection, Manifold

from hardware.solids.shapes import MAGNET_FIT, Point3, ball, circle, disc_of, hull, limb, rect, slab, union
from sevenseas_host import design

DECK = 19.0
MASTHEAD = 61.0  # taller than the small-parts cylinder is deep
STERN_GATE = design.CHEST_SIZE[0] + 1
_SHEER = ((13, 4.2), (9, 7.8), (4, 10), (-2, 10.8), (-8, 10), (-13, 8))  # one side of the deck, from above


def _hull() -> Manifold:
    plan = CrossSection.hull_points([(15.5, 0), *((x, side * y) for x, y in _SHEER for side in (-1, 1))])
    foot = slab(circle(design.SHIP_FOOT_DIAMETER), 0, 1.6)
    waist = slab(circle(design.POCKET_DIAMETER + 4.4), 0, design.POCKET_DEPTH + 1)
    body = hull(foot, waist, slab(plan, DECK - 1, DECK)) + slab(plan, DECK - 1, DECK + 2)
    body = body.trim_by_plane((0, 0, 1), 1.4) + foot
    body -= slab(plan.offset(-2), DECK, DECK + 3)
    castle = slab(plan ^ rect(-16, -16, -7, 16), DECK - 1, DECK + 5)
    prow = hull(slab(plan ^ rect(8, -16, 16, 16), DECK - 1, DECK + 2), ball(1.8, (13.6, 0, DECK + 4.5)))
    wales = (slab(body.slice(z).offset(1) - body.slice(z).offset(-0.4), z, z + 0.6) for z in (9, 13, 17))
    return body + castle + prow - union(wales)


def _hollows() -> Manifold:
    """The chest's pocket, its gate at the stern, and ports that let the square's light out."""
    pocket = circle(design.POCKET_DIAMETER) + rect(-20, -STERN_GATE / 2, 0, STERN_GATE / 2)
    port = CrossSection.hull_points([(-2, 2.6), (2, 2.6), (2, 5.5), (0, 7.5), (-2, 5.5)])
    ports = (slab(port, 5, 20).rotate((90, 0, 90 + bearing)) for bearing in (-90, -45, 0, 45, 90))
    return union([slab(pocket, -1, design.POCKET_DEPTH), disc_of(design.SHIP_MAGNET, MAGNET_FIT), *ports])


def _mast(x: float, top: float = MASTHEAD) -> Manifold:
    return limb([(3.4, (x, 0, DECK)), (2.7, (x, 0, top - 6))]) + ball(3.4, (x, 0, top - 3.4))


def _sail(*corners: Point3) -> Manifold:
    """Every sail stands on the deck or the one below, so it needs no support and braces its mast."""
    return hull(*(ball(1.6, corner) for corner in corners))


def _sloop() -> Manifold:
    main = _sail(
        (-13, 0, DECK + 4), (-9, 0, DECK), (0, 0, DECK), (0, 0, 54), (-5, 2, DECK + 8), (-5, -2, DECK + 8)
    )
    jib = _sail(
        (13, 0, DECK + 3), (10, 0, DECK), (0, 0, DECK), (2, 0, 46), (6, 1.5, DECK + 6), (6, -1.5, DECK + 6)
    )
    return _mast(1) + main + jib


def _galleon() -> Manifold:
    sails = []
    for foot, head, bottom, top in ((7.5, 12.5, DECK, 33), (5.5, 10, 34, 44), (3.5, 7, 45, 52)):
        corners = [(2, side * half, z) for half, z in ((foot, bottom), (head, top)) for side in (-1, 1)]
        belly = [(4.5, side * foot, top - 3.5) for side in (-1, 1)]
        sails.append(_sail(*corners, *belly, (-1, 0, bottom), (-1, 0, top)))
    return union([_mast(0), *sails])


def _junk() -> Manifold:
    tips = ((-13, 36), (-13.2, 44), (-9.5, 51), (0, 54), (9.5, 51), (13.2, 44), (13, 36))
    fan = _sail((-4, 0, DECK), (4, 0, DECK), *((x, 0, z) for x, z in tips))
    battens = (limb([(2.7, (0, 0, DECK + 3)), (2.2, (x, 0, z))]) for x, z in tips if x)
    return union([_mast(0), fan, *battens])


def _schooner() -> Manifold:
    main = _sail((-5, 0, DECK), (-13.5, 0, DECK + 4), (-13, 0, 52), (-5, 0, 46))
    fore = _sail((9, 0, DECK), (-1, 0, DECK), (2.5, 0, 41), (9, 0, 37))
    return _mast(-5) + _mast(9, 50) + main + fore


RIGS: dict[str, Callable[[], Manifold]] = {
    "sloop": _sloop,
    "schooner": _schooner,
    "galleon": _galleon,
    "junk": _junk,
}


def ship(rig: str) -> Manifold:
    count = list(RIGS).index(rig) + 1
    studs = (ball(1.4, (-12.7, (stud - (count - 1) / 2) * 3.8, DECK + 2)) for stud in range(count))
    return union([_hull(), RIGS[rig](), *studs]) - _hollows()
