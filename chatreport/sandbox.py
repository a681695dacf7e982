"""Run Python that nobody has read, inside bubblewrap. Only text goes in and comes out: nothing of ours is writable."""

import errno
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import PositiveFloat, PositiveInt

from chatreport.errors import BadInput
from chatreport.settings import Settings

NEEDS = "Model-written code runs only in a sandbox: bubblewrap 0.8 or later, on x86-64 or ARM64 Linux."
# The kernel exempts root from a cap on processes, so the calls that start one are refused instead. That also makes
# one process's cap on memory the total. The other calls reach outside, or hold memory that the cap does not count.
REFUSED = {  # name: its number on x86-64 and on ARM64
    "clone": (56, 220),
    "fork": (57, None),
    "vfork": (58, None),
    "unshare": (272, 97),
    "socket": (41, 198),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "memfd_create": (319, 279),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
}
NEWER_CALLS = 424  # from here on (clone3, io_uring, x32) all are reported missing, and the C library does without
MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # its column above, and the kernel's name for it
START = """
import json, resource, sys
program, files, memory = json.load(sys.stdin)
for limit, most in ((resource.RLIMIT_AS, memory), (resource.RLIMIT_NOFILE, 64), (resource.RLIMIT_CORE, 0)):
    resource.setrlimit(limit, (most, most))
for name, text in files.items():
    with open(name, "w") as file:
        file.write(text)
sys.path.insert(0, "/project")
exec(compile(program, "<program>", "exec"), {"__name__": "__main__"})
"""


class Limits(Settings):
    table = "sandbox"
    seconds: PositiveFloat = 20
    memory_mb: PositiveInt = 512
    disk_mb: PositiveInt = 32
    output_kb: PositiveInt = 256


@dataclass(frozen=True)
class Outcome:
    ok: bool
    output: str  # standard output and error together, and then the limit that stopped it, if one did


def require() -> None:
    """Raises unless code can be run here, so that a caller can find out before it pays for any."""
    if not (outcome := run("pass", {}, Limits())).ok:
        raise BadInput(f"{NEEDS} It could not start here; are user namespaces allowed? {outcome.output.strip()}")


def run(program: str, files: Mapping[str, str], limits: Limits) -> Outcome:
    """Run `program`, with the standard library alone, in a fresh folder in memory that holds `files`."""
    with _start(limits) as child:
        assert child.stdin and child.stdout
        late, most = threading.Event(), limits.output_kb * 1024

        def stop() -> None:
            late.set()
            child.kill()

        (timer := threading.Timer(limits.seconds, stop)).start()
        try:
            with suppress(BrokenPipeError), child.stdin:
                child.stdin.write(json.dumps([program, dict(files), limits.memory_mb << 20]).encode())
            if len(output := child.stdout.read(most + 1)) <= most:
                child.wait()
        finally:
            timer.cancel()
            child.kill()
    text = output[:most].decode(errors="replace")
    if len(output) > most:
        return Outcome(False, f"{text}\nStopped: it printed more than {limits.output_kb} KB.")
    if late.is_set():
        return Outcome(False, f"{text}\nStopped: it ran for more than {limits.seconds:g} s.")
    return Outcome(child.returncode == 0, text)


def _start(limits: Limits) -> subprocess.Popen[bytes]:
    if not (bwrap := shutil.which("bwrap")) or platform.machine() not in MACHINES:
        raise BadInput(f"{NEEDS} Install it with `apt install bubblewrap` or `dnf install bubblewrap`.")
    base = Path(sys.base_prefix).resolve()
    python = Path(sys.executable).resolve()
    if not python.is_relative_to(base):  # a virtual environment made of copies
        python = base / "bin" / f"python3.{sys.version_info.minor}"
    shown = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/usr/share/zoneinfo"]
    shown += map(str, (base / "lib", base / sys.platlibdir, python))
    rules, into = os.pipe()
    with open(rules, "rb"):  # noqa: PTH123
        os.write(into, _filter())
        os.close(into)
        command = [
            *(bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"),
            *("--die-with-parent", "--new-session", "--hostname", "sandbox", "--seccomp", str(rules)),
            *(word for path in dict.fromkeys(shown) for word in ("--ro-bind-try", path, path)),
            *("--size", str(limits.disk_mb << 20), "--tmpfs", "/project", "--chdir", "/project", "--remount-ro", "/"),
            *(str(python), "-I", "-S", "-B", "-u", "-X", "utf8", "-c", START),
        ]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env={}, pass_fds=[rules])


def _filter() -> bytes:
    """A seccomp program, in classic BPF: (operation, steps to skip if true, if false, operand)."""
    column, machine = MACHINES[platform.machine()]
    load, equals, at_least, verdict, fail, allow = 0x20, 0x15, 0x35, 0x06, 0x50000, 0x7FFF0000
    missing, refuse = (verdict, 0, 0, fail | errno.ENOSYS), (verdict, 0, 0, fail | errno.EPERM)
    steps = [(load, 0, 0, 4), (equals, 1, 0, machine), missing, (load, 0, 0, 0), (at_least, 0, 1, NEWER_CALLS), missing]
    for numbers in REFUSED.values():
        if number := numbers[column]:
            steps += [(equals, 0, 1, number), refuse]
    return b"".join(struct.pack("HBBI", *step) for step in [*steps, (verdict, 0, 0, allow)])
