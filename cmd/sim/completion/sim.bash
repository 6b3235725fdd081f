# Completion of sim for bash. In ~/.bashrc: eval "$(sim completion bash)"
_sim() {
  local word=${COMP_WORDS[COMP_CWORD]} kind line
  COMPREPLY=()
  {
    read -r kind
    while read -r line; do COMPREPLY+=("$line"); done
  } < <(sim completion --word="$word" -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
  if [[ $kind == files ]]; then
    while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen -f -- "$word")
  fi
}
complete -o filenames -F _sim sim
