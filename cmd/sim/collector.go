package main

import (
	"runtime"
	"runtime/debug"
)

// postponeCollection puts off the first garbage collection until the heap is 16 MB, which
// most runs never reach. At the usual 4 MB, collecting is a fifth of the time to build a duel's tables.
func postponeCollection() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
