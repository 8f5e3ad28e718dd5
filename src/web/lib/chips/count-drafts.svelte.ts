import { flushSync } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { InputOf } from '#lib/api/send.ts';
import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import { t, textOf } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import { isLargeGap } from './bagging.ts';
import { CHIP_COUNT } from './chip-count-parser.ts';

/** In play, a count stays in its field for this long. After that the field is free for the next one. */
const IN_FIELD_MS = 10 * 60_000;

type Count = number | null;

function countIn(typed: string): Count | Refusal {
  return typed.trim() === '' ? null : CHIP_COUNT.read(typed);
}

/**
 * Holds what this device has typed into a grid of counts, until the view shows it. So another device's figures can
 * arrive at any moment, and replace only fields that nobody here has touched.
 */
export class CountDrafts {
  readonly #typed = new SvelteMap<string, string>();
  readonly #faults = new SvelteMap<string, string>();
  /** These corrections of a bag are so large that they wait to be confirmed. */
  readonly #held = new SvelteMap<string, number>();
  /** The box has taken these counts, and its answer can come before the view that has them. */
  readonly #answered = new SvelteMap<string, { chips: Count; seq: number }>();
  readonly #sending = new SvelteMap<string, { text: string; is_saved: Promise<boolean> }>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing on the page depends on which fields exist.
  readonly #inputs = new Map<string, HTMLInputElement>();
  readonly #waiting: Map<string, Count>;

  /** For bagging, only a count that was taken since play stopped fills its field. */
  constructor(
    private readonly tournament: TournamentClient,
    readonly is_for_bagging = false,
  ) {
    this.#waiting = $derived(
      new SvelteMap(
        tournament.unshown_taps
          .filter(({ tap }) => tap?.command === 'count-chips')
          .flatMap(({ request }) => (request.body as InputOf<'count-chips'>).counts)
          .map(({ player_id, chips }) => [player_id, chips]),
      ),
    );
  }

  /** Says whether a field holds something that could not be saved. */
  get has_faults(): boolean {
    const held_ids = [...this.#held.keys()].filter((id) => this.heldOf(id) !== undefined);
    return [...this.#faults.keys(), ...held_ids].some((id) => this.tournament.floor.player(id)?.status === 'active');
  }

  /** Gives the count that stands for a player on this device, leaving aside any that is still being typed. */
  countOf({ player_id, chips, counted_at_ms, is_count_current }: PlayerRow): Count {
    const { view } = this.tournament;
    if (this.#waiting.has(player_id)) return this.#waiting.get(player_id) ?? null;
    const answered = this.#answered.get(player_id);
    if (answered && answered.seq > view.seq) return answered.chips;
    if (is_count_current || view.status === 'bagged') return chips;
    return !this.is_for_bagging && view.clock.server_time_ms - (counted_at_ms ?? 0) < IN_FIELD_MS ? chips : null;
  }

  textOf(player: PlayerRow): string {
    const count = this.countOf(player);
    return this.#typed.get(player.player_id) ?? (count === null ? '' : this.tournament.format.number(count));
  }

  faultOf(player_id: string): string | undefined {
    return this.#faults.get(player_id);
  }

  heldOf(player_id: string): number | undefined {
    return this.tournament.view.status === 'bagged' ? this.#held.get(player_id) : undefined;
  }

  isWaiting(player_id: string): boolean {
    return this.#waiting.has(player_id);
  }

  type(player_id: string, text: string): void {
    this.#typed.set(player_id, text);
    this.#faults.delete(player_id);
    this.#held.delete(player_id);
  }

  /** Gives what a player's field holds with three more zeros, for a number pad that has no k. */
  thousandfoldOf(player: PlayerRow): string {
    const text = this.textOf(player);
    const chips = countIn(text);
    return typeof chips === 'number' ? String(chips * 1000) : text;
  }

  /** Saves what has been typed for a player. A field that `is_still_open` keeps its text, and is not yet told of a fault. */
  async save(player: PlayerRow, { is_still_open = false, is_confirmed = false } = {}): Promise<void> {
    const { player_id } = player;
    const text = this.#typed.get(player_id);
    if (text === undefined) return;
    const chips = countIn(text);
    if (is_still_open && (chips instanceof Refusal || chips === null)) return;
    if (chips instanceof Refusal) return void this.#faults.set(player_id, textOf(chips.message));
    const { view } = this.tournament;
    if (view.status === 'bagged' && chips && !is_confirmed && isLargeGap(chips - (this.countOf(player) ?? 0), view))
      return void this.#held.set(player_id, chips);
    this.#held.delete(player_id);
    const is_saved = await this.#sendOnce(player, chips, text);
    if (this.#typed.get(player_id) !== text) return;
    if (!is_saved) return void this.#faults.set(player_id, t('counts.not_saved'));
    this.#faults.delete(player_id);
    if (this.#inputs.get(player_id) !== document.activeElement) this.#typed.delete(player_id);
  }

  /** Lets `focus` find a player's field, for as long as it is on the page. */
  register(player_id: string, input: HTMLInputElement): () => void {
    this.#inputs.set(player_id, input);
    return () => this.#inputs.get(player_id) === input && this.#inputs.delete(player_id);
  }

  /** A phone keeps its keyboard up only if the focus moves during the tap, so the page is brought up to date at once. */
  focus(player_id: string): void {
    flushSync();
    this.#inputs.get(player_id)?.focus();
  }

  /** A field is saved when typing pauses and again when it is left, and the same text is sent only once. */
  async #sendOnce(player: PlayerRow, chips: Count, text: string): Promise<boolean> {
    const { player_id } = player;
    const earlier = this.#sending.get(player_id);
    if (earlier?.text === text) return earlier.is_saved;
    if (!earlier && chips === this.countOf(player)) return true;
    const sending = { text, is_saved: this.#send(player, chips) };
    this.#sending.set(player_id, sending);
    const is_saved = await sending.is_saved;
    if (this.#sending.get(player_id) === sending) this.#sending.delete(player_id);
    return is_saved;
  }

  async #send({ player_id, name }: PlayerRow, chips: Count): Promise<boolean> {
    const { tournament } = this;
    const input = { counts: [{ player_id, chips }] };
    const options = { detail: chips === null ? name : `${name} · ${tournament.format.number(chips)}` };
    // A toast for each count would be noise, but the correction of a bag changes the chips in play.
    const done = await (tournament.view.status === 'bagged'
      ? tournament.sendWithUndo('count-chips', input, options)
      : tournament.send('count-chips', input, options));
    if (done && done !== WAITING) this.#answered.set(player_id, { chips, seq: done.seq });
    return done !== null;
  }
}
