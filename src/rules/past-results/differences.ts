import { message, type Message, type Param } from '../core/message.ts';
import { FIGURES, type Figure } from './columns.ts';
import type { PastRecord, PastResult } from './past-night.ts';

type Night = Pick<PastRecord, 'field_size' | 'results'>;

interface Naming {
  currency: string;
  nameOf: (player_id: string) => string;
}

export function hasSameFigures(one: PastResult, other: PastResult): boolean {
  return FIGURES.every((figure) => one[figure] === other[figure]);
}

function shown(figure: Figure, value: number | null, currency: string): Param {
  if (value === null) return message('past_results.not_given');
  return figure === 'prize' || figure === 'bounty_won' || figure === 'paid' ? { amount: value, currency } : value;
}

/** Says how a night's results would change. Both must know each player by the same id. */
export function differencesBetween(from: Night, to: Night, { currency, nameOf }: Naming): Message[] {
  const unmatched = new Map(from.results.map((result) => [result.player_id, result]));
  const changes = to.results.flatMap((result) => {
    const before = unmatched.get(result.player_id);
    unmatched.delete(result.player_id);
    if (!before) return [message('past_results.player_added', { player: nameOf(result.player_id) })];
    return FIGURES.filter((figure) => before[figure] !== result[figure]).map((figure) =>
      message('past_results.figure_changed', {
        player: nameOf(result.player_id),
        figure,
        from: shown(figure, before[figure], currency),
        to: shown(figure, result[figure], currency),
      }),
    );
  });
  const gone = [...unmatched.keys()].map((id) => message('past_results.player_removed', { player: nameOf(id) }));
  const is_resized = to.field_size !== null && to.field_size !== from.field_size;
  return [
    ...changes,
    ...gone,
    ...(is_resized ? [message('past_results.field_changed', { count: to.field_size ?? 0 })] : []),
  ];
}
