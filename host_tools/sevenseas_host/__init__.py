"""Desktop tools for Seven Seas: the simulator, the emulated chip and the builder's commands."""

import sevenseas  # noqa: F401 (it makes the old import paths of both packages work)
