import type { BountyRules } from '../entries/bounty-rules.ts';

export function isMystery(rules: BountyRules | null | undefined): rules is BountyRules & { mode: 'mystery' } {
  return rules?.mode === 'mystery';
}
