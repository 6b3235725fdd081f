// Package staged makes a file appear whole or not at all, for the output package.
// The bytes go to a hidden file in the same folder, which is renamed when all are
// safe on disk.
package staged

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A File is being written, and is not yet in its place.
type File struct {
	name   string // as the user gave it
	target string // with links followed, so that a link stays one
	folder fs.FileInfo
	draft  *os.File

	unflushed int            // bytes
	flusher   errgroup.Group // of one goroutine at most
}

// Create starts a file. Its error gives the cause alone, for the caller to name the file.
func Create(name string) (*File, error) {
	f := &File{name: name, target: name}
	f.flusher.SetLimit(1)
	earlier, err := os.Stat(name)
	if err == nil {
		f.target, err = replaceable(name, earlier)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, cause(err)
	}

	folder, _ := filepath.Split(f.target) // not Dir, which would clean "link/.." into another folder
	if f.folder, err = os.Stat(folder + "."); err != nil {
		return nil, fmt.Errorf("there is no folder %s", filepath.Clean(folder))
	}
	// Not os.CreateTemp, whose files only their owner may read.
	f.draft, err = os.OpenFile(folder+".sim-"+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fmt.Errorf("cannot write in the folder %s: %w", filepath.Clean(folder), cause(err))
	}
	if earlier != nil {
		_ = f.draft.Chmod(earlier.Mode().Perm()) // some file systems have no permissions to keep
	}
	return f, nil
}

// replaceable checks a file that exists, and returns where it really is.
func replaceable(name string, info fs.FileInfo) (string, error) {
	if info.IsDir() {
		return "", errors.New("this is a folder; name a file")
	}
	if !info.Mode().IsRegular() {
		return "", errors.New("this is a device or a pipe; name a file")
	}
	// Renaming would replace a read-only file, and on Windows would fail only at
	// the end for one that a spreadsheet has open.
	probe, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return "", fmt.Errorf("cannot replace this file: %w", cause(err))
	}
	if err := probe.Close(); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

// Same reports whether two files would end in one place on some system, which is
// to say that letter case does not tell them apart.
func (f *File) Same(other *File) bool {
	return os.SameFile(f.folder, other.folder) && strings.EqualFold(filepath.Base(f.target), filepath.Base(other.target))
}

// Write also sends a long file to the disk as it grows, so that [File.Close] has little to wait for.
func (f *File) Write(p []byte) (int, error) {
	const flushEvery = 4 << 20
	n, err := f.draft.Write(p)
	if f.unflushed += n; f.unflushed >= flushEvery && f.flusher.TryGo(f.draft.Sync) {
		f.unflushed = 0
	}
	return n, f.failure(err)
}

// Close ends the writing. Some file systems report a full disk only now.
func (f *File) Close() error {
	if err := cmp.Or(f.flusher.Wait(), f.draft.Sync()); err != nil {
		return f.failure(err)
	}
	return f.failure(f.draft.Close())
}

// Publish puts a closed file in its place.
func (f *File) Publish() error {
	return f.failure(os.Rename(f.draft.Name(), f.target))
}

// Discard removes what has not been published.
func (f *File) Discard() {
	// Windows does not remove an open file. The last two calls fail if their work is done.
	_ = f.flusher.Wait()
	_ = f.draft.Close()
	_ = os.Remove(f.draft.Name())
}

func (f *File) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", f.name, cause(err))
}

// cause drops the system call and the path, which may be the hidden file's.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
