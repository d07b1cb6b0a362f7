# shellcheck shell=bash
# Completion for odsgen, ods-opt, ods-translate and ods-run. The flags come from each tool's --help,
# so `complete -o filenames -F _ods_complete my-opt` serves for a tool of your own.

# Adds the lines of standard input that begin with $1.
_ods_offer() {
    local line
    while IFS= read -r line; do
        [[ $line == "$1"* ]] && COMPREPLY+=("$line")
    done
}

_ods_complete() {
    local tool=$1 word=$2 previous=$3 dashes=--
    COMPREPLY=()
    # bash makes a word of the `=` in -flag=value.
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    if [[ $word == -* ]]; then
        [[ $word == --* ]] || dashes=-
        _ods_offer "$word" < <("$tool" --help 2>/dev/null |
            sed -nE "s/^  --([[:alnum:]_-]+=?).*/$dashes\1/p; s/^  (-[[:alpha:]]) .*/\1/p")
        [[ ${COMPREPLY[*]} == *= ]] && compopt -o nospace 2>/dev/null
    elif [[ $previous == -build || $previous == --build ]]; then
        _ods_offer "$word" < <(printf '%s\n' make automake cmake meson)
    elif [[ $previous == -I ]]; then
        _ods_offer "" < <(compgen -d -- "$word")
    elif [[ $tool == *odsgen && $previous != -[od] ]]; then
        _ods_offer "" < <(compgen -o plusdirs -f -X '!*.td' -- "$word")
    else
        _ods_offer "" < <(compgen -f -- "$word")
    fi
    return 0
}

complete -o filenames -F _ods_complete odsgen ods-opt ods-translate ods-run
