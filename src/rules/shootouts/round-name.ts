import { message, type Message } from '../core/message.ts';
import type { ShootoutState } from './matches.ts';
import { isHeadsUp } from './shootout.ts';
import { stagesOf } from './stages.ts';

/** Names a round in a sentence as the screens do, such as "round 2", "the semi-finals" or "the final table". */
export function nameShootoutRound(state: ShootoutState, round: number): Message {
  const { shootout: rules } = state.config;
  // The feed can speak of a round that refunds or a change of format have since done away with.
  const round_count = rules ? stagesOf(state).length : 0;
  return message('name.shootout_round', { round, to_go: round_count - round, is_heads_up: isHeadsUp(rules) });
}
