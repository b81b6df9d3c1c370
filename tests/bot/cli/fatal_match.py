"""Apart from its test, since each worker process imports it."""

import os

from game.arena import Match, Result


class FatalMatch(Match):
    def play(self, number):
        if number == 1:
            os._exit(1)
        return Result((0,), (500, 200), 5)
