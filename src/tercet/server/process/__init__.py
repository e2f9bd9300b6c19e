"""The server as a process: starting, listening, logging and stopping."""
