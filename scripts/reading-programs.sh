# shellcheck shell=bash
# Sourced after setup.sh: takes screenshots of other people's sliding puzzles for the reading
# benchmark. They stay in the tool cache.

export FIFTEEN_PROGRAMS=${FIFTEEN_PROGRAMS:-$TOOLS/programs}

# shoot FILE WIDTH HEIGHT COMMAND...: the whole screen, with the program's window at this size.
shoot() {
    local file=$1 width=$2 height=$3 program window
    shift 3
    "$@" &>/dev/null &
    program=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --pid "$program" | tail -1)
    xdotool windowsize "$window" "$width" "$height" windowmove "$window" $((RANDOM % 400)) $((RANDOM % 100))
    # Neither program says when it has drawn itself.
    sleep 2
    import -window root "PNG24:$file"
    kill "$program"
    wait "$program" || true
}

# shoot_tatham FOLDER SIZE TAKE WIDTH HEIGHT: the game's own generator gives a board, which is the answer too.
shoot_tatham() {
    local name=$1/tatham-$2-$3 game
    game=$(sgt-fifteen --generate 1 "$2#$3")
    tr , '\n' <<<"${game#*:}" | xargs -n "${2%x*}" | paste -sd/ >"$name.txt"
    shoot "$name.png" "$4" "$5" sgt-fifteen "$game"
}

# shoot_taquin FOLDER THEME SIDE TAKE WIDTH HEIGHT
shoot_taquin() {
    mkdir -p "$XDG_CONFIG_HOME/glib-2.0/settings"
    printf "[org/gnome/taquin]\ntheme='%s'\nsize=%s\nsound=false\n" "$2" "$3" >"$XDG_CONFIG_HOME/glib-2.0/settings/keyfile"
    shoot "$1/taquin-$2-$3x$3-$4.png" "$5" "$6" gnome-taquin
}

# shoot_programs FOLDER: runs on a screen and a session bus of its own.
shoot_programs() {
    local manager take=0 window size side theme
    export XDG_CONFIG_HOME=$1/settings GSETTINGS_BACKEND=keyfile NO_AT_BRIDGE=1 PATH=$PATH:/usr/games
    openbox &>/dev/null &
    manager=$!
    for window in "400 440" "560 520" "700 760" "1000 640"; do
        take=$((take + 1))
        # shellcheck disable=SC2086 # a width and a height
        {
            for size in 3x3 4x4 5x5 6x6 5x3 8x8; do shoot_tatham "$1" $size $take $window; done
            for theme in numbers cats; do
                for side in 3 4 5; do shoot_taquin "$1" $theme $side $take $window; done
            done
        }
    done
    kill "$manager"
    rm -r "$XDG_CONFIG_HOME"
}

need_program_screenshots() {
    # The benchmark finds Taquin's answers in its themes.
    need_packages /usr/games/gnome-taquin=gnome-taquin
    [[ -d $FIFTEEN_PROGRAMS ]] && return
    need_packages /usr/games/sgt-fifteen=sgt-puzzles xvfb-run=xvfb xauth=xauth openbox=openbox xdotool=xdotool \
        dbus-run-session=dbus import=imagemagick
    say "Taking screenshots of Tatham's Fifteen and GNOME Taquin into $FIFTEEN_PROGRAMS (two minutes, once)"
    local work
    work=$(mktemp -d)
    xvfb-run --auto-servernum --server-args '-screen 0 1440x900x24' \
        dbus-run-session bash -euo pipefail -c "$(declare -f); shoot_programs '$work'"
    mkdir -p "$(dirname "$FIFTEEN_PROGRAMS")"
    mv "$work" "$FIFTEEN_PROGRAMS"
}
