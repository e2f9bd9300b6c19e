"""A live room: commands in, stored steps and views out.

It needs only an asyncio loop. Whatever runs it supplies a `Runtime`, and a `Client` a connection.
"""
