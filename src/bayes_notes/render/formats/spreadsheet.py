"""Cells that a spreadsheet shows, and does not run."""

from ...data.notation import readings


def escape_formula(text: str) -> str:
    """An apostrophe goes before text that would be taken for a formula. A number is none."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and not readings(text)
    return "'" + text if is_formula else text
