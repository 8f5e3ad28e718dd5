import type { TableMove, TableMoves } from '#rules/views/seating/table-moves.ts';
import type { TableFeed } from './table-feed.svelte.ts';

type MadeMove = TableMoves['made'][number];

function keyOf({ player_id, until_ms }: MadeMove): string {
  return `${player_id} ${until_ms}`;
}

/** Follows the moves to and from a table. One that has been made is shown for a few minutes, or until it is seen. */
export class MoveNews {
  #seen: string[] = $state.raw([]);

  constructor(private readonly feed: TableFeed) {}

  /** A table that has been broken has nothing else to show, so its list stays. */
  get made(): MadeMove[] {
    const { view, clock } = this.feed;
    const isNews = (move: MadeMove): boolean =>
      move.until_ms > clock.server_time_ms && !this.#seen.includes(keyOf(move));
    return (
      view.moves.made
        // A draw can give a player the seat that they have.
        .filter(({ from, to }) => from.table !== to.table || from.seat !== to.seat)
        .filter((move) => (view.ended ? view.ended === 'table_closed' : isNews(move)))
        .sort((a, b) => Number(b.is_leaving) - Number(a.is_leaving) || seatHereOf(a) - seatHereOf(b))
    );
  }

  get all(): TableMove[] {
    const due = this.feed.view.moves.due?.move;
    return due ? [due, ...this.made] : this.made;
  }

  /** Lists what the dealer has to notice. Each thing keeps its key for as long as it stands. */
  get keys(): string[] {
    const { due, is_halted } = this.feed.view.moves;
    const others = [due?.asks_button && 'button', due?.move?.player_id, is_halted && 'halted'];
    return [...this.made.map(keyOf), ...others.filter((key) => typeof key === 'string')];
  }

  acknowledge(): void {
    this.#seen = this.feed.view.moves.made.map(keyOf);
  }
}

export function isArriving({ is_leaving, from, to }: TableMove): boolean {
  return !is_leaving && from.table !== to.table;
}

export function seatHereOf({ is_leaving, from, to }: TableMove): number {
  return (is_leaving ? from : to).seat;
}
