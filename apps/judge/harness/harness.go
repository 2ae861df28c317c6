// Calls a Go solution. As on LeetCode, the common packages need no import.
//
// judge-language: Go
// judge-extensions: .go
// judge-comment: //
// judge-needs: go
// judge-package: golang-go
// judge-replace: ^\s*package\s+\w+;?
// judge-replace: ^func\s+main\s*\( WITH func _(
// judge-prefix: package main;
// judge-prefix: import "bytes"; IF \bbytes\.[A-Z] UNLESS "bytes"
// judge-prefix: import "container/heap"; IF \bheap\.(Init|Push|Pop)\([^)] UNLESS "container/heap"
// judge-prefix: import "container/list"; IF \blist\.(New|List|Element)\b UNLESS "container/list"
// judge-prefix: import "fmt"; IF \bfmt\.[A-Z] UNLESS "fmt"
// judge-prefix: import "maps"; IF \bmaps\.[A-Z] UNLESS "maps"
// judge-prefix: import "math"; IF \bmath\.[A-Z] UNLESS "math"
// judge-prefix: import "math/bits"; IF \bbits\.[A-Z] UNLESS "math/bits"
// judge-prefix: import "slices"; IF \bslices\.[A-Z] UNLESS "slices"
// judge-prefix: import "sort"; IF \bsort\.[A-Z] UNLESS "sort"
// judge-prefix: import "strconv"; IF \bstrconv\.[A-Z] UNLESS "strconv"
// judge-prefix: import "strings"; IF \bstrings\.[A-Z] UNLESS "strings"
// judge-append: var ladderSolution any = @FUNCTION@
// judge-append: func min[T ladderNumber](a T, b ...T) T { for _, c := range b { if c < a { a = c } }; return a } UNLESS (func|var)\s+min\b
// judge-append: func max[T ladderNumber](a T, b ...T) T { for _, c := range b { if c > a { a = c } }; return a } UNLESS (func|var)\s+max\b
// judge-build: GOCACHE="${GOCACHE:-$TMPDIR/go}" GOFLAGS= GO111MODULE=off go build -o program harness.go solution.go
// judge-run: env GOTRACEBACK=none ./program
package main

import (
	ladderBufio "bufio"
	ladderFmt "fmt"
	ladderOs "os"
	ladderDebug "runtime/debug"
	ladderStrings "strings"
)

// For min and max, which Go has built in only from 1.21.
type ladderNumber interface {
	~int | ~int32 | ~int64 | ~uint | ~uint8 | ~float64 | ~string
}

func ladderReply(from string, to string, words []string) (reply string) {
	defer func() {
		if cause := recover(); cause != nil {
			_, after, _ := ladderStrings.Cut(string(ladderDebug.Stack()), "solution.go:")
			line := 0
			ladderFmt.Sscan(after, &line)
			reply = ladderFmt.Sprintf("!solution.go:%d: panic: %v", line, cause)
		}
	}()
	switch solve := ladderSolution.(type) {
	case func(string, string, []string) int:
		return ladderFmt.Sprint("=", solve(from, to, words))
	case func([]string, string) int:
		return ladderFmt.Sprint("=", solve(words, to))
	case func(string, string, []string) [][]string:
		var text ladderStrings.Builder
		for _, ladder := range solve(from, to, words) {
			text.WriteString(ladderStrings.Join(ladder, " ") + ";")
		}
		return "=" + text.String()
	}
	return "!the function does not have the problem's arguments and result"
}

func main() {
	ladderDebug.SetMaxStack(128 << 20)
	cases := ladderBufio.NewScanner(ladderOs.NewFile(3, "cases"))
	cases.Buffer(nil, 1<<20)
	replies := ladderOs.NewFile(4, "replies")
	ladderFmt.Fprintln(replies, "ready")
	for cases.Scan() {
		words := ladderStrings.Fields(cases.Text())
		ladderFmt.Fprintln(replies, ladderReply(words[0], words[1], words[2:]))
	}
}
