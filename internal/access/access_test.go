package access

import (
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestOnTheNetworkItAnswersToAddressesAndItsOwnNameOnly(t *testing.T) {
	own, _ := os.Hostname()
	lan, local := Address{Listening: netip.MustParseAddrPort("[::]:7227")}, Address{Listening: netip.MustParseAddrPort("127.0.0.1:7227")}
	for host, want := range map[string][2]bool{
		"localhost:7227": {true, true}, "[::1]:7227": {true, true}, "192.168.1.20:7227": {true, false}, own: {true, own == "localhost"},
		"elsewhere.example": {}, "192.168.1.20.elsewhere.example": {}, "": {},
	} {
		if got := [2]bool{lan.serves(host), local.serves(host)}; got != want {
			t.Errorf("%q: got %v, want %v", host, got, want)
		}
	}
	if got := lan.sharedWith(&http.Request{Host: "192.168.1.20:7227"}); got != "http://192.168.1.20:7227" {
		t.Errorf("a phone's links lead to %s", got)
	}
}

func TestBothDrawingsOfAQRCodeHaveEveryModule(t *testing.T) {
	const url = "http://192.168.1.20:7227/enter/ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	code, err := qr.Encode(url, qr.L)
	if err != nil {
		t.Fatal(err)
	}
	path, size := QR(url)
	filled, lines := map[[2]int]bool{}, QRLines(url)
	for run := range strings.SplitSeq(strings.TrimSuffix(path, "z"), "z") {
		var x, y, width int
		if _, err := fmt.Sscanf(run, "M%d %dh%d", &x, &y, &width); err != nil {
			t.Fatal(err)
		}
		for i := range width {
			filled[[2]int{x + i, y}] = true
		}
	}
	for y := range size {
		for x := range size {
			printed := strings.ContainsRune([2]string{" ▄", " ▀"}[y%2], []rune(lines[y/2])[x])
			if dark := code.Black(x-4, y-4); filled[[2]int{x, y}] != dark || printed != dark {
				t.Fatalf("the module at %d, %d is wrong", x, y)
			}
		}
	}
}

func TestOpenStreamsCountAgainstAVisitorUntilTheyEnd(t *testing.T) {
	var l limiter
	two := allowance{perSecond: 1, burst: 10, atOnce: 2}
	done, _ := l.admit("maud", two)
	l.admit("maud", two)
	if _, ok := l.admit("maud", two); ok {
		t.Error("a third was let in")
	}
	done()
	if _, ok := l.admit("maud", two); !ok {
		t.Error("there is no room after one ends")
	}
}

func TestACrowdOfAddressesDoesNotClearAVisitorsOpenStreams(t *testing.T) {
	var l limiter
	one := allowance{perSecond: 1, burst: 10, atOnce: 1}
	l.admit("maud", one)
	for i := range 2 * maxVisitors {
		done, _ := l.admit(fmt.Sprint(i), one)
		done()
	}
	if _, ok := l.admit("maud", one); ok || len(l.visitors) > maxVisitors {
		t.Errorf("a second was let in: %t; %d visitors are kept", ok, len(l.visitors))
	}
}
