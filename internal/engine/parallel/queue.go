package parallel

// A Job makes one result. Its slot is below [Slots], and belongs to it until the
// result has been used, so it can pick buffers that are used again and again.
type Job[T any] func(slot int) (T, error)

// Slots returns how many slots the jobs of a [Queue] get.
func Slots(workers int) int { return workers + 1 }

// A Queue runs jobs in the background, and uses their results in the order in
// which the jobs were added, on the goroutine that adds them. With one worker a
// job starts only after the one before has ended, while that one's result is used.
type Queue[T any] struct {
	workers int
	use     func(T) error
	added   int
	running []chan outcome[T] // the oldest first
}

type outcome[T any] struct {
	result T
	err    error
}

// NewQueue returns a queue that runs so many jobs at a time. The caller must Close it.
func NewQueue[T any](workers int, use func(T) error) *Queue[T] {
	return &Queue[T]{workers: workers, use: use}
}

// NextSlot returns the slot of the next job, which is free already.
func (q *Queue[T]) NextSlot() int { return q.added % Slots(q.workers) }

// Add starts a job. If all workers are busy it first waits for the oldest, and
// then uses that one's result. After an error only Close may be called.
func (q *Queue[T]) Add(job Job[T]) error {
	if len(q.running) < q.workers {
		q.start(job)
		return nil
	}
	oldest := q.wait()
	if oldest.err != nil {
		return oldest.err
	}
	q.start(job)
	return q.use(oldest.result)
}

// Finish uses the results that are still to come.
func (q *Queue[T]) Finish() error {
	for len(q.running) > 0 {
		oldest := q.wait()
		if oldest.err != nil {
			return oldest.err
		}
		if err := q.use(oldest.result); err != nil {
			return err
		}
	}
	return nil
}

// Close waits for the jobs that still run, and drops their results.
func (q *Queue[T]) Close() {
	for len(q.running) > 0 {
		q.wait()
	}
}

func (q *Queue[T]) start(job Job[T]) {
	slot, done := q.NextSlot(), make(chan outcome[T], 1)
	q.added++
	q.running = append(q.running, done)
	go func() {
		result, err := job(slot)
		done <- outcome[T]{result, err}
	}()
}

func (q *Queue[T]) wait() outcome[T] {
	oldest := <-q.running[0]
	q.running = q.running[1:]
	return oldest
}
