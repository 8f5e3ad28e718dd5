import type { Bracket } from '#rules/prizes/brackets.ts';
import { sum } from '#rules/sums.ts';
import type { Config, Setup } from '#rules/tournament/config.ts';

type Rules = Pick<Config, 'buy_in' | 'late_registration' | 'min_players' | 'after_last_level'>;

/** A tournament's rules in the shape of the form that edits them. */
export class RulesDraft {
  price: number;
  rake: number;
  chips: number;
  min_players: number;
  after_last_level: Rules['after_last_level'];
  /** 0 closes at the start, and Infinity never does. */
  late_through_round: number;
  /** Null pays by the size of the field. */
  shares: number[] | null;

  readonly #rake_before: Rules['buy_in']['rake'];
  readonly #by_field: Bracket[];

  constructor(from: Rules & Pick<Setup, 'payouts'>, by_field: Bracket[]) {
    const { buy_in, late_registration, payouts } = from;
    const is_fixed = payouts.brackets.length === 1;
    this.#rake_before = buy_in.rake;
    this.#by_field = is_fixed ? by_field : payouts.brackets;
    this.price = $state(buy_in.price);
    this.rake = $state(sum(buy_in.rake.map(({ amount }) => amount)));
    this.chips = $state(buy_in.chips);
    this.min_players = $state(from.min_players);
    this.after_last_level = $state(from.after_last_level);
    this.late_through_round = $state(late_registration ? (late_registration.through_round ?? Infinity) : 0);
    this.shares = $state.raw(is_fixed ? (payouts.brackets[0]?.basis_points ?? null) : null);
  }

  get brackets(): Bracket[] {
    return this.shares ? [{ min_entries: 2, basis_points: this.shares }] : this.#by_field;
  }

  get rules(): Rules {
    const { price, chips, min_players, after_last_level, late_through_round: round } = this;
    const is_same_rake = this.rake === sum(this.#rake_before.map(({ amount }) => amount));
    const new_rake = this.rake > 0 ? [{ category: 'house', amount: this.rake }] : [];
    return {
      buy_in: { price, chips, rake: is_same_rake ? this.#rake_before : new_rake },
      late_registration: round === 0 ? null : round === Infinity ? {} : { through_round: round },
      min_players,
      after_last_level,
    };
  }
}
