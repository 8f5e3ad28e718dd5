import { SvelteSet } from 'svelte/reactivity';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { Slip } from '#rules/views/chips/slips.ts';

/**
 * Sends slips to the receipt printer one at a time, so that receipts get their turns. A run that fails or is stopped goes
 * on from where it was, and no slip comes out twice.
 */
export class SlipPrinter {
  is_printing = $state(false);
  #is_stopped = false;
  readonly #printed_ids = new SvelteSet<string>();

  constructor(private readonly session: StaffSession) {}

  unprintedOf(slips: readonly Slip[]): Slip[] {
    return slips.filter(({ player_id }) => !this.#printed_ids.has(player_id));
  }

  async print(id: string, slips: readonly Slip[]): Promise<void> {
    [this.is_printing, this.#is_stopped] = [true, false];
    for (const { player_id } of this.unprintedOf(slips)) {
      if (this.#is_stopped) break;
      if (!(await this.session.ask('POST /tournaments/{id}/slips/{player_id}/print', { id, player_id }))) break;
      this.#printed_ids.add(player_id);
    }
    // Once all of them are out, the same slips can be printed again.
    if (this.unprintedOf(slips).length === 0) this.#printed_ids.clear();
    this.is_printing = false;
  }

  stop(): void {
    this.#is_stopped = true;
  }
}
