#!/usr/bin/env bash
# libraries.sh [LIBRARY...]: cross-builds libraries for Windows from Debian's source packages, by default all of them.
# Qt is Debian 13's, which is still maintained and builds in units. The others are those of the Linux build.
#
# They are kept in ~/.cache/welkin/windows/prefix. A library is built again only when its recipe changes, and one that was
# interrupted goes on where it stopped. CMAKE_BUILD_PARALLEL_LEVEL limits the jobs.
#
# `./dev windows` installs what it needs.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/welkin/windows
prefix=$cache/prefix
mingw=x86_64-w64-mingw32
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# To add a library, name it here after those that it needs, and give it a recipe. A recipe runs in a folder of its own.
libraries=(openssl qttools qtbase qtsvg qtwebsockets qt5compat qscintilla headers lua erfa sodium epoxy meshoptimizer
    httplib webp googletest rapidcheck qtwords licences)
suite=bookworm

recipe_headers() {
    take_headers libcli11-dev libdtl-dev libexpected-dev libglm-dev nlohmann-json3-dev
}

# Debian's account of who wrote each library that is shipped, and on what terms.
recipe_licences() {
    suite=trixie take_licences libqt6core5compat6 libqt6core6t64 libqt6svg6 libqt6websockets6
    take_licences libcli11-dev libcpp-httplib-dev libdtl-dev libepoxy0 liberfa1 libexpected-dev libglm-dev liblua5.4-0 libmeshoptimizer-dev \
        libqscintilla2-qt6-15 libsodium23 libssl3 libwebp7 nlohmann-json3-dev
}

# As C++, so that a Lua error runs destructors.
recipe_lua() {
    unpack lua5.4 'extern_C|cve-'
    rm -f source/src/{lua,luac}.c
    $mingw-g++-posix -O2 -x c++ -c source/src/*.c
    $mingw-ar rcs "$prefix/lib/liblua5.4-c++.a" ./*.o
    install -D -m 644 -t "$prefix/include/lua5.4" source/src/{lua.h,lua.hpp,luaconf.h,lualib.h,lauxlib.h}
}

recipe_erfa() {
    unpack erfa
    build_with_autotools
}

recipe_sodium() {
    unpack libsodium CVE-
    build_with_autotools
}

# As a DLL: it sets up each thread from DllMain.
recipe_epoxy() {
    unpack libepoxy
    build_with_meson -Ddefault_library=shared -Dtests=false -Degl=no -Dglx=no -Dx11=false
}

recipe_meshoptimizer() {
    unpack meshoptimizer
    build_with_cmake source
}

recipe_webp() {
    local tool options=()
    for tool in ANIM_UTILS CWEBP DWEBP EXTRAS GIF2WEBP IMG2WEBP LIBWEBPMUX VWEBP WEBPINFO WEBPMUX; do
        options+=("-DWEBP_BUILD_$tool=OFF")
    done
    unpack libwebp '[Ff]ix|CVE-'
    build_with_cmake source "${options[@]}"
}

# Qt's other way, Windows' own Schannel, serves no EC key, and leaves a copy of an RSA key on disk for each connection.
recipe_openssl() {
    unpack openssl
    cd source
    [[ -f Makefile ]] || ./Configure mingw64 CC=$mingw-gcc-posix AR=$mingw-ar RANLIB=$mingw-ranlib RC=$mingw-windres \
        no-autoload-config no-cmp no-legacy no-module no-tests
    make build_generated
    make -j "$CMAKE_BUILD_PARALLEL_LEVEL" apps/openssl.exe
    install -D -t "$prefix/bin" lib{crypto,ssl}-3-x64.dll
    install -D -m 644 -t "$prefix/include/openssl" include/openssl/*.h
    # The tests make their certificates with it.
    install -D -t "$prefix/tools" apps/openssl.{exe,cnf}
}

recipe_httplib() {
    unpack cpp-httplib cve-
    install -m 644 -t "$prefix/include" source/httplib.h
}

recipe_googletest() {
    unpack googletest
    build_with_cmake source
}

recipe_rapidcheck() {
    unpack rapidcheck
    build_with_cmake source -DRC_ENABLE_GTEST=ON
}

# moc, rcc and the like, which run here and must be of Qt's own version. Qt cannot install them alone, so they stay
# where they were built.
recipe_qttools() {
    local feature features=()
    for feature in dbus fontconfig glib icu network pkg_config printsupport sql testlib zstd; do
        features+=("-DFEATURE_$feature=OFF")
    done
    suite=trixie unpack qt6-base
    rm -rf "$prefix/host"
    cmake -S source -B "$prefix/host" -G Ninja --install-prefix "$prefix/host" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS=-w -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG \
        -DQT_UNITY_BUILD=ON -DINPUT_opengl=no "${features[@]}"
    cmake --build "$prefix/host" --target host_tools
}

recipe_qtbase() {
    local feature features=()
    # Naming these makes the configuration fail where it would silently do without.
    for feature in accessibility jpeg network opengl openssl_runtime png testlib textmarkdownreader widgets; do
        features+=("-DFEATURE_$feature=ON")
    done
    # Debian's source lacks a header that tabletevent needs. Welkin uses none of the others.
    for feature in tabletevent concurrent dbus direct2d1_1 dtls graphicsview icu mdiarea networklistmanager pdf \
        pkg_config printsupport schannel sql style_windows11 style_windowsvista textodfwriter tuiotouch vulkan \
        wizard xml; do
        features+=("-DFEATURE_$feature=OFF")
    done
    # GCC 12 for Windows crashes on the first, and the second needs one more DLL.
    features+=(-DFEATURE_stack_clash_protection=OFF -DFEATURE_stack_protector=OFF)
    suite=trixie unpack qt6-base upstream_
    # Debian 12's MinGW lacks most of the interfaces for screen readers.
    suite=trixie own_apt download mingw-w64-common
    dpkg-deb --fsys-tarfile mingw-w64-common_*.deb |
        tar -x -C source/src/plugins/platforms/windows --strip-components=5 --wildcards '*/include/uiautomation*.h'
    build_qt "${features[@]}"
}

