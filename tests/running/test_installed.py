"""The installed package, served from a folder that has a tasks.py and a flows/ of its own."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from datetime import UTC, datetime

import httpx
import pytest

from chatreport.errors import BadInput
from flows.server import Address
from tests.running.machine import EXAMPLE, ROOT, WRITE, Home, serving, until

# Every Python process of the installation notes where it connects and which names it looks up.
WATCHER = """
import sys

def note(event, arguments):
    place = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments
    reaching = event.startswith(("socket.connect", "socket.sendto", "socket.getaddr", "socket.gethostby"))
    if reaching and type(place) is tuple:
        with open({log!r}, "a") as log:
            print(place[0].decode() if type(place[0]) is bytes else place[0], file=log)

sys.addaudithook(note)
"""


def call(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(source, folder, name):
    """Its own environment, which borrows the dependencies from this one."""
    venv.create(folder / name, symlinks=True)
    python = folder / name / "bin" / "python"
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--ignore-installed", source)
    packages = next((folder / name).glob("lib/*/site-packages"))
    (packages / "watcher.py").write_text(WATCHER.format(log=str(folder / "connections")))
    (packages / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\nimport watcher\n")
    home = Home(folder / "desk", PYTHONPATH="")
    home.command = [str(python.with_name("chatreport"))]
    return home


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the project as a repository of its own, and the user's desk."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    folder = tmp_path_factory.mktemp("installed")
    for name in call("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / "project" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / "project" / name)
    for step in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit --no-gpg-sign -m all"):
        call("git", *step.split(), cwd=folder / "project")
    (folder / "desk" / "flows").mkdir(parents=True)
    for name in ("tasks.py", "flows/__init__.py"):
        (folder / "desk" / name).write_text("raise SystemExit('the wrong code was run')", "utf-8")
    return folder


@pytest.fixture(scope="module")
def served(folder):
    """`chatreport serve`, from a wheel. Yields a client of its API."""
    from knowledge.stores import Stores

    Stores().vectors.embedder.available()  # cached now, so that no run has a reason to connect
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, folder / "project")
    home = installed(next(folder.glob("*.whl")), folder, "wheel")
    with serving(home, EXAMPLE) as url, httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60) as api:
        api.home = home
        yield api
    assert set((folder / "connections").read_text().split()) == {"127.0.0.1"}


def settled(api, run, *states):
    def state():
        now = api.get(f"flow_runs/{run}").json()["state"]
        return now["type"] in (*states, "COMPLETED", "FAILED", "CRASHED") and now

    return until(state)


def test_a_command_installed_from_git_writes_on_the_served_server(served, folder):
    home = installed(f"git+{(folder / 'project').as_uri()}", folder, "git")
    with home.start(*WRITE, log=None) as process:
        next(line for line in process.stdout if line.startswith("Design"))
        assert not [child for child in process.children() if "flows.api" in child.cmdline()]
        said = process.stdout.read()
    assert process.returncode == 0, said
    assert (home.folder / "out" / "report.pdf").read_bytes().startswith(b"%PDF")
    assert served.post("flow_runs/count", json={"flow_runs": {"name": {"any_": ["NVDA earnings report"]}}}).json()


def test_a_scheduled_run_is_completed_when_its_time_comes(served):
    watch = {"deployments": {"name": {"any_": ["earnings-watch"]}}, "sort": "EXPECTED_START_TIME_DESC"}
    run = until(lambda: served.post("flow_runs/filter", json=watch).json())[0]
    assert run["auto_scheduled"]
    now = {"type": "SCHEDULED", "state_details": {"scheduled_time": datetime.now(UTC).isoformat()}}
    served.post(f"flow_runs/{run['id']}/set_state", json={"state": now, "force": True}).raise_for_status()
    assert settled(served, run["id"])["type"] == "COMPLETED"
    assert (served.home.folder / "reports" / "NVDA" / "2025-10-26" / "report.pdf").exists()


def test_an_ad_hoc_run_pauses_for_approval_and_tells_its_story(served):
    deployment = served.get("deployments/name/Report/ad-hoc").json()
    assert all(each["description"] for each in deployment["parameter_openapi_schema"]["properties"].values())
    order = {"parameters": {"company": "NVDA", "approve": True, "out": "approved"}}
    run = served.post(f"deployments/{deployment['id']}/create_flow_run", json=order).json()["id"]
    paused = settled(served, run, "PAUSED")
    assert paused["type"] == "PAUSED", paused
    form = f"flow_runs/{run}/input/{paused['state_details']['run_input_keyset']['schema']}"
    fields = until(lambda: (reply := served.get(form)).is_success and reply.json())["properties"]
    decision = {name: field["default"] for name, field in fields.items()} | {"thesis": "We think demand will last."}
    assert served.post(f"flow_runs/{run}/resume", json={"run_input": decision}).json()["status"] == "ACCEPT"
    assert settled(served, run)["type"] == "COMPLETED"
    assert "We think demand will last." in (served.home.folder / "approved" / "report.md").read_text("utf-8")
    artifacts = served.post("artifacts/filter", json={"flow_runs": {"id": {"any_": [run]}}}).json()
    told = {each["description"].partition(":")[0]: each["data"] for each in artifacts}
    assert set(told) == {"Data contracts", "Outline", "Review", "Summary", "Tokens and cost"}
    assert "approved/report.pdf" in told["Summary"].replace("\\", "")


def test_the_ui_is_served_and_another_site_may_not_call_it(served):
    assert "<html" in served.get(served.base_url.copy_with(path="/")).text
    assert served.get("health").is_success
    assert served.get("health", headers={"Origin": "http://elsewhere.invalid"}).status_code == 403
    assert served.get("health", headers={"Host": "elsewhere.invalid"}).status_code == 403


def test_a_home_has_one_server(served):
    done = served.home.run("serve", "--port", served.base_url.port)
    assert done.returncode == 2 and "already running" in done.stderr


def test_only_loopback_goes_without_a_login():
    for login in ("", "user", "user:"):
        with pytest.raises(BadInput, match="needs a login"):
            Address("0.0.0.0", 4200, login)
    assert Address("0.0.0.0", 4200, "user:word").environment["PREFECT_API_AUTH_STRING"] == "user:word"
