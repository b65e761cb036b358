# Kill the programs that a process is waiting for, so that it goes on to its next statement: bash interrupt.sh PID
end_leaves() {
    local child children
    children=$(cat /proc/"$1"/task/*/children)
    for child in $children; do end_leaves "$child" leaf; done
    [[ $children || ! $2 ]] || kill -KILL "$1"
}
end_leaves "$1"
