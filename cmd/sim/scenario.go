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

// load reads a scenario, with the overrides of [setFlag], and readies its encounter.
func load(c *cli.Context, name string) (*scenarios.Scenario, *encounter.Encounter, error) {
	scenario, err := interruptibly(c, func() (*scenarios.Scenario, error) { return scenarios.Load(name, repeated(c, "set")...) })
	if err != nil {
		return nil, nil, err
	}
	fight, err := interruptibly(c, scenario.Encounter)
	return scenario, fight, err
}

// interruptibly gives up on Ctrl-C, since reading a pipe may never end.
func interruptibly[T any](c *cli.Context, read func() (*T, error)) (*T, error) {
	var value *T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-c.Done():
		return nil, c.Err()
	}
}
