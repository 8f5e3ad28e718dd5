import { t } from '#lib/text/public.ts';
import { describeHand } from '#rules/side-pots/high-hands.ts';
import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';

interface SidePotFacts {
  /** This is the leading hand, or what has become of a pot that has none. */
  standing: string;
  players: string;
}

/** Says how a pot stands, for the room. Either part may be empty. */
export function sidePotFacts({ kind, state, hand, leaders, leader_count }: PublicSidePot): SidePotFacts {
  const players = leader_count > leaders.length ? t('side_pot.many_tie', { count: leader_count }) : leaders.join(', ');
  if (hand) return { standing: t('side_pot.hand', { hand: describeHand(hand) }), players };
  return { standing: kind === 'high_hand' && state !== 'won' ? t(`side_pot.state.${state}`) : '', players };
}
