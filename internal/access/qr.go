package access

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// quietZone is the blank margin that scanners need, in modules.
const quietZone = 4

// modules returns a QR code, margin and all. Text too long for one gives a code of size 0.
func modules(text string) (dark func(x, y int) bool, size int) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil, 0
	}
	return func(x, y int) bool { return code.Black(x-quietZone, y-quietZone) }, code.Size + 2*quietZone
}

// QR returns the dark parts of a QR code as the d of an SVG path, in a square viewBox of the given size.
// Fill it black on white, even on a dark page.
func QR(url string) (path string, size int) {
	dark, size := modules(url)
	var d strings.Builder
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&d, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	return d.String(), size
}

// QRLines draws a QR code in half blocks. The blocks are its light parts, so print it white on black.
func QRLines(url string) (lines []string) {
	dark, size := modules(url)
	for y := 0; y < size; y += 2 {
		var line strings.Builder
		for x := range size {
			switch top, bottom := dark(x, y), dark(x, y+1); {
			case top && bottom:
				line.WriteString(" ")
			case top:
				line.WriteString("▄")
			case bottom:
				line.WriteString("▀")
			default:
				line.WriteString("█")
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
