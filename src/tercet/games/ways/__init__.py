"""Ways of playing. Each is a package here, named as game files name it, that defines `WAY`.

The package itself holds what is known before play. Its parts load only when a game is played,
which keeps other commands quick to start: `state.py` defines `STATE`, `moves.py` `MOVES` and
`display.py` `DISPLAY`. `scored/` is no way, but what a race and a hunt share.
"""
