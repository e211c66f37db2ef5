"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be answered. `option` names the option at fault."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option
