# What `sam build` runs, in the project's root. It needs no Docker: uv fetches wheels for Lambda's platform.

# As in template.yaml. The tests name their own machine instead, because the emulator runs the functions on it.
LAMBDA_PYTHON ?= 3.13
LAMBDA_PLATFORM ?= aarch64-manylinux_2_34

UV := .venv/bin/uv
OUT = "$(ARTIFACTS_DIR)"
LANGUAGES := $(foreach folder,$(wildcard handlers/text/locales/*),$(firstword $(subst -, ,$(notdir $(folder)))))
# aiohttp and what only it needs. They are pinned for `onuw serve`.
NOT_FOR_LAMBDA := aiohttp aiohappyeyeballs aiosignal frozenlist multidict propcache yarl

build-Webhook build-Timer build-Deliver build-Maker: | $(UV)
	$(UV) pip install --quiet --target $(OUT) --link-mode copy --only-binary :all: --require-hashes \
		--python-version $(LAMBDA_PYTHON) --python-platform $(LAMBDA_PLATFORM) -r infra/requirements.txt
	tar -c -f - --exclude __pycache__ --exclude infra/local game handlers infra | tar -x -f - -C $(OUT)
	.venv/bin/python -m infra.aws.trim $(OUT)/botocore/data
# Babel's data for the languages that have no catalogue would be a third of the artefact.
	find $(OUT)/babel/locale-data -name '*.dat' ! -name root.dat \
		$(foreach language,$(LANGUAGES),! -name '$(language).dat' ! -name '$(language)_*') -delete
	rm -rf $(OUT)/bin $(OUT)/.lock $(foreach package,$(NOT_FOR_LAMBDA),$(OUT)/$(package) $(OUT)/$(package)-*)
# Lambda cannot save bytecode, and the zip forgets file times, so the bytecode goes unchecked.
	$(UV) run --quiet --no-project --python $(LAMBDA_PYTHON) python -m compileall -q -j 0 \
		--invalidation-mode unchecked-hash -s $(OUT) -p /var/task $(OUT) \
		|| echo "No Python $(LAMBDA_PYTHON) to compile with: the bot will work, but start more slowly."

$(UV):
	$(MAKE) -f Makefile $@
