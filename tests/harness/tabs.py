"""Tabs that are wiped and used again, since opening one takes more work than a short game does."""

from contextlib import ExitStack

MOST_SPARE = 10
# Each gives something to dispose of.
UNDOABLE = "add_init_script", "expose_binding", "expose_function"
# The least that a server has to offer: its storage can be reached from here, and no script runs.
BLANK_PAGE = "/static/icon.svg"


class Tab:
    """A page with storage of its own. It notes what a test sets up in it, to undo that."""

    def __init__(self, browser, settings):
        self.settings = settings
        self.context = browser.new_context(**settings)
        self.page = self.context.new_page()
        self._undo, self._spoilt = ExitStack(), False

        def dispose(disposable, *_):
            self._undo.callback(disposable.close)

        def stop_listening(_, event, listener):
            self._undo.callback(self.page.remove_listener, event, listener)

        def spoil(*_):
            self._spoilt = True

        _after(self.page, ["on"], stop_listening)
        _after(self.page, ["route_web_socket", "set_extra_http_headers"], spoil)
        _after(self.page.clock, [name for name in dir(self.page.clock) if name[0] != "_"], spoil)
        _after(self.context, ["new_cdp_session", "grant_permissions", "route"], spoil)
        for owner in self.page, self.context:
            _after(owner, UNDOABLE, dispose)

    def wipe(self):
        """Make it as new but for its cache, and say whether that could be done."""
        if self._spoilt or self.context.pages != [self.page]:
            return False
        self._undo.close()
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        self.page.goto(BLANK_PAGE)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.context.clear_cookies()
        self.page.mouse.move(0, 0)
        return True


class Tabs:
    """The spare tabs of one browser. A tab serves again where only its size and media differ."""

    def __init__(self, browser):
        self._browser, self._spare = browser, []

    def take(self, viewport, color_scheme="light", **settings):
        media = {"reduced_motion": settings.pop("reduced_motion"), "color_scheme": color_scheme}
        media["forced_colors"] = settings.pop("forced_colors", "none")
        tab = next((tab for tab in reversed(self._spare) if tab.settings == settings), None)
        if tab:
            self._spare.remove(tab)
        else:
            tab = Tab(self._browser, settings)
        tab.page.set_viewport_size(viewport)
        tab.page.emulate_media(media="null", contrast="null", **media)
        return tab

    def give_back(self, tab):
        if tab.wipe():
            self._spare.append(tab)
        else:
            tab.context.close()
        if len(self._spare) > MOST_SPARE:
            self._spare.pop(0).context.close()


def _after(owner, names, then):
    """Have each call of these methods followed by `then(result, *arguments)`."""

    def followed(method):
        def call(*arguments, **options):
            result = method(*arguments, **options)
            then(result, *arguments)
            return result

        return call

    for name in names:
        if callable(getattr(owner, name)):
            setattr(owner, name, followed(getattr(owner, name)))
