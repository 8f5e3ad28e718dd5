import { z } from 'zod';
import { nameKey } from '../../rules/core/name-matching.ts';
import { nameTaken, notFound, refuse, type Refusal } from '../../rules/core/refusal.ts';
import { Name } from '../../rules/core/units.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { Removals } from '../../store/records/removals.ts';
import type { TillRecord, TillRecords } from '../../store/records/tills.ts';
import type { StoredShifts } from '../../store/tills/stored-shifts.ts';
import type { Requests, WriteOrigin } from '../core/requests.ts';

const MAX_TILLS = 30;

export const TillDraft = z.strictObject({ name: Name });
export type TillDraft = z.infer<typeof TillDraft>;

interface TillsDeps {
  till_records: TillRecords;
  stored_shifts: StoredShifts;
  removals: Removals;
  requests: Requests;
  newId: () => string;
}

/** Keeps the venue's named tills. A till that is removed keeps its name in the history. */
export class Tills {
  constructor(private readonly deps: TillsDeps) {}

  all(): TillRecord[] {
    return this.deps.till_records.all();
  }

  find(id: string): TillRecord | undefined {
    return this.all().find((till) => till.id === id);
  }

  /** Renames a till, or adds one if `id` is null. */
  save(origin: WriteOrigin, id: string | null, { name }: TillDraft): RecordEvent | Refusal {
    const { requests, till_records, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'till/save', input: [id, { name }] }, () => {
      const refusal = id !== null && !this.find(id) ? notFound('till') : this.#requireRoom(id, name);
      if (refusal) return refusal;
      const record = { id: id ?? newId(), name };
      till_records.save(record);
      return { type: id === null ? 'till.added' : 'till.changed', id: record.id, fields: ['name'] };
    });
  }

  remove(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { requests, stored_shifts, removals } = this.deps;
    return requests.changeRecord({ ...origin, command: 'till/remove', input: id }, () => {
      const till = this.find(id);
      if (!till) return notFound('till');
      if (stored_shifts.latestOf(id)?.closing === null) return refuse('till_open.removing', { till: till.name });
      removals.add(id);
      return { type: 'till.removed', id, fields: [] };
    });
  }

  restore(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { requests, till_records, removals } = this.deps;
    return requests.changeRecord({ ...origin, command: 'till/restore', input: id }, () => {
      const till = till_records.find(id);
      const refusal = till?.is_removed ? this.#requireRoom(id, till.name) : notFound('till');
      if (refusal) return refusal;
      removals.restore(id);
      return { type: 'till.added', id, fields: [] };
    });
  }

  #requireRoom(id: string | null, name: string): Refusal | null {
    const others = this.all().filter((other) => other.id !== id);
    if (others.length >= MAX_TILLS) return refuse('too_many_tills', { limit: MAX_TILLS });
    return others.some((other) => nameKey(other.name) === nameKey(name)) ? nameTaken('till', name) : null;
  }
}
