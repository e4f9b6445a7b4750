# shellcheck shell=bash
# Completion for clmodel. Commands, options and their choices are read from its own help.
_clmodel() {
  local program=$1 word=$2 previous=$3 words=
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')"
  elif [[ $previous == @(--device|-d|--from|devices) ]]; then
    words=$("$program" devices --format csv | sed '1d; s/,.*//')
  elif [[ $word == -* ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  (-.,)?--[a-z-]+' | grep -oE -- '--.*')
  elif [[ $previous =~ ^--[a-z-]+$ ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n "s/^  $previous [^ ]*{\([^}]*\)}.*/\1/p" | tr , ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _clmodel clmodel
