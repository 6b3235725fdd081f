//go:build !amd64 || purego

package vector

import "boutsim/encounter/internal/vector/shape"

// Best returns the highest level of this processor.
func Best() Level { return Plain }

const noKernels = "vector: this build has no level above Plain"

func (Level) pass(*shape.Lanes, *shape.Tables, int) int    { panic(noKernels) }
func begin512(*uint64, int, uint64)                        { panic(noKernels) }
func unpack([]int64, []uint64, uint, uint64, int64) int    { panic(noKernels) }
func dot([]int64, []int64) (done int, sum, products int64) { panic(noKernels) }
