import type { ReplyTo } from '#lib/api/send.ts';
import { lobbyEntries } from './lobby-entries.ts';
import { KeptLobby } from '#lib/staff/kept-lobby.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { TableClash } from '#rules/views/seating/table-clashes.ts';

const MAX_SHOWN = 20;

/** Holds the tournaments that share the room with this one, and the tables and players that are in use in both. */
export class RoomTournaments {
  /** The list is oldest first, with an event's days together, and includes this tournament if it is on now. */
  unfinished: ReplyTo<'GET /tournaments'>['items'] = $state.raw([]);
  clashes: TableClash[] = $state.raw([]);
  readonly #lobby: KeptLobby;

  constructor(
    private readonly id: string,
    private readonly session: StaffSession,
  ) {
    this.#lobby = new KeptLobby(session.kept);
  }

  get others(): ReplyTo<'GET /tournaments'>['items'] {
    return this.unfinished.filter(({ id }) => id !== this.id);
  }

  async refresh(): Promise<void> {
    const list = await this.session.read('GET /tournaments', { query: { limit: MAX_SHOWN } });
    const rows = this.#lobby.orKept(list?.items);
    if (rows)
      this.unfinished = lobbyEntries(rows.filter(({ timing }) => timing === 'now').reverse()).flatMap(
        ({ days }) => days,
      );
    if (!list) return;
    const reply =
      this.others.length > 0 ? await this.session.read('GET /tournaments/{id}/clashes', { id: this.id }) : null;
    this.clashes = reply?.items ?? [];
  }
}
