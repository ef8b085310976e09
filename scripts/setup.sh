# shellcheck shell=bash
# What the other scripts share. Source it from the project's root.

# install_packages GROUP...: installs what scripts/packages.txt lists for these groups and is missing.
install_packages() {
    local group name names listed present wanted=() missing=() optional=() as_root=()
    while read -r group names; do
        if [[ " $* " == *" $group "* ]]; then
            read -ra listed <<<"$names"
            wanted+=("${listed[@]}")
        fi
    done <scripts/packages.txt
    if ! command -v apt-get >/dev/null; then
        echo "Kinetake needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
        return
    fi
    # A name may also be one that another package provides, as libqt6opengl6-dev is after Debian 12.
    present=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ')
    for name in "${wanted[@]}"; do
        [[ $present == *" ${name%\?} "* ]] && continue
        if [[ $name == *\? ]]; then optional+=("${name%\?}"); else missing+=("$name"); fi
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    for name in "${optional[@]}"; do
        if apt-cache show "$name" 2>/dev/null | grep -q '^Version'; then missing+=("$name"); fi
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure [OPTION...]: prepares build/ for a Release build.
configure() {
    if [[ $# -gt 0 || ! -f build/build.ninja ]]; then
        cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release "$@" >&2
    fi
}
