import type { InputOf } from '#lib/api/send.ts';
import type { Loser } from '#rules/entries/places.ts';
import type { PaymentTerms } from '#rules/money/purchases.ts';
import { isSame } from '#rules/core/equality.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import { mayHaveLastedTo, timingInputOf, type BustTiming } from './bust-timing.ts';

/** A drafted bust is one player who is about to be busted, as the sheet holds them. */
export interface DraftedBust {
  player: PlayerRow;
  hitman_ids: string[];
  /** A lone player only wants to rebuy. The button that confirms decides whether they do. */
  rebuy: boolean;
  /** The hitmen are as a table reported them, and the TD has yet to touch them. */
  is_as_reported: boolean;
  /** Felt filled in this hitman itself, since only two players were left. */
  assumed_ids: string[] | null;
}

/** A table has reported these busts of one hand. The TD can change them, and `send` then takes the place of `bust`. */
export interface ReportedHand {
  players: { player_id: string; hitman_ids: readonly string[]; stack?: number | null; rebuy?: boolean }[];
  /** The sheet closes if this gives anything but null. */
  send: (input: InputOf<'bust'>) => Promise<unknown>;
}

/** Holds the busts of one hand while the TD enters them. */
export class BustDraft {
  readonly busts: DraftedBust[] = $state([]);
  method: PaymentTerms = $state('cash');
  with_bounty = $state(true);
  #when: BustTiming | null = $state.raw(null);

  /** In hand-for-hand play, a dealer may report a bust after its hand has ended. This is null until the TD has said. */
  on_last_hand: boolean | null = $state(null);
  /** These are the stacks at the start of the hand, by player id. */
  readonly stacks: Record<string, number | undefined> = $state({});

  get player_ids(): string[] {
    return this.busts.map(({ player }) => player.player_id);
  }

  /** These are the busts that may be for good. */
  get out(): DraftedBust[] {
    return this.busts.filter(({ rebuy }) => !rebuy || this.busts.length === 1);
  }

  /** The timing is set only for a bust that was missed when it happened. */
  get when(): BustTiming | null {
    return this.#when;
  }

  /** More players were left at an earlier time, so a hitman whom Felt assumed is no longer the only possible one. */
  set when(when: BustTiming | null) {
    this.#when = when;
    for (const one of this.busts) {
      const is_assumed = one.assumed_ids !== null && isSame(one.hitman_ids, one.assumed_ids);
      if (is_assumed && when) one.hitman_ids = [];
    }
  }

  /**
   * Adds a player to the hand. When play is heads-up, `heads_up` is the field, since the hitman can only be the other
   * player.
   */
  add(player: PlayerRow, heads_up: PlayerRow[]): void {
    // One winner usually takes them all, so a second player at a table starts with the first one's hitmen.
    const shared_ids = this.busts.find((other) => other.player.table_id === player.table_id)?.hitman_ids;
    const assumed_ids =
      shared_ids || this.when
        ? null
        : this.possibleHitmen(heads_up).flatMap(({ player_id }) => (player_id === player.player_id ? [] : player_id));
    const hitman_ids = [...(shared_ids ?? assumed_ids ?? [])];
    this.busts.push({ player, hitman_ids, rebuy: false, is_as_reported: false, assumed_ids });
    for (const one of this.busts) one.hitman_ids = one.hitman_ids.filter((id) => id !== player.player_id);
  }

  /** Takes over what a table reported, but for any player or hitman who is no longer in. */
  fill({ players }: ReportedHand, rows: PlayerRow[]): void {
    const stillIn = (id: string): PlayerRow | undefined =>
      rows.find(({ player_id, status }) => player_id === id && status === 'active');
    for (const { player_id, hitman_ids, stack, rebuy = false } of players) {
      const player = stillIn(player_id);
      if (!player) continue;
      this.busts.push({
        player,
        hitman_ids: hitman_ids.filter(stillIn),
        rebuy,
        is_as_reported: true,
        assumed_ids: null,
      });
      this.stacks[player_id] = stack ?? undefined;
    }
  }

  /** Lists the players who were still in when the hand was played, and survived it. */
  possibleHitmen(players: PlayerRow[]): PlayerRow[] {
    const worst_place = (this.when?.other.place ?? 0) - Number(this.when?.is_same_hand ?? false);
    return players.filter(
      (row) =>
        (row.place === null || !this.when ? row.status === 'active' : mayHaveLastedTo(worst_place, row)) &&
        !this.player_ids.includes(row.player_id),
    );
  }

  /**
   * Lists the players who are already out on this hand of hand-for-hand play, at a table where one of these busts is.
   */
  earlierLosers({ out_on_hand }: StaffView): Loser[] {
    const all = this.on_last_hand ? out_on_hand.last : this.when ? [] : out_on_hand.current;
    return all.filter(
      ({ player_id, table_id }) =>
        // The update that records this very bust can arrive while its sheet is still open.
        !this.player_ids.includes(player_id) && this.out.some(({ player }) => player.table_id === table_id),
    );
  }

  toInput(view: StaffView, lone_rebuy: boolean): InputOf<'bust'> {
    const players = this.busts.map(({ player: { player_id }, hitman_ids, rebuy }) => ({
      player_id,
      hitman_ids,
      stack: this.stacks[player_id],
      rebuy: this.busts.length === 1 ? lone_rebuy : rebuy,
    }));
    return {
      players,
      method: this.method,
      with_bounty: this.with_bounty,
      on_last_hand: this.on_last_hand ?? false,
      earlier_stacks: this.earlierLosers(view).flatMap(({ player_id }) => {
        const stack = this.stacks[player_id];
        return stack === undefined ? [] : [{ player_id, stack }];
      }),
      ...timingInputOf(this.on_last_hand ? null : this.when),
    };
  }
}
