import { message } from '../core/message.ts';
import { invalid, type Refusal } from '../core/refusal.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';

/** Refuses mystery settings that contradict the other bounty rules, or one another. */
export function requireMysteryFits(rules: BountyRules | null, has_flights: boolean): Refusal | null {
  if (!rules) return null;
  const { mode, from_players_left, from_final_day, waits_for_entry, uses_paper, restricted, uses_chips } = rules;
  if (mode !== 'mystery') {
    const has_mystery_setting = from_players_left !== undefined || from_final_day || waits_for_entry || uses_paper;
    return has_mystery_setting ? invalid('bounty.mode', message('invalid.not_mystery')) : null;
  }
  if (restricted) return invalid('bounty.restricted', message('invalid.mystery_optional'));
  if (uses_chips) return invalid('bounty.uses_chips', message('invalid.mystery_chips'));
  if (from_final_day && from_players_left !== undefined)
    return invalid('bounty.from_final_day', message('invalid.mystery_two_starts'));
  return from_final_day && !has_flights
    ? invalid('bounty.from_final_day', message('invalid.mystery_no_final_day'))
    : null;
}
