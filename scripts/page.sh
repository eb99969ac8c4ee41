# shellcheck shell=bash
# Sourced after setup.sh by the scripts that build the front end.

# One choice of packages for every build of the site, so that their libraries are built once.
# shellcheck disable=SC2034
SITE_PACKAGES=(-p fifteen-ui -p fifteen-scan -p fifteen-search -p fifteen-web-store --features fifteen-ui/web)

# compile_page PROFILE CARGO_OPTION...: leaves the modules' folder in COMPILED.
compile_page() {
    need_rust
    need_rust_target wasm32-unknown-unknown
    COMPILED=$CARGO_TARGET_DIR/wasm32-unknown-unknown/$1
    # Leptos then shares one copy of its code among views of different types: smaller, and quicker to build.
    RUSTFLAGS="${RUSTFLAGS:-} --cfg erase_components" cargo build --target wasm32-unknown-unknown --profile "$@"
}

# bundle_page KIND FOLDER: lays out what was last compiled. web/bundler/src/main.rs has the kinds.
bundle_page() {
    cargo run --quiet -p fifteen-bundler -- "$1" "$COMPILED" "$2"
}