recipe_qtsvg() {
    suite=trixie unpack qt6-svg
    build_qt
}

recipe_qtwebsockets() {
    suite=trixie unpack qt6-websockets
    build_qt
}

recipe_qt5compat() {
    suite=trixie unpack qt6-5compat
    build_qt
}

# Qt's own catalogues, where a program that has not been packaged looks for them.
recipe_qtwords() {
    own_apt download qt6-translations-l10n
    dpkg-deb --extract ./*.deb unpacked
    install -D -m 644 -t "$prefix/translations" unpacked/usr/share/qt6/translations/qtbase_*.qm
}

recipe_qscintilla() {
    unpack qscintilla2
    build_with_cmake "$here/qscintilla" -DSOURCE="$PWD/source"
}

# apt-get with lists of its own, which leaves the system's settings alone and needs no root.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$cache/apt/$suite/sources" \
        -o Dir::State::Lists="$cache/apt/$suite/lists" -o Dir::Cache="$cache/apt/$suite" "$@"
}

# The system's Debian mirrors, with the source packages of $suite.
update_lists() {
    local list
    mkdir -p "$cache/apt/$suite"/{sources,lists/partial}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
        [[ -f $list ]] || continue
        sed -E "s/bookworm/$suite/g; s/^Types:.*/Types: deb deb-src/; /^deb-src /d; s/^deb (.*)/&\ndeb-src \1/" "$list" \
            >"$cache/apt/$suite/sources/${list##*/}"
    done
    own_apt update
}

# take_headers PACKAGE...: for libraries that are only headers, Debian's own package serves any system.
take_headers() {
    local package
    own_apt download "$@"
    for package in ./*.deb; do dpkg-deb --extract "$package" unpacked; done
    mkdir -p "$prefix/share"
    cp -r unpacked/usr/include "$prefix"
    cp -r unpacked/usr/share/cmake "$prefix/share"
}

# take_licences PACKAGE...: each is named after the package's source.
take_licences() {
    local package source
    own_apt download "$@"
    mkdir -p "$prefix/licences"
    for package; do
        source=$(dpkg-deb --show --showformat '${source:Package}' "$package"_*.deb)
        dpkg-deb --fsys-tarfile "$package"_*.deb |
            tar -xO "./usr/share/doc/$package/copyright" >"$prefix/licences/$source.txt"
    done
}

# unpack PACKAGE [REGEX]: its upstream source into source/, with those of Debian's patches that match. The others
# suit Debian alone.
unpack() {
    local patch
    [[ ! -d source ]] || return 0
    rm -rf unpacking
    mkdir unpacking
    own_apt source --download-only --tar-only "$1"
    tar -xf "$1"_*.orig.tar.?z -C unpacking
    # Most archives hold one folder, and some their files directly.
    local top=(unpacking/*)
    ((${#top[@]} == 1)) || top=(unpacking)
    if (($# > 1)); then
        own_apt source --download-only --diff-only "$1"
        tar -xf "$1"_*.debian.tar.?z
        grep -E "^[^#]*($2)" debian/patches/series | while read -r patch; do
            patch -d "${top[0]}" -p1 <"debian/patches/$patch"
        done
    fi
    mv "${top[0]}" source
}

# build_with_cmake FOLDER [OPTION...]
build_with_cmake() {
    [[ -f build/build.ninja ]] || cmake -S "$1" -B build -G Ninja --toolchain "$prefix/toolchain.cmake" \
        --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release "${@:2}"
    cmake --build build -- -k 0
    cmake --install build
}

build_qt() {
    build_with_cmake source -DQT_UNITY_BUILD=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG -w' "$@"
}

build_with_autotools() {
    if [[ ! -f source/Makefile ]]; then
        autoreconf --install --force source
        (cd source && ./configure --host=$mingw --prefix="$prefix" --disable-shared CC=$mingw-gcc-posix CFLAGS=-O2)
    fi
    make -C source -j "$CMAKE_BUILD_PARALLEL_LEVEL" install
}

build_with_meson() {
    cat >cross.ini <<CROSS
[binaries]
c = '$mingw-gcc-posix'
ar = '$mingw-ar'
strip = '$mingw-strip'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
CROSS
    [[ -f build/build.ninja ]] ||
        meson setup build source --cross-file cross.ini --prefix "$prefix" --libdir lib --buildtype plain -Dc_args=-O2 "$@"
    ninja -C build -j "$CMAKE_BUILD_PARALLEL_LEVEL" install
}

# A library's name with a fingerprint of its recipe.
step_of() {
    echo "$1-$(declare -f "recipe_$1" | sha256sum | cut -c 1-12)"
}

build() {
    local step log=$cache/logs/$1.log
    step=$(step_of "$1")
    echo "Building $1 for Windows. Its log is $log" >&2
    mkdir -p "$cache/work/$step"
    (cd "$cache/work/$step" && "recipe_$1") >"$log" 2>&1
    rm -rf "$cache/built/$1"-* "$cache/work/$1"-*
    touch "$cache/built/$step"
}

(($#)) || set -- "${libraries[@]}"
missing=()
for library; do
    if ! declare -F "recipe_$library" >/dev/null; then
        echo "There is no library $library. There are: ${libraries[*]}" >&2
        exit 2
    fi
    [[ -f $cache/built/$(step_of "$library") ]] || missing+=("$library")
done
((${#missing[@]})) || exit 0

mkdir -p "$cache"/{built,logs} "$prefix"/{include,lib}
cmake -E copy_if_different "$here/toolchain.cmake" "$prefix"
update_lists
suite=trixie update_lists
trap 'echo "Building $library stopped:" >&2; tail -n 20 "$cache/logs/$library.log" >&2' EXIT
for library in "${missing[@]}"; do build "$library"; done
trap - EXIT
