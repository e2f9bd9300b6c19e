"""HTTP, sockets, rooms, the fair queue and limits."""
