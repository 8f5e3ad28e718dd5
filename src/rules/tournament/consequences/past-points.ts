import { isSame } from '../../core/equality.ts';
import { pastScorer } from '../../past-results/formula-points.ts';
import type { Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

function changesPoints(event: Event): boolean {
  return (
    event.type === 'past_night.recorded' || (event.type === 'tournament.configured' && 'points_formula' in event.to)
  );
}

/** A night from a spreadsheet is scored again when its results or its formula change. */
export function scorePastNight({ past_night, config, currency }: Tournament, decided: readonly Event[]): Event[] {
  if (!past_night || !decided.some(changesPoints)) return [];
  const points = pastScorer(config.points_formula, currency)(past_night);
  return isSame(points, past_night.formula_points) ? [] : [{ type: 'past_night.scored', points }];
}
