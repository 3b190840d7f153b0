PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test lint example catalogue docs audit bench prose sweep

run: $(READY)
	@$(BIN)/delvegen chronicle --seed 7

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each of these three refreshes files that a test holds to what the code gives.
example: $(READY)
	rm -rf outputs/example
	$(BIN)/delvegen chronicle --seed 7 --out outputs/example

catalogue: $(READY)
	$(BIN)/python tests/catalogue.py > tests/catalogue.new
	mv tests/catalogue.new tests/catalogue.txt

docs: $(READY)
	$(BIN)/cog -r README.md docs/*.md

audit bench prose sweep: $(READY)
	$(BIN)/python tests/reports/$@.py

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "delvegen needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	@echo "Setting up .venv..."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install -qq --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q delvegen
	@touch $@
