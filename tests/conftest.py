import gc

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Walking the modules, the tests and the word lists for garbage takes a sixth of a run."""
    gc.freeze()
    gc.set_threshold(50_000)
