package engine

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/feedback"
	"github.com/gridlock/gridlock/internal/show/render"
)

// These are the command's defaults.
const (
	seed          = 1
	budget        = 5 * time.Second
	diagnosisTime = 10 * time.Second
)

type judged struct {
	Kind          string            `json:"kind"`
	Report        feedback.JSON     `json:"report"`
	Headline      string            `json:"headline"`
	LimitSeconds  float64           `json:"limitSeconds"`
	MistakeTitles map[string]string `json:"mistakeTitles"`
	LessonStep    int               `json:"lessonStep"`
	Failure       *failureJSON      `json:"failure"`
	Lines         []int             `json:"lines"`
	FixedCode     *string           `json:"fixedCode"`
	Translation   *judged           `json:"translation,omitempty"`
}

type failureJSON struct {
	Input    inputJSON       `json:"input"`
	InOrder  bool            `json:"inOrder"`
	Minimal  bool            `json:"minimal"`
	Expected string          `json:"expected"`
	Got      string          `json:"got"`
	Stepper  *render.Stepper `json:"stepper"`
}

type stepped struct {
	Kind    string          `json:"kind"`
	Stepper *render.Stepper `json:"stepper"`
}

// run serves the methods "check", "examples" and "input".
func (s *session) run(ctx context.Context) (result, error) {
	p, err := s.openSolution()
	if err != nil {
		return result{}, err
	}
	if s.folder != nil {
		j, err := s.seatJury(ctx)
		if err != nil {
			return result{}, s.blameTheBrowser(err)
		}
		defer j.Close()
		p.edition.Time = max(p.edition.Time, j.LeastTime)
	}
	opts, err := s.options(ctx)
	if err != nil {
		return result{}, err
	}
	var r *report.Report
	if err = p.compile(ctx); err != nil {
		r, err = judge.Unbuilt(s.problem, err, opts)
	} else {
		r, err = judge.Check(ctx, s.problem, p, opts)
	}
	// A limit that only the diagnosis met takes nothing from the verdict.
	if r == nil || s.passMeansLittle(r) {
		return result{}, s.blameTheBrowser(err)
	}
	return result{Judged: s.show(r)}, ctx.Err()
}

func (s *session) options(ctx context.Context) (judge.Options, error) {
	var lastTold time.Time
	// Finding the line gets longer than under the command, which tries edits side by side, and
	// longer still in a slow browser. The verdict is out by then, and there is Stop.
	lineSearchTime := time.Duration(float64(diagnosisTime) * min(2*s.slowness(s.language()), 6))
	showEarly := func(r *report.Report) {
		if !s.passMeansLittle(r) {
			s.server.send(outgoing{ID: s.id, Early: s.show(r)})
		}
	}
	opts := judge.Options{
		Seed: seed, Budget: budget,
		Diagnose: diagnose.Options{Time: lineSearchTime, Fix: s.Method == "check", Watch: true, NoCommands: true},
		Progress: func(status msg.Text) {
			// A count may be skipped, as another follows at once. The name of a stage may not.
			isCount := strings.ContainsAny(status.EN, "0123456789")
			if isCount && time.Since(lastTold) < 100*time.Millisecond {
				return
			}
			lastTold = time.Now()
			s.tell(status)
		},
		OnVerdict: showEarly, OnFinding: showEarly,
	}
	switch s.Method {
	case "examples":
		if opts.Cases = s.examples(); opts.Cases == nil {
			return opts, msg.T("This problem has no examples.", "이 문제에는 예제가 없습니다.")
		}
	case "input":
		in, err := s.readInput(ctx, s.problem.Inputs.Read)
		if err != nil {
			return opts, err
		}
		opts.Cases = []problem.Case{{Name: "input", Input: in}}
	}
	return opts, nil
}

func (s *session) show(r *report.Report) *judged {
	out := s.showIn(s.lang, r)
	out.Translation = s.showIn(s.otherLang(), r)
	return out
}

func (s *session) showIn(lang msg.Lang, r *report.Report) *judged {
	out := &judged{
		Kind: "judged", Report: feedback.NewJSON(r, lang), Headline: feedback.Headline(r, lang), LimitSeconds: r.TimeLimit.Seconds(),
		LessonStep: r.LessonStep, MistakeTitles: map[string]string{}, Lines: syntaxErrorLines(r.Compiler, s.language()),
	}
	for _, m := range r.Mistakes {
		out.MistakeTitles[m.ID] = m.Title.In(lang)
	}
	if r.Where != nil {
		out.Lines = r.Where.Lines
	}
	if r.Fixed != "" {
		out.FixedCode = &r.Fixed
	}
	if r.Failure != nil {
		out.Failure = s.showFailure(lang, r)
	}
	return out
}

func syntaxErrorLines(message string, l *language.Language) []int {
	found := regexp.MustCompile(regexp.QuoteMeta(fileName(l)) + `(?::|", line )(\d+)`).FindStringSubmatch(message)
	if found == nil {
		return []int{}
	}
	line, _ := strconv.Atoi(found[1])
	return []int{line}
}

func (s *session) showFailure(lang msg.Lang, r *report.Report) *failureJSON {
	f, attempt := r.Failure, feedback.Attempt(r, lang)
	input := inputJSON{Grids: []cells{}, Text: strings.TrimSuffix(f.Input, "\n")}
	inOrder := len(f.Samples) > 1
	if !inOrder {
		input.Grids = cellsOf(s.problem, f.Counterexample.Input)
	}
	return &failureJSON{
		Input: input, InOrder: inOrder, Minimal: f.Minimal, Expected: f.Expected, Got: attempt.Got.In(lang),
		Stepper: attempt.Stepper,
	}
}

func (s *session) step(ctx context.Context) (result, error) {
	if s.language() != language.Python {
		return result{}, msg.T("Only Python can be stepped through.", "한 줄씩 따라가기는 Python에서만 됩니다.")
	}
	in, err := s.readInput(ctx, s.problem.Inputs.Read)
	if err != nil {
		return result{}, err
	}
	p, err := s.openSolution()
	if err != nil {
		return result{}, err
	}
	if err := p.compile(ctx); err != nil {
		return result{}, err
	}
	recorded, err := p.Watch(ctx, protocol.NewJob(p.edition, in))
	if err != nil {
		return result{}, err
	}
	if recorded == nil {
		return result{}, msg.T("The run left no recording. Try a smaller input.", "실행을 기록하지 못했습니다. 더 작은 입력으로 해 보세요.")
	}
	if limit := missingFeature(recorded.Result); limit != nil {
		return result{}, limit
	}
	return result{Stepped: &stepped{"stepped", feedback.NewStepper(recorded, s.lang)}}, nil
}
