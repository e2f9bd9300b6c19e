"""Servers, bots and browsers on loopback, for tests, benchmarks and scripts alike."""
