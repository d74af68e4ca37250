# This must run on GNU Make 3.81, which macOS ships.

# A distribution's Python is built with optimisations, and takes a third less time than pyenv's.
PYTHON ?= $(shell /usr/bin/python3 -c 'import ensurepip, tomllib' 2>/dev/null && echo /usr/bin/python3 || echo python3)
BIN := .venv/bin
UV := $(BIN)/uv
INSTALL := $(UV) pip install --quiet --python $(BIN)/python --require-hashes -r
FETCH := $(INSTALL) requirements/fetch.txt && $(BIN)/python tools/build/fetch_tools.py

export PATH := $(CURDIR)/.tools/bin:$(PATH)
# Through env, because 3.81 looks for a recipe's command on the PATH that it was started with.
NPM := env npm --prefix frontend

# Libraries are compiled as they are first used, and the tests start Python many times.
unexport PYTHONDONTWRITEBYTECODE
SIDE_BY_SIDE := $(MAKE) --no-print-directory --jobs 3 $(if $(filter output-sync,$(.FEATURES)),--output-sync=line)

.PHONY: play emulate dev test test-platforms quick lint lint-python lint-page unit-page page compiled-page tools types \
	lock simulate bench node node-modules runtime

play: .venv/run.stamp page
	$(BIN)/satti serve $(ARGS)

emulate: .venv/dev.stamp page
	$(BIN)/python -m tools.emulate $(ARGS)

dev: .venv/run.stamp node-modules
	$(BIN)/python -m tools.dev $(ARGS)

test:
	+@$(SIDE_BY_SIDE) compiled-page lint unit-page
	$(BIN)/pytest -n 4 --dist loadgroup --ignore tests/platforms $(ARGS)

test-platforms: compiled-page platform-tools
	$(BIN)/pytest -n 6 --dist loadgroup tests/platforms $(ARGS)

# The tests of the bots and of the size limits play thousands of rounds, and the trainer's need a C compiler.
QUICK := layers/satti_engine tests/engine tests/server tests/docs -m "not served and not slow" \
	--ignore tests/engine/bots --ignore tests/server/test_sizes.py
quick:
	+@$(SIDE_BY_SIDE) lint unit-page
	$(BIN)/pytest -q -n 2 $(QUICK) $(ARGS)

unit-page: .venv/dev.stamp node-modules
	$(NPM) test

lint: lint-python lint-page

lint-python: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/cfn-lint template.yaml

lint-page: node-modules
	$(NPM) run lint

simulate: .venv/dev.stamp
	$(BIN)/python -m tools.simulation $(ARGS)

bench: compiled-page
	$(BIN)/python -m tools.bench $(ARGS)

# Always rebuilt: the slow steps are cached, and the result depends on which tools are installed.
page: node-modules
	@echo "Building the page. The first time takes about a minute."
	$(PYTHON) tools/build/deploy/page.py frontend/dist

# As it is deployed, which takes the Python 3.14 among the tools.
compiled-page: tools node-modules
	@$(MAKE) --no-print-directory page

tools: .venv/dev.stamp runtime
	$(BIN)/python tools/build/fetch_tools.py tests

types: .venv/run.stamp
	$(BIN)/python tools/build/message_types.py > frontend/src/lib/protocol.ts

LOCK := $(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock: $(UV)
	$(LOCK) pyproject.toml --group dev -o requirements/dev.txt
	$(LOCK) pyproject.toml -c requirements/dev.txt -o requirements/run.txt
	$(LOCK) requirements/fetch.in -c requirements/dev.txt -o requirements/fetch.txt
	$(RUNTIME_LOCK) requirements/pyodide.in -o requirements/pyodide.txt
	$(MAKE) deploy-lock

$(UV):
	@tools/build/need.sh python $(PYTHON)
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --require-hashes -r requirements/uv.txt

.venv/%.stamp: requirements/%.txt | $(UV)
	$(INSTALL) $<
	$(BIN)/python tools/build/link_packages.py
	@touch $@

# These three look every time, since what is on PATH can change and no file's date would show it.
node runtime: | $(UV)
	@tools/build/need.sh $@ 2>/dev/null || { $(FETCH) $@ && tools/build/need.sh $@; }

node-modules: node
	@$(PYTHON) tools/build/deploy/page.py

include deploy.mk
