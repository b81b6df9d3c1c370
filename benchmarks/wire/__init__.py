"""Benchmarks of the real `rummy500 run` process, against the stand-in in `tests/standin`."""
