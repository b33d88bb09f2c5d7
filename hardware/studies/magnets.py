"""Fields and forces of the pieces' magnets, from magpylib. Up is positive, for magnets fitted alike."""

from dataclasses import replace
from functools import cache

import magpylib
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import RegularGridInterpolator

from sevenseas_host import design
from sevenseas_host.design import Magnet

MU_0 = 4e-7 * np.pi
MAGNET_SPREAD = 0.1  # cheap magnets stray further than graded ones
Floats = NDArray[np.float64]


def tesla(magnet: Magnet, points: ArrayLike) -> Floats:
    """At points in mm, for a piece that stands at the origin."""
    size = (magnet.diameter / 1000, magnet.thickness / 1000)
    source = magpylib.magnet.Cylinder(
        position=(0, 0, magnet.height / 1000), polarization=(0, 0, design.POLARISATION_T), dimension=size
    )
    return np.asarray(source.getB(np.asarray(points, float) / 1000))


@cache
def _table(magnet: Magnet) -> RegularGridInterpolator:
    radii, depths = (
        np.concatenate([np.arange(0, 40, 0.25), np.geomspace(40, 700, 120)]),
        np.arange(5, 40, 0.25),
    )
    across, down = np.meshgrid(radii, depths, indexing="ij")
    upward = tesla(magnet, np.stack([across, 0 * across, -down], -1))[..., 2]
    return RegularGridInterpolator((radii, depths), upward * 1000 * design.COUNTS_PER_MT)


def counts(magnet: Magnet, across: ArrayLike, depth: ArrayLike) -> Floats:
    """What a piece adds to a sensor this far to one side, and this far below its foot."""
    return np.asarray(_table(magnet)(tuple(np.broadcast_arrays(across, depth))))


def push(source: Magnet, target: Magnet, across: float, lift: float = 0) -> tuple[float, float, float]:
    """On the target: newtons away, newtons up, and the turning moment about its foot's middle in N mm.

    Its two faces are taken as sheets of magnetic charge.
    """
    rings, spokes = np.meshgrid(np.sqrt((np.arange(8) + 0.5) / 8), np.arange(24) * np.pi / 12)
    x, y = (target.diameter / 2 * rings * wave(spokes) for wave in (np.cos, np.sin))
    charge = design.POLARISATION_T / MU_0 * np.pi * (target.diameter / 2000) ** 2 / x.size
    away = up = moment = 0.0
    for sign in (1, -1):
        z = target.height + sign * target.thickness / 2
        force = sign * charge * tesla(source, np.stack([x + across, y, 0 * x + z + lift], -1))
        away, up = away + force[..., 0].sum(), up + force[..., 2].sum()
        moment += (z * force[..., 0] - x * force[..., 2]).sum()
    return float(away), float(up), float(moment)


def flux_index(magnet: Magnet, cover: float) -> float:
    """Peak kG squared times the pole's area in mm2, for a probe's element 0.3 mm off the surface."""
    radii = np.linspace(0, magnet.diameter / 2, 30)
    points = np.stack([radii, 0 * radii, 0 * radii + magnet.thickness / 2 + cover + 0.3], -1)
    kilogauss = 10 * tesla(replace(magnet, height=0), points)[:, 2].max() * (1 + MAGNET_SPREAD)
    return float(kilogauss**2 * np.pi * magnet.diameter**2 / 4)


def strip_millitesla(amps: float) -> float:
    """At a sensor, from a current out along one edge of the strip above it and back along the other."""
    half_width, height = 3.5, sum(design.TILE_STACK[layer][0] for layer in ("card", "tile", "sensor")) + 0.2
    return 2 * MU_0 * amps / (2 * np.pi) * half_width / (half_width**2 + height**2) * 1e6
