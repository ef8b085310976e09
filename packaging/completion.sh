# shellcheck shell=bash
# Bash completion for kinetake. It asks the program for its commands, options and examples.

_kinetake() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=() words=""
    ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")

    # Bash parts "example:dress" into three words.
    if [[ ${COMP_LINE:0:COMP_POINT} =~ [[:space:]]example:([a-z0-9-]*)$ ]]; then
        word=${BASH_REMATCH[1]}
        words=$("$program" examples | sed -n 's/^  \([^ ]*\).*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE '^  (-.,)?--[a-z-]+' | grep -oE -- '--.*')
    elif ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n '/^Subcommands:/,$s/^  \([a-z]*\) .*/\1/p')
    elif [[ $previous == --* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | grep -F -- "$previous " | grep -oE '\{[^}]*\}' | tr '{,}' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _kinetake kinetake
