# shellcheck shell=bash
# Sourced by the other scripts: each `need_…` installs one thing if it is missing, and says so
# first. Tools go to a cache outside the checkout. Kept to bash 3.2, which macOS ships.

BINARYEN_VERSION=121
AXE_VERSION=4.11
TAURI_CLI_VERSION=2.13.1
CARGO_ABOUT_VERSION=0.9.3
MATURIN_VERSION=1.12.6

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
RUST_VERSION=$(grep ^channel rust-toolchain.toml | cut -d'"' -f2)
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/daily-fifteen
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$TOOLS/npm/node_modules/.bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

# CI works in a new clone each time, so its build output is kept with the tools.
if [[ -z ${CARGO_TARGET_DIR:-} && ${CI:-} == true ]]; then
    CARGO_TARGET_DIR=$TOOLS/target
    # Cargo goes by the files' times, so it would take another clone's later build for this one's.
    if [[ $(cat "$TOOLS/last-clone" 2>/dev/null) != "$PWD" ]]; then
        find . -name '*.rs' -exec touch {} +
        mkdir -p "$TOOLS" && echo "$PWD" >"$TOOLS/last-clone"
    fi
fi
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# All but what runs only as wasm.
NATIVE=(--workspace --exclude=fifteen-{ui,scan,search,web-store})
# Cargo compiles Tauri afresh for each different choice of packages and features, so every native
# build, test and lint of the whole project makes this one.
# shellcheck disable=SC2034
EVERYTHING=("${NATIVE[@]}" --features tauri/custom-protocol)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

on_linux() { [[ $(uname -s) == Linux ]]; }

on_windows() { [[ $(uname -s) == *_NT-* ]]; }

