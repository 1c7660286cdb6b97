package scene

import (
	_ "embed" // the page's style and scripts
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

var (
	//go:embed web/page.css
	pageStyle string
	//go:embed web/steps.js
	stepsScript string
	//go:embed web/overlay.js
	overlayScript string
	//go:embed web/lesson.js
	lessonScript string
)

// A page is HTML under construction. Text enters it only through escape.
type page struct {
	strings.Builder
	lang msg.Lang
}

func (p *page) text(t msg.Text) string { return escape(t.In(p.lang)) }

// add writes markup with a text for each %s.
func (p *page) add(markup string, texts ...msg.Text) {
	for _, t := range texts {
		before, after, _ := strings.Cut(markup, "%s")
		p.WriteString(before + p.text(t))
		markup = after
	}
	p.WriteString(markup + "\n")
}

func newPage(title msg.Text, lang msg.Lang) *page {
	p := &page{lang: lang}
	p.add(`<!doctype html><html lang="`+lang.Code()+`"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>%s</title>`, title)
	p.add("<style>" + pageStyle + pageInkStyles() + "</style></head><body><main>")
	p.add("<h1>%s</h1>", title)
	return p
}

func (p *page) finish(w io.Writer, script string) error {
	if p.add("</main>"); script != "" {
		p.add("<script>" + script + "</script>")
	}
	_, err := io.WriteString(w, p.String()+"</body></html>\n")
	return err
}

func (p *page) paragraph(t msg.Text) {
	for line := range strings.SplitSeq(t.In(p.lang), "\n") {
		p.add("<p>%s</p>", msg.Raw(line))
	}
}

func (p *page) frame(f Frame) {
	for _, t := range f.Text {
		p.paragraph(t)
	}
	p.add(`<div class="figures">`)
	for _, d := range figures(f, p.lang) {
		p.add(d.svg(`role="img" aria-label="`+escape(d.labels[0].text)+`"`, ""))
	}
	p.add("</div>")
	p.legend(f.Legend)
}

func (p *page) legend(keys []Key) {
	p.add(`<ul class="legend">`)
	for _, k := range keys {
		p.add("<li>"+drawSwatch(k.Tone).svg(`aria-hidden="true"`, "")+"%s</li>", k.Meaning)
	}
	p.add("</ul>")
}

// WriteHTML writes one page, which needs no network, that steps through a trace.
func WriteHTML(w io.Writer, t Trace, lang msg.Lang) error {
	p := newPage(t.Title, lang)
	p.add(`<p class="faint">%s <b id="answer">%s</b> <span>%s</span></p>`, msg.T("Answer:", "답:"), msg.Raw(t.Answer), msg.Raw(t.Source))
	script, err := p.trace(t)
	if err != nil {
		return err
	}
	return p.finish(w, script)
}

// trace adds the steps of a trace, and returns the script that they need.
func (p *page) trace(t Trace) (script string, err error) {
	p.add(fmt.Sprintf(`<nav hidden><button id="previous">%%s</button><input id="slider" type="range" min="0" max="%d" value="0" aria-label="%%s">`+
		`<button id="next">%%s</button><output id="position"></output></nav>`, len(t.Frames)-1),
		msg.T("← Previous", "← 이전"), msg.T("Step", "단계"), msg.T("Next →", "다음 →"))
	p.add(`<div id="frames" aria-live="polite">`)
	for _, f := range t.Frames {
		if f.Minor {
			p.add(`<section class="minor">`)
		} else {
			p.add("<section>")
		}
		p.add("<h2>%s</h2>", f.Title)
		p.frame(f)
		p.add("</section>")
	}
	p.add("</div>")
	if t.Overlay == nil {
		return stepsScript, nil
	}
	return stepsScript + overlayScript, p.overlay(t.Overlay)
}

// WriteLesson writes a page whose steps unfold one at a time. Each step holds the
// next, so it can be read without its script.
func WriteLesson(w io.Writer, l Lesson, lang msg.Lang) error {
	p := newPage(l.Title, lang)
	p.blocks(l.Statement)
	for i, step := range l.Steps {
		p.add("<details><summary>%s</summary>", StepTitle(i, step))
		p.blocks(step.Blocks)
	}
	p.add(strings.Repeat("</details>", len(l.Steps)))
	return p.finish(w, lessonScript)
}

func (p *page) blocks(blocks []Block) {
	for _, b := range blocks {
		if !b.Heading.IsZero() {
			p.add("<h3>%s</h3>", b.Heading)
		}
		if !b.Text.IsZero() {
			p.paragraph(b.Text)
		}
		if b.Code != "" {
			p.add(`<pre tabindex="0"><code>` + html.EscapeString(b.Code) + "</code></pre>")
		}
		if b.Frame != nil {
			p.frame(*b.Frame)
		}
	}
}
