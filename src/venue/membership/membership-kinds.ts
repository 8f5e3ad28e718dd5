import { nameKey } from '../../rules/core/name-matching.ts';
import { nameTaken, notFound, refuse, type Refusal } from '../../rules/core/refusal.ts';
import { MAX_MEMBERSHIP_KINDS, type KindDraft, type MembershipKind } from '../../rules/membership/kinds.ts';
import { sameFigureIn } from '../../rules/money/currency.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { KindRecords } from '../../store/membership/membership-kinds.ts';
import type { Requests, WriteOrigin } from '../core/requests.ts';
import type { Settings } from '../settings/settings.ts';

interface MembershipKindsDeps {
  kind_records: KindRecords;
  requests: Requests;
  settings: Settings;
  newId: () => string;
}

/** Keeps the kinds of membership. Terms refer to them for good, so a kind is archived and never removed. */
export class MembershipKinds {
  constructor(private readonly deps: MembershipKindsDeps) {}

  /** As in the library, a price keeps its figure when the venue's currency changes. */
  all(): MembershipKind[] {
    const { currency } = this.deps.settings.current;
    return this.deps.kind_records
      .all()
      .map(({ priced_in, ...kind }) => ({ ...kind, price: sameFigureIn(currency, priced_in, kind.price) }));
  }

  find(id: string): MembershipKind | Refusal {
    return this.all().find((kind) => kind.id === id) ?? notFound('membership_kind');
  }

  /** Adds a kind, or replaces the one with this id. Terms that were sold keep their price and their days. */
  save(origin: WriteOrigin, id: string | null, draft: KindDraft): RecordEvent | Refusal {
    const { kind_records, requests, settings, newId } = this.deps;
    return requests.changeRecord({ ...origin, command: 'membership-kind/save', input: [id, draft] }, () => {
      const all = this.all();
      const others = all.filter((kind) => kind.id !== id);
      if (id !== null && others.length === all.length) return notFound('membership_kind');
      if (others.length >= MAX_MEMBERSHIP_KINDS)
        return refuse('too_many_membership_kinds', { limit: MAX_MEMBERSHIP_KINDS });
      if (others.some(({ name }) => nameKey(name) === nameKey(draft.name)))
        return nameTaken('membership_kind', draft.name);
      const kind = { ...draft, id: id ?? newId(), priced_in: settings.current.currency };
      kind_records.save(kind);
      return { type: id === null ? 'membership.added' : 'membership.changed', id: kind.id, fields: Object.keys(draft) };
    });
  }
}
