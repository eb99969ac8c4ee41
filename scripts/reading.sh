# shellcheck shell=bash
# Sourced after setup.sh: fetches what the pictures of boards are drawn from.

# A family and its clones stand on one side. The held-back fonts are never trained or tuned on.
TUNING_FONTS=(
    fonts-{adf-gillius,b612,bebas-neue,cabin,cmu,comfortaa,comic-neue,crosextra-carlito,dejavu-core,dejavu-extra}
    fonts-{ebgaramond,firacode,freefont-ttf,hack,inconsolata,jura,league-spartan,liberation2,linuxlibertine,manrope}
    fonts-{open-sans,oxygen,roboto-slab,roboto-unhinted,sil-andika,tuffy,urw-base35,yanone-kaffeesatz}
)
HELD_BACK_FONTS=(
    fonts-{adf-universalis,anonymous-pro,cantarell,clear-sans,courier-prime,crosextra-caladea,dosis,fantasque-sans}
    fonts-{go,inter,jetbrains-mono,karla,lato,league-mono,mononoki,national-park,oldstandard,paratype,play}
    fonts-{quattrocento,quicksand,sil-charis,sil-gentium-basic,sora,vollkorn,yrsa-rasa}
)

# unpack_fonts FOLDER PACKAGE...: puts each package's font files in a folder of its own name.
unpack_fonts() {
    local folder=$1 package work
    shift
    for package; do
        [[ -d $folder/$package ]] && continue
        has apt-get || fail "the fonts are Debian's, and there is no apt to fetch $package with."
        say "Unpacking $package into $folder"
        mkdir -p "$folder"
        work=$(mktemp -d "$folder/../unpacking.XXXXXX")
        (cd "$work" && apt-get download -qq "$package" 2>/dev/null) || fail "apt could not download $package."
        dpkg -x "$work"/*.deb "$work/all"
        mkdir "$work/fonts"
        find "$work/all" -type f -name '*.[ot]tf' -exec mv -f {} "$work/fonts" \;
        mv "$work/fonts" "$folder/$package"
        rm -r "$work"
    done
}

# They are not installed, since that would change the fonts that the app's own tests see.
need_reading_fonts() {
    export FIFTEEN_FONTS=$TOOLS/fonts
    unpack_fonts "$FIFTEEN_FONTS/tuning" "${TUNING_FONTS[@]}"
    unpack_fonts "$FIFTEEN_FONTS/held-back" "${HELD_BACK_FONTS[@]}"
}
