"""The manual's links, anchors and paths lead somewhere, and the README leads to every page."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
# Capitals and stars stand for any name, so paths that hold them are not matched.
SOURCE_PATH = re.compile(r"`((?:app|cmake|examples|model|resources|scripts|tests|views)/[a-z0-9_./-]+)[` ]")


def prose(page: Path) -> str:
    return CODE.sub("", page.read_text("utf-8"))


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_links_lead_somewhere(self) -> None:
        links = [(page, *link) for page in PAGES for link in LINK.findall(prose(page))]
        self.assertGreater(len(links), 50)
        for page, path, anchor in links:
            with self.subTest(f"{page.name}: {path}#{anchor}"):
                target = page.parent / path if path else page
                self.assertTrue(target.exists())
                self.assertTrue(not anchor or anchor in anchors(target))

    def test_named_files_exist(self) -> None:
        named = [(page.name, path) for page in PAGES for path in SOURCE_PATH.findall(prose(page))]
        self.assertGreater(len(named), 30)
        # The oscillators are the worked example, which the reader adds.
        self.assertEqual(
            [pair for pair in named if not (ROOT / pair[1]).exists() and "oscillator" not in pair[1]], []
        )

    def test_the_readme_lists_every_page(self) -> None:
        listed = {ROOT / path for path, _ in LINK.findall(prose(PAGES[0]))}
        self.assertEqual(set(PAGES[1:]) - listed, set())


if __name__ == "__main__":
    unittest.main()
