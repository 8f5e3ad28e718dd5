import type { InputOf } from '#lib/api/send.ts';
import type { DealKind, DealEnding } from '#rules/deals/deals.ts';
import { sum } from '#rules/core/sums.ts';
import type { DealTerms } from '#rules/tournament/deals/deal-terms.ts';
import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

type ByPlayer = Record<string, number | undefined>;

/** Holds a deal while the table talks it over. It follows the field, so a bust doesn't lose what has been typed. */
export class DealDraft {
  kind: DealKind = $state('icm');
  ending: DealEnding = $state('play_on');
  play_for: number = $state(0);
  rounding_unit: number;
  custom_in: 'amount' | 'basis_points' = $state('amount');
  /** The table divides the unopened mystery envelopes by the amounts in `envelopes`, and not equally. */
  are_envelopes_agreed: boolean = $state(false);
  readonly envelopes: ByPlayer = $state({});
  readonly stacks: ByPlayer;
  readonly custom: Record<'amount' | 'basis_points', ByPlayer> = $state({ amount: {}, basis_points: {} });

  constructor(private readonly view: () => StaffView) {
    const last_typed = view().deals.at(-1)?.shares ?? [];
    const counted = this.players.map(
      ({ player_id, chips }) =>
        [player_id, chips || last_typed.find((share) => share.player_id === player_id)?.stack || undefined] as const,
    );
    this.stacks = $state(Object.fromEntries(counted));
    this.rounding_unit = $state(view().payout_rounding_unit);
  }

  get players(): PlayerRow[] {
    return this.view().players.filter(({ place }) => place === null);
  }

  get ends_play(): boolean {
    return this.play_for === 0 && this.ending !== 'play_on';
  }

  get to_divide(): number {
    return sum(this.view().prizes_left) - this.play_for;
  }

  /** The gap is the typed stacks less the chips in play. It is null until every stack is typed. */
  get chip_gap(): number | null {
    const stacks = this.players.flatMap(({ player_id }) => this.stacks[player_id] ?? []);
    return stacks.length < this.players.length ? null : sum(stacks) - this.view().chips_in_play;
  }

  get custom_total(): number {
    return sum(this.players.map(({ player_id }) => this.custom[this.custom_in][player_id] ?? 0));
  }

  get terms(): DealTerms {
    const players = this.players.map(({ player_id }) => ({ player_id, stack: this.stacks[player_id] }));
    return { players, play_for: this.play_for, rounding_unit: this.rounding_unit };
  }

  get proposal(): InputOf<'deal/propose'> {
    const { kind, custom_in, terms } = this;
    const own = (id: string): object => (kind === 'custom' ? { [custom_in]: this.custom[custom_in][id] ?? 0 } : {});
    const has_parts = this.are_envelopes_agreed && this.ends_play && this.view().mystery?.draws.length === 0;
    const part = (id: string): object => (has_parts ? { envelopes: this.envelopes[id] ?? 0 } : {});
    const players = terms.players.map((seat) => ({ ...seat, ...own(seat.player_id), ...part(seat.player_id) }));
    return { ...terms, players, kind, ending: this.play_for > 0 ? 'play_on' : this.ending };
  }
}
