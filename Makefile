# Each target sets up what it needs in .venv, and only that. PYTHON=... chooses the interpreter.
PREPARE = @PYTHON="$(PYTHON)" sh scripts/with-python.sh scripts/prepare.py
BIN = .venv/bin
BENCHMARKS = solver shortest family server coach puzzles backups app
# In order of name, so that the app's few long tests come early and not last.
IN_PARALLEL = -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
PYTEST = PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest $(IN_PARALLEL)

.PHONY: play app test test-long check-browsers check-fc-solve check-sanitizers lint template bench
# The targets share one environment, and benchmarks want the machine to themselves.
.NOTPARALLEL:

play:
	$(PREPARE) game languages
	@$(BIN)/python -m freecell play $(ARGS)

app:
	$(PREPARE) game languages app node
	@$(BIN)/python -m app_build $(ARGS)

test:
	$(PREPARE) game languages test translating app node chromium
	$(PYTEST) -m "not long" $(ARGS)

test-long:
	$(PREPARE) game languages test translating app node chromium cjk-fonts
	$(PYTEST) -m long $(ARGS)

check-browsers:
	$(PREPARE) game languages test app node browsers firefox-and-webkit
	$(BIN)/python -m pytest -m app tests/app/check_browsers.py

check-fc-solve:
	$(PREPARE) game test fc-solve
	$(BIN)/python -m pytest tests/peer/check_fc_solve.py

check-sanitizers:
	$(PREPARE) game test gcc
	$(BIN)/python -m pytest -n 2 tests/solver/check_sanitizers.py

lint:
	$(PREPARE) game test translating lint node
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m translating.check
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint src/freecell/solver/*/*.pyx src/freecell/solver/*/*.pxd tests/support/probes/*.pyx
	npm run --silent lint
	npm run --silent typecheck

template:
	$(PREPARE) game translating node
	@$(BIN)/python -m translating.template

bench:
	$(PREPARE) game languages test app node chromium fc-solve
	@missed=; for part in $(BENCHMARKS); do \
	    $(BIN)/python -m benchmarks.$$part || missed="$$missed $$part"; \
	done; \
	[ -z "$$missed" ] || { echo "Failed, or missed a target:$$missed" >&2; exit 1; }
