"""Boxes and arrows in layers, left to right."""

from collections import defaultdict
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import Any

from matplotlib.patches import FancyBboxPatch, PathPatch, Polygon
from matplotlib.path import Path

from chatreport.errors import BadInput
from chatreport.publishing import fonts
from chatreport.publishing.canvas import LINE, PAPER, SIZE, Canvas, Key
from chatreport.publishing.house import INK, MUTED
from chatreport.publishing.report import Diagram

MOST_LINKS = 300
GAP, PAD = 7.0, 5.0


@dataclass(eq=False)
class Box:
    """With no name, it is the place where a long arrow passes through a layer."""

    name: str
    layer: int
    text: str = ""
    y: float = 0
    height: float = 2
    before: list["Box"] = field(default_factory=list)
    after: list["Box"] = field(default_factory=list)


@dataclass
class Arrow:
    route: list[Box]  # left to right
    backward: bool
    sign: int
    citations: list[int]


def _layers(pairs: list[tuple[str, str]]) -> dict[str, int]:
    """Each box sits just before the nearest that it points to. An arrow that closes a loop is left out of this."""
    targets: dict[str, list[str]] = {name: [] for pair in pairs for name in pair}
    for start, end in pairs:
        if start != end and end not in targets[start]:
            targets[start].append(end)
    while True:
        try:
            order = list(TopologicalSorter(targets).static_order())
            break
        except CycleError as error:
            end, start = error.args[1][:2]
            targets[start].remove(end)
    layer = dict.fromkeys(targets, 0)
    for name in reversed(order):
        for target in targets[name]:
            layer[target] = max(layer[target], layer[name] + 1)
    for name in order:
        layer[name] = min((layer[target] - 1 for target in targets[name]), default=layer[name])
    return layer


def _arrange(diagram: Diagram) -> tuple[list[list[Box]], list[Arrow]]:
    cited = defaultdict(set)
    for link in diagram.links:
        if link.start != link.end:
            cited[link.start, link.end, link.sign].add(link.citation)
    depths = _layers([(start, end) for start, end, _ in cited]) or {diagram.focus: 0}
    boxes = {name: Box(name, depth) for name, depth in depths.items()}
    layers = [[box for box in boxes.values() if box.layer == depth] for depth in range(max(depths.values()) + 1)]
    arrows = []
    for (start, end, sign), citations in cited.items():
        first, last = sorted((boxes[start], boxes[end]), key=lambda box: box.layer)
        route = [first, *(Box("", depth) for depth in range(first.layer + 1, last.layer)), last]
        for passing in route[1:-1]:
            layers[passing.layer].append(passing)
        for one, other in pairwise(route):
            one.after.append(other)
            other.before.append(one)
        arrows.append(Arrow(route, first.name != start, sign, sorted(citations - {0})))
    return layers, arrows


def _settle(layer: list[Box], wanted: dict[Box, float]) -> None:
    """Put the boxes as near the heights they want as they can be without touching."""
    layer.sort(key=wanted.__getitem__)
    runs: list[list[Box]] = []
    for box in layer:
        runs.append([box])
        box.y = wanted[box]
        while len(runs) > 1 and _edge(runs[-2][-1], +1) + GAP > _edge(runs[-1][0], -1):
            run = runs[-2] = runs[-2] + runs[-1]
            runs.pop()
            for one, other in pairwise(run):
                other.y = _edge(one, +1) + GAP + other.height / 2
            shift = fmean(wanted[member] - member.y for member in run)
            for member in run:
                member.y += shift


def _edge(box: Box, side: int) -> float:
    return box.y + side * box.height / 2


def _untangle(layers: list[list[Box]]) -> None:
    """Sweep to and fro, drawing each box level with its neighbours."""
    for layer in layers:
        _settle(layer, dict.fromkeys(layer, 0))
    for sweep in range(7):
        for layer in layers if sweep % 2 else layers[::-1]:
            near = {box: (box.before if sweep % 2 else box.after) or [box] for box in layer}
            _settle(layer, {box: fmean(other.y for other in near[box]) for box in layer})


