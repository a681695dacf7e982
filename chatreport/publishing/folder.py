"""Put a set of files into a folder, all or none, and leave its other files alone."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path

from chatreport.errors import BadInput

STAGING = ".report-staging-"


def replace(out: Path, files: Mapping[str, str | bytes], obsolete: Iterable[str], kept: Mapping[str, str]) -> None:
    """`kept` names the files to copy first, and where to."""
    for name in files:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise ValueError(f"{name} is outside the output folder")
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=STAGING, dir=out) as staging:
            moves = {
                out / copy: Path(shutil.copy2(out / name, Path(staging, f"kept-{at}")))
                for at, (name, copy) in enumerate(kept.items())
            }
            _swap(moves | {out / name: _stage(Path(staging, str(at)), files[name]) for at, name in enumerate(files)})
        for name in set(obsolete) - set(files):
            (out / name).unlink(missing_ok=True)
        for stale in out.glob(f"{STAGING}*"):  # left by a run that was killed
            shutil.rmtree(stale, ignore_errors=True)
    except OSError as error:
        mend = "Make room" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Close it if it is open"
        raise BadInput(
            f"{error.filename2 or error.filename or out}: cannot be written ({error.strerror}). "
            f"{mend}, or choose another --out."
        ) from error


def _stage(path: Path, content: str | bytes) -> Path:
    with path.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())
    return path


def _swap(moves: Mapping[Path, Path]) -> None:
    """Each move is atomic. If one fails, as when Word holds a file open, those before it are undone."""
    with ExitStack() as undo:
        for target, staged in moves.items():
            for parent in reversed(list(takewhile(lambda folder: not folder.exists(), target.parents))):
                parent.mkdir()
                undo.callback(parent.rmdir)
            earlier = shutil.copy2(target, staged.with_suffix(".earlier")) if target.exists() else None
            if earlier:
                shutil.copymode(earlier, staged)  # a report that its owner made private stays so
            staged.replace(target)
            if earlier:
                undo.callback(os.replace, earlier, target)
            else:
                undo.callback(target.unlink)
        undo.pop_all()
