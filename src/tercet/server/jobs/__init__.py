"""Typesetting and reading photographs: queues of jobs, each with a process that works on them."""
