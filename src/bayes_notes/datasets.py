"""Real data to try the library on."""

import os
from pathlib import Path

from .data.columns import cells
from .data.files import read_table
from .data.table import Reading
from .errors import InputError

SMS_URL = "https://archive.ics.uci.edu/static/public/228/sms+spam+collection.zip"
SMS_SHA256 = "1587ea43e58e82b14ff1f5425c88e17f8496bfcdb67a583dbff9eefaf9963ce3"
_SMS_MEMBER = "SMSSpamCollection"


def sms(file: str | os.PathLike[str] | None = None) -> dict[str, list[str]]:
    """The SMS Spam Collection, as the columns `label` and `text`.

    It was collected by Almeida and Gómez Hidalgo (2011), doi:10.24432/C5CC84.

    Args:
        file: A local copy of `SMSSpamCollection`. Without one, the archive is downloaded from the
            UCI Machine Learning Repository into the user's cache, and its checksum is verified.

    Examples:
        >>> import pathlib, tempfile
        >>> from bayes_notes import datasets
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     copy = pathlib.Path(folder, "SMSSpamCollection")
        ...     _ = copy.write_text("ham\\tSee you at six\\nspam\\tClaim your prize\\n")
        ...     datasets.sms(copy)
        {'label': ['ham', 'spam'], 'text': ['See you at six', 'Claim your prize']}
    """
    table = read_table(_downloaded() if file is None else Path(file), Reading(("label", "text")))
    return {name: cells(column) for name, column in table.columns.items()}


def _downloaded() -> Path:
    import pooch

    try:
        (file,) = pooch.retrieve(
            SMS_URL,
            f"sha256:{SMS_SHA256}",
            fname="sms.zip",
            path=pooch.os_cache("bayes-notes") / "data",
            processor=pooch.Unzip(members=[_SMS_MEMBER]),
        )
    except (OSError, ValueError) as error:  # A wrong checksum is a ValueError.
        raise InputError(
            f"Could not fetch {SMS_URL}: {error}\n"
            f"Download it yourself, and pass the path of {_SMS_MEMBER}."
        ) from None
    return Path(file)
