# Completion of sim for fish. In ~/.config/fish/config.fish: sim completion fish | source
function __sim_complete
    set -l word (commandline -ct)
    set -l before (commandline -opc)
    set -e before[1]
    set -l answer (sim completion --word="$word" -- $before 2>/dev/null)
    if test "$answer[1]" = files
        __fish_complete_path "$word"
    end
    set -e answer[1]
    string join \n -- $answer
end
complete -c sim -f -a '(__sim_complete)'
