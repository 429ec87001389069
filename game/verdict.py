"""Who dies and who wins, in the steps of the rules. What is particular to a role, token or team is declared there."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from game.roles import ROLES
from game.rules.judgement import Judgement, Power, Ruling
from game.rules.places import Place
from game.rules.questions import Choice
from game.rules.script import INSTRUCTIONS
from game.rules.team import Aim
from game.rules.tokens import TOKENS, makers
from game.teams import TEAMS

Votes = dict[Place, Place]
Identities = dict[Place, str]
Roles = Mapping[Place, str]
Tokens = Mapping[str, Mapping[Place, str]]
# Names a headline, which overrulings do not change: the first winning team's own,
# `no-TEAM` if a team with no players would have won, or `nobody`.
Why = str
# The roles that count for more at the vote than their team does.
POWERS = tuple(name for name, role in ROLES.items() if role.power)
EPIC_SIDES = 3


class Verdict(NamedTuple):
    why: Why
    dead: tuple[Place, ...]
    winners: tuple[Place, ...]
    # (Whose death, the death that it brought about), in order.
    shots: tuple[tuple[Place, Place], ...]
    # Those whose votes against them were void, and those who became something else.
    spared: tuple[Place, ...]
    turned: tuple[Place, ...]


@cache
def plainest(name: str) -> str:
    """The simplest role that is judged just as this one is."""
    role = ROLES[name]
    team = TEAMS[role.team]
    return name if role.power else (team.monster if role.monster else team.member) or name


def identify(seats: Iterable[Place], card: Callable[[Place], str], tokens: Tokens) -> tuple[Identities, Identities]:
    """What each player is, given the role of their card; and that role again for those who keep only its powers."""
    made = makers(tokens)
    roles = {seat: made[seat].makes if seat in made else card(seat) for seat in seats}
    return roles, {seat: card(seat) for seat, effect in made.items() if effect.keeps_powers}


def judge(roles: Roles, votes: Mapping[Place, Place]) -> Verdict:
    return verdict_of(judgement(roles, votes, {}, {}, {}))


def judgement(
    roles: Roles,
    votes: Mapping[Place, Place],
    beneath: Roles,
    tokens: Tokens,
    script: Mapping[str, Choice],
    announced: Mapping[str, str] = {},
) -> Judgement:
    """`roles` and `beneath` are as `identify` gives them."""
    table = Judge(roles, beneath, tokens, script, announced)
    return table.winners(table.deaths(votes))


class Judge:
    """For trying many votes at one table."""

    def __init__(
        self, roles: Roles, beneath: Roles, tokens: Tokens, script: Mapping[str, Choice], announced: Mapping[str, str]
    ) -> None:
        self._roles, self._tokens, self._script, self._announced = dict(roles), tokens, script, announced
        self._teams = {seat: ROLES[name].team for seat, name in roles.items()}
        self._monsters = {seat: self._teams[seat] for seat, name in roles.items() if ROLES[name].monster}
        self._powers = _powers(roles, beneath, tokens, script)
        # Any two votes that leave the same dead, roles and teams have the same winners.
        self.by_deaths_alone = not any(power.sways or power.goal or power.overrules for _, power in self._powers)

    def deaths(self, votes: Mapping[Place, Place]) -> Judgement:
        roles, teams, monsters = self._roles.copy(), self._teams.copy(), self._monsters.copy()
        vote = Judgement(votes, self._tokens, self._script, roles, teams, monsters, self._monsters, self._announced)
        _turn(vote, self._powers)
        _die(vote, self._powers, _count(vote, self._powers))
        return vote

    def winners(self, vote: Judgement) -> Judgement:
        """Finishes what `deaths` began."""
        _judge_teams(vote, self._powers)
        _judge_players(vote, self._powers)
        _overrule(vote, self._powers)
        return vote


Powers = list[tuple[Place, Power]]


def _powers(roles: Roles, beneath: Roles, tokens: Tokens, script: Mapping[str, Choice]) -> Powers:
    powers = [(seat, power) for seat, name in roles.items() if (power := ROLES[name].power)]
    powers += [(seat, power.lasting) for seat, name in beneath.items() if (power := ROLES[name].power)]
    for name, kinds in tokens.items():
        powers += [(seat, power) for seat, kind in kinds.items() if (power := TOKENS[name].kinds[kind].power)]
    for name, words in script.items():
        powers += given(words).items() if (given := INSTRUCTIONS[name].powers) else ()
    return powers


def _turn(vote: Judgement, powers: Powers) -> None:
    for seat, power in powers:
        if power.turns and (name := power.turns(vote, seat)):
            role = ROLES[name]
            vote.roles[seat], vote.teams[seat] = name, role.team
            vote.monsters.update({seat: role.team} if role.monster else {})
            vote.rulings.append(Ruling("turned", seat, becomes=name))
    for seat, power in powers:
        if power.joins and (team := power.joins(vote, seat)):
            vote.teams[seat] = team


def _count(vote: Judgement, powers: Powers) -> dict[Place, int]:
    """The votes that are not void."""
    for seat, power in powers:
        if power.protects:
            power.protects(vote, seat)
    tally: dict[Place, int] = {}
    for voter, seat in vote.votes.items():
        tally[seat] = tally.get(seat, 0) + 1 + (voter in vote.twice)
    for seat in vote.roles if vote.void else ():
        if seat in vote.void and tally.pop(seat, 0):
            vote.rulings.append(Ruling(vote.void[seat], seat))
    return tally


def _die(vote: Judgement, powers: Powers, tally: dict[Place, int]) -> None:
    kinds = set(vote.monsters.values())
    if len(kinds) >= EPIC_SIDES - 1:
        vote.epic = len(kinds | {team for team in vote.teams.values() if TEAMS[team].aim is Aim.HUNT}) >= EPIC_SIDES
    counts = sorted(tally.values(), reverse=True)
    # In an epic battle one vote is enough, and a player who alone has the most does not die alone.
    fatal = counts[:2] if vote.epic else [count for count in counts[:1] if count > 1]
    vote.dead += [seat for seat in vote.roles if tally.get(seat) in fatal]
    for dead in vote.dead:  # The list grows as the dead take others along.
        for seat, power in powers:
            if seat == dead and power.on_death:
                power.on_death(vote, seat)


def _judge_teams(vote: Judgement, powers: Powers) -> None:
    vote.winning_teams = {name for name, team in TEAMS.items() if team.wins(vote)}
    for seat, power in powers:
        if power.sways:
            power.sways(vote, seat)
    vote.winning_teams -= vote.barred.keys()


def _judge_players(vote: Judgement, powers: Powers) -> None:
    vote.goals = {seat: goal for seat, team in vote.teams.items() if (goal := TEAMS[team].player_wins)}
    vote.goals |= {seat: power.goal for seat, power in powers if power.goal}
    vote.winners = set(filter(vote.wins, vote.teams))


def _overrule(vote: Judgement, powers: Powers) -> None:
    for seat, power in powers:
        if power.overrules:
            power.overrules(vote, seat)
    vote.overruled |= {seat: rule for seat, rule in vote.spoilt.items() if seat in vote.winners}
    vote.winners -= vote.spoilt.keys()


def grounds(vote: Judgement) -> dict[Place, str]:
    """Names what each player won or lost by: an overruling, else a role's goal of its own, else the team's lot."""

    def ground(seat: Place) -> str:
        role, team, end = ROLES[vote.roles[seat]], vote.teams[seat], "won" if seat in vote.winners else "lost"
        if seat in vote.overruled:
            return f"{vote.overruled[seat]}-{end}"
        if role.power and role.power.goal:
            return f"{role.name}-{end}"
        if team in vote.barred and seat not in vote.winners:
            return vote.barred[team]
        return cause(vote, seat) if (cause := TEAMS[team].cause) else f"{team}-{end}"

    return {seat: ground(seat) for seat in vote.roles}


def verdict_of(vote: Judgement) -> Verdict:
    winners = tuple(seat for seat in vote.roles if seat in vote.winners)
    return Verdict(
        _why(vote),
        tuple(vote.dead),
        winners,
        shots=tuple((ruling.by, ruling.seat) for ruling in vote.rulings if ruling.by),
        spared=tuple(ruling.seat for ruling in vote.rulings if not ruling.by and not ruling.becomes),
        turned=tuple(ruling.seat for ruling in vote.rulings if ruling.becomes),
    )


def _why(vote: Judgement) -> Why:
    with_winners = {team for seat, team in vote.teams.items() if vote.wins(seat)}
    if first := next((team for name, team in TEAMS.items() if name in with_winners), None):
        return first.why(vote)
    return next((f"no-{name}" for name in TEAMS if name in vote.winning_teams), "nobody")
