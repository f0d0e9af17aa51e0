// Package realredis starts real Redis servers for tests and benchmarks, and talks to them.
// Of the project it imports only engine/resp and engine/version, so any test can use it.
package realredis

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"redisim/engine/version"
)

// ErrMissing means that the wanted version is not installed.
var ErrMissing = errors.New("no real Redis")

const (
	startAttempts = 3
	startTimeout  = 30 * time.Second
)

// Find gives the folder that holds redis-server, redis-cli and redis-benchmark of a version:
// <release>/bin under REDISIM_REDIS_DIR, which is ~/.cache/real-redis by default.
func Find(v version.Version) (string, error) {
	root := os.Getenv("REDISIM_REDIS_DIR")
	if root == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%w %s: %w", ErrMissing, v, err)
		}
		root = filepath.Join(home, ".cache", "real-redis")
	}
	bin := filepath.Join(root, v.Release(), "bin")
	if _, err := exec.LookPath(filepath.Join(bin, "redis-server")); err != nil {
		return "", fmt.Errorf("%w %s in %s", ErrMissing, v, bin)
	}
	return bin, nil
}

// Server is a running redis-server that saves nothing.
type Server struct {
	Bin  string // the folder of its programs, as Find gives it
	Port string
	Addr string // loopback address and port

	process *exec.Cmd
	folder  string
}

// Start runs a server on a free loopback port, in a temporary folder. The options are those of
// redis-server, such as "--rdbcompression", "no".
func Start(v version.Version, options ...string) (server *Server, err error) {
	bin, err := Find(v)
	if err != nil {
		return nil, err
	}
	// Another program may take the free port before the server binds it.
	for range startAttempts {
		server = &Server{Bin: bin}
		if err = server.start(options); err == nil {
			return server, nil
		}
		server.Stop()
	}
	return nil, fmt.Errorf("starting Redis %s: %w", v, err)
}

func (s *Server) start(options []string) (err error) {
	if s.Addr, err = freeAddress(); err != nil {
		return err
	}
	if s.folder, err = os.MkdirTemp("", "realredis"); err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(s.Addr)
	s.Port = port
	process := exec.Command(filepath.Join(s.Bin, "redis-server"),
		append([]string{"--bind", host, "--port", port, "--save", ""}, options...)...)
	process.Dir = s.folder
	process.Env = append(os.Environ(), "LC_ALL=C") // SORT ALPHA follows the locale.
	endWithParent(process)
	log, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	process.Stderr = process.Stdout
	if err := process.Start(); err != nil {
		return err
	}
	s.process = process
	defer time.AfterFunc(startTimeout, func() { _ = process.Process.Kill() }).Stop()
	return awaitReady(log)
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// awaitReady reads the log instead of probing the port, which might belong to somebody else.
func awaitReady(log io.Reader) error {
	var seen []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.Contains(lines.Text(), "eady to accept connections") {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return nil
		}
		seen = append(seen, lines.Text())
	}
	return fmt.Errorf("the server ended after saying:\n%s", strings.Join(seen, "\n"))
}

// Pid gives the server's process id.
func (s *Server) Pid() int { return s.process.Process.Pid }

// Stop ends the server and removes its folder. It may be called twice.
func (s *Server) Stop() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.folder)
}
