/** This is one day of an event that a player has entered. */
export interface EnteredDay {
  tournament_id: string;
  event_id: string;
  is_final: boolean;
  status: string;
}

/**
 * Gives the flights that a player's history leaves out, since an event is one night. A bagged flight gives way to the
 * final day or, until they are in that, to a flight of theirs that is later or is still being played. The days must be
 * in the order in which they were made.
 */
export function supersededFlightIds(entered: readonly EnteredDay[]): string[] {
  const days = entered.filter(({ status }) => status !== 'cancelled');
  return [...Map.groupBy(days, ({ event_id }) => event_id).values()].flatMap((of_event) => {
    const bagged = of_event.filter(({ is_final, status }) => !is_final && status === 'bagged');
    const superseded = bagged.length < of_event.length ? bagged : bagged.slice(0, -1);
    return superseded.map(({ tournament_id }) => tournament_id);
  });
}
