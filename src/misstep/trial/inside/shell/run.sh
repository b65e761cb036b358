# Run a piece of shell, which comes rewritten on standard input after its number: bash -c '. run.sh' PATH STAGE INPUT ARGUMENT...
read -r __number
read -rN 100000000 __text
__stage=$1
exec 97>&1 <"$2" >/dev/null 2>&1
shift 2

# Each leaves the status of the command before it as it was.
__record() { local status=$?; printf '%s\n' "$__number $*" >&97; return $status; }
__reached() {
    local status=$?
    [[ ${__seen[$1]-} ]] || { __seen[$1]=1; __record reached "$1"; }
    return $status
}
__unpacked() { __code=${*:2}; __record unpacked 0 "$1" "${__code//$'\n'/$'\x1e'}" || :; }
__piped() { __unpacked "$1" "$(</dev/stdin)"; printf '%s\n' "$__code"; }
# A command whose redirection fails is never started, so these give another file in its place.
__writable() { if : >>"$1"; then printf %s "$1"; else printf %s "$__SAMPLES/output.txt"; fi; }
__readable() { if : <"$1"; then printf %s "$1"; else printf %s "$__SAMPLE"; fi; }
__enter() { __entered+=" $1 "; [[ " ${FUNCNAME[*]:2} " != *" $1 "* ]]; }
__call() { [[ ${__entered-} == *" $1 "* ]] || ("$@") || :; }

if ((__stage >= 2)); then
    command_not_found_handle() {
        shopt -s execfail
        exec -a "$1" -- "/usr/lib/command-not-found.d/$1" "${@:2}" # so that the trace shows the attempt
        echo '{}'
    }
    export -f command_not_found_handle
    # If the folder were missing, what follows would act on the project.
    cd() { builtin cd "$@" || { mkdir -p "$__SAMPLES/elsewhere" && builtin cd "$__SAMPLES/elsewhere"; }; }
fi
if ((__stage >= 3)); then
    exit() { :; }
    set() { if [[ ${1-} == [-+][a-zA-Z]* ]]; then :; else builtin set "$@"; fi; }
    read() { builtin read -t 0.2 "$@" || { [[ ${!#} =~ ^[A-Za-z_][A-Za-z0-9_]*$ ]] && printf -v "${!#}" %s "$__SAMPLE"; }; }
fi
eval "$__text"
