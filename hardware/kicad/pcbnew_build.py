"""Turn a plan from layout.py into a KiCad board: pcbnew_build.py PLAN.json BOARD.kicad_pcb

It runs in the Python that KiCad's `pcbnew` module was built for, and imports nothing of ours.
"""

import itertools
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pcbnew  # pyright: ignore[reportMissingImports]

ORIGIN = (75.0, 60.0)  # on the drawing sheet; Gerbers and placements count from here
LAYERS = (pcbnew.F_Cu, pcbnew.B_Cu)


def point(xy: Sequence[float]) -> Any:
    return pcbnew.VECTOR2I(pcbnew.FromMM(xy[0] + ORIGIN[0]), pcbnew.FromMM(xy[1] + ORIGIN[1]))


def net(board: Any, name: str) -> Any:
    if board.FindNet(name) is None:
        board.Add(pcbnew.NETINFO_ITEM(board, name))
    return board.FindNet(name)


def letter(text: Any, legend: dict[str, Any]) -> None:
    text.SetLayer(pcbnew.B_SilkS if legend["back"] else pcbnew.F_SilkS)
    text.SetMirrored(legend["back"])
    text.SetPosition(point((legend["x"], legend["y"])))
    text.SetTextAngleDegrees(0)
    text.SetHorizJustify(pcbnew.GR_TEXT_H_ALIGN_CENTER)
    text.SetTextSize(pcbnew.VECTOR2I_MM(legend["size"], legend["size"]))
    text.SetTextThickness(pcbnew.FromMM(max(0.15, legend["size"] / 7)))


def add_part(board: Any, part: dict[str, Any], libraries: str) -> None:
    library, name = part["footprint"].split(":")
    footprint = pcbnew.FootprintLoad(f"{libraries}/{library}.pretty", name)
    board.Add(footprint)
    footprint.SetFPID(pcbnew.LIB_ID(library, name))
    footprint.SetPath(pcbnew.KIID_PATH("/" + part["symbol"]))
    footprint.SetReference(part["ref"])
    footprint.SetExcludedFromBOM(not part["bought"])
    for field, text in part["fields"].items():
        footprint.SetField(field, text)
        footprint.GetFieldByName(field).SetVisible(False)
    footprint.SetPosition(point(part["at"]))
    footprint.SetOrientationDegrees(part["at"][2])
    if part["caption"]:
        letter(footprint.Reference(), part["caption"])
    else:
        footprint.Reference().SetLayer(pcbnew.F_Fab)
    for pad in footprint.Pads():
        if pad.GetNumber() in part["nets"]:
            pad.SetNet(net(board, part["nets"][pad.GetNumber()]))


def add_copper(board: Any, plan: dict[str, Any]) -> None:
    for name, width, layer, start, end in plan["tracks"]:
        track = pcbnew.PCB_TRACK(board)
        track.SetStart(point(start))
        track.SetEnd(point(end))
        track.SetWidth(pcbnew.FromMM(width))
        track.SetLayer(LAYERS[layer])
        track.SetNet(net(board, name))
        board.Add(track)
    for name, at in plan["vias"]:
        via = pcbnew.PCB_VIA(board)
        via.SetPosition(point(at))
        via.SetWidth(pcbnew.F_Cu, pcbnew.FromMM(plan["via"][0]))
        via.SetDrill(pcbnew.FromMM(plan["via"][1]))
        via.SetNet(net(board, name))
        board.Add(via)


def add_pours(board: Any, plan: dict[str, Any]) -> None:
    for layer in LAYERS:
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(net(board, plan["ground"]))
        zone.SetLocalClearance(pcbnew.FromMM(0.25))
        zone.SetMinThickness(pcbnew.FromMM(0.2))
        zone.SetPadConnection(pcbnew.ZONE_CONNECTION_THERMAL)
        zone.SetThermalReliefGap(pcbnew.FromMM(0.3))
        zone.SetThermalReliefSpokeWidth(pcbnew.FromMM(0.4))
        zone.Outline().NewOutline()
        for corner in plan["outline"][:-1]:
            zone.Outline().Append(point(corner))
        board.Add(zone)


def add_drawing(board: Any, plan: dict[str, Any]) -> None:
    for start, end in itertools.pairwise(plan["outline"]):
        edge = pcbnew.PCB_SHAPE(board, pcbnew.SHAPE_T_SEGMENT)
        edge.SetStart(point(start))
        edge.SetEnd(point(end))
        edge.SetLayer(pcbnew.Edge_Cuts)
        edge.SetWidth(pcbnew.FromMM(0.1))
        board.Add(edge)
    for legend in plan["legends"]:
        text = pcbnew.PCB_TEXT(board)
        text.SetText(legend["text"])
        letter(text, legend)
        board.Add(text)


def trim_stubs(board: Any) -> None:
    """Where a branch leaves a wide track, its first step can lie wholly inside other copper."""
    links = board.GetConnectivity()
    tracks = [track for track in board.GetTracks() if track.GetClass() == "PCB_TRACK"]
    for stub in [track for track in tracks if links.TestTrackEndpointDangling(track, False)]:
        board.RemoveNative(stub)


def main(plan_path: str, board_path: str) -> None:
    plan = json.loads(Path(plan_path).read_text(encoding="utf-8"))
    pcbnew.KIID.SeedGenerator(1)
    board = pcbnew.NewBoard(board_path)
    board.GetTitleBlock().SetTitle(plan["title"])
    board.GetDesignSettings().SetAuxOrigin(point((0, 0)))
    board.GetDesignSettings().m_MinResolvedSpokes = 1  # each pad of the ground also has a track
    for part in plan["parts"]:
        add_part(board, part, plan["libraries"])
    add_drawing(board, plan)
    add_copper(board, plan)
    add_pours(board, plan)
    pcbnew.SaveBoard(board_path, board)
    board = pcbnew.LoadBoard(board_path)  # only a loaded board's pours obey the design rules
    trim_stubs(board)
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(board_path, board)


if __name__ == "__main__":
    main(*sys.argv[1:])
