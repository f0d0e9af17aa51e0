// Package job lets long work report its progress, and be given up from any depth. Such work builds
// something aside, so that giving up changes nothing. It imports only i18n.
package job

import "redisim/engine/i18n"

// ErrStopped is the outcome of work that was asked to stop.
var ErrStopped = i18n.Text{EN: "stopped; nothing has changed", ZH: "已停止，没有做任何修改"}

// ReportEvery is the number of steps between two reports.
const ReportEvery = 1 << 14

// Job is work in hand.
type Job struct {
	// Total is what the steps will add up to.
	Total int

	proceed     func(done, total int) bool
	done, steps int
}

type failure struct{ error }

// Run does the work. Now and then it calls proceed, unless that is nil; false stops the work.
func Run(proceed func(done, total int) bool, work func(*Job)) (err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case failure:
			err = fault.error
		default:
			panic(fault)
		}
	}()
	work(&Job{proceed: proceed})
	return nil
}

// Step counts n units as done. With 0 it only gives a chance to stop inside a large unit.
func (j *Job) Step(n int) {
	j.done += n
	if j.steps++; j.steps%ReportEvery == 0 && j.proceed != nil && !j.proceed(min(j.done, j.Total), j.Total) {
		j.Must(ErrStopped)
	}
}

// Must makes Run return err, unless it is nil.
func (j *Job) Must(err error) {
	if err != nil {
		panic(failure{err})
	}
}
