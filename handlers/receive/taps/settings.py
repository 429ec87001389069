"""The settings menu's buttons."""

from game.refusal import Refusal
from game.table.lasting import panels
from game.table.settings import DAY, MINUTE, PACES
from handlers.receive import topics
from handlers.receive.interaction import Interaction
from handlers.receive.taps.verb import Toast, Verb, with_group
from handlers.screens.menus import settings
from handlers.storage.groups import choose_settings
from handlers.text.catalogue import lines


async def _as_admin(interaction: Interaction) -> Interaction:
    if not await (await with_group(interaction)).is_admin():
        raise Refusal("admins-settings")
    return interaction


async def _settings_page(interaction: Interaction, page: str) -> Toast:
    shown = page if page in settings.PAGES else None
    await _as_admin(interaction)
    await interaction.play(lambda table, now, by: panels.turn_page(table, now, settings.PANEL, shown))
    return Toast()


async def _set(interaction: Interaction, name: str, value: str) -> Toast:
    if value not in settings.CHOICES.get(name, ()):
        raise Refusal("stale")
    await _as_admin(interaction)
    if settings.PANEL not in (await interaction.look()).panels:
        raise Refusal("stale-menu")
    changes = {clock: str(length) for clock, length in PACES[value].items()} if name == "pace" else {name: value}
    interaction.group = await choose_settings(
        interaction.services, interaction.room.id.home, changes, interaction.update
    )
    # A group that turns slow is asked for its time zone, once.
    asks_zone = interaction.settings.slow and name == "pace" and "quiet" not in interaction.group.chosen
    page, t = "quiet" if asks_zone else settings.FIRST_PAGE, interaction.own
    await interaction.play(lambda table, now, by: panels.turn_page(table, now, settings.PANEL, page))
    await topics.spread_settings(interaction)
    done = t("toast-set", setting=t(f"setting-{name}"), value=settings.label(t, name, value))
    if name != "quiet" or value == "off":
        return Toast(done)
    hour, minute = divmod((int(interaction.services.clock.now()) % DAY // MINUTE + int(value)) % (24 * 60), 60)
    return Toast(lines(done, t("toast-local-time", time=t.digits(f"{hour}:{minute:02}"))), alert=True)


VERBS = {
    "menu": Verb(_settings_page, (str,), of_game=False),
    "set": Verb(_set, (str, str), of_game=False),
}
