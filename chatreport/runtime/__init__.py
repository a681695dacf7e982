"""A runtime for teams of agents that work through one persisted pool of messages. It knows no application."""

from chatreport.runtime.messages import Body, Message
from chatreport.runtime.pool import Pool
from chatreport.runtime.state import Run, Wake
from chatreport.runtime.team import Action, Role, Team
from chatreport.runtime.turn import Turn

__all__ = ["Action", "Body", "Message", "Pool", "Role", "Run", "Team", "Turn", "Wake"]
