#!/usr/bin/env bash
# build.sh FOLDER [TARGET...]: cross-builds Welkin for Windows in FOLDER, and first the libraries that are missing.
# The programs are left in FOLDER/bin, and the test programs in FOLDER/tests.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/welkin/windows/prefix
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

"$here/libraries.sh"
[[ -f $1/build.ninja ]] || cmake -S "$here/../.." -B "$1" -G Ninja --toolchain "$prefix/toolchain.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG'
cmake --build "$1" --target "${@:2}"
