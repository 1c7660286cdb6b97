package engine

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// largestUnpacked bounds all that is in a zip, also what is no part of the problem.
const largestUnpacked = 64 * problem.MB

type zipped struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// zip packs the call's files as a folder that the command reads.
func (s *session) zip() (result, error) {
	if err := s.Files.check(); err != nil {
		return result{}, err
	}
	name := folderName(s.Title)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, path := range slices.Sorted(maps.Keys(s.Files)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name + "/" + path, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return result{}, err
		}
		_, _ = io.WriteString(entry, s.Files[path]) // a buffer takes everything
	}
	err := archive.Close()
	return result{Zipped: &zipped{name + ".zip", data.Bytes()}}, err
}

// unzip takes the problem that is at the top of a zip, or in its only folder.
func (s *session) unzip() (result, error) {
	tree, err := unpack(s.Zip)
	if err != nil {
		return result{}, err
	}
	dir := "."
	for {
		entries, _ := fs.ReadDir(tree, dir) // it is in memory
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] == '.' })
		if len(entries) != 1 || !entries[0].IsDir() || folder.IsSecret(entries[0].Name()+"/") {
			break
		}
		dir = path.Join(dir, entries[0].Name())
	}
	taken, err := take(tree, dir, s.lang)
	return result{Made: &made{Kind: "made", Title: s.Title, Files: taken, Notes: []string{}}}, err
}

func unpack(data []byte) (fs.FS, error) {
	damaged := msg.T("this is no zip, or it is damaged or locked", "zip 파일이 아니거나, 손상되었거나 암호가 걸려 있습니다")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged
	}
	tree, room := fstest.MapFS{}, uint64(largestUnpacked)
	for _, entry := range archive.File {
		name := path.Clean(strings.ReplaceAll(strings.ToValidUTF8(entry.Name, "_"), `\`, "/"))
		isJunk := strings.HasPrefix(name, "__MACOSX/") || strings.Contains("/"+name, "/.git/")
		if isJunk || !entry.Mode().IsRegular() || !fs.ValidPath(name) {
			continue
		}
		// The reader fails on an entry that is longer than it says.
		if entry.UncompressedSize64 > room || len(tree) == mostFiles {
			return nil, msg.T("too large: the limit is %d files of %d MB in all", "너무 큽니다. 한도는 파일 %d개, 모두 %d MB입니다", mostFiles, largestUnpacked/problem.MB)
		}
		room -= entry.UncompressedSize64
		reader, err := entry.Open()
		if err != nil {
			return nil, damaged
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			return nil, damaged
		}
		tree[name] = &fstest.MapFile{Data: content}
	}
	return tree, nil
}