class Drawing:
    def __init__(self, canvas: Canvas, diagram: Diagram) -> None:
        self.canvas, self.focus = canvas, diagram.focus
        self.layers, self.arrows = _arrange(diagram)
        count = len(self.layers)
        self.wide = min(150, max(76, (canvas.width - 2 - 52 * (count - 1)) / count))
        self.gap = min(110, max(42, (canvas.width - 2 - self.wide * count) / max(count - 1, 1)))
        self.boxes = [box for layer in self.layers for box in layer]
        for box in self.boxes:
            if box.name:
                box.text = fonts.wrap(box.name, SIZE * 1.07, self.wide - 2 * PAD, 5)
                lines = LINE * (box.text.count("\n") + 1) + 2 * PAD
                box.height = max(lines, 7.5 * max(len(box.before), len(box.after)) + 4)
        _untangle(self.layers)
        top, bottom = min(_edge(box, -1) for box in self.boxes), max(_edge(box, +1) for box in self.boxes)
        for box in self.boxes:
            box.y = bottom - box.y + 4
        across = self.wide * count + self.gap * (count - 1) + 2
        canvas.resize(max(canvas.width, across), bottom - top + (22 if self.keys() else 10))
        self.margin = (canvas.width - across) / 2 + 1

    def style(self, sign: int) -> dict[str, Any]:
        colour = self.canvas.palette.house if sign > 0 else MUTED
        return {"color": colour, "lw": 0.8, "ls": (0, (3.5, 2.5)) if sign < 0 else "-"}

    def keys(self) -> list[Key]:
        signs = {arrow.sign for arrow in self.arrows}
        names = {1: "pushes", -1: "offsets", 0: "supplies"} if len(signs) > 1 or -1 in signs else {}
        return [(self.canvas.words[name], self.style(sign)) for sign, name in names.items() if sign in signs]

    def left(self, box: Box) -> float:
        return self.margin + box.layer * (self.wide + self.gap)

    def ports(self) -> dict[tuple[int, Box, int], float]:
        """The height at which each arrow meets each side of a box, in the order of where it is going."""
        sides = defaultdict(list)
        for index, arrow in enumerate(self.arrows):
            for one, other in pairwise(arrow.route):
                sides[one, +1].append((other.y, index))
                sides[other, -1].append((one.y, index))
        return {
            (index, box, side): box.y + (place - (len(ends) - 1) / 2) * 7.5
            for (box, side), ends in sides.items()
            for place, (_, index) in enumerate(sorted(ends))
        }

    def box(self, box: Box) -> None:
        palette, focus = self.canvas.palette, box.name == self.focus
        fill, line = (palette.house, palette.house) if focus else (palette.tint(0.93), palette.tint(0.6))
        corner, shape = (self.left(box), _edge(box, -1)), "round,pad=0,rounding_size=2"
        self.canvas.figure.add_artist(
            FancyBboxPatch(corner, self.wide, box.height, shape, fc=fill, ec=line, lw=0.5, transform=self.canvas.points)
        )
        ink = {"color": "white", "weight": "bold"} if focus else {"color": INK}
        self.canvas.write(self.left(box) + self.wide / 2, box.y, box.text, "center", **ink)

    def arrow(self, arrow: Arrow, heights: list[tuple[float, float]]) -> None:
        """Level runs joined by curves. The citations sit at the left end."""
        points: list[tuple[float, float]] = []
        codes: list[Any] = []
        for box, (start, end) in zip(arrow.route, heights, strict=False):
            x = self.left(box) + self.wide
            middle, stop = x + self.gap / 2 + 5, x + self.gap
            points += [(x, start), (x + 15, start), (middle, start), (middle, end), (stop - 5, end), (stop, end)]
            codes += [Path.LINETO if codes else Path.MOVETO, Path.LINETO, *[Path.CURVE4] * 3, Path.LINETO]
        style, transform = self.style(arrow.sign), self.canvas.points
        self.canvas.figure.add_artist(PathPatch(Path(points, codes), fill=False, transform=transform, **style))
        (x, y), way = (points[0], -1) if arrow.backward else (points[-1], 1)
        head = [(x, y), (x - 4.5 * way, y + 2.1), (x - 4.5 * way, y - 2.1)]
        self.canvas.figure.add_artist(Polygon(head, color=style["color"], lw=0, transform=transform))
        if arrow.citations:
            text = ",".join(map(str, arrow.citations[:2])) + ("…" if arrow.citations[2:] else "")
            x, y = points[0]
            self.canvas.write(x + (7 if arrow.backward else 4.5), y, f"[{text}]", "left", color=MUTED, bbox=PAPER)


def draw(canvas: Canvas, diagram: Diagram) -> None:
    if len(diagram.links) > MOST_LINKS:
        raise BadInput(f"A diagram holds at most {MOST_LINKS} arrows, not {len(diagram.links)}. Ask for fewer paths.")
    drawing = Drawing(canvas, diagram)
    canvas.legend(drawing.keys())
    ports = drawing.ports()
    for index, arrow in enumerate(drawing.arrows):
        hops = pairwise(arrow.route)
        drawing.arrow(arrow, [(ports[index, one, +1], ports[index, other, -1]) for one, other in hops])
    for box in drawing.boxes:
        if box.name:
            drawing.box(box)
