import type { InputOf } from '#lib/api/send.ts';
import type { Loser } from '#rules/entries/places.ts';
import type { Terms } from '#rules/ledger/purchases.ts';
import type { PlayerRow } from '#rules/tournament/views/player-rows.ts';
import type { StaffView } from '#rules/tournament/views/staff-view.ts';
import type { Casualty } from './casualty.ts';

/** One hand's busts, while the TD enters them. */
export class Hand {
  readonly casualties: Casualty[] = $state([]);
  method: Terms = $state('cash');
  /** For a bust that was missed: the player who went out next. */
  before: PlayerRow | null = $state.raw(null);

  /** In hand-for-hand play, for a dealer who reported late. Null until the TD has said. */
  on_last_hand: boolean | null = $state(null);
  /** At the start of the hand, by player. */
  readonly stacks: Record<string, number | undefined> = $state({});

  get player_ids(): string[] {
    return this.casualties.map(({ player }) => player.player_id);
  }

  /** Heads-up, pass the field: the hitman can only be the other one. */
  add(player: PlayerRow, heads_up: PlayerRow[]): void {
    // One winner usually takes them all, so a second player at a table starts with the first one's hitmen.
    const hitman_ids =
      this.casualties.find((other) => other.player.table_id === player.table_id)?.hitman_ids ??
      this.suspects(heads_up).map(({ player_id }) => player_id);
    this.casualties.push({ player, hitman_ids: [...hitman_ids], rebuy: false });
    for (const one of this.casualties) one.hitman_ids = one.hitman_ids.filter((id) => id !== player.player_id);
  }

  /** Those who were still in when the hand was played, and survived it. */
  suspects(players: PlayerRow[]): PlayerRow[] {
    const worst_place = this.before?.place ?? 0;
    return players.filter(
      ({ player_id, status, place }) =>
        (status === 'active' || (place ?? Infinity) <= worst_place) && !this.player_ids.includes(player_id),
    );
  }

  /** Those already out on this hand of hand-for-hand play, at a table where one of these goes out. */
  earlier({ out_on_hand }: StaffView): Loser[] {
    const all = this.on_last_hand ? out_on_hand.last : this.before ? [] : out_on_hand.current;
    return all.filter(
      ({ player_id, table_id }) =>
        // The update that records this very bust can arrive while its sheet is still open.
        !this.player_ids.includes(player_id) &&
        this.casualties.some(({ player, rebuy }) => !rebuy && player.table_id === table_id),
    );
  }

  order(view: StaffView, all_rebuy: boolean): InputOf<'bust'> {
    const players = this.casualties.map(({ player: { player_id }, hitman_ids, rebuy }) => ({
      player_id,
      hitman_ids,
      stack: this.stacks[player_id],
      rebuy: rebuy || all_rebuy,
    }));
    return {
      players,
      method: this.method,
      on_last_hand: this.on_last_hand ?? false,
      earlier_stacks: this.earlier(view).flatMap(({ player_id }) => {
        const stack = this.stacks[player_id];
        return stack === undefined ? [] : [{ player_id, stack }];
      }),
      before_action_id: this.before?.bust_action_id ?? undefined,
    };
  }
}
