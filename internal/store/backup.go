package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// backupName is the layout of a backup's file name, for package time.
const backupName = "2006-01-02T150405.000Z.json.gz"

// rotation keeps the newest backup of each of the last so many periods that have one.
var rotation = []struct {
	period string // a layout that gives all the moments of a period the same text
	count  int
}{{backupName, 6}, {"2006-01-02T15", 6}, {time.DateOnly, 7}, {"2006-01", 12}}

// Backup is a compressed export in the data directory. It needs nothing from the database, so it outlives damage to it.
type Backup struct {
	Name  string    `json:"name"`
	Taken time.Time `json:"taken"`
	Size  int64     `json:"size" doc:"In bytes."`
	Path  string    `json:"path"`
}

// Backups lists a campaign's backups, newest first.
func (s *Store) Backups(id string) ([]Backup, error) {
	files, err := os.ReadDir(s.backupDir(id))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	backups := []Backup{}
	for _, file := range slices.Backward(files) {
		taken, notOurs := time.Parse(backupName, file.Name())
		if info, gone := file.Info(); notOurs == nil && gone == nil {
			backups = append(backups, Backup{file.Name(), taken, info.Size(), filepath.Join(s.backupDir(id), file.Name())})
		}
	}
	return backups, nil
}

func (s *Store) backupDir(id string) string {
	return filepath.Join(s.dir, "backups", filepath.Base(id))
}

// BackUpChanged backs up each campaign that has changed since its last backup, if that is at least so old.
func (s *Store) BackUpChanged(age time.Duration) error {
	campaigns, err := s.List()
	for _, c := range campaigns {
		backups, failure := s.Backups(c.ID)
		if failure == nil && (len(backups) == 0 || !c.Changed.Before(backups[0].Taken) && time.Since(backups[0].Taken) >= age) {
			failure = s.BackUp(c.ID, time.Now())
		}
		err = errors.Join(err, failure)
	}
	return err
}

// BackUp writes a backup dated now, and then drops those that the rotation no longer keeps.
func (s *Store) BackUp(id string, now time.Time) error {
	if err := os.MkdirAll(s.backupDir(id), privateDir); err != nil {
		return explain(err)
	}
	if err := s.ExportFile(id, filepath.Join(s.backupDir(id), now.UTC().Format(backupName))); err != nil {
		return err
	}
	backups, err := s.Backups(id)
	for _, backup := range expired(backups) {
		err = errors.Join(err, os.RemoveAll(backup.Path))
	}
	drafts, _ := fs.Glob(os.DirFS(s.backupDir(id)), unfinished) // left by processes that were killed
	for _, name := range drafts {
		path := filepath.Join(s.backupDir(id), name)
		if draft, gone := os.Stat(path); gone == nil && time.Since(draft.ModTime()) > time.Hour {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}

func expired(newestFirst []Backup) []Backup {
	kept := map[string]bool{}
	for _, rule := range rotation {
		periods := map[string]bool{}
		for _, backup := range newestFirst {
			if period := backup.Taken.Format(rule.period); !periods[period] && len(periods) < rule.count {
				periods[period], kept[backup.Name] = true, true
			}
		}
	}
	return slices.DeleteFunc(newestFirst, func(backup Backup) bool { return kept[backup.Name] })
}
