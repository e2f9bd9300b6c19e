"""A teacher's class: its groups, her commands, the overview and the results.

A class stores a plan: who sits where, what is played, and whether play is on. Each group is an
ordinary room, which is brought into line with that plan.
"""
