#!/usr/bin/env bash
# test.sh FOLDER [PROGRAM [FILTER]]: runs the test programs of FOLDER under Wine, or one of them, as in
# `test.sh build/windows model 'Document.*'`. It needs a display. Each program is one process, since Wine is slow to start one.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
skipped=$(grep -oE '^[[:alpha:]*][^ ]*' "$here/skipped-tests.txt" | paste -sd :)
WINEPREFIX=$(mktemp -d)
export WINEPREFIX
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wineserver --persistent
"$here/wine.sh" "$1" winecfg -v win10

failed=()
for program in "$1"/tests/${2:-*}_tests.exe; do
    echo "${program##*/}"
    "$here/wine.sh" "$1" "$program" --gtest_brief=1 --gtest_filter="${3:-*}-$skipped" </dev/null || failed+=("${program##*/}")
done
echo "The tests that are left out, and why: $here/skipped-tests.txt"
((${#failed[@]} == 0)) || {
    echo "Failed: ${failed[*]}" >&2
    exit 1
}
