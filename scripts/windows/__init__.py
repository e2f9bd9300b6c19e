"""The Windows download. `make windows` runs `build`, and `launcher` is what Tercet.exe runs."""
