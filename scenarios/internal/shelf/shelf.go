// Package shelf finds the text that a reference names: a built-in, a file, or
// a copy kept in a recipe. It remembers what it gave out, so that package
// scenarios can write that recipe.
package shelf

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"boutsim/internal/source"
	"boutsim/internal/spelling"
)

// A Kind is a kind of text that has built-ins.
type Kind string

// The kinds, by the extension of their files.
const (
	Scenario Kind = ".yaml"
	Ruleset  Kind = ".rules"
)

// builtinMark starts the key and the name of a built-in.
const builtinMark = "builtin:"

// Texts holds texts by key. A file's key is its path from the shelf's folder,
// so it stays the same wherever that folder is.
type Texts map[string]string

// A Shelf opens a text and those that it refers to. It is not safe for concurrent use.
type Shelf struct {
	kind     Kind
	builtins fs.FS
	folder   string
	kept     Texts             // if not nil, all that there is to open
	keys     map[string]string // by the name that positions use
	opened   Texts
}

// OnDisk returns a shelf of the built-ins and the files, whose first reference starts from folder.
func OnDisk(kind Kind, builtins fs.FS, folder string) *Shelf {
	return &Shelf{kind: kind, builtins: builtins, folder: folder, keys: map[string]string{}, opened: Texts{}}
}

// File returns a lone file, whose path starts from the working folder, as [Shelf.Open] does.
func File(ref source.Text) (name, text string, err error) {
	return OnDisk(Scenario, embed.FS{}, "").Open(ref)
}

// Kept returns a shelf of what another one [Shelf.Opened]. It never reads the disk.
func Kept(kind Kind, texts Texts) *Shelf {
	s := OnDisk(kind, nil, "")
	s.kept = texts
	return s
}

// Open returns the text that ref names, and its name for use in positions. A
// path starts from the folder of the text that holds ref.
func (s *Shelf) Open(ref source.Text) (name, text string, err error) {
	key := s.key(ref)
	name = key
	if !strings.HasPrefix(key, builtinMark) && !filepath.IsAbs(key) {
		name = filepath.Join(s.folder, key)
	}
	text, seen := s.opened[key]
	if !seen {
		if text, err = s.read(ref, key, name); err != nil {
			return "", "", err
		}
		s.keys[name], s.opened[key] = key, text
	}
	return name, text, nil
}

// Opened returns every text that the shelf has given out.
func (s *Shelf) Opened() Texts { return s.opened }

// Paths returns the files that the shelf has read from the disk.
func (s *Shelf) Paths() []string {
	if s.kept != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.keys)), IsBuiltin)
}

// IsBuiltin reports whether a name from [Shelf.Open] is that of a built-in.
func IsBuiltin(name string) bool { return strings.HasPrefix(name, builtinMark) }

// Title returns a name from [Shelf.Open] without its folder and extension.
func Title(name string) string {
	name = filepath.Base(strings.TrimPrefix(name, builtinMark))
	return strings.TrimSuffix(name, filepath.Ext(name))
}

func (s *Shelf) key(ref source.Text) string {
	if builtin := spelling.Fold(ref.Text) + string(s.kind); s.hasBuiltin(builtin) {
		return builtinMark + builtin
	}
	// A scenario written on Windows must run anywhere.
	file := strings.ReplaceAll(ref.Text, `\`, "/")
	if filepath.IsAbs(file) {
		return path.Clean(file)
	}
	return path.Join(path.Dir(s.keys[ref.At.File]), file)
}

func (s *Shelf) hasBuiltin(file string) bool {
	if s.kept != nil {
		_, ok := s.kept[builtinMark+file]
		return ok
	}
	_, err := fs.Stat(s.builtins, file)
	return err == nil
}

func (s *Shelf) read(ref source.Text, key, name string) (string, error) {
	if s.kept != nil {
		text, ok := s.kept[key]
		if !ok {
			return "", source.Errorf(ref.At, "the stored run has no copy of %q", ref.Text)
		}
		return text, nil
	}
	if file, ok := strings.CutPrefix(key, builtinMark); ok && s.hasBuiltin(file) {
		text, err := fs.ReadFile(s.builtins, file)
		return string(text), err
	}
	return s.readFile(ref, name)
}
