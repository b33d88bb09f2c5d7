"""The calibration report: one HTML page, with a picture of each kind of piece's margin."""

import io
from base64 import b64encode
from html import escape
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from sevenseas.grid import FILES, SIZE, name_of
from sevenseas.sensing.calibration import MIDDLE, UNIT_GAIN, Calibration, from_document
from sevenseas.workshop.calibrate.margins import sensitivity
from sevenseas_host.builder import saving
from sevenseas_host.builder.margins import Margin, lit_squares, margins
from sevenseas_host.builder.terminal import heat
from sevenseas_host.builder.workshop import Job

_PAPER, _INK, _BAND, _SPAN, _DOT = "#fbf7ec", "#33261a", "#e9dfc6", "#3f9aa6", "#12384f"
_WIDTH, _LEFT, _RIGHT, _TOP, _LANE = 2000, 250, 330, 190, 150  # drawn at twice the size
_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Calibration</title>
<style>body{font:16px/1.45 system-ui,sans-serif;max-width:1000px;margin:2em auto;padding:0 1em;
background:#fbf7ec;color:#33261a}img{max-width:100%}table{border-collapse:collapse}td,th{padding:.2em .7em;
text-align:right}.maps{display:flex;flex-wrap:wrap;gap:0 2em}.map td,.map th{font-size:12px;padding:.45em 0;
width:36px;text-align:center}.map td{color:#fff}</style>"""


def picture(found: list[Margin]) -> Image.Image:
    bottom = _TOP + _LANE * len(found)
    image = Image.new("RGB", (_WIDTH, bottom + 190), _PAPER)
    draw = ImageDraw.Draw(image)
    first, last = min(found[0].low_edge, found[0].lowest) - 20, found[-1].high_edge + 20

    def x(count: float) -> float:
        return _LEFT + (count - first) * (_WIDTH - _LEFT - _RIGHT) / (last - first)

    def write(at: tuple[float, float], words: str, anchor: str, size: int = 30, ink: str = _INK) -> None:
        draw.text(at, words, ink, ImageFont.load_default(size), anchor)

    write((40, 60), "How far each kind of piece is from being misread", "lm", 48)
    write(
        (40, 120), "Pale band: read as that kind.   Bar: the span to expect in play.   Dots: measured.", "lm"
    )
    for lane, margin in enumerate(found):
        y = _TOP + _LANE * (lane + 0.5)
        draw.rectangle((x(margin.low_edge), y - _LANE / 2, x(margin.high_edge), y + _LANE / 2), _BAND)
        draw.rounded_rectangle((x(margin.lowest), y - 4, x(margin.highest), y + 40), 10, _SPAN)
        for count in margin.readings:
            draw.ellipse((x(count) - 11, y + 7, x(count) + 11, y + 29), _DOT, _PAPER, 2)
        for edge, end in ((margin.low_edge, margin.lowest), (margin.high_edge, margin.highest)):
            draw.line((x(edge), y + 18, x(end), y + 18), _INK, 3)
            gap = end - edge if edge == margin.low_edge else edge - end
            write(((x(edge) + x(end)) / 2, y - 28), str(gap), "mm", 28)
        write((40, y), margin.kind, "lm", 38)
        write((_WIDTH - 40, y), f"margin {margin.least}", "rm", 38, _INK if margin.least > 0 else "#b3261e")
    draw.line((_LEFT, bottom, _WIDTH - _RIGHT, bottom), _INK, 2)
    for count in range(0, last, 100):
        draw.line((x(count), bottom, x(count), bottom + 14), _INK, 2)
        write((x(count), bottom + 44), str(count), "mm")
    write(((_LEFT + _WIDTH - _RIGHT) / 2, bottom + 110), "ADC counts from the square's zero", "mm", 32)
    return image.reduce(2)


def _map(title: str, values: list[float], scale: float) -> str:
    def cell(value: float) -> str:
        return f'<td style="background:rgb{heat(min(max(value * scale, -200), 212))}">{value:g}</td>'

    rows = [
        f"<tr><th>{row + 1}</th>{''.join(map(cell, values[row * SIZE : (row + 1) * SIZE]))}</tr>"
        for row in reversed(range(SIZE))
    ]
    files = "".join(f"<th>{file}</th>" for file in FILES)
    return f'<div><h2>{title}</h2><table class="map">{"".join(rows)}<tr><th></th>{files}</tr></table></div>'


def _margins_html(found: list[Margin], lit: list[int]) -> str:
    png = io.BytesIO()
    picture(found).save(png, "PNG")
    rows = "".join(
        f"<tr><th>{m.kind}</th><td>{', '.join(map(str, m.readings))}</td><td>{m.lowest} to {m.highest}</td>"
        f"<td>{m.low_edge} to {m.high_edge}</td><td>{m.least}</td></tr>"
        for m in found
    )
    return (
        '<img alt="The margins, as in the table below" '
        f'src="data:image/png;base64,{b64encode(png.getvalue()).decode()}">'
        f"<table><tr><th></th><th>On {', '.join(map(name_of, lit))}</th><th>Expected in play</th>"
        f"<th>Read as this</th><th>Margin</th></tr>{rows}</table>"
        "<p>The span allows for noise, drift, the lights, and a piece at the edge of its well. "
        "Pieces that were not measured may lie a few per cent outside it.</p>"
    )


def what_was_learnt(job: Job, new: Calibration) -> str:
    aside = f" Set aside: {', '.join(map(name_of, new.dead))}." if new.dead else ""
    return (
        f"A piece {'raises' if new.polarity > 0 else 'lowers'} its reading, by {sensitivity(new.levels[1])}% "
        f"of the design's figure. Noise is {new.noise:.1f} counts, and the lights move a reading "
        f"by up to {job.result.get('light_shift', 0)}.{aside}"
    )


def write(path: Path, job: Job, new: Calibration | None) -> None:
    parts = [f"<h1>{escape(job.title)}</h1><p>{escape(job.words)}</p>"]
    parts += [f"<p><b>{escape(fault['words'])}</b> {escape(fault['remedy'])}</p>" for fault in job.faults]
    maps = [_map("Noise, in counts", [tenths / 10 for tenths in job.result["noise"]], 10)]
    if "refused" in job.result:
        new = from_document(job.result["refused"])
    if new:
        parts += [f"<p>{what_was_learnt(job, new)}</p>", _margins_html(margins(job, new), lit_squares(job))]
        maps.append(_map("Zero, in counts from 2048", [zero - MIDDLE for zero in new.zero], 1))
        if set(new.gain) != {UNIT_GAIN}:
            maps.append(_map("Gain, in per cent from the mean", [(g - UNIT_GAIN) / 10 for g in new.gain], 15))
    with saving.whole(path) as file:
        file.write(f'{_HEAD}{"".join(parts)}<div class="maps">{"".join(maps)}</div></html>\n'.encode())
