import type { Said } from '#lib/report-sending/shown-report.ts';
import { t } from '#lib/text/table.ts';

export function describeReport({ kind, players = [], seat, reason, hand_number, wants_rebuy = false }: Said): string {
  const names = players.map(({ name }) => name);
  switch (kind) {
    case 'bust': {
      const hitmen = [...new Set(players.flatMap((player) => player.hitmen))];
      const count = names.length;
      return hitmen.length > 0
        ? t('table.said.bust_by', { names, count, hitmen, wants_rebuy })
        : t('table.said.bust', { names, count, wants_rebuy });
    }
    case 'rebuy':
      return t('table.said.rebuy', { names });
    case 'button':
      return t('table.said.button', { seat: seat ?? '' });
    case 'hand':
      return t('table.said.hand', { hand: hand_number ?? '' });
    case 'counts':
      return t('table.said.counts', { count: names.length });
    case 'floor':
      return t('table.said.floor', { reason: reason ?? 'other' });
  }
}
