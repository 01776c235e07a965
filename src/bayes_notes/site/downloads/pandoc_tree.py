"""A page as Pandoc's syntax tree, which the PDF and the notebooks each rewrite their own way."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeAlias

from ..toolchain import run_tool

Node: TypeAlias = dict[str, Any]
Rewrite: TypeAlias = Callable[[str, list[str], dict[str, str], list[Node]], list[Node] | None]
"""From a div's or a span's id, classes, attributes and content, to what replaces it."""

_AS_DIVS = {
    r'<(figure|details) markdown="1"(?: class="(\w+)")?': r'<div class="\1 \2"',
    r"</(?:figure|details)>": "</div>",
    r'<(?:p class="\w+-title"|summary) markdown="span">(.*)</(?:p|summary)>': (
        r'<div class="title">\1</div>'
    ),
    r'<figcaption markdown="span">(.*)</figcaption>': r'<div class="caption">\1</div>',
    r"<!-- explorer: .*": "",
}
_READER = "markdown-implicit_figures-auto_identifiers-citations-smart+four_space_rule"


def parsed(page: str) -> Node:
    for tag, div in _AS_DIVS.items():
        page = re.sub(tag, div, page)
    tree: Node = json.loads(
        run_tool("Pandoc", page, f"--from={_READER}", "--to=json", "--columns=70")
    )
    return tree


def rewritten(node: Any, rewrite: Rewrite) -> Any:
    """From the inside out. What is only for the live site goes, and other wrappers are opened."""
    if isinstance(node, dict):
        return {key: rewritten(inside, rewrite) for key, inside in node.items()}
    if not isinstance(node, list):
        return node
    result: list[Any] = []
    for item in (rewritten(item, rewrite) for item in node):
        if isinstance(item, dict) and item.get("t") in ("Div", "Span"):
            (name, classes, attributes), content = item["c"]
            if not {"answer", "online"} & {*classes}:
                replacement = rewrite(name, classes, dict(attributes), content)
                result += content if replacement is None else replacement
        else:
            result.append(item)
    return result


def raw(form: str, text: str, inline: bool = False) -> Node:
    return {"t": "RawInline" if inline else "RawBlock", "c": [form, text]}


def written(tree: Node, form: str) -> str:
    options = ("--from=json", f"--to={form}", "--wrap=none", "--fail-if-warnings")
    return run_tool("Pandoc", json.dumps(tree), *options).decode()
