"""Shapes, icons and text on a sheet. Pillow's shapes have hard edges, so each is a mask, drawn larger and reduced.

Positions are for a left-to-right reader. A mirrored canvas moves everything across, and flips no letter or icon.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from math import ceil, floor
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from handlers.picture.lettering import ABOVE, BELOW, FONTS, font, shortened

Colour = tuple[int, ...]
Point = tuple[float, float]
Format = Literal["PNG", "JPEG"]

OPTIONS: dict[Format, dict[str, int]] = {"PNG": {"compress_level": 3}, "JPEG": {"quality": 90, "subsampling": 0}}
FINE, EDGE = 2, 2
# The one size of the icon font's bitmaps.
ICON_SIZE, ICON_BOX = 109, (136, 128)
# A text that is too long is first narrowed, then made smaller, and only then cut short.
NARROWEST, SMALLEST = 0.78, 0.8


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def has_icon(icon: str) -> bool:
    return bool(font("Icons.ttf").get_nominal_glyph(ord(icon[0])))


@cache
def _bitmap(icon: str) -> Image.Image:
    image = Image.new("RGBA", ICON_BOX)
    icons = ImageFont.truetype(FONTS / "Icons.ttf", ICON_SIZE, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(image).text((0, 0), icon[0], font=icons, embedded_color=True)
    return image


@lru_cache(maxsize=64)
def _icon(icon: str, height: int) -> Image.Image:
    return _bitmap(icon).resize((height * ICON_BOX[0] // ICON_BOX[1], height), Image.Resampling.LANCZOS)


@lru_cache(maxsize=64)
def _disc(radius: float, opacity: int = 255) -> Image.Image:
    # Finer than other shapes, since a dot is only a few pixels wide.
    fine, half = 2 * FINE, ceil(radius)
    mask = Image.new("L", (2 * half * fine,) * 2)
    near, far = (half - radius) * fine, (half + radius) * fine - 1
    ImageDraw.Draw(mask).ellipse((round(near), round(near), round(far), round(far)), opacity)
    return mask.reduce(fine)


@lru_cache(maxsize=256)
def _lettered(text: str, size: float, room: float, serif: bool) -> tuple[Image.Image, float, float]:
    """The mask of a text that is made to fit, with its size and width."""
    line = shortened(text, room / (size * NARROWEST * SMALLEST), serif)
    tight = min(1, room / (line.ems * size or 1))
    squeeze = max(tight, NARROWEST)
    size *= tight / squeeze
    return line.mask(size, squeeze), size, line.ems * size * squeeze


class Canvas:
    def __init__(self, width: int, height: int, mirrored: bool, ground: Colour) -> None:
        self.width, self.height, self.mirrored = width, height, mirrored
        self._image = Image.new("RGB", (width, height), ground)

    def _across(self, x: float) -> float:
        return self.width - x if self.mirrored else x

    def lay(self, other: "Canvas") -> None:
        self._image.paste(other._image)

    def wash(self, colours: Sequence[Sequence[Colour]]) -> None:
        """Blends a grid of colours over the whole sheet."""
        grid = Image.new("RGB", (len(colours[0]), len(colours)))
        grid.putdata([colour for row in colours for colour in (row[::-1] if self.mirrored else row)])
        inner = (0.5, 0.5, grid.width - 0.5, grid.height - 0.5)
        self._image.paste(grid.resize(self._image.size, Image.Resampling.BILINEAR, inner))

    def box(
        self, x: float, y: float, width: float, height: float, radius: int, fill: Colour, edge: Colour | None = None
    ) -> None:
        if edge:
            self.box(x, y, width, height, radius, edge)
            width, height, radius = width - 2 * EDGE, height - 2 * EDGE, radius - EDGE
        left, top = round(self._across(x) - width / 2), round(y - height / 2)
        right, bottom = left + round(width), top + round(height)
        for corner in product((left, right - 2 * radius), (top, bottom - 2 * radius)) if radius else ():
            self._image.paste(fill, corner, _disc(radius))
        self._image.paste(fill, (left + radius, top, right - radius, bottom))
        for side in (left, right - radius):
            self._image.paste(fill, (side, top + radius, side + radius, bottom - radius))

    def disc(self, x: float, y: float, radius: float, fill: Colour, edge: Colour | None = None) -> None:
        """A fourth part of `fill` is its opacity."""
        if edge:
            self.disc(x, y, radius, edge)
            radius -= EDGE
        mask = _disc(radius, *fill[3:])
        self._image.paste(fill[:3], (round(self._across(x)) - mask.width // 2, round(y) - mask.height // 2), mask)

    def shape(self, points: Sequence[Point], fill: Colour) -> None:
        with self._stencil(points, 1, fill) as (pen, fine):
            pen.polygon(fine, 255)

    def stroke(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        with self._stencil(points, width, colour) as (pen, fine):
            pen.line(fine, 255, round(width * FINE))
            for point in fine:
                pen.circle(point, round((width - 1) * FINE / 2), 255)

    @contextmanager
    def _stencil(
        self, points: Sequence[Point], margin: float, colour: Colour
    ) -> Iterator[tuple[ImageDraw.ImageDraw, list[tuple[int, int]]]]:
        """A pen for a mask just around these points, and where they are on it."""
        xs, ys = [self._across(x) for x, _ in points], [y for _, y in points]
        left, top = floor(min(xs) - margin), floor(min(ys) - margin)
        mask = Image.new("L", (ceil(max(xs) + margin - left) * FINE, ceil(max(ys) + margin - top) * FINE))
        fine = [(round((x - left) * FINE), round((y - top) * FINE)) for x, y in zip(xs, ys, strict=True)]
        yield ImageDraw.Draw(mask), fine
        self._image.paste(colour, (left, top), mask.reduce(FINE))

    def icon(self, x: float, y: float, size: float, icon: str) -> None:
        image = _icon(icon, round(size))
        self._image.paste(image, (round(self._across(x) - image.width / 2), round(y - image.height / 2)), image)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: Colour,
        room: float,
        anchor: Literal["start", "middle", "end"] = "start",
        serif: bool = False,
    ) -> float:
        """`y` is the middle of a capital. Returns the width taken."""
        mask, size, width = _lettered(text, size, room, serif)
        middle = self._across(x + {"start": width, "middle": 0, "end": -width}[anchor] / 2)
        self._image.paste(colour, (round(middle - width / 2 - BELOW * size), round(y + (0.36 - ABOVE) * size)), mask)
        return width

    def encoded(self, format: Format) -> bytes:
        file = BytesIO()
        self._image.save(file, format, **OPTIONS[format])
        return file.getvalue()
