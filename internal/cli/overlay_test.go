package cli

import (
	"context"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// testOverlay tests "Try it yourself", on lock's page.
func testOverlay(browser context.Context, t *testing.T) {
	const status = `document.getElementById("status").innerText`
	say := func(turn, row, col, collisions, unfilled int) string {
		return fmt.Sprintf("turn %d° row, column %d, %d collisions %d unfilled %d", turn, row, col, collisions, unfilled)
	}

	t.Run("moving the key", func(t *testing.T) {
		p := openPage(browser, t, "lock", "../../examples/lock.txt", "--draw")
		p.expect(status, say(0, 0, 0, 2, 1))
		p.click("#best")
		p.expect(status, say(90, 1, 1, 0, 0)+" It opens!")
		p.click("#left")
		p.expect(status, say(90, 1, 0, 2, 2))
		p.expect(`[...board.querySelectorAll("text")].filter((t) => t.textContent == "2").length`, "2")
		p.do(chromedp.KeyEvent("r"), chromedp.KeyEvent("w"))
		p.expect(status, say(180, 0, 0, 2, 1))
		p.click("#reset")
		p.click("#turn")
		p.do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowDown))
		p.expect(status, say(90, 1, 1, 0, 0)+" It opens!")
		p.expect(shownStep, "The key and the lock")
	})

	t.Run("off the lock", func(t *testing.T) {
		const noHoles = "[[1]], [[1]]"
		p := openPage(browser, t, "lock", noHoles, "--must-overlap", "--draw")
		p.click("#left")
		p.expect(status, say(0, 0, -1, 0, 0)+" The key must overlap the lock.")
		p = openPage(browser, t, "lock", noHoles, "--draw")
		p.click("#best")
		p.expect(status, say(0, 0, 1, 0, 0)+" It opens!")
	})

	t.Run("the window follows the key", func(t *testing.T) {
		p := openPage(browser, t, "lock", saveSource(t, "key.txt", "[[1,1],[1,1]]"), generatedFile(t, "square", "ones", "90"), "--draw")
		const keyCells = `[...board.querySelectorAll("text")].filter((t) => t.textContent == "2").length`
		p.expect(keyCells, "4")
		p.run(`Array.from({length: 40}, () => (right.click(), down.click()))`)
		p.expect(keyCells, "4")
		p.expect(`rows.textContent`, "18 … 41")
	})

	t.Run("a 20×20 lock on a phone", func(t *testing.T) {
		p := openPage(browser, t, "lock", saveSource(t, "key.txt", "[[1,1],[1,1]]"), generatedFile(t, "square", "ones", "20"), "--draw")
		p.expect(`[...document.querySelectorAll("#board text, #frames > :not([hidden]) text[font-size='14']")].every(
			(text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a >= 11)`, "true")

		p.run(`board.scrollIntoView()`)
		p.expect(`getComputedStyle(board).touchAction + " " + getComputedStyle(handle).touchAction`, "auto pinch-zoom")
		corner, err := chromedp.Run(p.ctx, chromedp.Evaluate[[3]float64](`(({x, y, width}) => [x, y, width / 24])(board.getBoundingClientRect())`))
		if err != nil {
			t.Fatal(err)
		}
		dragFrom := func(cell float64) {
			size := corner[2]
			x, y := corner[0]+cell*size, corner[1]+cell*size
			p.do(chromedp.DragAndDropXY(x, y, x+3*size, y+size))
		}
		dragFrom(12)
		p.expect(`place.textContent`, "0, 0")
		dragFrom(3)
		p.expect(`place.textContent`, "1, 3")
		p.run(`handle.dispatchEvent(new PointerEvent("pointercancel"))`) // as when a drag turns into a pinch
		p.expect(`place.textContent`, "0, 0")
	})
}
