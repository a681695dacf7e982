"""The product manager says what the tool must do."""

from tasks.action import on
from tasks.software.bench import Work, ask
from tasks.software.messages import Request, Requirements


@on(Request, "plan")
def writes_the_requirements(turn: Work, _: Request) -> None:
    """A goal, and the criteria that the tests will hold the code to."""
    turn.post(ask(turn, "requirements", Requirements, Requirements(goal="Meet the request.", criteria=[])))
