"""`rummy500 run` on a machine so slow that ten pictures take longer than Discord waits."""

import sys
import time

from bot.cli import main
from bot.discord_io import drawing

SECONDS_A_PICTURE = 0.45

if __name__ == "__main__":
    in_thread = drawing._in_thread

    def slowly(thread, draw):
        return in_thread(thread, lambda: time.sleep(SECONDS_A_PICTURE) or draw())

    drawing._in_thread = slowly
    sys.exit(main(["run"]))
