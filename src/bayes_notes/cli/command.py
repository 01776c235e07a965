"""What every subcommand shares: bad input exits 2, with a message and no traceback."""

from typing import Any

import click

from ..errors import InputError


class _BadInput(click.ClickException):
    exit_code = 2


class Command(click.Command):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise _BadInput(str(error)) from None
        except MemoryError:
            raise _BadInput(
                "There is not enough memory for this. For a large file, use fewer rows or columns, "
                "or fit its parts in Python and add the models."
            ) from None
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise _BadInput(f"{place}{error.strerror or error}".rstrip(".") + ".") from None
