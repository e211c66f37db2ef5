"""`traceback` asks this for a terminal's colours, which are slow to set up. A page has none."""


class _NoColours:
    def __getattr__(self, name: str) -> "_NoColours | str":
        return self if name == "traceback" else ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _NoColours:
    return _NoColours()
