"""The manual's examples, as files."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def python_blocks(page):
    return re.findall(r"^```python\n(.*?)^```", (DOCS / page).read_text(), re.DOTALL | re.MULTILINE)


def write_example_tests(folder):
    """Returns how many tests docs/testing.md holds."""
    blocks = python_blocks("testing.md")
    for number, block in enumerate(blocks, 1):
        (folder / f"test_example_{number}.py").write_text(block)
    count = "".join(blocks).count("def test_")
    assert count >= len(blocks) > 0
    return count
