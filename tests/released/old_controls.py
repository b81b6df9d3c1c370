"""Tapping a control that an earlier release sent."""

import discord
from discord import ui

from tests.bot.messages import buttons


def controls(message):
    """The custom id of each button, by its label."""
    return {label: button.custom_id for label, button in buttons(message).items()}


async def tap(room, who, custom_id, *values, in_dm=False):
    """With `values`, it is a menu. `{table}` and `{step}` stand for those of the room's table."""
    if values:
        options = [discord.SelectOption(label=value) for value in values]
        return await choose(room, who, custom_id, ui.Select(options=options), values, in_dm)
    button = ui.Button(label="Old")
    message = await _post(room, who, custom_id, button, in_dm)
    return _answered(await room.actor(who, message).click(message, custom_id=button.custom_id))


async def choose(room, who, custom_id, menu, values, in_dm=False):
    menu.min_values, menu.max_values = 0, max(len(values), 1)
    message = await _post(room, who, custom_id, menu, in_dm)
    actor = room.actor(who, message)
    return _answered(await actor.select(message, list(values), custom_id=menu.custom_id))


async def _post(room, who, custom_id, item, in_dm):
    table = room.table
    item.custom_id = custom_id.format(table=table.id, step=table.step) if table else custom_id
    view = ui.LayoutView().add_item(ui.ActionRow(item))
    view.stop()
    channel = who.user.dm_channel if in_dm else room.channel
    return await room.env.bot.get_partial_messageable(channel.id).send(view=view)


def _answered(result):
    assert result.acknowledged
    return result
