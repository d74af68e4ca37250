# What tests/platforms needs. SAM and ministack each pin their own botocore, so each has its own environment.
RUNTIME := python3.14
WITH_RUNTIME := PATH="$(CURDIR)/.tools/bin:$$PATH"

.PHONY: platform-tools deploy-lock

platform-tools: tools .tools/sam.stamp .tools/ministack.stamp
	$(BIN)/python tools/build/fetch_tools.py platforms

.tools/%.stamp: requirements/%.txt | tools
	$(WITH_RUNTIME) $(UV) venv --quiet --clear --python $(RUNTIME) .tools/$*
	$(UV) pip sync --quiet --python .tools/$*/bin/python --require-hashes $<
	@touch $@

# Run after `make lock`: Lambda gets the same versions as the tests and the local server.
RUNTIME_LOCK = $(UV) pip compile --quiet --universal --python-version 3.14 --generate-hashes --no-header --no-annotate
deploy-lock: $(UV)
	$(RUNTIME_LOCK) requirements/lambda.in -c requirements/run.txt -o requirements/lambda.txt
	$(RUNTIME_LOCK) requirements/sam.in -o requirements/sam.txt
	$(RUNTIME_LOCK) requirements/ministack.in -o requirements/ministack.txt
