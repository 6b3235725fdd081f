package bout

import "boutsim/internal/number"

// copies let every actor take its turn on the state as a simultaneous round began. They are empty otherwise.
type copies struct {
	base []int64 // the states as the round began
	fell []int32 // and who had fallen
	sum  []int64 // the base with every turn's differences so far
}

func (b *Bout) makeCopies() {
	b.base, b.sum, b.fell = append(b.base, b.States...), append(b.sum, b.States...), append(b.fell, b.Fallen...)
	b.Order = b.Order[:0]
	for actor := range b.Fallen {
		b.Order = append(b.Order, int32(actor))
	}
}

// keepCopy adds up what a turn changed, and puts back the state for the next one.
func (b *Bout) keepCopy() {
	if len(b.fell) == 0 {
		return
	}
	for i, before := range b.base {
		switch now := b.States[i]; {
		case now == before:
		case b.rules.States[i%b.Width].Truth:
			b.sum[i] = now
		default:
			difference, fits := number.Sub(number.Int(now), number.Int(before))
			sum, fitsToo := number.AddInts(b.sum[i], difference.Num)
			if b.sum[i] = sum; !fits || !fitsToo {
				b.Fault = b.tooLarge(int32(i/b.Width), b.rules.States[i%b.Width].Name)
			}
		}
	}
	copy(b.States, b.base)
	copy(b.Fallen, b.fell)
	b.recount()
}

func (b *Bout) mergeCopies() {
	if len(b.fell) == 0 {
		return
	}
	for i, sum := range b.sum {
		f := &b.rules.Fighters[i/b.Width]
		b.States[i] = min(max(sum, f.Low[i%b.Width]), f.High[i%b.Width])
	}
	b.judgeAll()
}
