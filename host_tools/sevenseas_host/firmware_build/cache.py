"""Things that are slow to fetch or build, kept in the user's cache folder."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from platformdirs import user_cache_path

from sevenseas.errors import Refused


def cache_folder() -> Path:
    folder = Path(os.environ.get("SEVENSEAS_CACHE") or user_cache_path("sevenseas"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The folder `name`, which `fill` makes the first time. It appears whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(prefix=f"{folder.name}.", dir=folder.parent) as drafts:
            draft = Path(drafts) / folder.name
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another process got there first
                    raise
    return folder


def fetch_source(requirement: str, sha256: str, member: str, folder: Path) -> bytes:
    """One file from a package's source on PyPI. The package is checked, and nothing in it is run."""
    index = ["--index-url", url] if (url := os.environ.get("PIP_INDEX_URL")) else []
    unearth = [sys.executable, "-m", "unearth", *index, "--no-binary", "--download", ".", requirement]
    try:
        path = folder / Path(json.loads(run_tool(unearth, folder))["local_path"]).name
    except Refused as error:
        cause = str(error).splitlines()[-1]
        raise Refused(f"could not download {requirement} (is this computer online?): {cause}") from error
    package = path.read_bytes()
    path.unlink()
    if hashlib.sha256(package).hexdigest() != sha256:
        raise Refused(f"the download of {requirement} does not have the expected checksum")
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        file = archive.extractfile(f"{path.name.removesuffix('.tar.gz')}/{member}")
        assert file is not None
        return file.read()


def run_tool(command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None) -> str:
    """Run a program quietly and return what it printed. If it fails, say how."""
    words = [str(word) for word in command]
    program = shutil.which(words[0], path=env.get("PATH") if env else None)
    if program is None:
        raise Refused(f"this needs {words[0]}, which is not installed")
    done = subprocess.run(
        [program, *words[1:]], cwd=folder, env=env, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        last_lines = (done.stderr or done.stdout).strip().splitlines()[-15:]
        raise Refused("\n".join([f"{Path(words[0]).name} failed:", *last_lines]))
    return done.stdout
