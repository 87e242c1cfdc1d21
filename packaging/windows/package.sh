#!/usr/bin/env bash
# package.sh BUILD_FOLDER: makes a portable ZIP and an installer of the cross-built programs, in build/packages.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1")
packages=$(realpath -m "$here/../../build/packages")
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/welkin/windows/prefix
mingw=x86_64-w64-mingw32
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=welkin-$version-windows
folder=$build/package/$name

plugins=(iconengines/qsvgicon imageformats/qjpeg imageformats/qsvg platforms/qoffscreen platforms/qwindows
    tls/qopensslbackend)

add_qt_parts() {
    local plugin catalogue language
    for plugin in "${plugins[@]}"; do install -D "$prefix/plugins/$plugin.dll" "$folder/plugins/$plugin.dll"; done
    for catalogue in "$here"/../../translations/welkin_*.ts; do
        language=${catalogue##*_}
        install -D -m 644 -t "$folder/translations" "/usr/share/qt6/translations/qtbase_${language%.ts}.qm"
    done
    # The TLS plugin loads these only when it runs.
    install "$prefix"/bin/lib{crypto,ssl}-3-x64.dll "$folder"
    printf '[Paths]\r\nPrefix = .\r\n' >"$folder/qt.conf"
}

# add_libraries_of FILE: those that it loads, and theirs. One that neither we nor the compiler has is Windows' own.
add_libraries_of() {
    local library found
    for library in $($mingw-objdump -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
        found=$prefix/bin/$library
        [[ -f $found ]] || found=$($mingw-g++-posix -print-file-name="$library")
        [[ $found == /* && ! -f $folder/$library ]] || continue
        install "$found" "$folder"
        add_libraries_of "$found"
    done
}

add_licences() {
    local licence
    cp -r "$prefix/licences" "$folder"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/gcc.txt"
    # Debian's notices only point to these.
    for licence in Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0; do
        cp "/usr/share/common-licenses/$licence" "$folder/licences/$licence.txt"
    done
}

# Names every file, so that uninstalling deletes nothing else.
print_lists() {
    cd "$folder"
    echo '!macro EachFile do'
    find . -type f -printf '!insertmacro ${do} "%P" ' \
        \( -regex '\./\(samples\|open77\)/.*' -printf 'user\n' -o -printf 'welkin\n' \)
    echo '!macroend'
    echo '!macro EachFolder do'
    find . -mindepth 1 -depth -type d -printf '!insertmacro ${do} "%P"\n'
    echo '!macroend'
}

rm -rf "$build/package"
cmake --install "$build" --prefix "$folder" >/dev/null
add_qt_parts
for file in "$folder"/*.{exe,dll} "$folder"/plugins/*/*.dll; do add_libraries_of "$file"; done
find "$folder" \( -name '*.exe' -o -name '*.dll' \) -exec $mingw-strip {} +
add_licences
# The uninstaller tells a saved sample by its time, which any file system must be able to keep.
find "$folder" -exec touch -d "$(date +%F)" {} +

mkdir -p "$packages"
rm -f "$packages/$name.zip"
(cd "$build/package" && zip -qr "$packages/$name.zip" "$name")
print_lists | tr / '\\' >"$build/package/lists.nsh"
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFOLDER="$folder" -DLISTS="$build/package/lists.nsh" \
    -DOUT="$packages/$name-setup.exe" "$here/installer.nsi"
ls "$packages/$name"{.zip,-setup.exe}
