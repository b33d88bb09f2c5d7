.PHONY: chip-tools test-chip bench

# Before any test starts, so that two workers do not both build MicroPython.
chip-tools: .venv/littlefs.done
	$(BIN)/python -m sevenseas_host.chip

test-chip: .venv/test.done chip-tools ## Test the built firmware on the emulated RP2040 (needs Node.js)
	$(PYTEST) -q -n auto --dist loadfile tests/chip

test-long: chip-tools

bench: .venv/test.done chip-tools ## Time whole games on the emulated chip, for the manual's table; run it again to resume
	$(SEVENSEAS) bench --seed 0 1 2 --keep build/bench --page docs/performance.md
