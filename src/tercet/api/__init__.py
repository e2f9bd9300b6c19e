"""The routes that a server and the static site both answer. `routes.py` lists them."""
