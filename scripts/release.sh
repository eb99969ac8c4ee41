# shellcheck shell=bash
# Sourced by scripts/package and scripts/install, after setup.sh.

BUILT=$CARGO_TARGET_DIR/release

build_release() {
    scripts/build --release
    need_rust
    say "Building the fifteen command"
    with_own_c_runtime cargo build --release -p fifteen-cli
}

# with_own_c_runtime COMMAND...: on Windows, what it builds carries the C runtime, whose DLL a new
# system lacks. Tauri does so for the app.
with_own_c_runtime() {
    local settings=(env)
    if on_windows; then settings+=("RUSTFLAGS=${RUSTFLAGS:-} -C target-feature=+crt-static"); fi
    "${settings[@]}" "$@"
}

# put MODE DESTINATION: writes standard input to a file, which may be a program that is running.
put() {
    mkdir -p "$(dirname "$2")"
    rm -f "$2"
    cat >"$2"
    chmod "$1" "$2"
}

# lay_out PREFIX ZSH_FOLDER: the files that Tauri's bundler does not place itself.
lay_out() {
    local share=$1/share licence
    put 755 "$1/bin/fifteen" <"$BUILT/fifteen"
    "$BUILT/fifteen" man | gzip -9n | put 644 "$share/man/man1/fifteen.1.gz"
    "$BUILT/fifteen" completions bash | put 644 "$share/bash-completion/completions/fifteen"
    "$BUILT/fifteen" completions zsh | put 644 "$share/zsh/$2/_fifteen"
    "$BUILT/fifteen" completions fish | put 644 "$share/fish/vendor_completions.d/fifteen.fish"
    for licence in LICENSE-* assets/fonts/LICENSE-*; do
        put 644 "$share/doc/daily-fifteen/${licence##*/}" <"$licence"
    done
    if on_linux; then
        put 644 "$share/metainfo/org.dailyfifteen.game.metainfo.xml" <packaging/org.dailyfifteen.game.metainfo.xml
        put 644 "$share/icons/hicolor/scalable/apps/daily-fifteen.svg" <assets/icon.svg
    fi
}
