package textfile

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, data := range map[string]string{
		"clean":     "a\n李\n",
		"BOM, CRLF": "\ufeffa\r\n李\r\n",
		"CR":        "a\r李\r",
		"UTF-16LE":  "\xff\xfea\x00\r\x00\n\x00\x4e\x67\n\x00",
		"UTF-16BE":  "\xfe\xff\x00a\x00\n\x67\x4e\x00\n",
	} {
		if got, err := decode(name, []byte(data)); got != "a\n李\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for data, want := range map[string]string{
		"a\n\xc0\xee\xcb\xc4\n": "f:2: this line is not UTF-8. If the file is GBK",
		"\ufeff\xc0\xee":        "f:1: this line is not UTF-8",
		"a\x00\n\x00":           "f: this is a binary file",
	} {
		if _, err := decode("f", []byte(data)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", data, err, want)
		}
	}
	missing := filepath.Join(t.TempDir(), "missing")
	if _, err := Read(missing); err == nil || err.Error() != missing+": no such file or folder" {
		t.Errorf("got %v", err)
	}
}
