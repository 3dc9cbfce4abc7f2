"""Clients of the web front end, for tests and benchmarks."""
