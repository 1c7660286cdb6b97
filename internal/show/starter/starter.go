// Package starter writes the file from which a learner begins: the judge's empty
// function, or the reading of the input.
package starter

import (
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// File says which starter is wanted.
type File struct {
	Problem  *problem.Problem
	Edition  problem.Edition
	Language *language.Language
	// Module is set for a JavaScript file that must import, and cannot require.
	Module bool
	// Check, if set, is the command that checks the file. It must be one line, and
	// have no backslash, which Java reads even in a comment.
	Check string
}

// Text returns the file, with its comments in a language.
func (f File) Text(lang msg.Lang) string {
	w := newWriter(f.Language)
	w.Module = f.Module
	w.Prompt = msg.T("Write your solution here.", "여기에 풀이를 작성하세요.").In(lang)
	for _, line := range f.heading() {
		w.Heading = append(w.Heading, line.In(lang))
	}
	if f.Edition.Function != nil {
		w.takeFunction(f.Edition.Function)
		return fill(w, "heading", w.form) + fill(w, "function", w.form)
	}
	w.takeProgram(f.Problem, lang)
	return fill(w, "heading", w.form) + fill(w, "program", w.form)
}

// Caller returns a whole program around a solution that is a function: it reads standard
// input, calls the function, and prints the answer. The language is Python, C++ or Java.
func Caller(p *problem.Problem, function *problem.Function, l *language.Language, solution string) string {
	w := newWriter(l)
	w.Solution, w.Call = solution, function.String()
	w.takeProgram(p, msg.English)
	return fill(w, "program", w.form)
}

func (f File) heading() []msg.Text {
	goal := msg.T("Print %s.", "%s 출력하세요.", f.Problem.Task.Answer)
	if f.Edition.Function != nil {
		goal = msg.T("Return %s.", "%s 반환하세요.", f.Problem.Task.Answer)
	}
	seconds := f.Edition.Resources(f.Language.Runtime, 0, 0).Time.Seconds()
	lines := []msg.Text{goal}
	if bounds := f.Problem.Task.Bounds; bounds != nil {
		lines = append(lines, msg.T("Input: %s.", "입력: %s", bounds(f.Edition.Limits)))
	}
	lines = append(lines, msg.T("Time: %g s for each case.", "제한 시간: 케이스마다 %g초", seconds))
	if f.Edition.Function != nil && f.Edition.Function.Takes(problem.Char) {
		lines = append(lines, msg.T("The cells are the characters '0' and '1', not numbers.", "칸의 값은 숫자가 아니라 문자 '0'과 '1'입니다."))
	}
	if f.Check != "" {
		lines = append(lines, msg.T("Check it: %s", "채점: %s", f.Check))
	}
	return lines
}
