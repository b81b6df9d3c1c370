import gc
import os

from hypothesis import HealthCheck, settings

# NumPy's spare threads spin while they wait for a core, and other tests have the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the collector from looking through every imported module, time and again."""
    gc.freeze()
    gc.set_threshold(20_000)
