# shellcheck shell=bash
# Sourced after setup.sh: fetches the pictures that the reading benchmark cuts into tiles. They are
# Debian's photos, paintings and drawings, and stay in the tool cache under their own licences.

PICTURE_PACKAGES=(
    gcompris-qt-data gnome-backgrounds lomiri-wallpapers-16.04 lomiri-wallpapers-20.04 mate-backgrounds
    palapeli-data plasma-workspace-wallpapers tuxpaint-data ukui-wallpapers
)
export FIFTEEN_PICTURES=${FIFTEEN_PICTURES:-$TOOLS/pictures}

# unpack_webp BUNDLE FOLDER: a Qt resource bundle stores each WebP as it is, and its header gives its length.
unpack_webp() {
    local start length
    LC_ALL=C grep -aob WEBPVP8 "$1" | cut -d: -f1 | while read -r start; do
        length=$(od -An -tu4 -j $((start - 4)) -N4 "$1")
        dd if="$1" of="$2/$(basename "$1" .rcc)-$start.webp" status=none \
            iflag=skip_bytes,count_bytes skip=$((start - 8)) count=$((length + 8))
    done
}

# keep_picture FILE NAME FOLDER: scales it down, unless it is too small for a board or partly transparent.
keep_picture() {
    local fits
    fits=$(identify -quiet -ping -format '%[fx:min(w,h) >= 400]' "$1")
    ((fits)) || return 0
    fits=$(convert -quiet -define jpeg:size=800x800 "$1" -scale '800x800^>' -type TrueColorAlpha -sampling-factor 1x1 \
        -quality 95 -strip -write "$3/$2.jpg" -format '%[opaque]' info:)
    [[ $fits == [Tt]rue ]] || rm "$3/$2.jpg"
}

# Only one variant of each picture is taken, so that none is both tuned on and held back.
need_pictures() {
    [[ -d $FIFTEEN_PICTURES ]] && return
    has apt-get || fail "the benchmark's pictures come from Debian's packages, which need apt."
    need_packages identify=imagemagick
    say "Fetching Debian's pictures into $FIFTEEN_PICTURES (280 MB to download, once)"
    local work share file folder bundle
    work=$(mktemp -d)
    share=$work/usr/share
    mkdir -p "$work/kept" "$work/bundled" "$(dirname "$FIFTEEN_PICTURES")"
    (cd "$work" && apt-get download -qq "${PICTURE_PACKAGES[@]}") || fail "apt could not download the pictures."
    for file in "$work"/*.deb; do dpkg -x "$file" "$work"; done

    for bundle in chronos erase explore_{farm_animals,monuments,world_animals} details; do
        unpack_webp "$share/gcompris-qt/rcc/$bundle.rcc" "$work/bundled"
    done
    for file in "$work"/bundled/* "$share"/backgrounds/{*.{jpg,png},gnome/*-l.webp} \
        "$share"/backgrounds/mate/{nature/*,abstract/Elephants.jpg} \
        "$share"/{palapeli/collection,tuxpaint/templates}/*.jpg; do
        [[ -L $file ]] || keep_picture "$file" "$(basename "${file%.*}")" "$work/kept"
    done
    for folder in "$share"/wallpapers/*; do
        file=$(find "$folder/contents/images" -type f | sort -V | tail -1)
        keep_picture "$file" "plasma-$(basename "$folder")" "$work/kept"
    done
    mv "$work/kept" "$FIFTEEN_PICTURES"
    rm -rf "$work"
}
