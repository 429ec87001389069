"""Our own player, and the order in which the computers at a table speak."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from game.computer.agent import Agent, Scene
from game.computer.board import Board
from game.computer.choices import act
from game.computer.conversation.agenda import press, volunteered
from game.computer.conversation.remarks import Speaker, claiming
from game.computer.conversation.replies import answerers, reply
from game.computer.inference.belief import LIKELY
from game.computer.inference.collector import collector_paused
from game.computer.inference.engine import Inference, may_be_true
from game.computer.talk.habits import is_yardstick
from game.computer.talk.secret import secret_of
from game.computer.talk.speaking import is_mute, speaking_order, stories
from game.computer.vote.ballot import Ballot
from game.computer.vote.opinions import Opinions
from game.computer.vote.reasons import Decision, decide
from game.day.claims import Claim, truth
from game.day.clashes import clashes
from game.day.talk import Act, Talk
from game.roles import ROLES
from game.rules.places import Place
from game.rules.team import Aim
from game.table.views import Ask, SeatView

# How sure a liar must be that it has changed sides, to own up while others have yet to speak.
SURE_EARLY = 0.85
# Only so many of a person's latest acts are answered at once.
ANSWERED = 2
# The ballot waits for the last word, so it must come even if they talk in a circle. A dozen seats need far fewer turns.
MOST_LAST_TURNS = 100
# For how many boards a process keeps what it has worked out.
BOARDS_KEPT = 4


class Computer(Agent):
    """Plays any number of seats. All that it keeps is what it has worked out from the board, which all could."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self._last_turn: tuple[Scene, list[Act]] | None = None

    def choose(self, me: SeatView, ask: Ask) -> str:
        return act(ask, Random(f"{self.seed}/{me.seat}/{ask.topic}/{ask.serial}"))

    def claim(self, me: SeatView, scene: Scene) -> Claim | None:
        board, true = scene.board, truth(me.card, me.facts)
        doubtful = []
        for story in stories(board, me, self.seed):
            if self._dares(me, board) if story == true else _is_possible(board, me.seat, story):
                return story
            doubtful.append(story)
        if me.seat in board.claims:
            return None
        # To say less than the others do would give it away.
        return min(
            doubtful, key=lambda story: (story == true, len(clashes(board.deck, {me.seat: story}))), default=None
        )

    def remarks(self, me: SeatView, scene: Scene) -> Sequence[Act]:
        if is_mute(me) or me.seat not in scene.board.claims:
            return ()
        if scene.fresh:
            mine = [act for act in scene.fresh if me.seat in answerers(scene, act, self.seed)]
            speaker = partial(Speaker, self._opinions(scene), me.seat)
            # It defends itself first, and makes no point twice.
            points: dict[object, Act] = {}
            for heard in sorted(mine, key=lambda heard: heard.target != me.seat):
                for said in reply(scene, heard, me.seat, speaker):
                    points.setdefault((said.kind, said.target or said.tone), said)
            return list(points.values())
        if not self._last_turn or self._last_turn[0] is not scene:
            order = [seat for seat in speaking_order(scene.board, self.seed) if seat in scene.board.claims]
            self._last_turn = scene, press(scene, order) or volunteered(self._opinions(scene), order)
        return [act for act in self._last_turn[1] if act.seat == me.seat]

    def vote(self, me: SeatView, scene: Scene) -> Place:
        return self.decide(me, scene).target

    @collector_paused()
    def decide(self, me: SeatView, scene: Scene) -> Decision:
        return decide(me, self._opinions(scene))

    def _dares(self, me: SeatView, board: Board) -> bool:
        """To tell the truth. A liar does so only if it believes that it is now of the village, or if it is random."""
        secret = secret_of(me.seat, me.card, me.facts)
        if not secret.hides or is_yardstick(board, secret):
            return True
        inference, early = self._ballot(board).inference, set(board.unheard) - {me.seat}
        belief = inference.first_thought(me) if early else inference.belief(me)
        hunts = belief.chance(lambda roles: ROLES[roles[me.seat]].aim is Aim.HUNT)
        return hunts > (SURE_EARLY if early else LIKELY)

    def _ballot(self, board: Board) -> Ballot:
        return _ballot(board, tuple(board.claims), self.seed)

    def _opinions(self, scene: Scene) -> Opinions:
        return Opinions(scene, self._ballot(scene.board), self.seed)

    @collector_paused()
    def turn(self, views: Mapping[Place, SeatView], scene: Scene) -> Scene:
        """The answers to whatever people have just said; or else one claim; or else one seat's remarks."""
        for speak in (self._answers, self.next_claim, self._next_remarks):
            if (after := speak(views, scene)).talk != scene.talk:
                return after
        return scene

    def talked_out(self, views: Mapping[Place, SeatView], scene: Scene) -> Scene:
        for _ in range(MOST_LAST_TURNS):
            if (after := self.turn(views, scene)) is scene:
                break
            scene = after
        return scene

    def _answers(self, views: Mapping[Place, SeatView], scene: Scene) -> Scene:
        if not (fresh := _unanswered(scene)):
            return scene
        asked = list(dict.fromkeys(seat for act in fresh for seat in answerers(scene, act, self.seed)))
        # The news may make a liar own up, which comes before any opinion of it.
        for seat in dict.fromkeys([*asked, *(seat for seat in scene.board.claims if seat in views)]):
            scene = self._with_claim(views[seat], scene)
        for seat in asked:
            for said in self.remarks(views[seat], replace(scene, fresh=fresh)):
                scene = scene.after(said)
        return scene

    def next_claim(self, views: Mapping[Place, SeatView], scene: Scene) -> Scene:
        tried = (self._with_claim(views[seat], scene) for seat in speaking_order(scene.board, self.seed))
        return next((after for after in tried if after is not scene), scene)

    def _next_remarks(self, views: Mapping[Place, SeatView], scene: Scene) -> Scene:
        for said in next(filter(None, (self.remarks(me, scene) for me in views.values())), ()):
            scene = scene.after(said)
        return scene

    def _with_claim(self, me: SeatView, scene: Scene) -> Scene:
        if not (claim := self.claim(me, scene)):
            return scene
        return scene.after(claiming(scene, me.seat, claim))


@lru_cache(maxsize=BOARDS_KEPT)
def _ballot(board: Board, order: tuple[Place, ...], seed: str) -> Ballot:
    """A day's wakes and its vote share the public search. Equal boards may differ in the `order` of their claims."""
    return Ballot(Inference(board, seed))


def _unanswered(scene: Scene) -> Talk:
    last = max((act.number for act in scene.talk if act.seat in scene.board.computers), default=0)
    fresh = [act for act in scene.talk if act.number > last]
    return tuple(act for at, act in enumerate(fresh) if sum(later.seat == act.seat for later in fresh[at:]) <= ANSWERED)


def _is_possible(board: Board, seat: Place, story: Claim) -> bool:
    """Some night would make it true, and leave on the table what is there. The yardstick's liars do not care."""
    if board.random_liars:
        return True
    alone = replace(board, claims={seat: story}, people=board.seats)
    return may_be_true(alone, seat)
