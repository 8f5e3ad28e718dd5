import type { Card } from './card.ts';

type Queued = Pick<Card, 'id' | 'priority'>;

/**
 * Picks the card to show. The one that is showing stays, however urgent a new one is, since the TD may have read it and
 * be about to tap.
 */
export function frontCard<One extends Queued>(cards: readonly One[], shown_id: string | undefined): One | undefined {
  const major = cards.filter(({ priority }) => priority !== 'minor');
  const choice = major.length > 0 ? major : cards;
  return choice.find(({ id }) => id === shown_id) ?? choice.find(({ priority }) => priority === 'urgent') ?? choice[0];
}
