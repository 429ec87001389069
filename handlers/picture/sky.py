"""The backdrop: a village under a sky that runs from moonrise to sunrise."""

from functools import cache
from math import sin
from random import Random

from handlers.picture.canvas import Canvas, Colour

GROUND: Colour = (14, 15, 36)
SKY = (
    ((20, 15, 56), (10, 12, 42), (12, 16, 52), (36, 34, 92)),
    ((44, 26, 92), (22, 22, 72), (38, 34, 96), (128, 66, 124)),
    ((104, 50, 128), (48, 42, 112), (128, 66, 124), (255, 160, 96)),
)
HILLS: Colour = (28, 24, 66)
MOON: Colour = (250, 242, 214)
SUN: Colour = (255, 214, 130)


@cache
def painted(width: int, horizon: int, mirrored: bool) -> Canvas:
    canvas, chance = Canvas(width, horizon, mirrored, GROUND), Random(3)
    canvas.wash(SKY)
    for _ in range(90):
        x, y = width * chance.random() ** 1.3, chance.uniform(0, horizon * 0.7)
        canvas.disc(x, y, chance.uniform(0.8, 1.9), (255, 255, 255, round(chance.uniform(50, 190) * (1 - x / width))))

    for x, y, radius, colour in ((96, 86, 40, MOON), (width - 128, horizon - 52, 50, SUN)):
        for halo in range(56, 0, -4):
            canvas.disc(x, y, radius + halo, (*colour, 5))
        canvas.disc(x, y, radius, colour)
    for x, y, radius in ((84, 74, 8), (110, 96, 10), (82, 104, 5)):
        canvas.disc(x, y, radius, (150, 140, 150, 50))

    ridge = [(x, horizon - 40 - 12 * sin(x / 130 + 1) - 6 * sin(x / 57)) for x in range(0, width + 10, 10)]
    canvas.shape([(0, horizon), *ridge, (width, horizon)], HILLS)
    for x in (*range(4, 330, 27), *range(width - 330, width - 190, 30), width - 52, width - 22):
        _pine(canvas, x + chance.uniform(-7, 7), horizon, chance.uniform(48, 100 - abs(x - 60) % 900 / 20))
    for x, size in ((385, 24), (446, 31), (512, 22), (574, 36), (642, 25), (700, 29)):
        _house(canvas, x, horizon, size)
    canvas.shape([(0, horizon - 6), (width, horizon - 6), (width, horizon), (0, horizon)], GROUND)
    return canvas


def _pine(canvas: Canvas, x: float, foot: float, height: float) -> None:
    for tier in range(3):
        hem, reach = foot - height * tier / 4, height * (0.27 - tier * 0.055)
        canvas.shape([(x - reach, hem), (x, hem - height / 2), (x + reach, hem)], GROUND)


def _house(canvas: Canvas, x: float, foot: float, size: float) -> None:
    eaves = foot - size * 1.1
    canvas.box(x, foot - size * 0.55, size * 1.6, size * 1.2, 0, GROUND)
    canvas.box(x + size / 2, eaves - size / 2, size / 4, size * 0.6, 0, GROUND)
    canvas.shape([(x - size, eaves), (x, eaves - size * 0.9), (x + size, eaves)], GROUND)
    canvas.box(x - size / 5, eaves + size / 4, size / 3, size / 2.6, 1, SUN)
