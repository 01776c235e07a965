"""What the checker reports."""

from dataclasses import dataclass, field

_IN_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}


@dataclass(frozen=True, order=True)
class Finding:
    """One fault, at a line of a source file."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"

    def annotation(self) -> str:
        """The command by which GitHub Actions shows a finding on its line of a pull request."""
        message = self.message.translate(_IN_MESSAGE)
        file = self.file.translate(_IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"})
        return f"::error file={file},line={self.line}::{message}"


@dataclass
class Report:
    """The findings of a run, and how much it looked at."""

    findings: set[Finding] = field(default_factory=set)
    pages: int = 0
    names: int = 0
    numerals: int = 0
    links: int = 0

    def summary(self) -> str:
        if self.findings:
            return f"{len(self.findings)} {'finding' if len(self.findings) == 1 else 'findings'}."
        return (
            f"Verified {self.numerals:,} numerals in {self.names:,} named numbers and formulas, "
            f"and {self.links:,} links, on {self.pages} pages."
        )
