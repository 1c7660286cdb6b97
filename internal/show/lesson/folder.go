package lesson

import (
	"cmp"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/problem/prose"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// OfFolder returns all that a student may know of a folder's problem. It has no steps.
func OfFolder(f *folder.Folder, p *problem.Problem, lang msg.Lang) (scene.Lesson, error) {
	markdown, errStatement := f.Statement(lang)
	description, errDescription := f.Description()
	if err := cmp.Or(errStatement, errDescription); err != nil {
		return scene.Lesson{}, err
	}
	title, statement := prose.Statement(markdown)
	if markdown == "" {
		statement = scene.Prose(msg.T("The folder has no statement in Markdown, such as problem.md.", "폴더에 problem.md 같은 마크다운 문제 설명이 없습니다."))
	}
	blocks := slices.Concat(statement, examples(f, statement), []scene.Block{limits(f, p.Editions[0])})
	if description != "" {
		heading := msg.T("Description of the input", "입력 설명")
		if f.Described.Guessed {
			heading = msg.T("%s (only guessed)", "%s(추측한 것)", heading)
		}
		blocks = append(blocks, scene.Block{Heading: heading, Code: prose.Shown(description)})
	}
	return scene.Lesson{Title: cmp.Or(title, msg.Raw(msg.Printable(p.Name))), Statement: blocks}, nil
}

// examples returns those that the statement does not show itself.
func examples(f *folder.Folder, statement []scene.Block) (blocks []scene.Block) {
	for i, t := range f.Examples() {
		if slices.ContainsFunc(statement, func(b scene.Block) bool { return b.Code != "" && b.Code == prose.Shown(t.Input) }) {
			continue
		}
		blocks = append(blocks, scene.Block{Heading: msg.T("Sample input %d", "예제 입력 %d", i+1), Code: prose.Shown(t.Input)})
		if t.Answer != nil {
			blocks = append(blocks, scene.Block{Heading: msg.T("Sample output %d", "예제 출력 %d", i+1), Code: prose.Shown(*t.Answer)})
		}
	}
	return blocks
}

func limits(f *folder.Folder, e problem.Edition) scene.Block {
	seconds := func(runtime problem.Runtime) float64 { return e.Resources(runtime, 0, 0).Time.Seconds() }
	time := msg.T("Time: %g s for C++, %g s for Java, %g s for Python.", "시간: C++ %g초, Java %g초, Python %g초", seconds(problem.Native), seconds(problem.JVM), seconds(problem.Python))
	if e.SameTimeForAll {
		time = msg.T("Time: %g s.", "시간: %g초", e.Time.Seconds())
	}
	if f.TimeFactor > 0 {
		time = msg.T("%s It is more if the reference is slow.", "%s(기준 풀이가 느리면 늘어납니다)", time)
	}
	memory := msg.T("Memory: %d MB.", "메모리: %d MB", e.Memory/problem.MB)
	return scene.Block{Heading: msg.T("Limits", "제한"), Text: msg.Join("\n", time, memory)}
}
