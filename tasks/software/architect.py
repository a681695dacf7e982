"""The architect says which files there are and what each offers the others."""

from tasks.action import on
from tasks.software.bench import Work, ask
from tasks.software.messages import Design, Module, Request, Requirements

ONE_FILE = [Module(file="main.py", purpose="The whole tool.", signatures=[])]


@on(Requirements, "plan", reads=(Request,))
def designs(turn: Work, _: Requirements) -> None:
    """Files and their interfaces. Entries that name the same file are one module."""
    modules: dict[str, Module] = {}
    for entry in ask(turn, "design", Design, Design(modules=[])).modules:
        module = modules.setdefault(entry.file, entry)
        module.signatures = list(dict.fromkeys(module.signatures + entry.signatures))
    turn.post(Design(modules=list(modules.values()) or ONE_FILE))
