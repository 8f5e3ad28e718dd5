import type { Database } from 'bun:sqlite';
import type { MembershipKind } from '../../rules/membership/kinds.ts';

export interface KindRecord extends MembershipKind {
  priced_in: string;
}

type Row = Omit<KindRecord, 'period' | 'is_archived'> & {
  months: number;
  first_month: number | null;
  is_archived: number;
};

export class KindRecords {
  constructor(private readonly db: Database) {}

  save({ id, name, price, priced_in, period, is_archived }: KindRecord): void {
    const [months, first_month] = 'months' in period ? [period.months, null] : [12, period.first_month];
    this.db
      .query(
        `INSERT INTO membership_kinds VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
         SET name = ?2, price = ?3, priced_in = ?4, months = ?5, first_month = ?6, is_archived = ?7`,
      )
      .run(id, name, price, priced_in, months, first_month, is_archived);
  }

  /** Gives the kinds, oldest first, with the archived ones. */
  all(): KindRecord[] {
    return this.db
      .query<Row, []>('SELECT * FROM membership_kinds ORDER BY rowid')
      .all()
      .map(({ months, first_month, is_archived, ...kind }) => ({
        ...kind,
        period: first_month === null ? { months } : { first_month },
        is_archived: is_archived === 1,
      }));
  }
}
