package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// emulate sets the medium, screen or print, and the system's theme.
func (p tab) emulate(medium, theme string) {
	p.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features}); err != nil {
		p.Fatal(err)
	}
}

// visible is a script that counts the elements that are shown.
func visible(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).length`, selector)
}

// expectTheme looks at the page's text, and at a figure's.
func (p tab) expectTheme(theme string) {
	p.Helper()
	want := map[string]string{"light": "rgb(27, 31, 36) rgb(99, 109, 121)", "dark": "rgb(236, 239, 243) rgb(154, 165, 178)"}
	p.expect(`getComputedStyle(document.body).color + " " + getComputedStyle(document.querySelector("text.end")).fill`, want[theme])
}

func testThemes(browser context.Context, t *testing.T) {
	p := openPage(browser, t, "square", "../../examples/square.txt", "--draw")
	for _, system := range []string{"light", "dark"} {
		p.emulate("screen", system)
		p.expectTheme(system)
		for _, forced := range []string{"light", "dark"} {
			p.run(`document.documentElement.dataset.theme = "` + forced + `"`)
			p.expectTheme(forced)
		}
		p.run(`delete document.documentElement.dataset.theme`)
	}
}

func testPrinting(browser context.Context, t *testing.T) {
	onPaper := func(t *testing.T, args ...string) tab {
		const a4 = 672 // pixels between the margins
		p := openPage(browser, t, args...)
		p.run(`document.documentElement.dataset.theme = "dark"`)
		p.do(chromedp.EmulateViewport(a4, 1000))
		p.emulate("print", "dark")
		p.expectTheme("light")
		p.expect(visible("button, input"), "0")
		p.expect(`[...document.querySelectorAll("html, main, pre, div, figure")].filter((e) => e.scrollWidth > e.clientWidth + 1).length`, "0")
		return p
	}
	t.Run("a trace", func(t *testing.T) {
		p := onPaper(t, "square", "../../examples/square.txt", "--draw")
		p.expect(visible("#frames > section"), "20")
	})
	t.Run("wide figures", func(t *testing.T) {
		onPaper(t, "safe", generatedFile(t, "safe", "two-tails", "20"), "--draw")
	})
	t.Run("a lesson", func(t *testing.T) {
		p := onPaper(t, "learn", "lock", "--code=java", "--html")
		p.expect(visible("summary"), "7")
		p.run(`document.querySelector("details").open = true`)
		if _, err := chromedp.Run(p.ctx, chromedp.PrintToPDF()); err != nil {
			t.Fatal(err)
		}
		p.expect(`document.querySelectorAll("details[open]").length`, "1") // as the reader left it
	})
	t.Run("a class", func(t *testing.T) {
		needToolchain(t, ".py")
		file := saveSource(t, strings.Repeat("long_name_", 12)+".py", withoutDiagonal)
		p := onPaper(t, "grade", "square", filepath.Dir(file), "--max-size=4", "--diagnose=0", "--html")
		p.expect(`getComputedStyle(document.querySelector("#submission-1")).breakBefore`, "page")

		p.emulate("screen", "dark")
		p.do(chromedp.EmulateViewport(360, 740))
		p.expect(`[...document.querySelectorAll("td")].every((td) => td.getBoundingClientRect().right <= 360)`, "true")
	})
}
