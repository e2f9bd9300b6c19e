"""The routes that only a server has. The rest are in `api/routes.py`.

A POST with no body here reads its own, if it has one, once it knows that the asker has the right.
"""

from tercet.api.routes import Route
from tercet.classes.messages import NewClass, NewPupil
from tercet.server.routes import classes, designs, host, monitoring, pages, printing, rooms

_SCREENS = "", "progress", "practice", "design", "class", "board", "table", "race", "review"
_PRINTOUT = "{name:kit|key|worksheet|worksheet-key}.{format:pdf|json}"

SERVER_ROUTES = (
    *(Route("GET", f"/{screen}", pages.screen) for screen in _SCREENS),
    Route("GET", "/print", pages.print_page),
    Route("GET", "/r/{code}", pages.room_page),
    Route("GET", "/c/{code}", pages.class_page),
    Route("GET", "/static/{path:.+}", pages.static),
    Route("GET", "/healthz", monitoring.health),
    Route("GET", "/metrics", monitoring.prometheus),
    Route("GET", "/host", host.enter),
    Route("GET", "/api/host", host.hosting),
    Route("GET", "/api/host/classes", host.held_classes),
    Route("POST", "/api/host/leave", host.leave),
    Route("POST", "/api/host/open", host.let_phones_join),
    Route("POST", "/api/host/tunnel", host.use_tunnel),
    Route("POST", "/api/host/stop", host.stop),
    Route("GET", "/api/open-rooms", rooms.open_rooms),
    Route("GET", "/api/rooms/{code}/qr.svg", rooms.qr_code),
    Route("GET", "/api/rooms/{code}/socket", rooms.connect),
    Route("POST", "/api/classes", classes.open_class, NewClass, 201),
    Route("GET", "/api/classes/{code}", classes.watch),
    Route("DELETE", "/api/classes/{code}", classes.delete),
    Route("GET", "/api/classes/{code}/door", classes.door),
    Route("GET", "/api/classes/{code}/guide", classes.class_guide),
    Route("GET", "/api/classes/{code}/qr.svg", classes.qr_code),
    Route("POST", "/api/classes/{code}/pupils", classes.join, NewPupil, 201),
    Route("GET", "/api/classes/{code}/seat", classes.seat),
    Route("GET", "/api/classes/{code}/socket", classes.keep_watching),
    Route("POST", "/api/classes/{code}/commands", classes.command),
    Route("GET", "/api/classes/{code}/results", classes.summary),
    Route("GET", "/api/classes/{code}/results.{format:csv|xlsx}", classes.spreadsheet),
    Route("GET", "/api/kits", printing.ready_made),
    Route("GET", "/api/reprint", printing.game_of_code),
    Route("GET", "/api/print/{id}", printing.offers),
    Route("GET", "/api/print/{id}/" + _PRINTOUT, printing.printout),
    Route("GET", "/api/design", designs.palette),
    Route("GET", "/api/design/rights", designs.rights),
    Route("POST", "/api/design/rights", designs.allow),
    Route("GET", "/api/design/from/{id}", designs.start_from),
    Route("POST", "/api/design/open", designs.open_file),
    Route("POST", "/api/design/picture", designs.picture),
    Route("POST", "/api/design/proof", designs.proof),
    Route("POST", "/api/design/compare", designs.compare),
    Route("POST", "/api/design/file", designs.save),
    Route("POST", "/api/design/export", designs.export),
    Route("POST", "/api/design/offer", designs.offer, status=201),
)
