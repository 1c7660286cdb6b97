package safekit

import (
	"slices"
	"strconv"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/scene"
	"github.com/gridlock/gridlock/safe"
)

// A view is a safe and what the frames need to know about it. Like the judge,
// the frames count from 1.
type view struct {
	pad
	res     safe.Result
	sources []int
	start   int     // the first source, or else the first button
	order   []int32 // when the walk from there presses each button, from 1; or 0
	pressed int
	last    int
	showAll bool // a panel holds the whole safe, however wide
}

func newView(p pad) *view {
	v := &view{pad: p, res: solve(p, true), sources: sources(p), order: make([]int32, len(p.Buttons()))}
	if len(v.sources) > 0 {
		v.start = v.sources[0]
	}
	for at := v.start; v.order[at] == 0; at = p.Next(at) {
		v.pressed++
		v.order[at], v.last = int32(v.pressed), at
	}
	return v
}

// frame makes a main frame. A picture has room for more of a safe than a terminal has.
func (v *view) frame(build func(*view) scene.Frame) scene.Frame {
	const widestPicture = 20
	narrow := build(v)
	if window, whole := v.window(0); window == whole || max(v.Rows(), v.Cols()) > widestPicture {
		return narrow
	}
	all := *v
	all.showAll = true
	wide := build(&all)
	wide.InTerminal = &narrow
	return wide
}

func (v *view) place(i int) msg.Text {
	return msg.T("row %d, column %d", "%d행 %d열", i/v.Cols()+1, i%v.Cols()+1)
}

// window returns the cells to show around a button. Their text can be long.
func (v *view) window(around int) (window, whole grid.Box) {
	whole = grid.Box{Row: 1, Col: 1, Height: v.Rows(), Width: v.Cols()}
	if v.showAll {
		return whole, whole
	}
	rows, cols := 14, 14
	switch count := len(v.order); { // so many fit across a phone
	case count >= 10_000:
		rows, cols = 10, 5
	case count >= 1000:
		rows, cols = 10, 6
	}
	return scene.Window(whole, scene.Spot(around/v.Cols()+1, around%v.Cols()+1), rows, cols), whole
}

func (v *view) panel(caption msg.Text, around int, cell func(i int) scene.Cell) scene.Panel {
	window, whole := v.window(around)
	return scene.NewPanel(scene.Partial(caption, window, whole), window, func(r, c int) scene.Cell { return cell((r-1)*v.Cols() + c - 1) })
}

func (v *view) buttons(around int, tone func(i int) scene.Tone) scene.Panel {
	return v.panel(msg.T("buttons", "버튼"), around, func(i int) scene.Cell { return scene.Cell{Text: face(v.pad, i), Tone: tone(i)} })
}

// presses shows the order of the first upTo presses.
func (v *view) presses(around, upTo int, tone func(i int) scene.Tone) scene.Panel {
	return v.panel(msg.T("order of presses", "누르는 순서"), around, func(i int) scene.Cell {
		if n := int(v.order[i]); n > 0 && n <= upTo {
			return scene.Cell{Text: strconv.Itoa(n), Tone: tone(i)}
		}
		return scene.Cell{Text: ".", Tone: tone(i)}
	})
}

func (v *view) sourceTone(i int) scene.Tone {
	if _, found := slices.BinarySearch(v.sources, i); found {
		return scene.Mark
	}
	return scene.On
}

func sourceKey() scene.Key {
	return scene.Key{Tone: scene.Mark, Meaning: msg.T("a source: no button names it", "자신을 가리키는 버튼이 없는 버튼(진입 차수 0)")}
}

// result is the frame that proves the answer.
func (v *view) result() scene.Frame {
	if len(v.sources) > 1 {
		return v.twoSources()
	}
	f, focus := scene.Frame{Title: msg.Raw(v.res.String())}, v.start
	total := msg.Count(len(v.order), msg.T("button", "버튼"))
	switch v.res.Outcome {
	case safe.OneStart:
		f.Title = msg.T("One start: %s", "시작 버튼은 하나: %s", v.res.String())
		f.Text = append(f.Text, msg.T("The walk from %s presses each button once: %s in all. No other start can reach that first button.",
			"%s에서 시작하면 %s를 모두 한 번씩 누릅니다. 다른 곳에서 시작하면 이 버튼에 닿을 수 없습니다.", v.place(v.start), total))
	case safe.EveryStart:
		f.Text = append(f.Text, msg.T("All %s lie on one cycle, so every start opens the safe. This is the walk from %s.",
			"%s가 모두 하나의 사이클을 이루므로 어디서 시작해도 열립니다. 아래는 %s에서 시작한 순서입니다.", total, v.place(v.start)))
	default:
		focus = slices.Index(v.order, 0)
		why := msg.T("No button names the one at %s, so the walk must start there.", "%s 버튼을 가리키는 버튼이 없으므로 거기서 시작해야만 누를 수 있습니다.", v.place(v.start))
		if len(v.sources) == 0 {
			why = msg.T("Every button lies on a cycle, and no walk leaves its own. Start at %s.", "모든 버튼이 사이클 위에 있고 한 사이클에서는 빠져나올 수 없습니다. %s에서 시작해 봅니다.", v.place(v.start))
		}
		f.Text = append(f.Text, msg.T("%s That walk presses %d of the %s and then repeats itself. It never reaches %s.",
			"%[1]s 그러면 %[3]s 중 %[2]d개만 누르고 같은 버튼으로 돌아옵니다. %[4]s에는 닿지 못합니다.", why, v.pressed, total, v.place(focus)))
	}
	tone := func(i int) scene.Tone {
		switch {
		case i == v.start:
			return scene.Mark
		case v.order[i] == 0:
			return scene.Gap
		}
		return scene.On
	}
	f.Panels = []scene.Panel{v.buttons(focus, tone), v.presses(focus, v.pressed, tone)}
	outlined := msg.T("the start", "시작 버튼")
	if focus != v.start {
		outlined = msg.T("the start, and a button never pressed", "시작 버튼과 누르지 못하는 버튼 하나")
	}
	f.Maps = v.overview(outlined, v.start, focus)
	f.Legend = scene.Used([]scene.Key{
		{Tone: scene.Mark, Meaning: msg.T("the start", "시작 버튼")},
		{Tone: scene.Gap, Meaning: msg.T("never pressed", "누르지 못하는 버튼")},
	}, f.Panels...)
	return f
}

func (v *view) twoSources() scene.Frame {
	first, second := v.sources[0], v.sources[1]
	f := scene.Frame{
		Title: msg.Raw(v.res.String()),
		Text: []msg.Text{msg.T("No button names the one at %s, or the one at %s. Each could only be pressed first, and they cannot both be.",
			"%s 버튼과 %s 버튼을 가리키는 버튼이 없습니다. 둘 다 맨 처음에만 누를 수 있는데, 처음은 하나뿐입니다.", v.place(first), v.place(second))},
		Panels: []scene.Panel{v.buttons(first, v.sourceTone)},
		Legend: []scene.Key{sourceKey()},
		Maps:   v.overview(msg.T("the two sources", "진입 차수가 0인 두 버튼"), first, second),
	}
	if !scene.Inside(f.Panels[0].Window, second/v.Cols()+1, second%v.Cols()+1) {
		f.Panels = append(f.Panels, v.buttons(second, v.sourceTone))
	}
	return f
}
