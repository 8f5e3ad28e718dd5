import type { ReplyTo } from '#lib/api/send.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { nameFilter } from '#rules/core/name-matching.ts';

type Regular = ReplyTo<'GET /players'>['items'][number];

const MAX_KEPT = 1000;
const KEPT_AS = 'regulars';

/** A phone may be lost, so contact details and notes stay on the box. So do accounts, which are soon out of date. */
export const LEFT_ON_THE_BOX = { email: null, phone: null, notes: null, account: null, playing_in: [] };

/** Keeps the names of those who are most likely to come in on the device, so that they can be bought in while offline. */
export class Regulars {
  #all: Regular[] | null = null;
  #revision: string | null = null;

  constructor(private readonly session: StaffSession) {}

  /** Finds players as the box's search does, with the most regular first. */
  find(query: string): Regular[] {
    const matches = nameFilter(query);
    this.#all ??= this.session.kept.get<Regular[]>(KEPT_AS)?.value ?? null;
    return this.#all?.filter(({ name, nickname }) => matches(`${name} ${nickname ?? ''}`)) ?? [];
  }

  async refresh(): Promise<void> {
    const revision = this.session.track('GET /players');
    if (revision === this.#revision) return;
    const reply = await this.session.read('GET /players', { query: { limit: MAX_KEPT } });
    if (!reply) return;
    this.#revision = revision;
    this.#all = reply.items.map((player) => ({ ...player, ...LEFT_ON_THE_BOX }));
    this.session.kept.set(KEPT_AS, this.#all);
  }
}
