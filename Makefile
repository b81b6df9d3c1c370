PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run demo test lint format test-install test-training

run: $(VENV)/demo.stamp
	@$(BIN)/rummy500 run --or-demo

demo: $(VENV)/demo.stamp
	@$(BIN)/rummy500 demo

# Many tests spend their time waiting, so four workers beat two even on two cores.
# They start Python many times, which is a third quicker if it may keep its bytecode.
test: $(VENV)/dev.stamp
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 4 --dist worksteal

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

format: $(VENV)/dev.stamp
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

test-install: $(VENV)/dev.stamp
	scripts/test-install.sh $(BIN)

# Only a run shows that Numba can still compile the traits.
test-training: $(VENV)/dev.stamp
	$(BIN)/python -m training --rounds 1 --out $(VENV)/trial_weights.py

# The stem names the extra to install.
$(VENV)/%.stamp: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Rummy 500 needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@
