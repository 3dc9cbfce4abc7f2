PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock

.PHONY: play web dev test lint lock

play: $(VENV)/.play  ## Set up, and start the game
	@$(BIN)/watsonson

web: $(VENV)/.play  ## Set up, and serve the game to a browser
	@$(BIN)/watsonson web

dev: $(VENV)/.dev  ## Set up, with the test tools

test: $(VENV)/.dev  ## Set up, and run the tests
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: $(VENV)/.dev  ## Style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock:  ## Pin what pyproject.toml has gained. Needs uv; add ARGS=--upgrade to move the other pins too
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		$(ARGS) --output-file requirements.lock pyproject.toml

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Watsonson needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.play: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing Watsonson into $(VENV)..."
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing Watsonson and its test tools into $(VENV)..."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.play
