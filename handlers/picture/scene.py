"""Lays the picture out: a lane for each place, from the deal to dawn, and a thread for each card."""

from itertools import cycle
from math import cos, dist, pi

from game.results.result import Result
from game.roles import ROLES
from game.rules.places import Place, in_order, is_seat
from game.rules.tokens import TOKENS
from game.teams import TEAMS
from handlers.picture import sky
from handlers.picture.beats import Beat, beats_of, route
from handlers.picture.canvas import Canvas, Colour, Format, Point, has_icon, mix
from handlers.picture.lettering import measure
from handlers.picture.sky import GROUND
from handlers.picture.words import lasting_tokens, words_for
from handlers.text.catalogue import Texts

# A phone shows this at about a third, so text starts at 27 and shrinks only to fit.
WIDTH, HORIZON, MARGIN = 1080, 290, 20
# The middles of the dealt and the final cards.
DEALT, DAWN = 302, 756
CARD_WIDTH, CARD_HEIGHT = 68, 84
TALLY = DAWN + CARD_WIDTH / 2 + 18
CENTRE_LANE = 92
# The widest that one unit of `beats` is drawn.
STRIDE = 72

PAPER: Colour = (248, 244, 234)
FAINT: Colour = (166, 168, 204)
GOLD: Colour = (255, 205, 92)
BLOOD: Colour = (232, 56, 78)
LANE: Colour = (29, 31, 64)
# The distance between two colours that a glance does not tell apart.
ALIKE = 50
TROPHY, TRADE = "🏆", "🔁"
# The height of a row of the legend, and the room that a label's sign takes.
ROW, SIGN = 54, 70


def draw(result: Result, t: Texts, format: Format = "PNG") -> bytes:
    return Scene(result, t).draw(format)


def _shades(team: str, present: set[str]) -> list[Colour]:
    """A team gives up any that could be taken for the colour of one with fewer."""
    own = TEAMS[team].colours
    others = [colour for other in present if len(TEAMS[other].colours) < len(own) for colour in TEAMS[other].colours]
    return [own[0], *(colour for colour in own[1:] if all(dist(colour, other) > ALIKE for other in others))]


