PYTHON ?= python3
BIN := .venv/bin
BROWSER_CODE := $(BIN)/python -m tests.support.browser_code
PIP_INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
PINS := pyproject.toml constraints.txt poranduba_site/package-lock.json
CAN_SERVE := .venv/.can-serve
INSTALLED := .venv/.installed

.PHONY: install run test browsers lint bench soak

install: $(INSTALLED)

$(BIN)/pip:
	@$(PYTHON) -c 'from poranduba_site import launch; launch.make_venv()'

$(INSTALLED): $(PINS) | $(BIN)/pip
	$(PIP_INSTALL) '.[test]'
	$(BROWSER_CODE) install
	touch $(CAN_SERVE) $@

run:
	@$(PYTHON) -m poranduba_site.launch $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT)) $(ARGS)

test: install
	$(BROWSER_CODE) test
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal -m 'not long and not soak' $(ARGS)

browsers: install
	$(BIN)/python -m tests.browser.chromium
	.ci/other-browsers $(ARGS)
	$(BIN)/python -m pytest -m long tests/browser

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BROWSER_CODE) lint
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/poranduba makemigrations --check --dry-run

bench: install
	$(PIP_INSTALL) '.[bench]'
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m benchmarks bench

soak: install
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m benchmarks soak
