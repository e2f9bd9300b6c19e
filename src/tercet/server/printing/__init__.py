"""Typesetting for a server: a queue of jobs, and the process that works through it."""
