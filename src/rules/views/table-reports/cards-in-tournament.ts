import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { mayAct, type Role } from '../../core/roles.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { dueMove } from '../seating/due-move.ts';
import { shownCards } from './card-views.ts';

/** This is enough for a screen to say that cards wait in a tournament which it is not showing, and to buzz for each once. */
export const CardsInTournament = z.object({
  tournament_id: z.string(),
  name: z.string(),
  card_ids: z.array(z.string()),
});
export type CardsInTournament = z.infer<typeof CardsInTournament>;

/** Lists the waiting reports that this role can answer, and a due move that only needs recording. */
export function cardsInTournament(
  tournament: Tournament,
  role: Role,
  now: Moment,
  { keptApartFrom }: Pick<Lookups, 'keptApartFrom'>,
): CardsInTournament {
  const move = mayAct(role, 'floor') ? dueMove(tournament, readingAt(tournament, now), keptApartFrom) : null;
  const report_ids = shownCards(tournament)
    .filter(({ kind }) => mayAct(role, kind === 'rebuy' ? 'cashier' : 'floor'))
    .filter(
      ({ kind, first }) => kind !== 'button' || ![move?.from_table_id, move?.to_table_id].includes(first.table_id),
    )
    .map(({ first }) => first.id);
  const card_ids = move?.mover ? [move.card_id, ...report_ids] : report_ids;
  return { tournament_id: tournament.id, name: tournament.name, card_ids };
}
