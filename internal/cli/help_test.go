package cli

import (
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

func TestHelpFitsEightyColumns(t *testing.T) {
	for _, cmd := range append((&app{}).rootCommand().Commands(), (&app{}).rootCommand()) {
		for _, lang := range []string{"--lang=en", "--lang=ko"} {
			help := run("", append(strings.Fields(cmd.CommandPath())[1:], "--help", lang)...).stdout
			for line := range strings.Lines(help) {
				if runewidth.StringWidth(strings.TrimSuffix(line, "\n")) >= 80 {
					t.Errorf("%s %s: %s", cmd.Name(), lang, line)
				}
			}
		}
	}
}
