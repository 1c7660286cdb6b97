// Package engine answers the workbench's page. It is to the browser what package cli is
// to the terminal: it decides nothing about a solution. The page's side of each
// message is in web/src/engine/messages.ts, and of each result in api.ts there.
package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
)

// incoming is a message from the page. One field is set, beside the id of a call or of a job.
type incoming struct {
	ID     int        `json:"id"`
	Call   *call      `json:"call"`
	Cancel bool       `json:"cancel"`
	Ran    *jobResult `json:"ran"`
}

// outgoing is a message to the page. One field is set, beside the id of the call.
type outgoing struct {
	ID       int     `json:"id"`
	Result   *result `json:"result,omitempty"`
	Error    string  `json:"error,omitempty"`
	Progress *status `json:"progress,omitempty"`
	Early    *judged `json:"early,omitempty"`
	Job      *job    `json:"job,omitempty"`
}

// A status is in both languages, as the reader may switch during a check.
type status struct {
	EN string `json:"en"`
	KO string `json:"ko"`
}

// A call is one thing that the page asks for. Each method reads only the fields that it needs.
type call struct {
	Method   string       `json:"method"`
	Lang     string       `json:"lang"`
	Problem  string       `json:"problem"`
	Language string       `json:"language"`
	Code     string       `json:"code"`
	Input    *inputSource `json:"input"`
	// Slowness is how many times longer code takes here than under the command.
	Slowness struct {
		Python     float64 `json:"python"`
		JavaScript float64 `json:"javascript"`
	} `json:"slowness"`

	// Title and Files, if set, are a user's problem, in place of a built-in one.
	Title string `json:"title"`
	Files files  `json:"files"`
	// A new problem comes from a page, code and perhaps a sample, or else from a zip.
	Page   string `json:"page"`
	Sample sample `json:"sample"`
	Zip    []byte `json:"zip"`
}

// A result has one field set.
type result struct {
	Solved    *solved    `json:"solved,omitempty"`
	Judged    *judged    `json:"judged,omitempty"`
	Stepped   *stepped   `json:"stepped,omitempty"`
	Described *described `json:"described,omitempty"`
	Made      *made      `json:"made,omitempty"`
	Zipped    *zipped    `json:"zipped,omitempty"`
	Refused   *refused   `json:"refused,omitempty"`
	NoVerdict *noVerdict `json:"noVerdict,omitempty"`
}

type refused struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Line and Column are a place in the description, or 0.
	Line        int  `json:"line"`
	Column      int  `json:"column"`
	NeedsSample bool `json:"needsSample"`

	Translation *refused `json:"translation,omitempty"`
}

// Server serves one page.
type Server struct {
	post func(message string)

	mu      sync.Mutex
	cancels map[int]context.CancelFunc // of the calls under way
	jobs    map[int]chan jobResult     // that the page has yet to answer
	lastJob int
}

// NewServer returns a server that speaks to its page through post.
func NewServer(post func(message string)) *Server {
	return &Server{post: post, cancels: map[int]context.CancelFunc{}, jobs: map[int]chan jobResult{}}
}

// Receive takes a message from the page, and returns at once.
func (s *Server) Receive(message string) {
	var in incoming
	if err := json.Unmarshal([]byte(message), &in); err != nil {
		s.send(outgoing{ID: in.ID, Error: err.Error()})
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case in.Call != nil:
		ctx, cancel := context.WithCancel(context.Background())
		s.cancels[in.ID] = cancel
		go s.serve(ctx, in.ID, *in.Call)
	case in.Cancel && s.cancels[in.ID] != nil:
		s.cancels[in.ID]()
	case in.Ran != nil && s.jobs[in.ID] != nil:
		s.jobs[in.ID] <- *in.Ran
		delete(s.jobs, in.ID)
	}
}

func (s *Server) send(out outgoing) {
	text, _ := json.Marshal(out) // it holds only texts and finite numbers
	s.post(string(text))
}

