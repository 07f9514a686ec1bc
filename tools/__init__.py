"""Commands for developers, and what the tests and the benchmarks share. None of it is shipped."""
