package cli

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridlock/gridlock/internal/longtest"
)

// A tab is a page in headless Chromium. Its test fails if the page logs anything,
// or asks for anything.
type tab struct {
	*testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("GRIDLOCK_ALL_TOOLCHAINS") == "" {
		t.Skip("chromium is not on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.UserDataDir(t.TempDir()),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { _ = chromedp.Cancel(ctx); closeTab(); closeBrowser(); stop() })
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// openPage runs a command, whose last argument is the flag that names its page.
func openPage(browser context.Context, t *testing.T, args ...string) tab {
	path := filepath.Join(t.TempDir(), "page.html")
	if got := run("", append(args, path)...); got.status != 0 && args[0] != "check" && args[0] != "grade" {
		t.Fatalf("got %+v", got)
	}
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
	ctx, closeTab := chromedp.NewContext(browser)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(360, 740))

	var watchers sync.WaitGroup
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for message, err := range messages {
			if err == nil {
				t.Errorf("the console says %+v", message)
			}
		}
	})
	loaded := false
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && event.Request.URL == address {
				loaded = true
			} else if err == nil && event.Request.URL != "data:," {
				t.Errorf("the page asked for %s", event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		if watchers.Wait(); !loaded {
			t.Error("no request was seen, not even the page's own")
		}
	})
	p.do(chromedp.Navigate(address))
	p.expect(`document.documentElement.scrollWidth`, "360") // it fits a phone
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func (p tab) expect(script, want string) {
	p.Helper()
	got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if got = strings.Join(strings.Fields(got), " "); err != nil || got != want {
		p.Errorf("%s is %q, %v; want %q", script, got, err, want)
	}
}

func (p tab) run(script string) {
	p.Helper()
	p.expect("void ("+script+")", "undefined")
}

// generatedFile saves an input of gen's, and returns its path.
func generatedFile(t *testing.T, problem, kind, size string) string {
	return saveSource(t, "input.txt", run("", "gen", problem, "--kind", kind, "--size", size).stdout)
}

func (p tab) click(selector string) { p.do(chromedp.Click(chromedp.CSS(selector))) }

// shownStep is a script for the title of the step that a trace shows.
const shownStep = `[...document.querySelectorAll("#frames h2")].filter((h) => h.checkVisibility()).map((h) => h.textContent)`

// TestPages holds every test that needs a browser, so that one is started for all.
func TestPages(t *testing.T) {
	longtest.Mark(t)
	browser := openBrowser(t)

	t.Run("themes", func(t *testing.T) { testThemes(browser, t) })
	t.Run("printing", func(t *testing.T) { testPrinting(browser, t) })
	t.Run("layout", func(t *testing.T) { testLayout(browser, t) })
	t.Run("copying", func(t *testing.T) { testCopying(browser, t) })
	t.Run("the key", func(t *testing.T) { testOverlay(browser, t) })
	t.Run("the stepper", func(t *testing.T) { testStepper(browser, t) })

	t.Run("stepping", func(t *testing.T) {
		p := openPage(browser, t, "square", "../../examples/square.txt", "--draw")
		p.expect(shownStep, "The board")
		p.click("#next")
		p.click("#next")
		p.expect(shownStep, "One cell: row 0, column 1")
		p.click("#previous")
		p.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.KeyEvent(kb.ArrowLeft))
		p.expect(shownStep, "The board")
		p.do(chromedp.Focus(chromedp.CSS("#slider")), chromedp.KeyEvent(kb.ArrowRight))
		p.expect(`position.textContent`, "2 / 20") // one step, not one by the slider and one by the page
		p.expect(`(slider.value = 17, slider.dispatchEvent(new Event("input")), `+shownStep+`)`, "The DP table")
		p.do(chromedp.KeyEvent(kb.End))
		p.expect(shownStep, "The largest square")
	})

	t.Run("a heat map in Korean", func(t *testing.T) {
		p := openPage(browser, t, "lock", "--lang=ko", "../../examples/square.txt", "../../examples/panorama.png", "--draw")
		p.do(chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.ArrowLeft))
		p.expect(shownStep, "모든 배치")
		p.expect(`document.querySelectorAll("#frames > :not([hidden]) .art svg").length`, "4")
		p.expect(`document.documentElement.scrollWidth`, "360")
	})

	t.Run("the user's text stays text", func(t *testing.T) {
		const name = `<img src=x onerror=alert(1)>&amp;%s.txt`
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("<b>title</b>\n1R 1L"), 0o600); err != nil {
			t.Skip("this system takes no such file name")
		}
		p := openPage(browser, t, "safe", path, "--draw")
		p.expect(`document.querySelector(".faint span").textContent + document.images.length`, name+"0")
	})

	t.Run("a lesson unfolds", func(t *testing.T) {
		p := openPage(browser, t, "learn", "safe", "--html")
		const steps = `[...document.querySelectorAll("summary")].filter((s) => s.checkVisibility()).length`
		p.expect(steps, "1")
		p.click("summary")
		p.expect(steps, "2")
		p.expect(`(document.querySelectorAll("details").forEach((d) => (d.open = true)), `+steps+`)`, "7")
		p.expect(`document.documentElement.scrollWidth`, "360")
	})
}
