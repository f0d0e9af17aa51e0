package repl

import (
	"bufio"
	"context"
	"io"

	"github.com/charmbracelet/x/ansi"

	"redisim/repl/styled"
)

// Stream is one of a program's outputs.
type Stream struct {
	Writer io.Writer
	Theme  styled.Theme
	// Width is 0 unless the stream is a terminal.
	Width int
}

// Printer writes a session's entries when there is no prompt. It buffers both outputs.
type Printer struct {
	out, err, notes *sink
	stop            context.CancelCauseFunc
	scribe          scribe
	// progressing tells that the last line of the error output is a Progress entry.
	progressing bool
}

type sink struct {
	*bufio.Writer
	theme styled.Theme
	width int
	// room is where the scribe puts a text together.
	room []byte
}

// PrinterOptions say where entries go.
type PrinterOptions struct {
	Out, Err Stream
	// SameFile gives both streams one buffer, so that their lines stay in order.
	SameFile bool
	// NotesOut sends notes to Out with the replies, instead of to Err.
	NotesOut bool
}

const bufferSize = 64 << 10

// NewPrinter gives a printer, and a context that ends when its standard output fails.
func NewPrinter(parent context.Context, options PrinterOptions) (*Printer, context.Context) {
	open := func(s Stream) *sink {
		return &sink{Writer: bufio.NewWriterSize(s.Writer, bufferSize), theme: s.Theme, width: s.Width}
	}
	p := &Printer{out: open(options.Out)}
	if p.err = p.out; !options.SameFile {
		p.err = open(options.Err)
	}
	if p.notes = p.err; options.NotesOut {
		p.notes = p.out
	}
	ctx, stop := context.WithCancelCause(parent)
	p.stop, p.scribe.printer = stop, p
	return p, ctx
}

// Print is a session's Output.
func (p *Printer) Print(entry Entry) {
	p.scribe.catchUp()
	if p.progressing {
		p.write(p.err, []byte("\r"+ansi.EraseLineRight))
		p.progressing = false
	}
	switch entry.Kind {
	case Note:
		p.print(p.notes, entry)
	case Failure:
		p.print(p.err, entry)
	case Clear:
		if p.out.width > 0 || p.notes != p.out {
			p.write(p.out, []byte(ansi.CursorHomePosition+ansi.EraseEntireScreen))
		}
	case Progress:
		if p.progressing = p.err.width > 0 && len(entry.Lines) > 0; p.progressing {
			p.write(p.err, p.err.theme.Append(nil, entry.Lines[0]))
		}
		_ = p.Flush() // an error ends the context
	default:
		p.print(p.out, entry)
	}
}

func (p *Printer) print(to *sink, entry Entry) {
	lines := entry.Lines
	if to.width > 0 && entry.Kind != Reply && entry.Kind != Echo {
		lines = entry.Rows(to.width)
	}
	for _, line := range lines {
		p.write(to, append(to.theme.Append(to.AvailableBuffer(), line), '\n'))
	}
	p.write(to, entry.Text)
}

// write ignores a failure of the error output, since the replies may still have a reader.
func (p *Printer) write(to *sink, text []byte) {
	if _, err := to.Write(text); err != nil && to == p.out {
		p.stop(err)
	}
}

// Flush writes what is buffered, and gives the first error of the standard output.
func (p *Printer) Flush() error {
	p.scribe.catchUp()
	err := p.out.Flush()
	_ = p.err.Flush()
	if err != nil {
		p.stop(err)
	}
	return err
}
