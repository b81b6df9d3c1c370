"""PNG pictures of the table, a hand, lessons and charts. Pure, and safe to call from any thread.

Artwork is drawn once (`sketch`), reduced to one shared palette (`palette`) and cached, so a
picture costs little more than pasting sprites (`canvas`) and compressing one byte per pixel.
"""

from bot.pictures.chart import race_picture, rating_picture
from bot.pictures.hand import hand_picture
from bot.pictures.podium import podium_picture
from bot.pictures.rows import Piles, rows_picture
from bot.pictures.showdown import showdown_picture
from bot.pictures.standings import RoundMark, StandingsRow, standings_picture
from bot.pictures.table import panel_picture, table_picture

__all__ = [
    "Piles",
    "RoundMark",
    "StandingsRow",
    "hand_picture",
    "panel_picture",
    "podium_picture",
    "race_picture",
    "rating_picture",
    "rows_picture",
    "showdown_picture",
    "standings_picture",
    "table_picture",
]
