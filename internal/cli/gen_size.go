package cli

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/spec"
)

// builtinSize reads --size for a built-in problem.
func builtinSize(text string, p *problem.Problem) (problem.Size, error) {
	var given pair
	if err := sizeFlag(&given).Set(text); err != nil {
		return nil, err
	}
	if len(p.Inputs.DefaultSize) == 1 && given.a != given.b {
		return nil, msg.T("%s has only one size", "%s 문제의 크기는 수 하나입니다", p.Name)
	}
	return p.Inputs.DefaultSize.Filled(given.size()), nil
}

// describedSize reads --size for a description: one length for all, one for each as in 3x5, or some by name as in n=3,m=5.
func describedSize(text string, d *spec.Inputs, usual problem.Size) (problem.Size, error) {
	names, size := d.SizeNames(), slices.Clone(usual)
	malformed := msg.T("expected N, or a number for each of %s", "N 하나이거나 %s 각각의 값이어야 합니다", sizeRanges(d))
	parts := strings.Split(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if strings.Contains(text, "=") {
		parts = strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	} else if len(parts) != 1 && len(parts) != len(size) {
		return nil, malformed
	}
	for i, part := range parts {
		if name, number, isNamed := strings.Cut(part, "="); isNamed {
			i, part = slices.Index(names, name), number
		} else if strings.Contains(text, "=") {
			return nil, malformed
		}
		length, err := strconv.Atoi(part)
		if err != nil || i < 0 || length < 0 || length > math.MaxInt32 {
			return nil, malformed
		}
		size[i] = length
	}
	if _, err := strconv.Atoi(text); err == nil && len(size) > 1 { // each count comes as near as it can
		size = size.Map(func(i, _ int) int { return max(size[0], d.Smallest[i]) }).Cap(d.Largest)
	}
	if !d.Smallest.Within(size) || !size.Within(d.Largest) {
		return nil, msg.T("the description allows %s", "입력 설명이 허용하는 크기는 %s입니다", sizeRanges(d))
	}
	return size, nil
}

// sizeRanges spells the sizes of a description, as in n=1..100, m=0..5.
func sizeRanges(d *spec.Inputs) string {
	ranges := make([]string, len(d.Smallest))
	for i := range ranges {
		ranges[i] = strconv.Itoa(d.Smallest[i]) + ".." + strconv.Itoa(d.Largest[i])
	}
	for i, name := range d.SizeNames() {
		ranges[i] = name + "=" + ranges[i]
	}
	return strings.Join(ranges, ", ")
}

func aboutSize(err error) msg.Text { return msg.Join(": ", msg.Raw("--size"), msg.Of(err)) }
