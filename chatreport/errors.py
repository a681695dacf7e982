"""What can go wrong, told apart by what the caller should do about it."""


class ChatReportError(Exception):
    """A failure with a message meant for the user. The command prints it without a traceback."""

    exit_code = 1


class BadInput(ChatReportError):
    """The user must mend something. The message names the file, the place and the mend."""

    exit_code = 2


class Outage(ChatReportError):
    """A service failed in a way that may pass. Only this kind is retried."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Denied(ChatReportError):
    """A role reached for knowledge or a tool that the policy does not grant it."""
