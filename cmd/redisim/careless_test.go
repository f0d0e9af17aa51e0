package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"redisim/repl/styled"
)

func TestHelpFitsOneScreen(t *testing.T) {
	a := newApp()
	a.rootCommand()
	for command, help := range a.help {
		for _, text := range []string{help.EN, help.ZH} {
			lines := styled.Plain.Lines(text)
			for _, line := range lines {
				if line.Width() >= 80 || len(lines) >= 24 {
					t.Fatalf("the help of %s has %d lines, and one of %d cells: %s", command.Name(), len(lines), line.Width(), line)
				}
			}
		}
	}
}

func TestOutputClosedEarlyEndsTheProgramQuietly(t *testing.T) {
	var complaints strings.Builder
	program := exec.CommandContext(t.Context(), "redisim")
	program.Stdin, program.Stderr = strings.NewReader(":notes off\n1000000000 incr n\n"), &complaints
	out, err := program.StdoutPipe()
	if err != nil || program.Start() != nil {
		t.Fatal("the program did not start")
	}
	first, _ := bufio.NewReader(out).ReadString('\n')
	_ = out.Close()
	_ = program.Wait()
	if first != "1\n" || strings.Contains(complaints.String(), "goroutine") {
		t.Errorf("got %q and %q", first, complaints.String())
	}
}

func TestAFullDiskIsNamed(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no /dev/full")
	}
	defer func() { _ = full.Close() }()
	var complaints strings.Builder
	program := exec.Command("redisim", "--lang", "en", "ping")
	program.Stdout, program.Stderr = full, &complaints
	if code := exitCode(program.Run()); code != exitFailed || complaints.String() != "redisim: stdout: the disk is full\n" {
		t.Errorf("got exit code %d and %q", code, complaints.String())
	}
}

func TestScriptsNeedNoHomeFolder(t *testing.T) {
	program := exec.Command("redisim")
	program.Env, program.Stdin = []string{"HOME=" + os.DevNull}, strings.NewReader("ping")
	if out, err := program.CombinedOutput(); string(out) != "PONG\n" || err != nil {
		t.Errorf("got %q, %v", out, err)
	}
}
