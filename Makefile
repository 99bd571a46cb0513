VERSION := $(shell git describe --tags --always --dirty 2>/dev/null)
GOOS    ?= $(shell go env GOOS)
GOARCH  ?= $(shell go env GOARCH)
TARGET  := $(GOOS)-$(GOARCH)
EXE     := $(if $(filter windows,$(GOOS)),.exe)
FLAGS   := -trimpath -buildvcs=false
BUNDLED := $(FLAGS) -tags bundled -ldflags='-s -w -X fizzbuzz/app/cli.version=$(VERSION)'
PROGRAM := web/app.bin web/wasm_exec.js

GOLANGCI   := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT := go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
ESLINT     := .cache/eslint/node_modules/.bin/eslint --config .ci/eslint.config.mjs
TSC        := npx --yes --package typescript@7.1.2 tsc
PRETTIER   := npx --yes prettier@3.10.3 --print-width 120 --log-level warn '{.ci,app,web}/**/*.{css,js,mjs,ts}'

.PHONY: run build site install dist-archive test format lint bench fuzz clean

run: build
	bin/fizzbuzz$(EXE) serve

# Compiles the browser app, runs a command that embeds it, and deletes it again,
# so that no binary can pick up an old copy.
define with_program
	GOOS= GOARCH= CGO_ENABLED=0 go run $(FLAGS) ./app/internal/site/pack
	CGO_ENABLED=0 $(1); status=$$?; rm -f $(PROGRAM); exit $$status
endef

build:
	$(call with_program,go build $(BUNDLED) -o bin/fizzbuzz$(EXE) .)

install:
	$(call with_program,go install $(BUNDLED) .)

site: build
	bin/fizzbuzz$(EXE) build --out dist

# For another system: make dist-archive GOOS=windows GOARCH=amd64
dist-archive:
	$(call with_program,go build $(BUNDLED) -o bin/$(TARGET)/fizzbuzz$(EXE) .)
	tar -czf bin/fizzbuzz-$(TARGET).tar.gz -C bin/$(TARGET) fizzbuzz$(EXE)
	@echo "Wrote bin/fizzbuzz-$(TARGET).tar.gz"

# For other cases than the usual ones: make test RAPID_SEED=0 RAPID_CHECKS=2000
RAPID_SEED ?= 15
# The tests, and all that they build, get the settings of make run, so that Go compiles each package once.
# GOGC has the compiler and the tests collect their garbage less often. make lint runs go vet.
GO_TEST := CGO_ENABLED=0 GOFLAGS="-trimpath $$GOFLAGS" GOGC=400 go test -count=1 -vet=off
test:
	@sh .ci/browser-tools
	@for program in python3 node; do \
		command -v $$program >/dev/null || echo "SKIPPING the listings that $$program runs: it is missing."; \
	done
	@command -v WebKitWebDriver >/dev/null && command -v Xvfb >/dev/null || \
		echo "SKIPPING the WebKit journey: it needs Linux, with WebKitWebDriver and Xvfb."
	RAPID_SEED=$(RAPID_SEED) $(GO_TEST) $$(go list ./... | grep -v /app/e2e)
	cd app/e2e && $(GO_TEST) -parallel 3 -timeout 30m

format:
	go fmt ./...
	$(PRETTIER) --write

lint:
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./wasm ./app/ui/...
	$(call with_program,$(GOLANGCI) run --build-tags bundled)
	$(ACTIONLINT)
	$(PRETTIER) --check
	npm install --silent --no-save --ignore-scripts --prefix .cache/eslint eslint@10.17.0 @eslint/css@2.0.1
	$(ESLINT) web app/ui app/e2e/testdata
	$(TSC) --project .ci/tsconfig.page.json
	$(TSC) --project .ci/tsconfig.worker.json

bench:
	@sh .ci/browser-tools
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./app/e2e

FUZZTIME := 30s
fuzz:
	go test -run '^$$' -fuzz FuzzParseNumber -fuzztime $(FUZZTIME) ./app/core
	go test -run '^$$' -fuzz FuzzParseRule -fuzztime $(FUZZTIME) ./app/core
	go test -run '^$$' -fuzz FuzzFromQuery -fuzztime $(FUZZTIME) ./app/internal/settings
	go test -run '^$$' -fuzz FuzzCheck -fuzztime $(FUZZTIME) ./app/internal/checker

clean:
	rm -rf bin dist .cache $(PROGRAM)
