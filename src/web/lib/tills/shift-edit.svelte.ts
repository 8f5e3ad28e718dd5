import type { RequestParts } from '#lib/api/send.ts';
import { fetched, type Fetched } from '#lib/fetched.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import { valuesRestedOn } from '#rules/views/tills/shift-basis.ts';
import type { ShiftView } from '#rules/views/tills/shift-views.ts';

type ShiftCommand = `POST /shifts/{id}/${'drop' | 'top-up' | 'close' | 'correct-float' | 'correct-count'}`;

/** Serves a sheet that changes a shift. Its figures follow the sales, but its write rests on the shift as it was first shown. */
export class ShiftEdit {
  readonly #latest: Fetched<{ shift: ShiftView }>;
  #seen: SeenValues;

  constructor(
    private readonly session: StaffSession,
    private readonly first: ShiftView,
  ) {
    this.#latest = fetched(() => session.watch('GET /shifts/{id}', { id: first.id }));
    this.#seen = valuesRestedOn(first);
  }

  get shift(): ShiftView {
    return this.#latest.value?.shift ?? this.first;
  }

  /** Says whether the write was made, or is waiting. After a refusal the operator knows what changed, and may send it again. */
  async send<Key extends ShiftCommand>(key: Key, body: RequestParts<Key>['body'], title: string): Promise<boolean> {
    const { id, till_name } = this.first;
    // A till can't be closed twice, and a count holds whatever else was recorded meanwhile.
    const seen = key.endsWith('/close') ? undefined : this.#seen;
    const parts = { id, body, seen } as RequestParts<ShiftCommand>;
    if (await this.session.venue_actions.send<ShiftCommand>(key, parts, { title, detail: till_name })) return true;
    this.#seen = valuesRestedOn((await this.session.read('GET /shifts/{id}', { id }))?.shift ?? this.shift);
    return false;
  }
}
