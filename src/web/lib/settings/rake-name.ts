import { textOf } from '#lib/text/staff.ts';
import { describeRake } from '#rules/money/rake.ts';

export function rakeName(category: string): string {
  return textOf(describeRake(category));
}
