"""The only two ways out of a table. Each view is built field by field, so whatever is new stays secret by default."""

from dataclasses import replace

from game.day.claims import Prompt
from game.decks import deck
from game.night.rounds import calls
from game.role import Part
from game.rules.places import Place, in_order
from game.rules.tokens import TOKENS, visible
from game.table.lasting import decks
from game.table.live_night import live_night
from game.table.phases import day, night
from game.table.phases.vote import awaits_last_word
from game.table.state import Day, Lobby, Round, Table
from game.table.views import GameView, PublicView, SeatView


def public_view(table: Table) -> PublicView:
    cards = decks.deck_for(table)
    return PublicView(
        settings=table.settings,
        deck=cards,
        to_edit=decks.deck_to_edit(table),
        preset=table.pick.preset,
        adapted=not table.pick.preset and not table.pick.boxes and cards != table.pick.cards,
        fresh=table.pick.boxes,
        saved=table.saved,
        new_role=decks.new_role(table),
        offers_role=decks.offer(table) is not None,
        seats=decks.seats_for(table),
        game=game_view(table),
        endings=table.endings,
        panels=table.panels,
        practice=table.practice,
        progress=table.progress,
        queue=table.queue,
        summary=table.summary,
        summaries=table.summaries,
    )


def game_view(table: Table) -> GameView | None:
    """The public view's game."""
    if (game := table.game) is None:
        return None
    phase = game.phase
    view = GameView(
        id=game.id,
        stage=game.stage,
        phase=phase.kind,
        host=game.host,
        players=game.seated,
        deck=decks.deck_for(table) if isinstance(phase, Lobby) else (),
        settings=game.settings,
        ends=game.clock.ends,
        left=max(game.clock.left(game.clock.read), 1),
        reposts=game.reposts,
        watched=bool(table.queue),
        extensions=game.clock.extensions,
        stop=game.clock.stop,
    )
    if isinstance(phase, Lobby):
        return replace(
            view,
            settings=table.settings,
            waiting=phase.waiting,
            regulars=phase.regulars,
            again=phase.again,
            called=phase.called,
            made_way=phase.made_way,
            placed=phase.placed,
        )
    if isinstance(phase, Round):
        cards = deck.deck_of(phase.deal)
        # Shields are shown together, once no more can be placed: one by one they would say who placed which.
        placing = [call.final for call in calls(deck.roles_of(cards), phase.script) if Part.SHIELDS in call.changes]
        final = placing and phase.number > max(placing)
        laid = live_night(game, phase).tokens if final else {}
        shields = {name: kinds for name, kinds in laid.items() if TOKENS[name].shields}
        return replace(
            view,
            deck=cards,
            round=phase.number,
            rounds=night.count_rounds(phase),
            lasts=night.seconds(game),
            script=phase.script,
            tokens=visible(shields, phase.deal.__getitem__),
        )
    dawn = phase.dawn
    view = replace(
        view,
        deck=deck.deck_of(dawn.deal),
        script=dawn.script,
        announced=dawn.announced,
        converted=dawn.converted,
        tokens=dawn.visible,
        talk=phase.talk,
        aiming=phase.aiming if isinstance(phase, Day) else None,
        claims=phase.claims,
        role_tokens=phase.role_tokens,
    )
    if isinstance(phase, Day):
        return replace(view, ready=day.ready(game, phase), needed=day.needed(game))
    return replace(view, voted=in_order(phase.votes), reminded=phase.reminded or (), opening=awaits_last_word(game))


def seat_views(table: Table, *seats: Place) -> list[SeatView]:
    """What each of these seats knows. Before the deal, nothing."""
    game = table.game
    if game is None or isinstance(phase := game.phase, Lobby):
        return []
    if isinstance(phase, Round):
        tapped = live_night(game, phase).answers
        return [
            SeatView(
                seat=seat,
                card=phase.deal[seat],
                facts=tapped.told.get(seat, ()),
                resends=game.resends.get(seat, 0),
                ask=night.ask(game, tapped, seat),
                chosen=tapped.chosen.get(seat, ()),
                hunch=night.hunch_of(game, phase, seat),
                change=tapped.serial(seat) if night.can_change(game, tapped, seat) else None,
                nudged=seat in (phase.nudged or ()),
                keyed=seat in phase.keyed,
            )
            for seat in seats
        ]
    views = []
    for seat in seats:
        facts, resends = phase.dawn.facts(seat), game.resends.get(seat, 0)
        view = SeatView(seat=seat, card=phase.dawn.deal[seat], facts=facts, resends=resends, late=seat in phase.late)
        view = replace(view, read_to=game.read_to.get(seat, 0))
        if isinstance(phase, Day):
            draft = phase.drafts.get(seat, ())
            prompt = day.prompt(phase, seat, draft)
            views.append(replace(view, draft=draft, prompt=prompt if isinstance(prompt, Prompt) else None))
        else:
            views.append(replace(view, vote=phase.votes.get(seat)))
    return views
