PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve run test lint docs examples

run: .venv/installed
	@$(BIN)/certamen run ambush
	@echo "Here the command is $(BIN)/certamen; or first do: . $(BIN)/activate"

# On a folder of its own, so that your fights stay out of the checkout's history.
serve: .venv/installed
	@mkdir -p fights
	@$(BIN)/certamen serve fights

test: .venv/testable
	$(BIN)/pytest -n auto

lint: .venv/developable
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrites the tables and diagrams that the docs draw from the code.
docs: .venv/installed
	$(BIN)/python tests/docs/generated.py

# Plays the example logs again, after a rule set's revision has been raised.
examples: .venv/installed
	$(BIN)/python tests/log/examples.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/testable: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	@touch $@

.venv/developable: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/testable
