package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/server"
)

type serveReport struct {
	URL     string   `json:"url"`     // the referee's link
	Address string   `json:"address"` // the server alone
	Token   string   `json:"token"`   // the referee's, for the API
	Join    []string `json:"join,omitempty"`
	Data    string   `json:"data"`
}

// heapFloor is held, and never touched, so that a server with a small heap does not collect its garbage every few taps.
// Unlike a higher GOGC, it does not multiply the memory of a busy one.
const heapFloor = 16 << 20

func newServe(term *terminal) *cobra.Command {
	var options server.Options
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the table in a browser",
		Long: "Run the table in a browser, and print the referee's link to it. Everything is saved as it happens.\n" +
			"Only this computer can connect, unless you pass --lan or let phones in on the Players page.\nThe HTTP API is described at /api/openapi.json.",
		Example: "  scarbook serve\n  scarbook serve --lan\n  scarbook serve --addr :8080 --data ./campaigns",
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&options.Addr, "addr", "", "listen on `HOST:PORT`; port 0 takes any free one (default 127.0.0.1:"+server.DefaultPort+")")
	cmd.Flags().BoolVar(&options.LAN, "lan", false, "let phones on this network join, and print a QR code for them")
	cmd.Flags().StringVar(&options.URL, "url", "", "the public `ADDRESS`, behind a reverse proxy")
	open := cmd.Flags().Bool("open", false, "open the table in this computer's browser, even if Scarbook is running already")
	dataDir := addDataDir(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if options.Data, err = dataDir(); err != nil {
			return err
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		options.Anywhere = *open && options == server.Options{Data: options.Data}
		s, err := server.Listen(options)
		if running, ok := errors.AsType[*server.RunningError](err); ok {
			fmt.Fprintf(term.err, "%v. Opening it.\n", running)
			return openBrowser(options.Data, running.Address)
		}
		if err != nil {
			return err
		}
		if options.LAN && !s.Address().OnLAN() {
			fmt.Fprintln(term.err, "scarbook: --addr names this computer alone, so phones cannot connect. Give it only a port, such as --addr :"+server.DefaultPort)
		}
		if err = errors.Join(show(term, describeServer(s, options.LAN), printServer), term.out.Flush()); err != nil {
			stop()
		} else if *open {
			go func() { // some browsers do not return until they are closed
				if err := openBrowser(options.Data, s.Address().Local()); err != nil {
					fmt.Fprintln(term.err, "scarbook:", err)
				}
			}()
		}
		defer runtime.KeepAlive(make([]byte, heapFloor))
		return errors.Join(err, s.Serve(ctx))
	}
	return cmd
}

func describeServer(s *server.Server, lan bool) serveReport {
	referee, local := s.Gate.RefereeLink(), s.Address().Local()
	report := serveReport{URL: local + access.Path(referee), Address: local, Token: referee.Token, Data: s.Tables.Store().Dir()}
	if s.Address().Public != nil {
		report.URL = s.Gate.RefereeURL(nil)
	}
	if lan {
		for _, address := range s.Address().Shared() {
			report.Join = append(report.Join, address+access.Path(s.Gate.Poster()))
		}
	}
	return report
}

func printServer(w io.Writer, report serveReport) {
	fmt.Fprintf(w, "Scarbook is running. Open the referee's link, and keep it to yourself:\n\n  %s\n\n", strong.Render(report.URL))
	if len(report.Join) > 0 {
		fmt.Fprint(w, "Players on this network scan this, to join the campaign that you played last:\n\n")
		whiteOnBlack := lipgloss.NewStyle().Foreground(lipgloss.BrightWhite).Background(lipgloss.Black)
		for _, line := range access.QRLines(report.Join[0]) {
			fmt.Fprintln(w, " ", whiteOnBlack.Render(line))
		}
		fmt.Fprintf(w, "\n  %s\n", report.Join[0])
		for _, other := range report.Join[1:] {
			fmt.Fprintln(w, faint.Render("  or "+other))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, faint.Render("Campaigns are saved in "+report.Data+". Ctrl-C stops the server."))
}
