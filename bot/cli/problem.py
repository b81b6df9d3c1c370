NEEDS_THE_OPERATOR = 78
"""The exit status for what no restart can mend (`EX_CONFIG`)."""


class Problem(Exception):
    """Something for the operator to fix. The message says what, and how."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
