package repl

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"redisim/engine"
	"redisim/engine/i18n"
	"redisim/engine/resp"
	"redisim/lessons/textfile"
	"redisim/repl/advice"
	"redisim/repl/feed"
	"redisim/repl/format"
	"redisim/repl/input"
)

const (
	// MaxLine is the size in bytes of the longest piped line.
	MaxLine = 256 << 20

	pipeName = "stdin"
	// closerLooks is the number of errors and suspect lines that get advice once history has ended.
	closerLooks = 200
	// clockEvery bounds the run of quick commands that share one reading of the clock.
	clockEvery = 16
)

// pipe plays piped input. The first PipedHistory commands take the session's usual way. After them
// an ordinary command goes from the engine straight to the printer's scribe, with no allocation.
type pipe struct {
	*Session
	printer    *Printer
	batch      *feed.Batch
	next       int // in batch.Lines
	prefetched int // in batch.Keys
	looks      int
	// warned holds the commands of which it has been said that the version lacks them.
	warned map[*engine.Command]bool
}

// Pipe plays lines as redis-cli does, to a printer that is also the session's Output.
// It fails only if the input does. Call Finish afterwards.
func (s *Session) Pipe(ctx context.Context, in io.Reader, printer *Printer) (err error) {
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	source := feed.Start(ctx, in, MaxLine, isOrdinary)
	p := pipe{Session: s, printer: printer, warned: map[*engine.Command]bool{}}
	s.do(ctx, func() {
		s.place = place{file: pipeName}
		for err == nil && !s.stopped() && p.receive(source) {
			for p.next < len(p.batch.Lines) && !s.stopped() {
				p.playLines()
			}
			err = p.batch.Err
			source.Recycle(p.batch)
		}
	})
	switch {
	case err == nil, errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, feed.ErrLineTooLong):
		return i18n.Text{EN: "%sthe line is over the limit of %d MB", ZH: "%s这一行超过了 %d MB 的上限"}.
			With(place{pipeName, s.place.line + 1}, MaxLine>>20)
	}
	return textfile.Explain(pipeName, err)
}

// isOrdinary reports whether redis-cli would just send these words, and print the reply in its usual style.
func isOrdinary(args [][]byte) bool {
	return habit(args) == nil && format.StyleFor(format.Raw, args) == format.Raw
}

// receive takes the next batch. While none comes, the output is flushed and time passes, since
// whoever writes the input may be waiting for a reply.
func (p *pipe) receive(source feed.Feed) bool {
	for p.batch, p.next, p.prefetched = nil, 0, 0; p.batch == nil && !p.stopped(); {
		select {
		case p.batch = <-source.Batches:
			return true
		default:
		}
		var due <-chan time.Time
		if left, ok := p.bench.nextTick(); ok {
			due = time.After(left)
		}
		p.unlocked(func() {
			_ = p.printer.Flush() // an error ends the context
			select {
			case p.batch = <-source.Batches:
			case <-due:
			case <-p.wake:
			case <-p.ctx.Done():
			}
		})
		p.bench.engine.Tick()
		p.report()
		p.flush()
	}
	return p.batch != nil
}

// playLines plays the lines that can take the short way, and then one that cannot.
func (p *pipe) playLines() {
	defer p.flush()
	defer p.survive()
	isOpen := p.options.Exact && !p.options.Shared && p.bench == p.home && p.question == nil && !p.keepsHistory()
	if isOpen {
		p.endHistory()
		p.printer.scribe.follow(p.options.Style, p.narrator())
	}
	for played := 0; p.next < len(p.batch.Lines); {
		line := &p.batch.Lines[p.next]
		if line.KeysEnd > p.prefetched {
			if p.prefetch(line); p.stopped() {
				return
			}
		}
		p.next++
		p.place.line++
		if isOpen && len(bytes.TrimSuffix(line.Text, []byte("\r"))) == 0 {
			continue
		}
		if !isOpen || line.Args == nil || p.bench.current.Waiting() || p.isSuspect(line) {
			p.playInFull(line)
			return
		}
		if !p.playQuickly(line.Args, played%clockEvery == 0) {
			return
		}
		played++
	}
}

// prefetch announces the next group of keys to the engine. A longer line's first ones are left out.
func (p *pipe) prefetch(line *feed.Line) {
	first := max(p.prefetched, line.KeysEnd-engine.PrefetchGroup)
	p.prefetched = min(first+engine.PrefetchGroup, len(p.batch.Keys))
	p.bench.current.Prefetch(p.batch.Keys[first:p.prefetched])
}

func (p *pipe) isSuspect(line *feed.Line) bool {
	return p.batch.MayHoldNotation && p.looks < closerLooks && input.MayHoldNotation(line.Text) && p.look()
}

func (p *pipe) look() bool {
	p.looks++
	return p.looks <= closerLooks
}

func (p *pipe) playInFull(line *feed.Line) {
	if p.place.line == 1 && bytes.Contains(bytes.TrimRight(line.Text, "\r"), []byte("\r")) {
		defer p.tip(i18n.Text{
			EN: "as in redis-cli, a carriage return alone does not end a line; `redisim run FILE` reads such a file",
			ZH: "和 redis-cli 一样，单独的回车符（CR）不算换行；这样的文件请用 `redisim run 文件` 播放",
		})
	}
	isPlain := line.Args != nil && engine.LookupArgs(line.Args) != nil &&
		p.bench == p.home && p.question == nil && !p.bench.current.Waiting()
	if !isPlain {
		before := p.narrator()
		if p.runTyped(string(line.Text), false); p.narrator() != before {
			clear(p.warned)
		}
		return
	}
	// The arguments are there already, so a huge line is not copied.
	p.execute(line.Args)
	if len(line.Text) <= input.MaxNotationLine && input.MayHoldNotation(line.Text) {
		p.pointOutNotation(string(line.Text))
	}
}

// playQuickly runs a command, and reports whether the next one may follow at once.
func (p *pipe) playQuickly(args [][]byte, readsClock bool) bool {
	w, c := p.bench, p.bench.current
	if readsClock {
		c.Exec(args)
	} else {
		c.ExecNext(args)
	}
	if len(w.woken) > 0 || c.Waiting() || c.HasQuit() || isRemarkable(c.Out.Bytes) && p.look() || p.needsWarning(c.LastCommand(), args) {
		p.conclude(c, args, advice.Size{})
		return false
	}
	if p.notes.off {
		w.news.events = w.news.events[:0]
	}
	p.printer.scribe.take(c.Out.Bytes, w.news.events, c.DB())
	c.Out.Bytes, w.news.events = c.Out.Bytes[:0], w.news.events[:0]
	return true
}

// isRemarkable picks out an error, and an array that may be the fruit of a long walk.
func isRemarkable(reply []byte) bool {
	return isError(reply) || len(reply) > advice.LongWalk*len("$0\r\n\r\n") && resp.Kind(reply[0]).IsAggregate()
}

func (p *pipe) needsWarning(command *engine.Command, args [][]byte) bool {
	if command == nil || len(p.warned) > 0 && p.warned[command] {
		return false
	}
	_, refused := command.RefusalIn(p.bench.engine.Version(), args)
	if refused {
		p.warned[command] = true
	}
	return refused
}
