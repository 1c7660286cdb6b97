package protocol

import (
	"fmt"
	"strings"
)

// LineShares returns each line's share of the time, or nil. A sample is a line of text with
// the number of a line, or 0 if that is unknown, and a weight.
func LineShares(samples string, lastLine int) map[int]float64 {
	weights, total := map[int]float64{}, 0.0
	for sample := range strings.Lines(samples) {
		var line int
		var weight float64
		if _, err := fmt.Sscan(sample, &line, &weight); err != nil || weight <= 0 {
			continue
		}
		total += weight
		if 1 <= line && line <= lastLine { // Kotlin numbers inlined code past the end
			weights[line] += weight
		}
	}
	if len(weights) == 0 {
		return nil
	}
	for line := range weights {
		weights[line] /= total
	}
	return weights
}
