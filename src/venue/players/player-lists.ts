import pLimit from 'p-limit';
import { present } from '../../rules/core/assert.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { duplicateDetector } from '../../rules/players/lists/duplicate-detector.ts';
import { EXPORTED_ID_COLUMN } from '../../rules/players/lists/export-labels.ts';
import type { ListedPlayer, RowNote } from '../../rules/players/lists/player-list.ts';
import { planRowImport, type RowImport } from '../../rules/players/lists/row-import.ts';
import type { PlayerIndex } from '../../store/records/player-index.ts';
import type { PlayerRecords } from '../../store/records/players.ts';
import type { Broadcaster } from '../core/broadcaster.ts';
import { inBatches, rangesTo } from '../core/in-batches.ts';
import type { WriteOrigin, Requests } from '../core/requests.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import type { PlayerRecord, Players } from './players.ts';

interface ListImport {
  created: number;
  /** These are the details, in rows of players who were here already, that were not saved to their records. */
  unsaved: RowNote[];
}

interface PlayerListsDeps {
  player_records: PlayerRecords;
  player_index: PlayerIndex;
  transaction: RunInTransaction;
  requests: Requests;
  players: Players;
  broadcaster: Broadcaster;
  newId: () => string;
}

function withMoreCells(page: string, moreCellsOf: (player_id: string) => string[]): string {
  const rows = JSON.parse(page) as string[][];
  return JSON.stringify(rows.map((cells) => [...cells, ...moreCellsOf(cells[EXPORTED_ID_COLUMN] ?? '')]));
}

/** Imports and exports whole lists of players, in batches that never hold up a clock. */
export class PlayerLists {
  readonly #queue = pLimit(1);

  constructor(private readonly deps: PlayerListsDeps) {}

  /** Works out what an import would do with each player, and changes nothing. */
  async preview(listed: ListedPlayer[]): Promise<RowImport[]> {
    const planRow = this.#plannerFor(listed);
    const plans: RowImport[] = [];
    await inBatches(listed, (batch) => {
      for (const player of batch) plans.push(planRow(player));
    });
    return plans;
  }

  /** Runs one import at a time, so that a retry which overtakes its first try waits for that outcome. */
  import(origin: WriteOrigin, fingerprint: unknown, listed: ListedPlayer[]): Promise<ListImport | Refusal> {
    return this.#queue(() => this.#import(origin, fingerprint, listed));
  }

  /** `moreCellsOf` gives the cells that follow a player's own details. */
  async exportPages(moreCellsOf?: (player_id: string) => string[]): Promise<string[]> {
    const { player_index } = this.deps;
    const pages: string[] = [];
    await inBatches(rangesTo(player_index.lastNumber(), 500), (ranges) => {
      for (const range of ranges) {
        const page = player_index.cells(...range);
        pages.push(moreCellsOf ? withMoreCells(page, moreCellsOf) : page);
      }
    });
    return pages;
  }

  /**
   * Makes the function that plans each row's import. `record` is the player whom the row matches, unless they were
   * erased.
   */
  #plannerFor(listed: ListedPlayer[]): (player: ListedPlayer) => RowImport & { record: PlayerRecord | null } {
    const findDuplicate = duplicateDetector(listed, this.deps.player_records);
    return (player) => {
      const verdict = findDuplicate(player);
      const found =
        verdict.same_as && 'merged_into' in verdict.same_as ? this.deps.players.find(verdict.same_as.id) : null;
      const record = found?.state === 'erased' ? null : found;
      return { ...planRowImport(player, verdict, record), record };
    };
  }

  /**
   * Each batch commits by itself. If the power fails, importing the file again skips those batches and adds the rest.
   */
  async #import(origin: WriteOrigin, fingerprint: unknown, listed: ListedPlayer[]): Promise<ListImport | Refusal> {
    const { transaction, requests, newId } = this.deps;
    const request = { ...origin, command: 'player/import', input: fingerprint };
    const repeat = requests.findRepeat(request);
    if (repeat instanceof Refusal) return repeat;

    const planRow = this.#plannerFor(listed);
    const unsaved: RowNote[] = [];
    const changed_ids: string[] = [];
    let count = 0;
    await inBatches(repeat ? [] : listed, (batch) =>
      transaction(() => {
        const player_ids: string[] = [];
        for (const player of batch) {
          const { report, changes, record, unsaved: detail } = planRow(player);
          if (detail) unsaved.push({ row: player.row, detail });
          if (report.fate === 'taken') {
            const id = player.id ?? newId();
            this.deps.players.enrol(id, player);
            player_ids.push(id);
            count += 1;
          } else if (record && Object.keys(changes).length > 0) {
            this.deps.players.save({ ...record, ...changes });
            player_ids.push(record.id);
            changed_ids.push(record.id);
          }
        }
        if (player_ids.length === 0) return;
        const part = { ...request, action_id: newId(), command: 'player/import-part' };
        requests.changeRecord(part, () => ({ type: 'import.changed', id: origin.action_id, fields: [], player_ids }));
      }),
    );
    if (changed_ids.length > 0) {
      this.deps.players.clearCaches();
      this.deps.broadcaster.recordsChanged();
    }
    const done = requests.changeRecord(request, () => ({
      type: 'import.added',
      id: origin.action_id,
      fields: [],
      count,
    }));
    return done instanceof Refusal ? done : { created: present(done.count, 'the count of an import'), unsaved };
  }
}
