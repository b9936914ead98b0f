"""Building and running mudload."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def run_load(work: Path, options: Mapping[str, object], exchanges: list[str]) -> Any:
    """Gives its report, in which `errors` counts what went wrong."""
    mudload = work / "mudload"
    if not mudload.exists():
        subprocess.run(["cc", "-O2", "-o", mudload, Path(__file__).with_name("mudload.c")], check=True)
    pairs = [*options.items(), *(("cmd", exchange) for exchange in exchanges)]
    command = [str(mudload), *(word for key, value in pairs for word in (f"--{key}", str(value)))]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
