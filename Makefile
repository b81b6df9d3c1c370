PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint format

run: .venv/demo.stamp
	@$(BIN)/rummy500 run --or-demo

demo: .venv/demo.stamp
	@$(BIN)/rummy500 demo

test: .venv/dev.stamp
	$(BIN)/pytest -n auto

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev.stamp
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# The stem names the extra to install.
.venv/%.stamp: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Rummy 500 needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@
