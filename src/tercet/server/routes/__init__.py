"""The HTTP routes, one module a subject. Each has a table `routes`, which `app.py` lists."""
