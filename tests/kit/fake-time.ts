export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A `Time` that moves only when a test says so. */
export class FakeTime {
  #instant_ms = 0;
  #wall_offset_ms;
  #timers = new Set();

  constructor(date = '2026-03-06T19:00:00Z') {
    this.#wall_offset_ms = Date.parse(date);
  }

  now() {
    return { at_ms: this.#wall_offset_ms + this.#instant_ms, instant_ms: this.#instant_ms };
  }

  after(delay_ms, callback) {
    const timer = { due_ms: this.#instant_ms + delay_ms, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Time runs, and each timer fires on the dot. */
  pass(ms) {
    const until_ms = this.#instant_ms + ms;
    for (;;) {
      const [timer] = [...this.#timers].sort((a, b) => a.due_ms - b.due_ms);
      if (!timer || timer.due_ms > until_ms) break;
      this.#timers.delete(timer);
      this.#instant_ms = Math.max(this.#instant_ms, timer.due_ms);
      timer.callback();
    }
    this.#instant_ms = until_ms;
  }

  /** Time runs while the process is busy, and the timers fire late. It is also the quick way through hours. */
  stall(ms) {
    this.#instant_ms += ms;
    this.pass(0);
  }

  /** Somebody corrects the system clock. No time passes. */
  stepSystemClock(ms) {
    this.#wall_offset_ms += ms;
  }

  /** The process dies, and its timers with it. */
  dropTimers() {
    this.#timers.clear();
  }
}
