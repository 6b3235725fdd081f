package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"boutsim/internal/spelling"
)

// A dash before a digit or a bracket starts an operand, such as "-2 + d6".
var flagShape = regexp.MustCompile(`^(--.|-\pL)`)

// A typedFlag is a flag as it stood on the command line.
type typedFlag struct {
	name, value string
	hasValue    bool
}

// arrange checks the command and its flags, and puts them in the only order
// that urfave/cli reads: the command, its flags, "--" and its operands.
func arrange(app *cli.App, args []string) ([]string, error) {
	// Flags may stand before the command, so a name takes a value in all commands or in none.
	var commandNames []string
	var every []cli.Flag
	for _, command := range app.Commands {
		commandNames = append(commandNames, command.Name)
		every = append(every, command.Flags...)
	}
	flags, operands := separate(args, every)

	help := given(flags, cli.HelpFlag)
	if len(operands) > 0 && operands[0] == "help" {
		help, operands = true, operands[1:]
	}
	switch {
	case given(flags, cli.VersionFlag):
		return []string{"--version"}, nil
	case help && len(operands) == 0:
		return []string{"--help"}, nil
	}

	if len(operands) == 0 || app.Command(operands[0]) == nil {
		// The value of a misspelt flag would pass for the command.
		if _, err := spell(flags, every); err != nil {
			return nil, err
		}
		if len(operands) == 0 {
			return nil, usageErrorf(`name a command, as in "sim run striker-vs-dodger"; "sim --help" lists them`)
		}
		return nil, usageErrorf("unknown command %q%s", operands[0], spelling.Suggest(operands[0], commandNames))
	}
	command := app.Command(operands[0])
	if help {
		return []string{"help", command.Name}, nil
	}
	spelt, err := spell(flags, command.Flags)
	if err != nil {
		return nil, err
	}
	return slices.Concat([]string{command.Name}, spelt, []string{"--"}, operands[1:]), nil
}

// separate parts the flags, with their values, from the operands.
func separate(args []string, known []cli.Flag) (flags []typedFlag, operands []string) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			return flags, append(operands, args...)
		}
		if !flagShape.MatchString(arg) {
			operands = append(operands, arg)
			continue
		}
		var f typedFlag
		f.name, f.value, f.hasValue = strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if negatesName(arg, operands) && find(slices.Concat(known, []cli.Flag{cli.HelpFlag, cli.VersionFlag}), f.name) == nil {
			operands = append(operands, arg)
			continue
		}
		if !f.hasValue && takesValue(find(known, f.name)) && len(args) > 0 && !strings.HasPrefix(args[0], "--") {
			f.value, f.hasValue, args = args[0], true, args[1:]
		}
		flags = append(flags, f)
	}
	return flags, operands
}

// negatesName reports whether an argument could be an expression such as "-d4 + d4", after these operands.
func negatesName(arg string, operands []string) bool {
	return len(operands) > 0 && operands[0] == oddsName && !strings.HasPrefix(arg, "--")
}

// spell writes each flag as one argument, and refuses any that is unknown or lacks its value.
func spell(flags []typedFlag, known []cli.Flag) ([]string, error) {
	var args []string
	for _, f := range flags {
		flag := find(known, f.name)
		switch {
		case flag == nil:
			return nil, unknownFlag(f.name, known)
		case f.hasValue:
			args = append(args, "--"+f.name+"="+f.value)
		case takesValue(flag):
			return nil, usageErrorf("--%s needs a value", f.name)
		default:
			args = append(args, "--"+f.name)
		}
	}
	return args, nil
}

func unknownFlag(name string, known []cli.Flag) error {
	var names []string
	for _, flag := range known {
		names = append(names, "--"+flag.Names()[0])
	}
	names = append(names, "--help", "--version")
	slices.Sort(names)
	return usageErrorf("unknown flag --%s%s", name, spelling.Suggest("--"+name, slices.Compact(names)))
}

func find(known []cli.Flag, name string) cli.Flag {
	for _, flag := range known {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

func given(flags []typedFlag, flag cli.Flag) bool {
	return slices.ContainsFunc(flags, func(f typedFlag) bool { return slices.Contains(flag.Names(), f.name) })
}

func takesValue(flag cli.Flag) bool {
	described, ok := flag.(cli.DocGenerationFlag)
	return ok && described.TakesValue()
}
