package format

import (
	"strings"

	"redisim/engine/resp"
)

func (p *printer) json() {
	token := p.next()
	switch token.Kind {
	case resp.Error:
		p.write("error:", nil)
		p.jsonString(token.Text)
	case resp.Status, resp.Bulk, resp.Verbatim:
		p.jsonString(token.Text)
	case resp.Null:
		p.write("null", nil)
	case resp.Bool:
		p.truth(token, "true", "false")
	case resp.Map:
		p.jsonObject(token.Len / 2)
	case resp.Array, resp.Set, resp.Push:
		p.jsonArray(token.Len)
	default:
		p.write("", token.Text)
	}
}

func (p *printer) jsonArray(elements int) {
	p.write("[", nil)
	for i := 0; i < elements && p.hasMore(); i++ {
		if i > 0 {
			p.write(",", nil)
		}
		p.json()
	}
	p.write("]", nil)
}

func (p *printer) jsonObject(pairs int) {
	p.write("{", nil)
	for i := 0; i < pairs && p.hasMore(); i++ {
		if i > 0 {
			p.write(",", nil)
		}
		p.jsonKey()
		p.write(":", nil)
		p.json()
	}
	p.write("}", nil)
}

// jsonKey puts quotes around a key that is not a string.
func (p *printer) jsonKey() {
	quote := `"`
	ahead := *p
	if kind := ahead.next().Kind; kind == resp.Bulk || kind == resp.Status || kind == resp.Verbatim || kind == resp.Error {
		quote = ""
	}
	p.write(quote, nil)
	p.json()
	p.write(quote, nil)
}

// jsonString is not encoding/json's, which would replace the bytes that are not UTF-8.
func (p *printer) jsonString(text []byte) {
	const named, names, hex = "\"\\\n\f\r\t\b", `"\nfrtb`, "0123456789abcdef"
	p.out = append(p.out, '"')
	for _, b := range text {
		if b >= ' ' && b != '"' && b != '\\' {
			p.out = append(p.out, b)
		} else if at := strings.IndexByte(named, b); at >= 0 {
			p.out = append(p.out, '\\', names[at])
		} else {
			p.out = append(p.out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		}
	}
	p.out = append(p.out, '"')
}
