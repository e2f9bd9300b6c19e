"""`tercet`, except that a browser may keep the page's files without asking whether they changed.

They do not change while tests run, and asking about some eighty is half the work of a visit.
"""

from aiohttp import web

from tercet.cli import main

_prepare = web.StreamResponse.prepare


async def prepare(response, request):
    if request.path.startswith("/static/") and not response.prepared:
        response.headers["Cache-Control"] = "max-age=3600"
    return await _prepare(response, request)


if __name__ == "__main__":
    web.StreamResponse.prepare = prepare
    main()
