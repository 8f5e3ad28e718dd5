import type { Format } from '#lib/format.ts';
import { capitalised } from '#rules/wording.ts';

export function rakeName(category: string): string {
  return category.includes('_') ? capitalised(category.replaceAll('_', ' ')) : `${capitalised(category)} rake`;
}

/** A button's words for settling a balance, which is above zero when the player is to be paid. */
export function settleLabel(due: number, { money }: Format): string {
  return due === 0 ? 'Set off' : due > 0 ? `Pay ${money(due)}` : `Take ${money(-due)}`;
}
