package prose

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// Statement turns a user's Markdown into plain blocks, with the heading that it starts with as its title.
// HTML and the addresses of links stay text, and characters that would steer a terminal are spelled out.
func Statement(markdown string) (title msg.Text, blocks []scene.Block) {
	d := document{[]byte(markdown)}
	blocks = d.blocks(goldmark.DefaultParser().Parse(text.NewReader(d.source)))
	if len(blocks) > 0 && !blocks[0].Heading.IsZero() {
		return blocks[0].Heading, blocks[1:]
	}
	return title, blocks
}

// Shown returns a user's lines as they can be shown.
func Shown(lines string) string {
	all := strings.Split(strings.ReplaceAll(strings.TrimRight(lines, "\n"), "\t", "    "), "\n")
	for i, line := range all {
		all[i] = msg.Printable(line)
	}
	return strings.Join(all, "\n")
}

type document struct{ source []byte }

func (d document) blocks(parent ast.Node) (blocks []scene.Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		raw := string(node.Lines().Value(d.source))
		switch node := node.(type) {
		case *ast.Heading:
			blocks = append(blocks, scene.Block{Heading: msg.Raw(Shown(strings.ReplaceAll(d.inline(node), "\n", " ")))})
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			blocks = append(blocks, scene.Block{Code: Shown(raw)})
		case *ast.HTMLBlock:
			if node.HasClosure() {
				raw += string(node.ClosureLine.Value(d.source))
			}
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment is not for the reader
				blocks = append(blocks, scene.Block{Text: msg.Raw(Shown(raw))})
			}
		case *ast.List:
			blocks = append(blocks, d.list(node)...)
		case *ast.Paragraph, *ast.TextBlock:
			if strings.HasPrefix(raw, "|") && strings.Contains(raw, "\n|") { // a table
				blocks = append(blocks, scene.Block{Code: Shown(raw)})
			} else if node.HasChildren() {
				blocks = append(blocks, scene.Block{Text: msg.Raw(Shown(d.inline(node)))})
			}
		default:
			blocks = append(blocks, d.blocks(node)...)
		}
	}
	return blocks
}

// list gives each item a line, and what is within an item an indent.
func (d document) list(list *ast.List) (blocks []scene.Block) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "- "
		if list.IsOrdered() {
			mark = fmt.Sprint(number, ". ")
		}
		number++
		for _, b := range d.blocks(item) {
			if !b.Text.IsZero() {
				b.Text = msg.Raw(mark + strings.ReplaceAll(b.Text.EN, "\n", "\n  "))
				mark = "  "
			}
			if last := len(blocks) - 1; last >= 0 && !b.Text.IsZero() && !blocks[last].Text.IsZero() {
				blocks[last].Text = msg.Join("\n", blocks[last].Text, b.Text)
			} else {
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// inline returns the text within a node.
func (d document) inline(parent ast.Node) (all string) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			all += d.text(node)
		case *ast.RawHTML:
			if html := string(node.Segments.Value(d.source)); !strings.HasPrefix(html, "<!--") {
				all += html
			}
		case *ast.AutoLink:
			all += string(node.Label(d.source))
		case *ast.Link:
			all += d.inline(node) + " (" + string(node.Destination) + ")"
		case *ast.Image:
			all += "[" + d.inline(node) + "](" + msg.Clip(string(node.Destination), 200) + ")"
		case *ast.Emphasis:
			stars := ""
			if all != "" && !strings.ContainsAny(all[len(all)-1:], " \n([") { // as in a*b*c, they multiply
				stars = strings.Repeat("*", node.Level)
			}
			all += stars + d.inline(node) + stars
		default:
			all += d.inline(node)
		}
	}
	return all
}

// text ends with what stands for the end of its line, if it reaches that.
func (d document) text(t *ast.Text) string {
	const shortestWrapped = 40 // a shorter line was ended on purpose
	words := t.Value(d.source)
	if !t.IsRaw() {
		words = util.UnescapePunctuations(util.ResolveEntityNames(util.ResolveNumericReferences(words)))
	}
	switch {
	case t.IsRaw():
		return strings.ReplaceAll(string(words), "\n", " ")
	case !t.SoftLineBreak() && !t.HardLineBreak():
		return string(words)
	}
	upToEnd := d.source[:t.Segment.Stop]
	if line := upToEnd[bytes.LastIndexByte(upToEnd, '\n')+1:]; t.HardLineBreak() || utf8.RuneCount(line) < shortestWrapped {
		return string(words) + "\n"
	}
	return string(words) + " "
}
