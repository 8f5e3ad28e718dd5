import { createContext } from 'svelte';
import { Speaker } from '#lib/clock/speaker.svelte.ts';
import type { Device } from '#lib/device.svelte.ts';
import { buzz } from '#lib/touch/buzz.ts';

export interface Alert {
  id: string;
  text: string;
}

/** A laptop's browser has `vibrate` too, and nothing to shake. */
function canVibrate(): boolean {
  return 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Tells the TD of each new card once on this device, whichever of its tabs or frames sees it first. */
export class ReportAlerts {
  /** The clock's sounds have a switch of their own, so they have another speaker. */
  readonly #speaker = new Speaker();

  constructor(private readonly device: Device) {}

  /** An iPhone plays a sound only if the page has asked for that during a tap. */
  prepare(): void {
    if (this.device.report_alerts.value === 'on' && !canVibrate()) void this.#speaker.setOn(true);
  }

  /** Rings if any of the cards is new, and gives the newest of those. */
  ringFor(cards: readonly Alert[]): Alert | undefined {
    if (cards.every(({ id }) => this.device.alerted.has(id))) return undefined;
    const new_ids = this.device.alerted.add(cards.map(({ id }) => id));
    if (new_ids.length > 0 && this.device.report_alerts.value === 'on') this.#ring();
    return cards.findLast(({ id }) => new_ids.includes(id));
  }

  #ring(): void {
    if (canVibrate()) return buzz();
    this.prepare();
    this.#speaker.play('notice');
  }
}

export const [useReportAlerts, provideReportAlerts] = createContext<ReportAlerts>();
