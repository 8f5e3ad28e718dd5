/** A half of the side-by-side view gets this event on its frame, with the id of the tournament that it now shows. */
export const TOURNAMENT_SHOWN = 'tournamentshown';

/** Tells the side-by-side view, if this page is one of its halves, which tournament is on screen. */
export function reportTournamentShown(id: string): void {
  window.frameElement?.dispatchEvent(new CustomEvent(TOURNAMENT_SHOWN, { detail: id }));
}

/** Lists the two tournaments of the side-by-side view, if this page is one of its halves. */
export function tournamentsSideBySide(): string[] {
  return window.frameElement ? [...new URLSearchParams(window.parent.location.search).values()] : [];
}
