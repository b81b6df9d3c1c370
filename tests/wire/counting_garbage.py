"""`rummy500 run`, which collects garbage only at SIGUSR1, and prints what it finds."""

import gc
import signal
import sys
from collections import Counter

from bot.cli import main, process


def report(*_):
    assert gc.get_threshold()[0] == 0, "earlier collections would have hidden some"
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    kinds = Counter(type(each).__name__ for each in gc.garbage)
    print(f"garbage: {kinds.total()} {kinds.most_common(10)}", flush=True)


if __name__ == "__main__":
    process.collect_seldom = lambda: gc.set_threshold(0)
    signal.signal(signal.SIGUSR1, report)
    sys.exit(main(["run"]))
