// Command difftest compares redisim with a real Redis, which engine/realredis must be able to find.
// It exits with 1 if they differ, and with 2 if it could not compare them. It imports the
// tester and engine/version.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"

	"redisim/engine/difftest"
	"redisim/engine/version"
)

func main() {
	options := difftest.Options{Version: version.V88}
	flag.Func("redis", "the `version` to compare (default 8.8)", func(name string) error {
		var known bool
		if options.Version, known = version.Parse(name); !known {
			return fmt.Errorf("the versions are %v", version.All)
		}
		return nil
	})
	flag.IntVar(&options.Count, "n", 20_000, "how many commands to compare")
	flag.Uint64Var(&options.Seed, "seed", 1, "the seed of the commands")
	flag.BoolVar(&options.RESP3, "3", false, "speak RESP3")
	flag.Func("only", "groups or commands to exercise, as a `list` such as set,generic,lpop", into(&options.Only))
	flag.Func("except", "groups or commands to leave out, as a `list`", into(&options.Except))
	flag.BoolVar(&options.Others, "others", false, "also list the differences that an older version is allowed")
	flag.IntVar(&options.Most, "most", 15, "stop at this many distinct differences; 0 for no limit")
	subject := flag.String("subject", "engine", "what to test: engine, tcp, or real to test the tester")
	flag.Parse()
	runtime.GOMAXPROCS(1) // The sides run in lockstep, so more threads only add wake-ups.

	report, err := run(*subject, options)
	if err != nil {
		fmt.Fprintln(os.Stderr, "difftest:", err)
		os.Exit(2)
	}
	fmt.Print(report)
	if len(report.Differences) > 0 {
		os.Exit(1)
	}
}

func into(names *[]string) func(string) error {
	return func(list string) error {
		*names = append(*names, strings.Split(list, ",")...)
		return nil
	}
}

func run(subject string, options difftest.Options) (*difftest.Report, error) {
	reference, err := difftest.StartReal(options.Version)
	if err != nil {
		return nil, err
	}
	defer reference.Close()
	switch subject {
	case "engine":
		return difftest.Run(reference, &difftest.Simulator{Version: options.Version, Seed: options.Seed}, options)
	case "tcp":
		served, err := difftest.StartServed(options.Version, options.Seed)
		if err != nil {
			return nil, err
		}
		defer served.Close()
		return difftest.Run(reference, served, options)
	case "real":
		second, err := difftest.StartReal(options.Version)
		if err != nil {
			return nil, err
		}
		defer second.Close()
		return difftest.Run(reference, second, options)
	}
	return nil, fmt.Errorf("there is no subject %q", subject)
}
