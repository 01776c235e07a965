"""A small course of someone's own, built for real."""

import json
import shutil

import courses
import lxml.html
import pytest
from pypdf import PdfReader

CHAPTER = """# Öfen {#sec-ofen}

Es sind [8]{q=kiln.counts.2}, siehe @fig-pots.

```{python}
#| label: fig-pots
#| fig-cap: "Töpfe."
#| fig-alt: "Eine Linie."
import matplotlib.pyplot as plt
from bayes_notes.examples import kiln
plt.plot(kiln.counts);
```

```{python}
#| label: firings
from bayes_notes.render import page
page.data_table("kiln.units.firings", styles={"year": "year", "cost": "decimal2"})
```
"""
FILES = {
    "examples/kiln.py": "from pathlib import Path\nimport numpy as np\nfrom . import units\n"
    "here = Path(__file__).parent\ncounts = np.loadtxt(here / 'pots.csv', int)\n",
    "examples/units.py": "import pandas as pd\nprint('a private remark')\n"
    "firings = pd.DataFrame({'year': [2023, 2024], 'cost': [1.1, None]})\n",
    "examples/pots.csv": "3\n5\n8\n",
    "examples/exam.py": "secret = 42\n",
    "CITATION.cff": "title: Töpfern\nlicense: CC-BY-NC-SA-4.0\n",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = courses.write(tmp_path_factory.mktemp("kiln"), {"ofen": CHAPTER})
    (folder / "examples").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    courses.edit(folder / "mkdocs.yml", "language: en", "language: de")
    done = courses.run(folder, "build")
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


def test_the_downloads_have_the_courses_title_licence_and_language(built):
    downloads = built / "site/downloads"
    pdf, page = PdfReader(downloads / "course.pdf"), lxml.html.parse(downloads / "course.html")
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Töpfern", "de")
    assert (page.findtext(".//title"), page.getroot().get("lang")) == ("Töpfern", "de")
    for text in ("".join(p.extract_text() for p in pdf.pages), page.getroot().text_content()):
        assert "CC BY-NC-SA 4.0" in text and text.count("Abbildung") == 2
    assert "licenses/by-nc-sa/4.0" in (downloads / "figures/fig-pots.svg").read_text("utf-8")


def test_a_frame_is_tabulated_and_what_its_module_prints_is_not_published(built):
    page = lxml.html.parse(built / "site/notes/ofen/index.html")
    assert [cell.text_content() for cell in page.iter("td")] == ["2023", "1.10", "2024", ""]
    assert "private remark" not in page.getroot().text_content()


def test_a_notebook_carries_what_its_chapter_uses_and_nothing_else(built):
    cells = json.loads((built / "site/downloads/ofen.ipynb").read_bytes())["cells"]
    carried = [name for name in FILES if name in cells[1]["source"]]
    assert carried == ["examples/kiln.py", "examples/units.py", "examples/pots.csv"]


def test_a_course_without_a_playground_ships_none(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "course")
    shutil.copytree(courses.ROOT / "docs/assets/playground", folder / "docs/assets/playground")
    assert courses.run(folder, "build", "--pages-only").returncode == 0
    assert not (folder / "site/assets/playground").exists()


def test_a_broken_module_is_reported_at_its_own_line(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "course")
    (folder / "examples/units.py").write_text("a = 1\ndegrees = b\n")
    done = courses.run(folder, "build")
    assert done.returncode == 1 and "Traceback" not in done.stdout + done.stderr
    finding = "examples/units.py:2: NameError: name 'b' is not defined"
    assert done.stdout.splitlines().count(finding) == 1
