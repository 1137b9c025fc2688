# The first of these that is Python 3.11 or later. Choose another with `make PYTHON=…`.
PYTHON ?= $(shell for python in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run share install site test test-long test-site lint

run: install
	@$(BIN)/fifteentwo serve $(ARGS)

share: install
	@$(BIN)/fifteentwo serve --host 0.0.0.0 $(ARGS)

install: .venv/.has-game

test: MARKED = not long
test-long: MARKED = long
test test-long: .venv/.has-test
	$(BIN)/python scripts/install_browser.py
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "$(MARKED)" $(ARGS)

site: build/site/venv/.has-tools node_modules/.package-lock.json
	PYTHONPATH=src build/site/venv/bin/python -m scripts.site --server="$(SERVER)"

test-site: site .venv/.has-test
	$(BIN)/python scripts/install_browser.py
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/site $(ARGS)

lint: .venv/.has-lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.page_types --check
	npm run --silent lint
	npm run --silent types

$(BIN)/pip build/site/venv/bin/pip:
	@test -n "$(PYTHON)" || { echo "fifteentwo needs Python 3.11 or later, and none was found." >&2; exit 1; }
	$(PYTHON) -m venv $(@:/bin/pip=)

.venv/.has-game: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv, once. This takes about a minute."
	@$(PIP) --editable .
	@touch $@

.venv/.has-test: pyproject.toml | $(BIN)/pip
	$(PIP) --editable ".[test]"
	@touch $@ .venv/.has-game

# mypy reads the optional packages too.
.venv/.has-lint: pyproject.toml | $(BIN)/pip
	$(PIP) --editable ".[lint,postgres,rl]"
	@touch $@

# Apart from .venv, since the versions that compile the kernels to WebAssembly are pinned.
build/site/venv/.has-tools: scripts/site/requirements.txt | build/site/venv/bin/pip
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --require-hashes --requirement $<
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "This needs Node 20 or later, with npm, and none was found." >&2; exit 1; }
	npm ci --no-audit --no-fund
