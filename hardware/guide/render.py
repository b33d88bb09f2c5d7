"""Draw solids by casting rays, which needs no display."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import trimesh
from numpy.typing import NDArray
from PIL import Image
from trimesh.visual.color import hex_to_rgba

from hardware.solids.assembly import COLOURS, Body, joined
from hardware.solids.deck import SIDE

SUN = np.array([-0.35, -0.5, 0.79])
OVERSAMPLE = 2


def _camera(mesh: trimesh.Trimesh, bearing: float, rise: float, width: int) -> tuple[NDArray, NDArray]:
    turn, tilt = np.radians([bearing, rise])
    back = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
    right = np.array([np.cos(turn), np.sin(turn), 0])
    up = np.cross(back, right)
    across, along = mesh.vertices @ right, mesh.vertices @ up
    edge = np.ptp(across) * 0.02
    step = (np.ptp(across) + 2 * edge) / width
    xs = across.min() - edge + step * np.arange(width)
    ys = np.arange(along.max() + edge, along.min() - edge, -step)
    return xs[None, :, None] * right + ys[:, None, None] * up + back * (
        (mesh.vertices @ back).max() + 1
    ), -back


def render(
    bodies: Sequence[Body], bearing: float, rise: float, width: int, overlay: Image.Image | None = None
) -> Image.Image:
    mesh, owners = joined(bodies)
    eyes, ahead = _camera(mesh, bearing, rise, width * OVERSAMPLE)
    shape, eyes = eyes.shape[:2], eyes.reshape(-1, 3)
    faces = mesh.ray.intersects_first(eyes, np.broadcast_to(ahead, eyes.shape))
    hit = faces >= 0
    normals, owner = mesh.face_normals[faces[hit]], owners[faces[hit]]
    far = ((mesh.triangles[faces[hit], 0] - eyes[hit]) * normals).sum(1) / np.minimum(normals @ ahead, -1e-6)
    points = eyes[hit] + far[:, None] * ahead
    paint = np.array([hex_to_rgba(COLOURS[body.colour])[:3] for body in bodies], float)[owner]
    if overlay:
        clear = np.array([body.layer == "chart" for body in bodies])[owner]
        pixels = np.clip(points[clear, :2] / SIDE * overlay.width, 0, overlay.width - 1).astype(int)
        paint[clear] = np.asarray(overlay.convert("RGB"))[::-1][pixels[:, 1], pixels[:, 0]]
    sunny = mesh.ray.intersects_first(points + normals * 0.05, np.broadcast_to(SUN, points.shape)) < 0
    light = (
        0.55 + 0.24 * np.abs(normals @ ahead) + 0.38 * np.maximum(normals @ SUN, 0) * np.where(sunny, 1, 0.45)
    )
    picture, depth = np.full((hit.size, 3), 255.0), np.full(hit.size, far.max() * 2)
    picture[hit], depth[hit] = paint * np.minimum(light, 1)[:, None], far
    picture, depth = picture.reshape(*shape, 3), depth.reshape(shape)
    pixel = np.linalg.norm(eyes[1] - eyes[0])
    for axis in (0, 1):  # ink the outlines
        picture[np.abs(np.roll(depth, 1, axis) + np.roll(depth, -1, axis) - 2 * depth) > 5 * pixel] *= 0.62
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8)).reduce(OVERSAMPLE)


def save(picture: Image.Image, path: Path) -> None:
    """With a palette, to keep the repository small."""
    picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
