package main

import (
	"github.com/urfave/cli/v2"

	"boutsim/encounter"
	"boutsim/scenarios"
)

// scenarioOperand returns the one operand of a command that takes a scenario.
func scenarioOperand(c *cli.Context) (string, error) {
	switch c.NArg() {
	case 0:
		return "", usageErrorf(`name a scenario, built in or a file, as in "%s striker-vs-dodger"`, c.Command.HelpName)
	case 1:
		return c.Args().First(), nil
	}
	return "", usageErrorf("%s takes one scenario, but %q follows %q; put --set before each KEY=VALUE, and quote what has spaces",
		c.Command.Name, c.Args().Get(1), c.Args().First())
}

// load reads a scenario, with the overrides of [setFlag], and readies its
// encounter. It gives up on Ctrl-C, since reading a pipe may never end.
func load(c *cli.Context, name string) (*scenarios.Scenario, *encounter.Encounter, error) {
	var scenario *scenarios.Scenario
	var fight *encounter.Encounter
	done := make(chan error, 1)
	go func() {
		var err error
		if scenario, err = scenarios.Load(name, repeated(c, "set")...); err == nil {
			fight, err = scenario.Encounter()
		}
		done <- err
	}()
	select {
	case err := <-done:
		return scenario, fight, err
	case <-c.Done():
		return nil, nil, c.Err()
	}
}
