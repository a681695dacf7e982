"""The runtime, on a team that has nothing to do with finance."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Barrier

import pytest

from chatreport.errors import BadInput, Denied
from chatreport.runtime import Action, Body, Message, Pool, Role, Run, Team


class Order(Body):
    dishes: list[str]


class Ticket(Body):
    dish: str


class Need(Body):
    item: str


class Supply(Body):
    item: str


class Plate(Body):
    text: str


class Meal(Body):
    plates: list[str]


def takes_the_order(turn, order):
    turn.post(Need(item="napkins"), "table")
    for dish in order.dishes:
        turn.post(Ticket(dish=dish), dish)


def cooks(turn, ticket):
    turn.remember(turn.thread, f"half-made {ticket.dish}")
    turn.interrupt("porter", Need(item="salt"))


def fetches(turn, need):
    turn.answer(Supply(item=need.item))


def finishes(turn, supply):
    turn.post(Plate(text=f"{turn.recall(turn.thread)} with {supply.item}"))


def serves(turn, _):
    turn.post(Meal(plates=sorted(plate.text for plate in turn.read(Plate))))


def kitchen(pool=None, roles=(), **replaced):
    actions = {
        "order": Action("waiter", takes_the_order, Order, ("cook",)),
        "cook": Action("cook", cooks, Ticket, ("cook",), sender="waiter"),
        "fetch": Action("porter", fetches, Need, ("cook",)),
        "finish": Action("cook", finishes, Supply, ("cook",)),
        "serve": Action("waiter", serves, Plate, ("serve",), sent_in="cook", gathers=True),
    } | replaced
    staff = {role.name: role for role in (Role("waiter"), Role("cook"), Role("porter", capacity=1), *roles)}
    run = Run(Team(("cook", "serve"), staff, list(actions.values())), pool or Pool())
    run.start(Order(dishes=["soup", "pie"]))
    return run


def work(run, log=None):
    def submit(wake):
        (log if log is not None else []).append(wake.title)
        future = Future()
        future.set_result(run.perform(wake))
        return future

    for stage in run.team.stages:
        run.work(stage, submit)
    return [Meal.model_validate_json(message.body).plates for message in run.pool.messages("Meal")]


def test_an_asker_sleeps_and_resumes_from_its_memory_with_the_answer():
    assert work(kitchen()) == [["half-made pie with salt", "half-made soup with salt"]]


def test_an_interrupt_goes_ahead_of_queued_work():
    run, log = kitchen(), []
    run.pool.commit([Message("waiter", "cook", "Need", '{"item": "cloth"}', thread=f"chore {n}") for n in range(6)])
    work(run, log)
    porter = [title.partition(" · ")[2] for title in log if title.startswith("Porter")]
    assert porter.index("soup") < porter.index("chore 5") and porter.index("pie") < porter.index("chore 5")


@pytest.mark.parametrize("subscription", [{"sender": "porter"}, {"sent_in": "serve"}])
def test_a_role_wakes_only_for_what_it_subscribes_to(subscription):
    assert work(kitchen(cook=Action("cook", cooks, Ticket, ("cook",), **subscription))) == []


def test_ready_actions_run_at_once():
    both = Barrier(2, timeout=20)

    def cooks_together(turn, ticket):
        both.wait()
        turn.post(Plate(text=ticket.dish))

    run = kitchen(cook=Action("cook", cooks_together, Ticket, ("cook",)))
    with ThreadPoolExecutor() as threads:
        run.work("cook", lambda wake: threads.submit(run.perform, wake))
    assert len(run.pool.messages("Plate")) == 2


def test_a_failed_action_commits_nothing_and_the_run_resumes_from_its_file(tmp_path):
    def finishes_and_fails(turn, supply):
        finishes(turn, supply)
        raise OSError

    with pytest.raises(OSError):
        work(kitchen(pool := Pool(tmp_path / "run"), finish=Action("cook", finishes_and_fails, Supply, ("cook",))))
    assert pool.messages("Plate") == []
    pool.close()
    log = []
    assert work(kitchen(Pool(tmp_path / "run")), log) == [["half-made pie with salt", "half-made soup with salt"]]
    assert not any(title.startswith(("Cook cooks", "Waiter takes")) for title in log)


def test_tools_and_topics_are_denied_unless_granted():
    def knife(turn, what):
        return f"sliced {what}"

    def slices(turn, ticket):
        turn.post(Plate(text=turn.use(knife, ticket.dish)))

    slicing = Action("cook", slices, Ticket, ("cook",))
    with pytest.raises(Denied, match="knife"):
        work(kitchen(cook=slicing))
    assert work(kitchen(cook=slicing, roles=[Role("cook", frozenset({"knife"}))])) == [["sliced pie", "sliced soup"]]
    with pytest.raises(Denied, match="Order"):
        work(kitchen(cook=Action("cook", lambda turn, _: turn.read(Order), Ticket, ("cook",))))


def test_a_label_travels_through_messages_and_keeps_them_from_the_uncleared():
    def cooks_a_secret(turn, ticket):
        turn.saw("restricted" if ticket.dish == "pie" else "public")
        assert turn.can_interrupt("porter") == (ticket.dish != "pie")
        turn.post(Plate(text=ticket.dish))

    secret, chef = Action("cook", cooks_a_secret, Ticket, ("cook",)), Role("cook", clearance="restricted")
    assert work(kitchen(cook=secret, roles=[chef])) == [["soup"]]
    run = kitchen(cook=secret, roles=[chef, Role("waiter", clearance="restricted")])
    assert work(run) == [["pie", "soup"]]
    assert run.pool.messages("Meal")[0].label == "restricted"


def test_a_pool_of_a_later_format_is_refused(tmp_path):
    Pool(tmp_path / "run")._db.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="format 99"):
        Pool(tmp_path / "run")
