import type { Session } from '#lib/staff/session.svelte.ts';
import { searchWords } from '#rules/names.ts';

export interface Candidate {
  /** Null until a new player has been added to the venue. */
  id: string | null;
  name: string;
  is_new: boolean;
  playing_in?: { id: string; name: string }[];
  /** It would be a second player of that name, which is seldom what is meant. */
  has_namesake?: boolean;
}

const MOST_SHOWN = 200;

/** The venue's players who match what is typed, then that name as a new player. */
export class PlayerSearch {
  query: string = $state('');
  candidates: Candidate[] = $state.raw([]);
  /** Resolves once the candidates are those for the present query. */
  settled: Promise<void>;

  constructor(private readonly session: Session) {
    this.settled = this.#fetch('');
  }

  find(query: string): Promise<void> {
    this.query = query;
    return (this.settled = this.#fetch(query));
  }

  async #fetch(query: string): Promise<void> {
    const reply = await this.session.read('GET /players', { query: { q: query, limit: MOST_SHOWN } });
    if (query !== this.query) return;
    // With no answer nobody is offered, since a regular taken for new would split their history.
    if (!reply) return void (this.candidates = []);
    const name = query.trim().replace(/\s+/g, ' ');
    const isNamesake = (other: { name: string }): boolean =>
      searchWords(other.name).join() === searchWords(name).join();
    const known = reply.items.toSorted((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)));
    const newcomer = name === '' ? [] : [{ id: null, name, is_new: true, has_namesake: known.some(isNamesake) }];
    this.candidates = [
      ...known.map(({ id, name, playing_in }) => ({ id, name, playing_in, is_new: false })),
      ...newcomer,
    ];
  }
}
