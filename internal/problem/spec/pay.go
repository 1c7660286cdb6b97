package spec

import (
	"cmp"
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The functions that a [meter] puts in a rule.

// stepsPerValue makes the limit on steps one on memory too.
const stepsPerValue = 4

var errTooManySteps = errors.New("too many steps")

func spendSteps(thread *starlark.Thread, values int) error {
	if thread.Steps += stepsPerValue * uint64(min(values, mostSteps)); thread.Steps > mostSteps {
		return errTooManySteps
	}
	return nil
}

// payFor spends steps on all that a value holds.
func payFor(thread *starlark.Thread, v starlark.Value, depth int) error {
	if n, ok := v.(starlark.Int); ok {
		if _, isSmall := n.Int64(); !isSmall && n.BigInt().BitLen() > 2*mostBits {
			return errors.New("a number is too large")
		}
		return nil
	}
	if depth > 2*deepest {
		return errors.New("a list is nested too deeply")
	}
	err := spendSteps(thread, max(starlark.Len(v), 0))
	if mapping, ok := v.(starlark.IterableMapping); ok {
		for _, entry := range mapping.Items() {
			err = cmp.Or(err, payFor(thread, entry, depth+1))
		}
	} else if items, ok := v.(starlark.Iterable); ok && err == nil {
		for item := range starlark.Elements(items) {
			if err := payFor(thread, item, depth+1); err != nil {
				return err
			}
		}
	}
	return err
}

func weigh(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return args[0], payFor(thread, args[0], 0)
}

// times pays for a list or a string that is repeated, before it is made.
func times(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	for i, repeated := range args {
		if count, err := starlark.AsInt32(args[1-i]); err == nil && count > 0 && starlark.Len(repeated) > 0 {
			if err := spendSteps(thread, int(min(int64(count)*int64(starlark.Len(repeated)), mostSteps))); err != nil {
				return nil, err
			}
		}
	}
	return starlark.Binary(syntax.STAR, args[0], args[1])
}

// remainder is % for numbers. On a string it would format, and so might repeat an operand.
func remainder(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	if _, isString := args[0].(starlark.String); isString {
		return nil, errors.New("% takes only numbers")
	}
	return starlark.Binary(syntax.PERCENT, args[0], args[1])
}
