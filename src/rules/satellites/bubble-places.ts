/**
 * Counts the places that those still in are trying to reach. In a satellite they are the tickets that are left, or the
 * one cash prize if there are none.
 */
export function placesToReach(places_paid: number, satellite: { tickets_left: number } | null): number {
  return satellite ? Math.max(satellite.tickets_left, 1) : places_paid;
}
