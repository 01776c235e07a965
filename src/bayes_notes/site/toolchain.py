"""Quarto and other tools, fetched into the user's cache on first use."""

from __future__ import annotations

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ..errors import InputError

QUARTO = "1.9.38"
_NETWORK_FAULT = re.compile(
    r"connect|dns|sending request|timed? ?out|network|ENOTFOUND|EAI_AGAIN", re.I
)
_ONLINE = "\nThe first build needs the network. Check the connection and run it again."


def cache_folder() -> Path:
    return user_cache_path("bayes-notes")


def fetched(name: str, source: str, fetch: Callable[[Path], None]) -> Path:
    """A folder in the user's cache, which `fetch` fills unless an earlier run finished doing so."""
    cache = cache_folder()
    folder = cache / name
    ready = folder / "ready"
    if ready.exists():
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / f"{name}.lock"):
        if not ready.exists():
            print(f"Set-up: fetching {name} from {source} into {folder}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)  # What an interrupted run left.
            try:
                fetch(folder)
            except Exception as error:  # rattler's errors have no common base.
                advice = _ONLINE if _NETWORK_FAULT.search(str(error)) else ""
                raise InputError(f"Could not fetch {name} from {source}: {error}{advice}") from None
            ready.touch()
    return folder


def installed(name: str, specs: list[str]) -> Path:
    """The folder that holds these conda-forge packages."""

    def fetch(prefix: Path) -> None:
        asyncio.run(_install(specs, prefix, prefix.with_name("downloads")))

    return fetched(name, "conda-forge", fetch)


async def _install(specs: list[str], prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    gateway = Gateway(cache_dir=downloads / "index", show_progress=True)
    machine = VirtualPackage.detect()
    records = await solve(["conda-forge"], specs, gateway=gateway, virtual_packages=machine)
    print(f"Set-up: downloading {len(records)} packages", file=sys.stderr)
    await install(records, prefix, cache_dir=downloads / "packages")


def quarto() -> tuple[Path, dict[str, str]]:
    """The Quarto program, and the environment in which it uses this Python.

    The variables are those that conda's activation sets. Its scripts are not run, since they
    break on a path with a space.
    """
    prefix = installed(f"quarto-{QUARTO}", [f"quarto=={QUARTO}"])
    tools = prefix / "bin"
    paths = {
        "QUARTO_DENO": tools / "deno",
        "QUARTO_DENO_DOM": next((prefix / "lib").glob("deno_dom.*"), ""),
        "QUARTO_PANDOC": tools / "pandoc",
        "QUARTO_ESBUILD": tools / "esbuild",
        "QUARTO_TYPST": tools / "typst",
        "QUARTO_DART_SASS": tools / "sass",
        "QUARTO_SHARE_PATH": prefix / "share" / "quarto",
        "QUARTO_CONDA_PREFIX": prefix,
        "QUARTO_PYTHON": sys.executable,
        # Ahead of any `python3` kernel that the user has registered for another environment.
        "JUPYTER_PATH": Path(sys.prefix, "share", "jupyter"),
    }
    environment = {**os.environ, **{name: str(path) for name, path in paths.items()}}
    if sys.platform == "linux":  # In an ASCII locale, Pandoc cannot open a path with an accent.
        environment["LC_ALL"] = "C.UTF-8"
    return tools / "quarto", environment


def run_tool(tool: str, text: str, *arguments: str, folder: Path | None = None) -> bytes:
    """Pass text through the `Pandoc` or the `Typst` that comes with Quarto."""
    command = [quarto()[1][f"QUARTO_{tool.upper()}"], *arguments]
    done = subprocess.run(command, input=text.encode(), capture_output=True, cwd=folder)
    if done.returncode:
        raise InputError(f"{tool} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def typeset(source: str, folder: Path | None = None) -> bytes:
    """A PDF. With Typst's own fonts, every machine gives the same."""
    options = ("--ignore-system-fonts", "--format=pdf", "--root=.")
    return run_tool("Typst", source, "compile", *options, "-", "-", folder=folder)
