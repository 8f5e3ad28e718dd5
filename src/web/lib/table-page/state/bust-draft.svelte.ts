import type { TableView } from '#rules/views/table-links/table-view.ts';
import type { SeatedPlayer } from './table-feed.svelte.ts';
import { TypedChips } from './typed-chips.svelte.ts';

interface Play {
  seated: SeatedPlayer[];
  hand: TableView['hand'];
}

interface Named {
  player_id: string;
  hitman_ids: string[];
  wants_rebuy: boolean;
}

export interface Loser extends SeatedPlayer {
  hitmen: SeatedPlayer[];
  wants_rebuy: boolean;
}

/**
 * Holds the busts of one hand while the dealer taps them in. It knows players and not seats, so someone who takes the
 * seat meanwhile is never reported in their place.
 */
export class BustDraft {
  /** The next tap names another player who is out, and not a hitman. */
  is_adding: boolean = $state(false);
  hand_number: number | undefined = $state();
  /** This is the `seq` of the view that was on screen at the first tap. */
  seen_seq = 0;
  /** These are the stacks at the start of the hand. */
  readonly stacks = new TypedChips();
  #picks: Named[] = $state([]);

  constructor(private readonly play: () => Play) {}

  /** Lists those who are out and still sit here. The last is the one whose hitmen are being named. */
  get losers(): Loser[] {
    return this.#picks.flatMap(({ player_id, hitman_ids, wants_rebuy }) =>
      this.#find([player_id]).map((player) => ({ ...player, hitmen: this.#find(hitman_ids), wants_rebuy })),
    );
  }

  get current(): Loser | undefined {
    return this.losers.at(-1);
  }

  /** Somebody at the table has to win the hand. */
  get can_add(): boolean {
    return this.play().seated.length - this.losers.length > 1;
  }

  /** Lists those whom this table has already reported on the same hand of hand-for-hand play. */
  get earlier_losers(): SeatedPlayer[] {
    const { hand } = this.play();
    if (!hand || hand.number !== this.hand_number) return [];
    return hand.out.filter(({ player_id }) => this.#picks.every((pick) => pick.player_id !== player_id));
  }

  /** Lists those whose stacks decide their places. That takes two or more who stay out. */
  get ranked(): SeatedPlayer[] {
    const staying_out = this.losers.filter(({ wants_rebuy }) => !wants_rebuy);
    const all = staying_out.length > 0 ? [...this.earlier_losers, ...staying_out] : [];
    return all.length > 1 ? all : [];
  }

  begin(player_id: string, seen_seq: number): void {
    this.clear();
    this.seen_seq = seen_seq;
    this.hand_number = this.play().hand?.number;
    const rivals = this.play().seated.filter((player) => player.player_id !== player_id);
    const hitman_ids = rivals.length === 1 ? rivals.map((rival) => rival.player_id) : [];
    this.#picks.push({ player_id, hitman_ids, wants_rebuy: false });
  }

  /** A tap on a loser turns to them, or takes them out again. A tap on anyone else names them, or takes that back. */
  tap(player_id: string): void {
    const current = this.#current_pick;
    const tapped = this.#picks.find((pick) => pick.player_id === player_id);
    if (!current) return;
    if (tapped) {
      const others = this.#picks.filter((pick) => pick !== tapped);
      this.#picks = tapped === current && !this.is_adding ? others : [...others, tapped];
    } else if (this.is_adding) this.#add(player_id, current);
    else if (current.hitman_ids.includes(player_id)) current.hitman_ids = without(current.hitman_ids, player_id);
    else current.hitman_ids.push(player_id);
    this.is_adding = false;
  }

  wishRebuy(wants_rebuy: boolean): void {
    if (this.#current_pick) this.#current_pick.wants_rebuy = wants_rebuy;
  }

  clear(): void {
    this.#picks = [];
    this.stacks.clear();
    this.is_adding = false;
  }

  get #current_pick(): Named | undefined {
    return this.#picks.find(({ player_id }) => player_id === this.current?.player_id);
  }

  /** One winner usually takes them all, so a further loser starts with the last one's hitmen. */
  #add(player_id: string, { hitman_ids }: Named): void {
    this.#picks.push({ player_id, hitman_ids, wants_rebuy: false });
    for (const pick of this.#picks) pick.hitman_ids = without(pick.hitman_ids, player_id);
  }

  #find(player_ids: string[]): SeatedPlayer[] {
    return player_ids.flatMap((id) => this.play().seated.filter(({ player_id }) => player_id === id));
  }
}

function without(ids: string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}
