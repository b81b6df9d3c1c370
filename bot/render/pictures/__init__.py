"""PNG pictures of the table, a hand and the lessons. Pure, and safe to call from any thread.

Artwork is drawn once (`sketch`), reduced to one shared palette (`palette`) and cached, so a
picture costs little more than pasting sprites (`canvas`) and compressing one byte per pixel.
"""

from bot.render.pictures.hand import hand_picture
from bot.render.pictures.lesson import lesson_picture
from bot.render.pictures.table import table_picture

__all__ = ["hand_picture", "lesson_picture", "table_picture"]
