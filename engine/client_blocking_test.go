package engine

import (
	"testing"

	"redisim/engine/version"
)

func TestWhichKeyServesAWokenClient(t *testing.T) {
	for v, want := range map[version.Version]string{version.V70: `["b" "1"]`, version.V72: `["a" "2"]`} {
		e := newTestEngine(v)
		waiter := e.NewClient()
		waiter.Do("blpop", "a", "b", "0")
		play(t, e.NewClient(), "multi\nrpush b 1\nrpush a 2\nexec")
		expectPending(t, waiter, want)
	}
}

func TestWhatABlockedConsumerHearsOfItsLoss(t *testing.T) {
	const (
		noGroup   = "(error) NOGROUP No such key 's' or consumer group 'g' in XREADGROUP with GROUP option"
		groupGone = "(error) NOGROUP the consumer group this client was blocked on no longer exists"
		keyGone   = "(error) UNBLOCKED the stream key no longer exists"
	)
	for _, test := range []struct {
		v    version.Version
		line string
		want []string
	}{
		{version.V62, "del s", nil},
		{version.V62, "xgroup destroy s g", []string{groupGone}},
		{version.V70, "xgroup destroy s g", []string{groupGone}},
		{version.V70, "flushall", []string{keyGone}},
		{version.V70, "set s text", []string{keyGone}},
		{version.V72, "del s", []string{noGroup}},
		{version.V72, "set s text", []string{"(error) " + errWrongType.Error()}},
	} {
		e := newTestEngine(test.v)
		c, waiter := e.NewClient(), e.NewClient()
		play(t, c, "xgroup create s g $ mkstream")
		do(t, waiter, "xreadgroup group g ann block 0 streams s >")
		play(t, c, test.line)
		t.Run(test.v.String()+" "+test.line, func(t *testing.T) { expectPending(t, waiter, test.want...) })
	}
}

func TestTimeoutsAtTheEdges(t *testing.T) {
	playOn(t, version.V70, "blpop l 1e100 => (error) ERR timeout is negative")
	playOn(t, version.V72, "blpop l 1e100 => (error) ERR timeout is out of range")
	for v, endless := range map[version.Version]bool{version.V62: true, version.V70: false} {
		c := newTestEngine(v).NewClient()
		if c.Do("blpop", "l", "0.0001"); c.Wait().Endless != endless {
			t.Errorf("on %s a tenth of a millisecond is endless: %t", v, !endless)
		}
	}
}

func TestScriptsMayBlockOnlyInLaterVersions(t *testing.T) {
	const (
		pop  = `eval "return redis.pcall('blpop', 'l', 0)" 0 => `
		read = `eval "return redis.pcall('xread', 'block', 0, 'streams', 's', '$')" 0 => `
	)
	playOn(t, version.V70, pop+"(error) ERR This Redis command is not allowed from script")
	playOn(t, version.V72, pop+"(nil)\n"+read+"(error) ERR xread command is not allowed with BLOCK option from scripts")
	playOn(t, version.V74, read+"(nil)")
}
