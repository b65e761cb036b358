# Kill the programs that a process is waiting for, so that it goes on to its next statement: bash interrupt.sh PID
end_leaves() {
    local child has_children=
    for child in $(cat /proc/"$1"/task/*/children); do
        [ ! -e /proc/"$child"/cwd ] || { has_children=1; end_leaves "$child" leaf; } # one that has ended has no folder
    done
    [[ $has_children || ! $2 ]] || kill -KILL "$1"
}
end_leaves "$1"
