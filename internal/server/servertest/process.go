package servertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// Process is 'scarbook serve' in a process of its own, on a free loopback port.
type Process struct {
	Client // the referee's
	*exec.Cmd
}

// Spawn starts a binary on a data directory, and returns once it is listening. The caller ends it.
func Spawn(binary, dir string) (*Process, error) {
	cmd := exec.Command(binary, "serve", "--addr", "127.0.0.1:0", "--data", dir, "--json")
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	var report struct{ Address, Token string }
	p := &Process{Cmd: cmd}
	if err := json.NewDecoder(out).Decode(&report); err != nil {
		p.Kill()
		return nil, fmt.Errorf("the server did not start: %w", err)
	}
	p.Client = Client{report.Address, report.Token}
	return p, nil
}

// Kill ends the process with no warning, as kill -9 does, unless it has ended already.
func (p *Process) Kill() {
	_ = errors.Join(p.Process.Kill(), p.Wait()) // being killed is its error
	p.disconnect()
}
