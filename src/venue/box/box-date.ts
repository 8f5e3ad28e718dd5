import { HOUR_MS } from '../../rules/core/durations.ts';
import type { Time } from '../core/system-services.ts';

/** Two clocks that are this close are taken to agree. */
const AGREE_WITHIN_MS = 5 * 60_000;
/** No Felt is older than this, so a clock that shows an earlier date has forgotten the date. */
export const EARLIEST_DATE_MS: number = Date.UTC(2025, 0, 1);
export const LATEST_DATE_MS: number = Date.UTC(2100, 0, 1);
const DEVICE_TIME_KEPT_MS = HOUR_MS;

function agree(a_ms: number, b_ms: number): boolean {
  return Math.abs(a_ms - b_ms) <= AGREE_WITHIN_MS;
}

/**
 * Decides the date that the box puts on what it records. That is the system's, until the staff's devices show it to be
 * wrong. One device is enough if the box's date is impossible or a guess. Otherwise it takes an admin's decision, or
 * two or more devices that agree with each other and outnumber those that agree with the box. The system's own clock is
 * never set.
 */
export class BoxDate {
  /** This is the system's time, with the date corrected. */
  readonly time: Time;
  /**
   * For each device's address, this holds how far it is ahead of the system's clock, and the instant when it said so.
   */
  readonly #devices = new Map<string, { offset_ms: number; instant_ms: number }>();
  #offset_ms = 0;
  #is_confirmed = false;
  /**
   * This is the system's date at instant zero. It moves only when somebody sets the system's clock, or the box sleeps.
   */
  #origin_ms: number;

  /** `recorded_at_ms` is the latest date that the box has recorded. */
  constructor(
    readonly system: Time,
    private recorded_at_ms: number,
  ) {
    const { at_ms, instant_ms } = system.now();
    this.#origin_ms = at_ms - instant_ms;
    this.time = {
      now: () => {
        const now = this.#systemNow();
        return { at_ms: now.at_ms + this.#offset_ms, instant_ms: now.instant_ms };
      },
      after: (delay_ms, callback) => system.after(delay_ms, callback),
    };
  }

  get is_from_devices(): boolean {
    this.#systemNow();
    return this.#offset_ms !== 0;
  }

  get is_impossible(): boolean {
    return !this.#is_confirmed && !this.#isPossible(this.time.now().at_ms);
  }

  /** The date may be far out, and none of the staff's devices has yet had a say. */
  get is_in_doubt(): boolean {
    const is_unreliable = this.is_impossible || (!this.#is_confirmed && this.system.isGuessingDate?.() === true);
    return is_unreliable && this.#devices.size === 0;
  }

  /** This is the box's date, or the earliest that is possible if the box's is not. */
  get best_guess_ms(): number {
    return Math.max(this.time.now().at_ms, EARLIEST_DATE_MS, this.recorded_at_ms);
  }

  /** Says whether a device's date differs from the box's while no other device agrees with the box. */
  isDisputedBy(device_at_ms: number): boolean {
    if (agree(device_at_ms, this.time.now().at_ms)) return false;
    return !this.#is_confirmed && this.#votesFor(this.#offset_ms) === 0;
  }

  noteDeviceTime(device: string, device_at_ms: number): void {
    const { at_ms, instant_ms } = this.#systemNow();
    const offset_ms = device_at_ms - at_ms;
    for (const [other, noted] of this.#devices)
      if (instant_ms - noted.instant_ms > DEVICE_TIME_KEPT_MS) this.#devices.delete(other);
    this.#devices.set(device, { offset_ms, instant_ms });
    if (this.#is_confirmed) return;
    // If a device agrees with the box, any later date in the journal was the mistake.
    if (agree(offset_ms, this.#offset_ms)) return this.#setOffset(this.#offset_ms);

    const [votes, against] = [this.#votesFor(offset_ms), this.#votesFor(this.#offset_ms)];
    // A system that counts on from when it was switched off can only be behind.
    const is_behind = this.#offset_ms === 0 && offset_ms > 0 && this.system.isGuessingDate?.() === true;
    const is_one_enough = (this.is_impossible || is_behind) && this.#isPossible(device_at_ms);
    if (votes > Math.max(against, is_one_enough ? 0 : 1)) this.#setOffset(offset_ms);
  }

  /** Sets the date that an admin gave. It holds until Felt stops or the system's clock is set. */
  confirm(at_ms: number): void {
    this.#setOffset(at_ms - this.#systemNow().at_ms);
    this.#is_confirmed = true;
  }

  #setOffset(offset_ms: number): void {
    this.#offset_ms = agree(offset_ms, 0) ? 0 : offset_ms;
    this.recorded_at_ms = Math.min(this.recorded_at_ms, this.time.now().at_ms);
  }

  #isPossible(at_ms: number): boolean {
    return at_ms >= Math.max(EARLIEST_DATE_MS, this.recorded_at_ms - AGREE_WITHIN_MS);
  }

  #votesFor(offset_ms: number): number {
    return [...this.#devices.values()].filter((device) => agree(device.offset_ms, offset_ms)).length;
  }

  /**
   * Reads the system's clock. Offsets are measured from it, so they are dropped if it has been set, as by a time
   * server.
   */
  #systemNow(): ReturnType<Time['now']> {
    const now = this.system.now();
    const origin_ms = now.at_ms - now.instant_ms;
    if (!agree(origin_ms, this.#origin_ms)) {
      this.#devices.clear();
      this.#offset_ms = 0;
      this.#is_confirmed = false;
    }
    this.#origin_ms = origin_ms;
    return now;
  }
}
