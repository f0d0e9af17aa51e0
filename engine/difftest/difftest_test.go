package difftest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"redisim/engine/realredis"
	"redisim/engine/version"
)

func compare(t *testing.T, reference, subject Target, options Options) *Report {
	t.Helper()
	report, err := Run(reference, subject, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func startReal(t *testing.T, v version.Version) *Real {
	t.Helper()
	realredis.Require(t, v)
	server, err := StartReal(v)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

func TestEngineAgreesWithRealRedis(t *testing.T) {
	passes := []Options{{Version: version.V88, Count: 3000}, {Version: version.V88, Count: 3000, Seed: 1, RESP3: true}}
	for _, v := range []version.Version{version.V62, version.V70, version.V72, version.V74} {
		passes = append(passes, Options{Version: v, Count: 1000, Seed: uint64(v)})
	}
	for _, options := range passes {
		t.Run(fmt.Sprint(options.Version, " RESP3 ", options.RESP3), func(t *testing.T) {
			report := compare(t, startReal(t, options.Version), &Simulator{Version: options.Version}, options)
			if len(report.Differences) > 0 {
				t.Error(report)
			}
		})
	}
}

func TestServerAgreesWithRealRedis(t *testing.T) {
	reference := startReal(t, version.V88)
	served, err := StartServed(version.V88, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer served.Close()
	if report := compare(t, reference, served, Options{Version: version.V88, Count: 2000, Seed: 2}); len(report.Differences) > 0 {
		t.Error(report)
	}
}

func TestRulesAllowForChanceAndHashOrder(t *testing.T) {
	one, other := &Simulator{Version: version.V88, Seed: 1}, &Simulator{Version: version.V88, Seed: 2}
	report := compare(t, one, other, Options{Version: version.V88, Count: 6000})
	if len(report.Differences) > 0 || report.Successes < report.Commands*2/3 {
		t.Error(report)
	}
}

// faulty is an engine that runs another command in place of some.
type faulty struct {
	Simulator
	twist func(words []string) []string
}

type faultyClient struct {
	Client
	twist func(words []string) []string
}

func (f *faulty) Connect() (Client, error) {
	client, err := f.Simulator.Connect()
	return faultyClient{client, f.twist}, err
}

func (c faultyClient) Send(words ...string) { c.Client.Send(c.twist(slices.Clone(words))...) }

// rename runs one command as another.
func rename(from, to string) func([]string) []string {
	return func(words []string) []string {
		if words[0] == from {
			words[0] = to
		}
		return words
	}
}

// edit changes a word of the commands that have a name and a length.
func edit(name string, length, at int, change func(string) string) func([]string) []string {
	return func(words []string) []string {
		if words[0] == name && len(words) == length {
			words[at] = change(words[at])
		}
		return words
	}
}

func TestPlantedFaultsAreFoundAndShrunk(t *testing.T) {
	always := func(word string) func(string) string { return func(string) string { return word } }
	negate := func(count string) string {
		if len(count) == 1 {
			return "-" + count
		}
		return count
	}
	for _, fault := range []struct {
		only  string
		twist func([]string) []string
		want  string
	}{
		{"lpop", rename("lpop", "rpop"), "lpop: reply"},
		{"lpush", rename("lpush", "rpush"), "lpush: contents"},
		{"hset", edit("config", 4, 3, always("100")), "hset: encoding"},
		{"sadd", edit("config", 4, 3, strings.NewReplacer("A", "g").Replace), "sadd: notifications"},
		{"blpop,rpush", edit("blpop", 3, 2, always("0.002")), "blpop: reply"},
		{"subscribe,publish", edit("publish", 3, 2, always("forged")), "publish: " + string(OtherClient)},
		{"watch,multi,exec,del", edit("watch", 2, 1, always("elsewhere")), "exec: reply"},
		{"srandmember", edit("srandmember", 3, 2, negate), "srandmember: reply"},
		{"spop", rename("spop", "srandmember"), "spop: reply"},
		{"sscan", edit("sscan", 5, 4, always("?")), "sscan: reply"},
		{"expire,ttl", edit("expire", 3, 2, always("777777")), "expire: contents"},
	} {
		t.Run(fault.want, func(t *testing.T) {
			subject := &faulty{Simulator{Version: version.V88, Seed: 2}, fault.twist}
			options := Options{Version: version.V88, Count: 1500, Only: strings.Split(fault.only, ",")}
			report := compare(t, &Simulator{Version: version.V88}, subject, options)
			if !slices.ContainsFunc(report.Differences, func(d *Difference) bool {
				return strings.Contains(d.signature(), fault.want) && len(d.Steps) <= 5
			}) {
				t.Error(report)
			}
		})
	}
}

func TestOlderVersionsMayDifferOnlyOutsideTheTutorials(t *testing.T) {
	for command, counts := range map[string]bool{"hstrlen": true, "lpos": false} {
		subject := &faulty{Simulator{Version: version.V70}, edit(command, 3, 2, func(word string) string { return word + "?" })}
		options := Options{Version: version.V70, Count: 500, Only: []string{command}, Others: true}
		report := compare(t, &Simulator{Version: version.V70}, subject, options)
		if len(report.Differences) > 0 != counts || len(report.Allowed) > 0 == counts {
			t.Error(report)
		}
	}
}

func TestReportNamesWhatNeverSucceeded(t *testing.T) {
	options := Options{Version: version.V62, Count: 500, Only: []string{"expire", "discard"}}
	report := compare(t, &Simulator{Version: version.V62}, &Simulator{Version: version.V62}, options)
	if got := strings.Join(report.Unreached(), ", "); got != "DISCARD, EXPIRE GT, EXPIRE LT, EXPIRE NX, EXPIRE XX" {
		t.Error(got)
	}
}

func TestUnknownGroupIsRefused(t *testing.T) {
	if _, err := Run(nil, nil, Options{Version: version.V88, Only: []string{"sets"}}); err == nil {
		t.Error("no error")
	}
}
