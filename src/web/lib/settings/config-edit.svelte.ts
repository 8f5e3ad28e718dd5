import { bodyOf, reconcile } from '#lib/stale-writes/save-edit.ts';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { useSession } from '#lib/staff/session.svelte.ts';
import { isMystery } from '#rules/bounties/is-mystery.ts';
import { isSame } from '#rules/core/equality.ts';
import { sum } from '#rules/core/sums.ts';
import type { Config } from '#rules/settings/config.ts';
import { PRIZE_SETTINGS } from '#rules/settings/prize-settings.ts';

/** A change to mystery bounties, other than who draws, may reach knockouts that are past. */
function changesMystery({ seen, edited }: { seen: Config; edited: Config }): boolean {
  const [was, is] = [seen, edited].map(({ bounty }) => (isMystery(bounty) ? { ...bounty, uses_paper: false } : null));
  return !isSame(was, is);
}

/** Holds a tournament's settings while a form edits them. */
export class ConfigEdit {
  config: Config & { name: string };
  readonly #before: Config & { name: string };
  readonly #session = useSession();

  constructor(private readonly tournament: TournamentClient) {
    this.#before = { name: tournament.view.name, ...tournament.view.config };
    this.config = $state(structuredClone(this.#before));
  }

  get is_edited(): boolean {
    return !isSame(this.#before, $state.snapshot(this.config));
  }

  /** The pool is what the players and the pledges bring, before any overlay for the fixed prizes being typed. */
  get current_prizes(): { pool: number; amounts: number[] } {
    const { scheduled_prizes: amounts, money } = this.tournament.view;
    return { pool: sum(amounts) - money.fixed_prize_overlay, amounts };
  }

  /** Sends only what was edited here, so that a change made meanwhile on another device stands. */
  async save(): Promise<boolean> {
    const { tournament } = this;
    const edit = { seen: this.#before, edited: $state.snapshot(this.config) };
    if (isSame(edit.seen, edit.edited)) return true;
    const { payouts_locked, event } = tournament.view;
    const is_locked =
      (payouts_locked && PRIZE_SETTINGS.some((key) => !isSame(edit.seen[key], edit.edited[key]))) ||
      event?.locked_rules.some((rule) => !isSame(edit.seen.flights?.[rule], edit.edited.flights?.[rule]));
    const needs_rework =
      is_locked || (tournament.view.players_left < tournament.view.field_size && changesMystery(edit));
    if (!needs_rework || !tournament.may_override) return (await tournament.save('configure', edit)) !== null;

    // The preview must be of what will be saved, so any other device's changes are taken in before it.
    const theirs = { name: tournament.view.name, ...tournament.view.config };
    const detail = t('rules_form.changed_elsewhere', { name: theirs.name });
    const edited = await reconcile(this.#session, { ...edit, wording: { format: tournament.format } }, theirs, detail);
    if (!edited) return false;
    const { seen, ...changes } = bodyOf(theirs, edited, true);
    return isSame(edited, theirs) || tournament.rework(changes, seen);
  }
}
