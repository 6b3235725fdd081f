// Package number is the exact arithmetic of the rule language: fractions of
// 64-bit integers that never round and never wrap.
package number

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// A Value is a number in lowest terms. The zero Value is 0. True is 1 and false 0.
type Value struct {
	Num int64
	Den int64 // 0 for a whole number; the resolver marks what is no number with a negative Den
}

// Int returns a whole number.
func Int(n int64) Value { return Value{Num: n} }

// Bool returns 1 for true and 0 for false.
func Bool(b bool) Value {
	if b {
		return Value{Num: 1}
	}
	return Value{}
}

// FromRat returns r, and whether it fits.
func FromRat(r *big.Rat) (Value, bool) {
	if !r.Num().IsInt64() || !r.Denom().IsInt64() {
		return Value{}, false
	}
	if r.IsInt() {
		return Int(r.Num().Int64()), true
	}
	return Value{r.Num().Int64(), r.Denom().Int64()}, true
}

// Rat returns v as a fraction of any size.
func (v Value) Rat() *big.Rat { return big.NewRat(v.Num, v.den()) }

// Float returns the nearest float.
func (v Value) Float() float64 { return float64(v.Num) / float64(v.den()) }

func (v Value) den() int64 { return max(v.Den, 1) }

// String writes v as a decimal if that is exact and short, else as a fraction.
func (v Value) String() string {
	const places, scale = 6, 1_000_000
	switch {
	case v.Den == 0:
		return strconv.FormatInt(v.Num, 10)
	case scale%v.Den == 0:
		return strings.TrimRight(v.Rat().FloatString(places), "0")
	}
	return v.Rat().String()
}

// Add returns a+b, and whether it fits. So do [Sub], [Mul], [Div] and [Mod].
func Add(a, b Value) (Value, bool) {
	if a.Den|b.Den == 0 {
		sum, ok := AddInts(a.Num, b.Num)
		return Int(sum), ok
	}
	if small(a, b) {
		return reduce(a.Num*b.den()+b.Num*a.den(), a.den()*b.den()), true
	}
	return FromRat(new(big.Rat).Add(a.Rat(), b.Rat()))
}

// AddInts returns a+b, and whether it fits.
func AddInts(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum^a)&(sum^b) >= 0
}

// Sub returns a-b.
func Sub(a, b Value) (Value, bool) {
	if b.Num == math.MinInt64 {
		return FromRat(new(big.Rat).Sub(a.Rat(), b.Rat()))
	}
	return Add(a, Value{-b.Num, b.Den})
}

// Mul returns a×b.
func Mul(a, b Value) (Value, bool) {
	if small(a, b) {
		return reduce(a.Num*b.Num, a.den()*b.den()), true
	}
	return FromRat(new(big.Rat).Mul(a.Rat(), b.Rat()))
}

// Div returns a/b, for b other than 0.
func Div(a, b Value) (Value, bool) {
	if small(a, b) {
		return reduce(a.Num*b.den(), a.den()*b.Num), true
	}
	return FromRat(new(big.Rat).Quo(a.Rat(), b.Rat()))
}

// Mod returns the remainder of a/b with the sign of b, for b other than 0.
func Mod(a, b Value) (Value, bool) {
	if a.Den|b.Den == 0 {
		rest := a.Num % b.Num
		if rest != 0 && (rest < 0) != (b.Num < 0) {
			rest += b.Num
		}
		return Int(rest), true
	}
	if small(a, b) {
		rest, _ := Mod(Int(a.Num*b.den()), Int(b.Num*a.den()))
		return reduce(rest.Num, a.den()*b.den()), true
	}
	r := new(big.Rat).Quo(a.Rat(), b.Rat())
	r.SetInt(new(big.Int).Div(r.Num(), r.Denom())) // rounds down, as the denominator is positive
	return FromRat(r.Sub(a.Rat(), r.Mul(r, b.Rat())))
}

// Floor rounds down.
func Floor(v Value) Value {
	whole := Trunc(v)
	if v.Den != 0 && v.Num < 0 {
		whole.Num--
	}
	return whole
}

// Ceil rounds up.
func Ceil(v Value) Value {
	if v.Den == 0 {
		return v
	}
	return Int(Floor(v).Num + 1)
}

// Trunc rounds toward zero.
func Trunc(v Value) Value {
	if v.Den == 0 {
		return v
	}
	return Int(v.Num / v.Den)
}

// Round rounds to the nearest whole number, and halves away from zero.
func Round(v Value) Value {
	whole := Trunc(v)
	if v.Den != 0 && 2*magnitude(v.Num%v.Den) >= uint64(v.Den) {
		whole.Num += int64(cmp.Compare(v.Num, 0))
	}
	return whole
}

// Compare returns -1, 0 or 1 as a is below, equal to or above b.
func Compare(a, b Value) int {
	if a.Den == b.Den {
		return cmp.Compare(a.Num, b.Num)
	}
	if small(a, b) {
		return cmp.Compare(a.Num*b.den(), b.Num*a.den())
	}
	return a.Rat().Cmp(b.Rat())
}

// small reports whether sums of products of the parts of a and b fit in 64 bits.
func small(a, b Value) bool {
	return bits.Len64(magnitude(a.Num)|magnitude(b.Num)|uint64(a.Den|b.Den)) <= 31
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func reduce(num, den int64) Value {
	if den == 1 {
		return Int(num)
	}
	if den < 0 {
		num, den = -num, -den
	}
	divisor, rest := den, int64(magnitude(num))
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if divisor == den {
		return Int(num / den)
	}
	return Value{num / divisor, den / divisor}
}
