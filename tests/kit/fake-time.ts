export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** This `Time` moves only when a test says so. */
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

  /** Lets time pass, and fires each timer exactly when it is due. */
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

  /**
   * Lets time pass as if the process were busy, so that the timers fire late. It is also the quick way to skip hours.
   */
  stall(ms) {
    this.#instant_ms += ms;
    this.pass(0);
  }

  /** Lets time pass within one piece of work, during which no timer can fire. */
  spend(ms) {
    this.#instant_ms += ms;
  }

  /** Corrects the system clock, while no time passes. */
  stepSystemClock(ms) {
    this.#wall_offset_ms += ms;
  }

  /** Drops every timer, as the death of the process would. */
  dropTimers() {
    this.#timers.clear();
  }
}
