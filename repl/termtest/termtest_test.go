package termtest

import (
	"encoding/xml"
	"os/exec"
	"strings"
	"testing"
)

func TestReadsWideCharactersByCell(t *testing.T) {
	u := Start(t, exec.Command("cat"), 20, 3)
	u.Type("李四 <b>")
	screen := u.SeeCursorAfter("李四 <b>")
	if x, y, _ := screen.Find("<b>"); x != 5 || y != 0 {
		t.Errorf("found at %d,%d, want 5,0", x, y)
	}
	var picture struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(screen.SVG(Dark())), &picture); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(picture.Text, "|"); got != "李|四|<b>" {
		t.Errorf("the picture's texts are %q", got)
	}
	u.Type(Enter, Ctrl('d'))
	u.SeeExit(0)
}

func TestFindsACrookedBorder(t *testing.T) {
	for box, want := range map[string]int{"╭──╮\n│李│\n╰──╯": -1, "╭──╮\n│李 │\n╰──╯": 1} {
		screen := Start(t, exec.Command("printf", box), 20, 4).See("╯")
		if got := screen.CrookedRow(); got != want {
			t.Errorf("crooked row %d, want %d in\n%s", got, want, screen)
		}
	}
}
