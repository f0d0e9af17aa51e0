package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"redisim/engine"
	"redisim/engine/resp"
	"redisim/engine/server"
	"redisim/engine/view"
	"redisim/lessons"
	"redisim/lessons/textfile"
	"redisim/repl"
	"redisim/repl/advice"
	"redisim/repl/complete"
	"redisim/repl/history"
	"redisim/repl/input"
	"redisim/repl/live"
	"redisim/repl/narrate"
	"redisim/repl/typed"
)

// statedLimits gives the figures that a row of docs/limits.md must have, by the row's first words.
func statedLimits() map[string][]any {
	size := func(bytes int64) string {
		unit := 0
		for ; bytes%1024 == 0; unit++ {
			bytes /= 1024
		}
		return fmt.Sprint(bytes, " ", []string{"bytes", "KB", "MB", "GB"}[unit])
	}
	return map[string][]any{
		"The key that is evicted":   {engine.ExactEviction},
		"All data":                  {size(engine.DataLimit)},
		"Databases":                 {engine.Databases},
		"A string or an argument":   {size(engine.MaxString)},
		"Members drawn":             {engine.MaxDraws},
		"A reply that repeats":      {size(engine.MaxReplyExcess)},
		"Elements that one union":   {engine.MaxCombined},
		"Length of `BITOP`":         {size(engine.MaxBitopBytes)},
		"Elements of a `SORT`":      {engine.MaxSortGets},
		"Product of":                {engine.MaxLCSCells},
		"`:fill`":                   {engine.MaxFill},
		"`:client`":                 {repl.MaxClients},
		"Time of a script":          {engine.MaxScriptTime.Seconds()},
		"Cached scripts":            {engine.MaxLoadedScripts},
		"Functions":                 {engine.MaxFunctions},
		"An inline command":         {size(resp.MaxInline)},
		"Sent and not yet run":      {size(engine.MaxInput)},
		"Unread replies |":          {size(server.MaxBacklog), size(server.MaxListenerBacklog)},
		"Unread replies of all":     {size(server.MaxTotalBacklog), size(server.CrowdedBacklog)},
		"Commands shown":            {repl.ShownPerSecond, repl.FloodConversions},
		"`:undo`":                   {repl.UndoSteps, repl.UndoCommands},
		"Removed data":              {size(repl.UndoBytes)},
		"Data that one transaction": {size(engine.MaxChurn)},
		"The journal":               {size(engine.JournalBytes)},
		"Piped commands":            {repl.PipedHistory},
		"Typed lines":               {history.MaxLines, size(history.MaxLineSize)},
		"A script for":              {size(textfile.MaxSize)},
		"A piped line":              {size(repl.MaxLine)},
		"A file for":                {size(engine.MaxSaved)},
		"Keys that are kept":        {size(repl.KeptUnasked)},
		"Files of kept keys":        {repl.KeptFiles},
		"A lesson or":               {size(lessons.MaxFileSize)},
		"A line that is being":      {size(live.MaxLine)},
		"A page of a reply":         {pageLines},
		"Rows of":                   {repl.MaxListedKeys},
		"Keys that are listed":      {engine.SortedKeys},
		"Shown in an echo":          {narrate.MaxName},
		"Replies that are":          {advice.MaxLooks},
		"Lines in which":            {size(input.MaxNotationLine)},
		"Hints and colours":         {typed.MaxWords},
		"Names that Tab looks":      {engine.MaxNames},
		"Names that Tab offers":     {complete.MaxChoices, size(complete.MaxName)},
		"Lines of a structure":      {repl.InspectLines},
		"History of encodings":      {view.MaxSteps, engine.NotedKeys},
		"Marks":                     {view.MaxMarks},
		"Bytes of a member":         {view.MaxText},
		"Nodes of a list":           {view.Reach},
	}
}

// checkLimits compares the English rows with the constants, and the Chinese rows' numbers with the English.
func checkLimits(t *testing.T, english, chinese manualPage) {
	rows, translated := tableRows(english), tableRows(chinese)
	for start, figures := range statedLimits() {
		at := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, "| "+start) })
		for _, figure := range figures {
			if at < 0 || !regexp.MustCompile(fmt.Sprintf(`\b%v\b`, figure)).MatchString(rows[at]) {
				t.Errorf("the row %q should say %v", start, figure)
			}
		}
	}
	if len(rows) != len(translated) {
		t.Fatalf("there are %d rows in English and %d in Chinese", len(rows), len(translated))
	}
	figure := regexp.MustCompile(`\d+( [KMG]B)?`)
	figures := func(row string) []string { return slices.Sorted(slices.Values(figure.FindAllString(row, -1))) }
	for i, row := range rows {
		if !slices.Equal(figures(row), figures(translated[i])) {
			t.Errorf("the figures differ:\n%s\n%s", row, translated[i])
		}
	}
}

// tableRows drops the commas that group digits, with all others.
func tableRows(page manualPage) []string {
	return regexp.MustCompile(`(?m)^\| .*`).FindAllString(strings.ReplaceAll(page.text, ",", ""), -1)
}