# need_packages PROBE=PACKAGE...
# A probe is a command, a file, `lib:` and a library's file name, or `pc:` and a pkg-config name, so
# that it holds on any Linux. The package provides it on Debian and Ubuntu.
need_packages() {
    on_linux || return 0
    local pair probe missing=() as_root=(env)
    for pair; do
        probe=${pair%%=*}
        case $probe in
        pc:*) has pkg-config && pkg-config --exists "${probe#pc:}" ;;
        /*) [[ -e $probe ]] ;;
        lib:*) [[ -n $(find /usr/lib* -maxdepth 3 -name "${probe#lib:}" -print -quit 2>/dev/null) ]] ;;
        *) has "$probe" ;;
        esac || missing+=("${pair#*=}")
    done
    ((${#missing[@]})) || return 0

    has apt-get || fail "these packages are missing, and only apt can be driven from here." \
        "Install what your system has for them (the names are Debian's) and run this again: ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || fail "these packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo env)
    fi
    say "Installing system packages with apt: ${missing[*]}"
    # One broken third-party source fails the update, and need not stop the install.
    "${as_root[@]}" apt-get update -qq || say "apt could not update every list; trying those it has"
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        fail "apt could not install: ${missing[*]}"
}

# from_conda FOLDER PACKAGE...: adds packages from conda-forge to a folder of the tool cache.
from_conda() {
    local prefix=$TOOLS/$1 verb=(create)
    shift
    say "Installing from conda-forge into $prefix: $*"
    [[ -d $prefix/conda-meta ]] && verb=(install --freeze-installed)
    micromamba "${verb[@]}" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# [OPT_LEVEL=N] from_crates CRATE VERSION [CARGO INSTALL OPTION...]
from_crates() {
    say "Building $1 $2 from crates.io into $TOOLS/bin (a few minutes, once)"
    # These tools run for seconds, so a quick build is worth more than a quick tool.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=${OPT_LEVEL:-1} CARGO_PROFILE_RELEASE_LTO=false CARGO_TARGET_DIR=$TOOLS/scratch \
        cargo install --force --root "$TOOLS" --version "$2" "${@:3}" "$1"
    rm -rf "$TOOLS/scratch"
}

rust_is_from_conda() { [[ -x $TOOLS/conda/bin/cargo ]]; }

rust_from_rustup() {
    has rustup || return 1
    rustup toolchain list | grep -q "^$RUST_VERSION-" && return 0
    say "Installing Rust $RUST_VERSION with rustup, beside your default toolchain"
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component clippy,rustfmt \
        --target wasm32-unknown-unknown
}

# One fixed Rust, so that formatting and lints agree everywhere.
need_rust() {
    need_packages cc=build-essential pkg-config=pkg-config
    if ! rust_is_from_conda; then
        if rust_from_rustup; then return; fi
        has micromamba || fail "Rust $RUST_VERSION is missing. Install rustup (https://rustup.rs) or micromamba, and run this again."
        from_conda conda "rust=$RUST_VERSION"
    fi
    # conda's own linker cannot see the system's WebKit.
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=cc
}

need_rust_target() {
    [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
    if rust_is_from_conda; then
        from_conda conda "rust-std-$1=$RUST_VERSION"
    else
        say "Adding the Rust target $1 with rustup"
        rustup target add "$1"
    fi
}

# from_npm PACKAGE@VERSION
from_npm() {
    need_packages npm=npm
    has npm || fail "$1 is missing, and so is npm. Install Node.js and run this again."
    say "Installing $1 from npm into $TOOLS/npm"
    npm install --prefix "$TOOLS/npm" --no-audit --no-fund --loglevel error "$1" >&2
}

# Distributions ship versions of wasm-opt that are too old for what rustc now emits.
need_wasm_opt() {
    local version
    version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
    ((${version:-0} >= BINARYEN_VERSION)) && return
    if has micromamba; then
        from_conda conda "binaryen=$BINARYEN_VERSION"
    else
        from_npm "binaryen@$BINARYEN_VERSION"
    fi
}

need_cargo_about() {
    [[ $(cargo-about --version 2>/dev/null) == "cargo-about $CARGO_ABOUT_VERSION" ]] && return
    # Its time goes on matching texts to licences, so only the crates that do that are optimised.
    local crate options=(--locked --features cli)
    for crate in spdx regex-automata; do options+=(--config "profile.release.package.$crate.opt-level=2"); done
    OPT_LEVEL=0 from_crates cargo-about "$CARGO_ABOUT_VERSION" "${options[@]}"
}

need_tauri_cli() {
    [[ $(tauri --version 2>/dev/null) == "tauri-cli $TAURI_CLI_VERSION" ]] ||
        from_npm "@tauri-apps/cli@$TAURI_CLI_VERSION"
}

# new_venv FOLDER: a Python with pip. Its programs are in the folder that VENV_PROGRAMS then names.
new_venv() {
    local python=python3
    VENV_PROGRAMS=bin
    if on_windows; then python=python VENV_PROGRAMS=Scripts; fi
    # Debian's Python comes without the part that installs pip.
    "$python" -c 'import ensurepip' 2>/dev/null || need_packages python3-venv=python3-venv
    has "$python" || fail "Python 3 is missing. Install it, and run this again."
    "$python" -m venv --clear "$1"
}

need_maturin() {
    PATH=$TOOLS/maturin/bin:$TOOLS/maturin/Scripts:$PATH
    [[ $(maturin --version 2>/dev/null) == "maturin $MATURIN_VERSION" ]] && return
    say "Installing maturin $MATURIN_VERSION from PyPI into $TOOLS/maturin"
    new_venv "$TOOLS/maturin"
    "$TOOLS/maturin/$VENV_PROGRAMS/python" -m pip install --quiet "maturin==$MATURIN_VERSION" >&2
    hash -r
}

HOST_LIBRARIES=(cc=build-essential pkg-config=pkg-config pc:webkit2gtk-4.1=libwebkit2gtk-4.1-dev pc:librsvg-2.0=librsvg2-dev)

need_host_libraries() { need_packages "${HOST_LIBRARIES[@]}"; }

# What the app and its end-to-end tests need, and the scripts' linter.
need_test_packages() {
    on_linux || return 0
    need_packages "${HOST_LIBRARIES[@]}" WebKitWebDriver=webkit2gtk-driver Xvfb=xvfb openbox=openbox dbus-daemon=dbus \
        /usr/share/dbus-1/services/org.a11y.Bus.service=at-spi2-core /usr/share/zoneinfo/Asia/Tokyo=tzdata \
        xclip=xclip xdotool=xdotool xwininfo=x11-utils lib:libfaketimeMT.so.1=libfaketime setpriv=util-linux \
        pgrep=procps xdg-open=xdg-utils sqlite3=sqlite3 speech-dispatcher=speech-dispatcher orca=orca chromium=chromium \
        chromedriver=chromium-driver /usr/share/fonts/opentype/ipafont-gothic=fonts-ipafont-gothic shellcheck=shellcheck \
        zbarimg=zbar-tools scrot=scrot /usr/games/sgt-fifteen=sgt-puzzles
    # The tests load axe into the page, to check every screen against WCAG.
    export FIFTEEN_AXE=$TOOLS/npm/node_modules/axe-core/axe.min.js
    [[ -f $FIFTEEN_AXE ]] || from_npm "axe-core@$AXE_VERSION"
    # A test of a window spends much of its time waiting, so three share each core.
    export RUST_TEST_THREADS=${RUST_TEST_THREADS:-$(($(nproc) > 4 ? 12 : 3 * $(nproc)))}
}

# need_checker COMMAND VERSION: a tool that only CI runs.
need_checker() {
    has "$1" && return
    has micromamba || fail "$1 is missing. Install it, or micromamba, and run this again."
    from_conda "$1" "$1=$2"
    mkdir -p "$TOOLS/bin"
    ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin"
}
