#!/usr/bin/env bash
# wine.sh FOLDER PROGRAM [ARGUMENT...]: runs a program that was built in FOLDER under Wine, with the libraries where they
# were built. Wine keeps its files in FOLDER/wine, unless WINEPREFIX names another place.
set -euo pipefail

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/welkin/windows/prefix
WINEPREFIX=${WINEPREFIX:-$(realpath "$1")/wine}
WINEPATH="Z:$prefix/bin;Z:$prefix/tools"
for runtime in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+=";Z:$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime)")"
done
export WINEPREFIX WINEPATH WINEDEBUG=${WINEDEBUG:--all} OPENSSL_CONF=Z:$prefix/tools/openssl.cnf
# No offers to download Mono and Gecko, no entries in the user's menu, and no dialog after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
# Wine spells file names by the locale.
export LC_ALL=${WINE_LOCALE:-C.UTF-8}
# Without a console, Qt would send its messages to the debugger. Wine hands on a QT_ variable only with this prefix.
export WINEQT_FORCE_STDERR_LOGGING=1
exec wine "${@:2}"