// A session is a call under way.
type session struct {
	call
	server  *Server
	id      int
	lang    msg.Lang
	problem *problem.Problem
	folder  *userFolder // nil for a built-in problem
	// referenceLimit is the first limit of the browser's that has stopped a reference.
	referenceLimit *browserLimit
}

func (s *Server) serve(ctx context.Context, id int, c call) {
	defer func() {
		// A fault of ours fails one call, and leaves the page its engine.
		if fault := recover(); fault != nil {
			s.send(outgoing{ID: id, Error: fmt.Sprint(fault)})
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.cancels[id]()
		delete(s.cancels, id)
	}()
	session := &session{call: c, server: s, id: id}
	if c.Lang == msg.Korean.Code() {
		session.lang = msg.Korean
	}
	res, err := session.answer(ctx)
	if limit, ok := errors.AsType[*browserLimit](err); ok {
		res = result{NoVerdict: session.noVerdict(limit)}
	} else if err != nil {
		res = result{Refused: session.refuse(problem.WithPlace(err))}
	}
	s.send(outgoing{ID: id, Result: &res})
}

func (s *session) answer(ctx context.Context) (result, error) {
	switch s.Method {
	case "make":
		return s.makeFolder()
	case "zip":
		return s.zip()
	case "unzip":
		return s.unzip()
	}
	if err := s.findProblem(); err != nil {
		return result{}, err
	}
	switch s.Method {
	case "describe":
		shown, err := s.folder.describe(s.Title, s.lang)
		return result{Described: shown}, err
	case "solve":
		return s.solve(ctx)
	case "step":
		return s.step(ctx)
	}
	return s.run(ctx)
}

func (s *session) findProblem() (err error) {
	if s.Files == nil {
		if s.problem = builtin.Find(s.Problem); s.problem == nil {
			return msg.T("there is no problem named %s", "%s: 그런 문제는 없습니다", msg.Quote(s.Problem))
		}
		return nil
	}
	if s.folder, err = openFolder(s.Title, s.Files); err == nil {
		s.problem = s.folder.problem
	}
	return err
}

// slowness is at least 1: a quick browser gets no less time than the command gives.
func (s *session) slowness(l *language.Language) float64 {
	if l == language.JavaScript {
		return max(s.Slowness.JavaScript, 1)
	}
	return max(s.Slowness.Python, 1)
}

func (s *session) language() *language.Language {
	if s.Language == "javascript" {
		return language.JavaScript
	}
	return language.Python
}

func (s *session) refuse(reason msg.Text) *refused {
	out := refused{Kind: "refused", Message: reason.In(s.lang), NeedsSample: reason == errNoSample}
	if place := regexp.MustCompile(`problem\.spec:(\d{1,6}):(\d{1,6})`).FindStringSubmatch(reason.EN); place != nil {
		out.Line, _ = strconv.Atoi(place[1])
		out.Column, _ = strconv.Atoi(place[2])
	}
	translation := out
	translation.Message = reason.In(s.otherLang())
	out.Translation = &translation
	return &out
}

// otherLang is the language that the reader may switch to while a result is on show.
func (s *session) otherLang() msg.Lang {
	if s.lang == msg.Korean {
		return msg.English
	}
	return msg.Korean
}

// tell reports progress.
func (s *session) tell(text msg.Text) {
	s.server.send(outgoing{ID: s.id, Progress: &status{text.EN, text.KO}})
}

// runJob has the page run a job in a worker.
func (s *session) runJob(ctx context.Context, j job) (jobResult, error) {
	if ctx.Err() != nil {
		return jobResult{}, ctx.Err()
	}
	answer := make(chan jobResult, 1)
	s.server.mu.Lock()
	s.server.lastJob++
	j.ID = s.server.lastJob
	s.server.jobs[j.ID] = answer
	s.server.mu.Unlock()

	s.server.send(outgoing{ID: s.id, Job: &j})
	select {
	case r := <-answer:
		return r, nil
	case <-ctx.Done():
		return jobResult{}, ctx.Err()
	}
}
