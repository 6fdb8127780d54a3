#!/bin/sh
# Usage: join-parts.sh FILE.md...
# Prints the files as one text that fits in a GitHub comment, which holds 65,536 characters.
# Each gets an equal share of the room that is left, and is cut between lines, outside code blocks and <details>.
set -eu

# Counted in bytes, which are never fewer than characters. The rest is for the notice and the comment's marker.
LC_ALL=C awk -v room=64000 '
function add(text) {
    if (is_cut || used + length(text) > share) {
        is_cut = 1
    } else {
        printf "%s", text
        used += length(text)
    }
}

# The names after the gap are local variables.
function print_part(file,    line, fence, open_details, held) {
    while ((getline line < file) > 0) {
        if (is_cut) break
        held = held line "\n"
        if (fence != "") {
            if (line ~ /^`+$/ && length(line) >= length(fence)) fence = ""
        } else if (line ~ /^```+[^`]*$/) {
            fence = line
            sub(/[^`].*/, "", fence)
        } else if (line ~ /^<details>/) {
            open_details++
        } else if (line ~ /^<\/details>/) {
            open_details--
        }
        if (fence == "" && open_details <= 0) {
            add(held)
            held = ""
        }
    }
    close(file)
    # A block that is never closed would swallow the next part.
    if (held != "") is_cut = 1
}

BEGIN {
    cut_mark = "\n*(cut short)*\n\n"
    for (part = 1; part < ARGC; part++) {
        # The share leaves room for what follows the part.
        share = room / (ARGC - part) - length(cut_mark)
        used = is_cut = 0
        print_part(ARGV[part])
        any_is_cut = any_is_cut || is_cut
        if (used == 0) continue
        ending = is_cut ? cut_mark : "\n"
        printf "%s", ending
        room -= used + length(ending)
    }
    if (any_is_cut) print "This summary is cut to fit a comment. All of it is in the artifact `reports`, under `parts`."
}' "$@"
