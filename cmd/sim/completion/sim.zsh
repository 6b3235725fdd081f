#compdef sim
# Completion of sim for zsh. In ~/.zshrc, after compinit: source <(sim completion zsh)
_sim() {
  local -a answer
  answer=(${(f)"$(sim completion --word="$PREFIX" -- "${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
  compadd -- "${(@)answer[2,-1]}"
  if [[ $answer[1] == files ]]; then _files; fi
  (( compstate[nmatches] ))
}
# From a folder in $fpath this file is the function; otherwise it is being sourced.
if [[ $funcstack[1] == _sim ]]; then _sim "$@"; else compdef _sim sim; fi
