PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test lint install constraints messages

demo: install
	TERMBANK_HOME="$${TERMBANK_HOME:-.demo}" $(BIN)/termbank demo $(ARGS)

test: install
	$(BIN)/pytest $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy extraction termbank
	$(BIN)/lint-imports

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt $(wildcard termbank/locale/*/LC_MESSAGES/*.po)
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Termbank needs Python 3.11 or later. Name one: make demo PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check --constraint constraints.txt --editable '.[dev,postgres]'
	touch $@

# Brings the translation catalogues up to date with the source. The next install compiles them.
messages: install
	$(BIN)/python scripts/messages.py

# Needs uv. Keeps the pins that still fit; ARGS=--upgrade moves them all.
constraints:
	uv pip compile pyproject.toml --universal --all-extras --python-version 3.11 --no-header --no-annotate --quiet --output-file constraints.txt $(ARGS)