class Scene:
    def __init__(self, result: Result, t: Texts) -> None:
        self.result, self.dawn, self.verdict = result, result.dawn, result.verdict
        self.said, self.names, mirrored = words_for(result, t)
        self.beats = beats_of(self.dawn)

        self.legend, seats = self._legend_rows(), len(result.players)
        # The lanes give way to a long legend, since a phone crops a picture that is too tall.
        foot = 38 + ROW * len(self.legend)
        spare = 2 * WIDTH - 1 - (HORIZON + 80 + CENTRE_LANE * (len(self.dawn.deal) - seats) + foot)
        self.pitch = min(108 if seats > 5 else 124, spare // seats)
        self.y: dict[Place, float] = {}
        bottom = HORIZON + 62
        for place in in_order(self.dawn.deal):
            height = self.pitch if is_seat(place) else CENTRE_LANE
            bottom += 18 if place == "c1" else 0
            self.y[place] = bottom + height / 2
            bottom += height
        self.canvas = Canvas(WIDTH, bottom + foot, mirrored, GROUND)

        units, room = max((beat.end for beat in self.beats), default=1), DAWN - DEALT - CARD_WIDTH - 28
        self.stride = min(room / units, STRIDE)
        self.midnight = (DEALT + DAWN - units * self.stride) / 2
        self.radius = min(max(self.stride * 0.52, 15), 24)

        teams = {role.team for name, role in ROLES.items() if name in self.said}
        shades = {name: cycle(_shades(name, teams)) for name in teams}
        self.colour = {name: next(shades[role.team]) for name, role in ROLES.items() if name in self.said}

    def draw(self, format: Format = "PNG") -> bytes:
        self.canvas.lay(sky.painted(WIDTH, HORIZON, self.canvas.mirrored))
        self._heading()
        for place in self.y:
            self._lane(place)
        # Cards that moved are drawn over those that stayed.
        for card in sorted(self.y, key=lambda card: len(set(route(card, self.beats)))):
            self._thread(card)
        for beat in self.beats:
            self._beat(beat)
        for place in self.y:
            self._card(DEALT, place, self.dawn.deal[place], self.dawn.deal[place])
            self._at_dawn(place)
        for number, row in enumerate(reversed(self.legend)):
            self._legend(row, self.canvas.height - 46 - ROW * number)
        return self.canvas.encoded(format)

    def _heading(self) -> None:
        text, said = self.canvas.text, self.said
        text(WIDTH / 2, 62, said["title"], 30, mix(FAINT, PAPER, 0.4), 720, "middle")
        size = min(72, 900 / measure(said["headline"], serif=True))
        text(WIDTH / 2, 146, said["headline"], size, PAPER, 820, "middle", serif=True)
        text(DEALT, HORIZON + 34, said["dealt"], 30, (190, 160, 255), 220, "middle")
        text(DAWN, HORIZON + 34, said["dawn"], 30, (255, 178, 116), 220, "middle")

    def _fill(self, place: Place) -> Colour:
        if place in self.verdict.winners:
            return mix(LANE, GOLD, 0.1)
        return LANE if is_seat(place) else mix(GROUND, LANE, 0.5)

    def _lane(self, place: Place) -> None:
        canvas, y, left = self.canvas, self.y[place], MARGIN + 16
        height = self.pitch - 8 if is_seat(place) else CENTRE_LANE - 6
        edge = mix(LANE, GOLD, 0.75) if place in self.verdict.winners else None
        canvas.box(WIDTH / 2, y, WIDTH - 2 * MARGIN, height, 20, self._fill(place), edge)
        end, dealt = DEALT - CARD_WIDTH / 2 - 10, self.dawn.deal[place]
        canvas.text(left, y + 22, self.said[dealt], 27, self.colour[dealt], end - left)
        if not is_seat(place):
            canvas.text(left, y - 17, f"{self.said['centre']} {self.said[place]}", 27, FAINT, end - left)
            return
        self._chip(left + 16, y - 20, place, mix(LANE, FAINT, 0.35), PAPER)
        left += 42
        badge, name = self.names[place]
        if badge:
            canvas.icon(left + 14, y - 21, 30, badge)
            left += 36
        canvas.text(left, y - 20, name, 35, PAPER, end - left)

    def _chip(self, x: float, y: float, seat: Place, fill: Colour, ink: Colour) -> None:
        self.canvas.disc(x, y, 18, fill, LANE)
        self.canvas.text(x, y, self.said[seat], 24, ink, 25, "middle")

    def _x(self, units: float) -> float:
        return self.midnight + units * self.stride

    def _thread(self, card: Place) -> None:
        """Takes the colour of what the card has become."""
        places, role = route(card, self.beats), self.dawn.deal[card]
        points: list[Point] = [(DEALT, self.y[card])]
        stretches = [(role, points)]
        for beat, before, after in zip(self.beats, places, places[1:], strict=False):
            if before != after:
                start, fall = self.y[before], self.y[after] - self.y[before]
                for share in (step / 40 for step in range(41)):
                    x = self._x(beat.start + (beat.end - beat.start) * share)
                    points.append((x, start + fall * (1 - cos(pi * share)) / 2))
            elif beat.becomes and beat.seat == card:
                points.append((self._x((beat.start + beat.end) / 2), self.y[before]))
                points = [points[-1]]
                stretches.append((beat.becomes, points))
        points.append((DAWN, self.y[places[-1]]))
        moved = len(set(places)) > 1
        for _, points in stretches if moved else ():
            self.canvas.stroke(points, 17, GROUND)
        for role, points in stretches:
            colour = self.colour.get(role) or TEAMS[ROLES[role].team].colours[0]
            self.canvas.stroke(points, 10 if moved else 6, colour if moved else mix(LANE, colour, 0.5))

    def _beat(self, beat: Beat) -> None:
        """The actor is known by the icon of the card that they were dealt."""
        x, ys = self._x((beat.start + beat.end) / 2), [self.y[place] for place in beat.places]
        actors = {seat: self.y[seat] for seat in (beat.seat, *beat.fellows)}
        if beat.kind.meets:
            self._meeting([(x, lane) for lane in ys])
            return
        if beat.kind.swaps:
            # At the crossing, but never on a lane that has no part in it.
            y = sum(ys) / 2
            y += next((44 if y >= lane else -44 for lane in self.y.values() if abs(y - lane) < 22), 0)
            actors = {beat.seat: y}
        elif not beat.kind.moves:
            for dot in range(round(min(*actors.values(), *ys)), round(max(*actors.values(), *ys)), 13):
                self.canvas.disc(x, dot, 2.8, PAPER)
            for target in ys:
                self._sign(x, target, TRADE if beat.kind.trades else beat.kind.icon, self.radius)
                if beat.kind.sees_token:
                    self._sign(x, target + self.radius * 1.6, TOKENS[beat.kind.token].icon, self.radius * 0.8)
        for seat, y in actors.items() if beat.places != (beat.seat,) else ():
            # Its own sign stays in view.
            y -= self.radius * 1.7 * (seat in beat.places and not beat.moves)
            dealt = self.dawn.deal[seat]
            self._medal(x, y, max(self.radius, 21) if beat.moves else self.radius, dealt, self.colour[dealt])

    def _meeting(self, points: list[Point]) -> None:
        self.canvas.stroke(points, 4, GOLD)
        for point in points:
            self.canvas.disc(*point, 10, GOLD, GROUND)

    def _sign(self, x: float, y: float, icon: str, radius: float) -> None:
        """With no icon, an eye."""
        canvas = self.canvas
        if icon:
            canvas.disc(x, y, radius, mix(LANE, FAINT, 0.55), PAPER)
            canvas.icon(x, y, radius * 1.3, icon)
            return
        canvas.disc(x, y, radius, PAPER, GROUND)
        lid = [(radius * 0.72 * step / 8, radius * 0.44 * cos(pi * step / 16)) for step in range(-8, 9)]
        canvas.shape([(x + way * across, y + way * up) for way in (1, -1) for across, up in lid], GROUND)
        canvas.disc(x, y, radius * 0.28, PAPER)
        canvas.disc(x, y, radius * 0.13, GROUND)

    def _medal(self, x: float, y: float, radius: float, role: str, edge: Colour) -> None:
        self.canvas.disc(x, y, radius, mix(GROUND, edge, 0.35), edge)
        self._emblem(x, y, radius * 1.25, role)

    def _emblem(self, x: float, y: float, size: float, role: str) -> None:
        if has_icon(ROLES[role].icon):
            self.canvas.icon(x, y, size, ROLES[role].icon)
        else:
            self.canvas.text(x, y, self.said[role][0], size * 0.8, PAPER, size, "middle")

    def _card(self, x: float, place: Place, face: str, role: str) -> None:
        colour, y, scale = self.colour[role], self.y[place], 1 if is_seat(place) else 0.86
        self.canvas.box(x, y, CARD_WIDTH * scale, CARD_HEIGHT * scale, 11, mix(GROUND, colour, 0.42), colour)
        self._emblem(x, y, 48 * scale, face)

    def _cross(self, x: float, y: float, across: float, down: float) -> None:
        for way in (1, -1):
            self.canvas.stroke([(x - across * way, y - down), (x + across * way, y + down)], 6, BLOOD)

    def _at_dawn(self, place: Place) -> None:
        y, face, left, end = self.y[place], self.dawn.cards[place], TALLY, WIDTH - MARGIN - 14
        role = self.result.role(place) if is_seat(place) else face
        self._card(DAWN, place, face, role)
        if place in self.verdict.dead:
            self._cross(DAWN, y, 30, 36)
        if role != face:
            self._medal(DAWN + 26, y + 29, 19, role, self.colour[role])
        lying = (token for token in lasting_tokens(self.dawn) if token.place == place)
        for number, token in enumerate(lying):
            self._sign(DAWN + 26 - 30 * number, y - 29, token.icon, 18)
        if voters := [seat for seat, target in self.result.votes.items() if target == place]:
            self._votes(place, voters, y + 22, end)
        icons = [ruling.icon for ruling in self.result.rulings if ruling.seat == place and ruling.icon]
        if icons:
            self.canvas.icon(end - 18, y + 22, 36, icons[-1])
        y -= 21 * bool(voters or icons)
        if place in self.verdict.winners:
            self.canvas.icon(end - 18, y, 38, TROPHY)
            end -= 42
        ink = self.colour[role] if is_seat(place) else mix(LANE, self.colour[role], 0.8)
        self.canvas.text(left, y, self.said[role], 31 if is_seat(place) else 27, ink, end - left)

    def _votes(self, seat: Place, voters: list[Place], y: float, end: float) -> None:
        """The voters' seat numbers: red if they killed, and struck out if they were void."""
        x, shot = TALLY + 16, seat in dict(self.verdict.shots).values()
        gap = min(39, (end - x - 16 - 42 * shot) / max(len(voters) - 1, 1))
        for number, voter in enumerate(voters):
            at = x + number * gap
            if seat in self.verdict.spared:
                self._chip(at, y, voter, mix(LANE, FAINT, 0.3), PAPER)
                self.canvas.stroke([(at - 13, y + 13), (at + 13, y - 13)], 2.5, BLOOD)
            elif seat in self.verdict.dead and not shot:
                self._chip(at, y, voter, BLOOD, PAPER)
            else:
                self._chip(at, y, voter, PAPER, GROUND)

    def _legend_rows(self) -> list[dict[str, str]]:
        """Each label with its icon, if that is how it is drawn."""
        kinds = [beat.kind for beat in self.beats]
        shown = dict.fromkeys(("look", "swap", *("met" for kind in kinds if kind.meets), "dead", "won"), "")
        shown |= {"votes": ""} if self.result.votes else {}
        common = (TOKENS[kind.token] for kind in kinds if kind.token and TOKENS[kind.token].at_first)
        shown |= {f"token-{token.name}": token.icon for token in common}
        shown |= {token.label: token.icon for token in lasting_tokens(self.dawn)}
        rows: list[dict[str, str]] = [{}]
        for label, icon in shown.items():
            # A label may be narrowed a little before it needs a new row.
            if sum(measure(self.said[each]) * 24 + SIGN for each in (*rows[-1], label)) > WIDTH - 2 * MARGIN:
                rows.append({})
            rows[-1][label] = icon
        return rows

    def _legend(self, shown: dict[str, str], y: float) -> None:
        canvas = self.canvas
        # Each label gets room by its length.
        widths = {label: measure(self.said[label]) * 27 for label in shown}
        tight = min(1, (WIDTH - 2 * MARGIN - SIGN * len(shown)) / sum(widths.values()))
        gap = min(110, (WIDTH - 2 * MARGIN - tight * sum(widths.values())) / len(shown))
        x = (WIDTH - tight * sum(widths.values()) - gap * (len(shown) - 1)) / 2 - 6
        for label, sign in shown.items():
            if label == "swap":
                for way, team in zip((1, -1), TEAMS.values(), strict=False):
                    curve = [(x - 20 + 4 * step, y + way * 13 * cos(pi * step / 10)) for step in range(11)]
                    canvas.stroke(curve, 6, team.colours[0])
            elif label == "met":
                self._meeting([(x, y - 14), (x, y + 14)])
            elif label == "dead":
                self._cross(x, y, 13, 14)
            elif label == "votes":
                self._chip(x, y, next(iter(self.result.votes)), PAPER, GROUND)
            elif label == "won":
                canvas.icon(x, y, 36, TROPHY)
            else:
                self._sign(x, y, sign, 20)
            x += gap + canvas.text(x + 30, y, self.said[label], 27, FAINT, widths[label] * tight + 1)
