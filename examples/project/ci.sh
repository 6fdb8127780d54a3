#!/bin/sh
# Checks the project, and writes reports/junit.xml, each part of the report in reports/parts, and reports/summary.md.
# Given the path from here to another checkout, such as a pull request's base, it also tells which games differ from that.
set -u

cd "$(dirname "$0")" || exit 2
base=${1-}
if [ -n "$base" ] && [ ! -d "$base" ]; then
    echo "there is no folder $base; give its path from $PWD" >&2
    exit 2
fi
rm -rf reports
mkdir -p reports/parts
status=0

gridrules check --deny-warnings . || status=1
gridrules check --solvable boards || status=1
gridrules fmt --check boards || status=1

{
    printf '# Scenarios against their snapshots\n\n'
    gridrules test scenarios --strict --min-coverage 100 --junit reports/junit.xml --format markdown || status=1
} >reports/parts/1-scenarios.md

{
    printf '# Edits to the rules that no scenario would notice\n\n'
    gridrules mutate scenarios --format markdown
    case $? in
        0) ;;
        1) status=1 ;;
        *) status=1 && echo 'Not tried: the scenarios must pass first.' ;;
    esac
} >reports/parts/2-edits.md

if [ -n "$base" ] && [ -d "$base/scenarios" ]; then
    {
        printf '# Snapshots against the base\n\n'
        # A changed game (exit code 1) is for the reviewer to judge. Only an unreadable trace fails the run.
        gridrules diff "$base/scenarios" scenarios --format markdown || [ $? -eq 1 ] || status=1
    } >reports/parts/3-base.md
fi

sh .github/join-parts.sh reports/parts/*.md >reports/summary.md || status=1
cat reports/summary.md
exit "$status"
