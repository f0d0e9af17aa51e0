package tui

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// View draws a frame.
func (m *model) View() tea.View {
	view := tea.View{AltScreen: true}
	if !m.mouseOff {
		view.MouseMode = tea.MouseModeCellMotion
	}
	blocks := func(ids ...paneID) (drawn []string) {
		for _, id := range ids {
			if m.inner(id).Empty() {
				continue
			}
			p := m.pane(id)
			drawn = append(drawn, m.render(id, p))
			if p.cursor != nil && m.focus == noPane {
				// The terminal's own cursor, since a Chinese input method puts its window there.
				at := p.cursor.Add(m.inner(id).Min)
				view.Cursor = tea.NewCursor(at.X, at.Y)
			}
		}
		return drawn
	}
	columns, side := blocks(overlayPane, consolePane, secondPane), blocks(keysPane, xrayPane)
	if m.zoom == xrayZoom {
		view.Content = strings.Join(append(side, columns...), "\n")
	} else {
		view.Content = lipgloss.JoinHorizontal(lipgloss.Top, append(columns, strings.Join(side, "\n"))...)
	}
	if m.layout.bars {
		view.Content = m.theme.Render(m.header()) + "\n" + view.Content + "\n" + m.theme.Render(m.footer())
	}
	if !m.graphemes {
		view.Content = withAgreedWidths(view.Content)
	}
	return view
}

// withAgreedWidths draws an emoji without its modifiers when the two ways of measuring it differ.
// Terminals that do not say which way is theirs would otherwise bend the borders on its row.
func withAgreedWidths(frame string) string {
	var out strings.Builder
	out.Grow(len(frame))
	for frame != "" {
		cluster, width := ansi.FirstGraphemeCluster(frame, ansi.GraphemeWidth)
		frame = frame[len(cluster):]
		if _, size := utf8.DecodeRuneInString(cluster); size < len(cluster) && ansi.StringWidthWc(cluster) != width {
			cluster = cluster[:size] + strings.Repeat(" ", max(width-ansi.StringWidthWc(cluster[:size]), 0))
		}
		out.WriteString(cluster)
	}
	return out.String()
}
