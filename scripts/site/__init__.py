"""The site that needs no server. `make site` runs `build`."""
