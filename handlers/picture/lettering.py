"""Sets a line of text in our own fonts, or says that it cannot be set properly.

HarfBuzz shapes and draws it. Pillow's own shaping needs a system FriBiDi, which its wheel leaves out.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from math import ceil, inf
from pathlib import Path
from typing import Any, NamedTuple

import regex
import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image

from handlers.picture.direction import left_to_right

FONTS = Path(__file__).parent / "fonts"
EMOJI = "Emoji.ttf"
EM = 1000
# In ems from the baseline. Whatever is piled higher or lower is cut off.
ABOVE, BELOW = 1.1, 0.5
JOINERS = "\u200c\u200d"


class Line(NamedTuple):
    # Left to right: font, glyph, x and y, in thousandths of an em.
    glyphs: tuple[tuple[Any, int, int, int], ...]
    ems: float

    def mask(self, size: float, squeeze: float) -> Image.Image:
        """Has a margin of `BELOW` ems at each end, for letters that overhang."""
        across, up, margin = size * squeeze / EM, size / EM, size * BELOW
        width, height = ceil(self.ems * size * squeeze + 2 * margin), ceil(size * (ABOVE + BELOW))
        pen = hb.RasterDraw()
        pen.extents = hb.RasterExtents(0, 0, width, height, 0)
        for font, glyph, x, y in self.glyphs:
            pen.transform = (across, 0, 0, up, margin + x * across, margin + y * up)
            pen.draw_glyph(font, glyph)
        drawn = pen.render()
        return Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", drawn.extents.stride, -1)


@cache
def font(name: str) -> Any:
    loaded = hb.Font(hb.Face(hb.Blob.from_file_path(FONTS / name)))
    loaded.scale = (EM, EM)
    return loaded


@cache
def _fonts(serif: bool) -> tuple[Any, ...]:
    return tuple(map(font, ["Serif.ttf"] * serif + sorted(path.name for path in FONTS.glob("Sans*")) + [EMOJI]))


def _font_for(letter: str, serif: bool = False) -> Any:
    return next((font for font in _fonts(serif) if font.get_nominal_glyph(ord(letter))), None)


def _is_left_out(letter: str, emoji: bool) -> bool:
    kind = unicodedata.category(letter)
    # Our emoji are in one colour, so a skin tone would not show.
    if kind in ("Cc", "Cf", "Me") or regex.match(r"[\p{Variation_Selector}\p{Emoji_Modifier}]", letter):
        return letter not in JOINERS
    # An emoji newer than Python's tables is unassigned.
    found = _font_for(letter)
    return kind[0] not in "LMN" and (not found or (found is font(EMOJI) and not emoji))


@lru_cache(maxsize=256)
def tidy(text: str, emoji: bool = False) -> str:
    """Makes fancy letters plain, and leaves out controls and the symbols that we lack."""
    plain = " ".join(unicodedata.normalize("NFKC", text).split())
    words = "".join(letter for letter in plain if not _is_left_out(letter, emoji)).split()
    return " ".join(filter(None, (word.strip(JOINERS) for word in words)))


def _clusters(text: str) -> list[str]:
    """Each letter with its marks and joiners, and each emoji whole."""
    return regex.findall(r"\X", text)


@lru_cache(maxsize=256)
def set_line(text: str, serif: bool = False) -> Line | None:
    """Takes tidy text."""
    runs = groupby(left_to_right(_clusters(text)), lambda each: (_font_for(each[0][0], serif), each[1]))
    glyphs, x = [], 0
    for (run_font, level), run in runs:
        if run_font is None:
            return None
        clusters, backwards = [cluster for cluster, _ in run], level % 2
        buffer = hb.Buffer()
        buffer.add_str("".join(reversed(clusters) if backwards else clusters))
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        hb.shape(run_font, buffer)
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if not info.codepoint:
                return None
            glyphs.append((run_font, info.codepoint, x + position.x_offset, position.y_offset))
            x += position.x_advance
    return Line(tuple(glyphs), x / EM)


def shortened(text: str, ems: float, serif: bool = False) -> Line:
    """As much of a text that can be set as fits."""
    clusters, line = _clusters(text), set_line(text, serif)
    while clusters and (line is None or line.ems > ems):
        clusters.pop()
        line = set_line(f"{''.join(clusters).rstrip()}…", serif)
    assert line is not None
    return line


@lru_cache(maxsize=256)
def measure(text: str, serif: bool = False) -> float:
    """In ems."""
    return shortened(text, inf, serif).ems
