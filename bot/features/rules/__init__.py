"""Reading the rules, and the editor with which a host or a server's manager changes them."""

from bot.features.rules import at_table
from bot.features.rules.at_table import OpenRules
from bot.features.rules.editor import ChooseValue, OpenSetting, editor_blocks

__all__ = ["HANDLERS", "ChooseValue", "OpenRules", "OpenSetting", "editor_blocks"]

HANDLERS = [at_table.handlers]
