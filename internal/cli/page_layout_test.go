package cli

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// testLayout tests that what the reader asks for is in sight.
func testLayout(browser context.Context, t *testing.T) {
	const (
		step = `document.querySelector("#frames > :not([hidden])")`
		bar  = `document.querySelector("nav").getBoundingClientRect()`
	)

	t.Run("a large square", func(t *testing.T) {
		p := openPage(browser, t, "square", generatedFile(t, "square", "ones", "200"), "--draw")
		p.run(`(scrollTo(0, 9999), next.click())`)
		p.expect(step+`.getBoundingClientRect().top >= `+bar+`.bottom`, "true")
		for _, screen := range [][2]int64{{360, 740}, {1280, 720}} {
			p.do(chromedp.EmulateViewport(screen[0], screen[1]))
			p.run(`scrollTo(0, 0)`)
			p.expect(step+`.querySelector("figcaption").textContent`, "DP table (part of 200×200)")
			p.expect(step+`.querySelector("figure").getBoundingClientRect().bottom <= innerHeight`, "true")
		}
	})

	t.Run("the bar covers no focus", func(t *testing.T) {
		p := openPage(browser, t, "lock", generatedFile(t, "lock", "planted", "20"), "--draw")
		p.run(`(scrollBy(0, left.getBoundingClientRect().top - 5), left.focus())`)
		p.expect(bar+`.bottom <= left.getBoundingClientRect().top`, "true")
		lastFigure := step + `.querySelector("figure:last-child .art")`
		p.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		p.expect(`document.activeElement == `+lastFigure, "true")
		p.expect(bar+`.bottom <= document.activeElement.getBoundingClientRect().top`, "true")
	})

	t.Run("after Back", func(t *testing.T) {
		p := openPage(browser, t, "square", "../../examples/square.txt", "--draw")
		p.run(`addEventListener("unload", () => {})`) // or the browser may keep the page as it is
		p.do(chromedp.Focus(chromedp.CSS("#slider")), chromedp.KeyEvent(kb.End), chromedp.Navigate("about:blank"), chromedp.NavigateBack())
		p.expect(`parseInt(position.textContent) - slider.value`, "1")
	})

	t.Run("captions are whole", func(t *testing.T) {
		p := openPage(browser, t, "lock", saveSource(t, "key.txt", "[[1]]"), generatedFile(t, "square", "random", "70x1"), "--draw")
		p.run(`document.querySelectorAll("#frames > section").forEach((s) => (s.hidden = false))`)
		p.expect(`[...document.querySelectorAll("figure text, figcaption")].filter((e) => {
			const inner = e.getBoundingClientRect(), outer = e.closest("svg, figure").getBoundingClientRect();
			return inner.left < outer.left - 1 || inner.right > outer.right + 1 || e.matches("figcaption") && e.scrollWidth > e.clientWidth;
		}).map((e) => e.textContent)`, "")
	})
}

func testCopying(browser context.Context, t *testing.T) {
	p := openPage(browser, t, "learn", "square", "--html")
	const code = `document.querySelector("pre").textContent`
	p.run(`addEventListener("copy", () => (window.copied = String(getSelection())))`)
	p.do(chromedp.Focus(chromedp.CSS(".code button")), chromedp.KeyEvent(kb.Enter))
	p.expect(`copied == `+code, "true")
	p.expect(`document.activeElement.textContent`, "Copied")
	p.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent("a", chromedp.KeyModifiers(kb.ModifierCtrl)))
	p.expect(`String(getSelection()) == `+code, "true")
}
