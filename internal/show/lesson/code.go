package lesson

import (
	"io/fs"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// Languages lists those in which every lesson has its code.
func Languages() []*language.Language {
	return []*language.Language{language.Python, language.Java, language.CPlusPlus, language.JavaScript, language.Go}
}

func fileName(l *language.Language) string { return "solution" + l.Extensions[0] }

// codeBlocks shows the solution in each language, and how to check one in the first.
func codeBlocks(p *problem.Problem, languages []*language.Language) ([]scene.Block, error) {
	if len(languages) == 0 {
		return nil, nil
	}
	var blocks []scene.Block
	for _, l := range languages {
		path := "lesson/" + fileName(l)
		if l == language.Go {
			path += ".txt"
		}
		code, err := fs.ReadFile(p.Tutor.Files, path)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, scene.Block{Heading: msg.Raw(l.Name), Code: string(code)})
	}
	return append(blocks, scene.Block{
		Text: msg.T("Now write your own, and test it:", "이제 직접 작성해서 검사해 보세요."),
		Code: "gridlock check " + p.Name + " " + fileName(languages[0]),

		InWorkbench: msg.T(`Now write your own, and press "Check".`, `이제 직접 작성한 뒤 "검사하기"를 누르세요.`),
	}), nil
}
