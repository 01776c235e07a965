"""What goes at the foot of each page: how to cite it and edit it."""

from collections.abc import Sequence
from pathlib import Path

from ..checker.source import Source
from ..course import Course, read_text
from .publication import Publication


def add_footers(course: Course, docs: Path, chapters: Sequence[Source], about: Publication) -> None:
    sources = {docs / "notes" / f"{chapter.slug}.md": chapter for chapter in chapters}
    for page in docs.rglob("*.md"):
        chapter = sources.get(page)
        source = chapter.file if chapter else course.relative(course.docs / page.relative_to(docs))
        cited = about.citation(chapter.slug, chapter.title) if chapter else ""
        page.write_text("\n\n".join([read_text(page), cited, about.edit_link(source)]), "utf-8")
