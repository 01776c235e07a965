"""Writing files whole or not at all."""

import os
from pathlib import Path

from .errors import InputError


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(content)
        return
    real = path.resolve()
    draft = real.with_name(f".{real.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if real.exists():
                draft.chmod(real.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None
    finally:
        if draft.exists():
            draft.unlink()
