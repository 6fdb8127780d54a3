#!/bin/sh
# Usage: post-comment.sh PULL_REQUEST_NUMBER FILE.md
# Posts the file on the pull request, in place of what this job posted there before.
set -eu
number=$1 file=$2

# Every job of a repository comments under one name, so this job knows its own comment by a hidden first line.
MARKER="<!-- gridrules: $GITHUB_WORKFLOW / $GITHUB_JOB -->"
export MARKER
is_ours='.user.login == "github-actions[bot]" and (.body | startswith(env.MARKER))'

issues=repos/$GITHUB_REPOSITORY/issues
ours=$(gh api --paginate "$issues/$number/comments" --jq ".[] | select($is_ours) | .id")
if [ -n "$ours" ]; then
    method=PATCH address=$issues/comments/$(echo "$ours" | head -n 1)
else
    method=POST address=$issues/$number/comments
fi
body=$(cat "$file")
printf '%s\n\n%s\n' "$MARKER" "$body" | gh api --silent --method "$method" "$address" --field body=@-
