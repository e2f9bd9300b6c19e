"""Kits, keys and worksheets: Typst templates and what feeds them."""
