"""What the network is told about the position that a turn leaves, in five groups.

A trait is a whole number. Changing one, or their order, calls for training again.

Training compiles these functions, and those of `masks` that they call, so they keep to numbers,
tuples and loops. A card is its mask, which is 0 for a joker. The rival is the next player.
"""

from itertools import accumulate

from game.ai.traits.hand import HandTraits
from game.ai.traits.pile import DigTraits, ThreatTraits
from game.ai.traits.setting import SettingTraits
from game.ai.traits.table import TableTraits

GROUPS = (SettingTraits, TableTraits, HandTraits, ThreatTraits, DigTraits)
SETTING_AT, TABLE_AT, HAND_AT, THREAT_AT, DIG_AT, TRAIT_COUNT = accumulate(
    (len(group._fields) for group in GROUPS), initial=0
)
