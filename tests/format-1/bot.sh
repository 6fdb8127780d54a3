# Gives the stored replies in turn, and writes the requests to the file that its argument names.
while read -r request; do
    printf '%s\n' "$request" >>"$1"
    read -r reply <&3
    printf '%s\n' "$reply"
done 3<replies.jsonl
