"""The project manager orders the work and hands it out."""

from tasks.action import on
from tasks.software.bench import Work, ask, current
from tasks.software.messages import Design, Plan, Source, Task


@on(Design, "plan")
def orders_the_tasks(turn: Work, design: Design) -> None:
    """One task to a file. Each may wait only for earlier ones, so no plan can stall."""
    files = [module.file for module in design.modules]
    proposed = ask(turn, "plan", Plan, Plan(tasks=[])).tasks if len(files) > 1 else []
    waiting = {task.file: set(task.needs) & set(files) - {task.file} for task in proposed if task.file in files}
    waiting |= {file: set() for file in files if file not in waiting}
    order: list[Task] = []
    while waiting:
        placed = {task.file for task in order}
        file = min(waiting, key=lambda file: len(waiting[file] - placed))
        order.append(Task(file=file, needs=sorted(waiting.pop(file) & placed)))
    turn.post(Plan(tasks=order))


@on(Plan, "code")
def starts_the_work(turn: Work, plan: Plan) -> None:
    """Every file that needs no other is begun at once."""
    _hand_out(turn, [task for task in plan.tasks if not task.needs])


@on(Source, "code", sender="engineer", gathers=True, reads=(Plan,))
def hands_out_the_next(turn: Work, _: Source) -> None:
    """The files whose needs are now written."""
    written, tasks = set(current(turn)), turn.read(Plan)[-1].tasks
    _hand_out(turn, [task for task in tasks if task.file not in written and written >= set(task.needs)])


def _hand_out(turn: Work, tasks: list[Task]) -> None:
    for task in tasks:
        turn.post(task, task.file)
