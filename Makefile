# A target with a `##` comment is listed by `make help`.
# The first Python here that can install everything. A newer one plays, flashes and calibrates, but cannot test.
SUITS := import ensurepip, sys; assert (3, 11) <= sys.version_info < (3, 15)
PYTHON ?= $(shell for each in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$each -c '$(SUITS)' 2>/dev/null && echo $$each && exit; done; command -v python3.15 || echo python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
SEVENSEAS := $(BIN)/sevenseas
PYTEST := $(BIN)/python -m pytest
STUBS := micropython-rp2-rpi-pico-stubs==1.25.0.post3

.DEFAULT_GOAL := help
.PHONY: help setup play test lint types check test-long soak figures gallery fields

help: ## This list
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /|/' | awk -F'|' '{printf "  make %-15s %s\n", $$1, $$2}'

.venv/run.done: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("Seven Seas needs Python 3.11 or later: install one, or name it with PYTHON=" if sys.version_info < (3, 11) else 0)'
	test -d $(BIN) || $(PYTHON) -m venv .venv
	$(PIP) install -e .
	@touch $@

.venv/littlefs.done: .venv/run.done
	@$(BIN)/python -c 'import littlefs' 2>/dev/null || { echo "The tests, the soak and the emulated chip need \
	Python 3.11 to 3.14, for littlefs-python. Install one of those, delete .venv, and run make again." >&2; exit 1; }
	@touch $@

.venv/test.done: .venv/littlefs.done
	$(PIP) install -e '.[test]'
	@touch $@

.venv/check.done: .venv/test.done
	$(PIP) install -e '.[test,check]'
	$(PIP) install --upgrade --no-deps --target .venv/micropython-stubs $(STUBS)
	@touch $@

# package.json pins the versions. A lock file would name the registry that it was made from.
node_modules/lint.done: package.json
	npm install --silent --ignore-scripts --no-audit --no-fund --no-package-lock
	@touch $@

setup: .venv/run.done ## Only the set-up: afterwards .venv/bin/sevenseas works

play: setup ## Open the simulated board in a browser; BOARD= names a preset or a board file
	@$(SEVENSEAS) play $(ON_BOARD)

test: .venv/test.done ## Run the host tests
	$(PYTEST) -q -n auto

lint: .venv/check.done node_modules/lint.done ## Run ruff on the Python and eslint on the JavaScript (needs Node.js)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	node node_modules/eslint/bin/eslint.js --max-warnings 0

types: .venv/check.done ## Run pyright on the source
	$(BIN)/pyright
	$(BIN)/pyright -p firmware

check: lint types test test-chip test-browser test-hardware ## Everything that CI runs

test-long: .venv/test.done ## What is too slow for CI: whole games on the emulated chip, tournaments
	$(PYTEST) -q -n auto tests/long

soak: .venv/test.done ## Play 1,300 games with unkind hands, faults and power cuts, for the manual's tables
	$(SEVENSEAS) soak --game all --page docs/reliability.md

figures: setup ## Play the bots' tournaments again, for the manual's tables; ONLY= names one page or table
	$(BIN)/python -m sevenseas_host.bench.figures $(ONLY)

gallery: setup ## Record anew the picture that pins the lights and the screen
	$(BIN)/python -m sevenseas_host.bench.gallery tests/samples/game-2-players.jsonl docs/images/lights.png

fields: .venv/test.done ## Compute the simulator's field table again, after a change of magnet
	$(BIN)/python -m sevenseas_host.sim.field_table

include $(wildcard host_tools/*.mk hardware/*.mk)
