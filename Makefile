# `make run` plays and `make test` checks. Each first installs the system packages that it lacks.

PREFIX ?= $(HOME)/.local
SHARE = $(DESTDIR)$(PREFIX)/share
BINARY = $(DESTDIR)$(PREFIX)/bin/othello
ENTRY = $(SHARE)/applications/othello.desktop
ICON = $(SHARE)/icons/hicolor/64x64/apps/pm-othello.png
PAGE = $(SHARE)/man/man6/othello.6
BASH = $(SHARE)/bash-completion/completions/othello
ZSH = $(SHARE)/zsh/site-functions/_othello
FISH = $(SHARE)/fish/vendor_completions.d/othello.fish
BUILT = $(or $(CARGO_TARGET_DIR),target)/release/othello

.PHONY: run test test-wayland bench screenshots build install uninstall

run:
	@sh scripts/packages.sh run
	cargo run --release --locked -- $(ARGS)

test:
	@sh scripts/packages.sh test
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo test --locked

test-wayland:
	@sh scripts/packages.sh test-wayland
	cargo test --locked --test desktop wayland:: -- --ignored --nocapture

bench:
	@sh scripts/packages.sh test
	cargo run --release --locked -- bench
	cargo bench --locked --bench window

screenshots:
	@sh scripts/packages.sh test
	cargo build --release --locked
	cargo run --release --locked --example screenshots -- "$(BUILT)" docs/images

build:
	@sh scripts/packages.sh run
	cargo build --release --locked

install: build
	for file in "$(BINARY)" "$(ENTRY)" "$(ICON)" "$(PAGE)" "$(BASH)" "$(ZSH)" "$(FISH)"; do \
		mkdir -p "$$(dirname "$$file")" || exit; \
	done
	install -m 755 "$(BUILT)" "$(BINARY)"
	sed 's|^Exec=othello|Exec="$(PREFIX)/bin/othello"|' resources/othello.desktop > "$(ENTRY)"
	"$(BUILT)" icon > "$(ICON)"
	"$(BUILT)" man-page > "$(PAGE)"
	"$(BUILT)" completions bash > "$(BASH)"
	"$(BUILT)" completions zsh > "$(ZSH)"
	"$(BUILT)" completions fish > "$(FISH)"

uninstall:
	rm -f "$(BINARY)" "$(ENTRY)" "$(ICON)" "$(PAGE)" "$(BASH)" "$(ZSH)" "$(FISH)"
