import type { Database } from 'bun:sqlite';
import type { HeldTerm, Mark, MemberFacts } from '../../rules/membership/membership.ts';
import type { TermSale } from '../../rules/membership/membership-card.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import { presenceIs } from '../records/removals.ts';

type FactRow = { kept_id: string } & ((HeldTerm & { mark: null }) | { mark: Mark });

/** Selects the terms and marks of the records that meet a condition, each with the id that stands for its record now. */
function factsWhere(condition: string): string {
  return `WITH holder AS (SELECT id AS player_id, coalesce(merged_into, id) AS kept_id FROM players WHERE ${condition}),
    term AS (
      SELECT kept_id, player_id, posting_id AS id, kind_id, first_day, last_day
      FROM holder CROSS JOIN sold_terms USING (player_id) JOIN postings USING (posting_id) WHERE standing > 0
      UNION ALL
      SELECT kept_id, player_id, id, kind_id, NULL, last_day
      FROM holder CROSS JOIN entered_terms USING (player_id) WHERE ${presenceIs('present')})
    SELECT term.*, ended_on, NULL AS mark
    FROM term LEFT JOIN ended_terms AS ended ON ended.player_id = term.player_id AND term_id = term.id
    UNION ALL
    SELECT kept_id, player_id, NULL, NULL, NULL, NULL, NULL, mark FROM holder CROSS JOIN player_marks USING (player_id)`;
}

const FACTS_OF_SOME = factsWhere(`id IN ${GIVEN_IDS} OR merged_into IN ${GIVEN_IDS}`);
const FACTS_OF_ALL = factsWhere(
  'id IN (SELECT player_id FROM sold_terms UNION SELECT player_id FROM entered_terms UNION SELECT player_id FROM player_marks)',
);

function byPlayer(rows: FactRow[]): Map<string, MemberFacts> {
  const all = new Map<string, MemberFacts>();
  for (const { kept_id, ...row } of rows) {
    const facts = all.get(kept_id) ?? { terms: [], marks: [] };
    if (row.mark === null) facts.terms.push(row);
    else facts.marks.push(row.mark);
    all.set(kept_id, facts);
  }
  return all;
}

/** Keeps what the staff have said of players' membership, and reads it together with the terms that were sold. */
export class MemberRecords {
  constructor(private readonly db: Database) {}

  /** Reads the facts of players, who are given by their present ids. One with no term and no mark is left out. */
  factsOf(player_ids: readonly string[]): Map<string, MemberFacts> {
    return byPlayer(this.db.query<FactRow, [string]>(FACTS_OF_SOME).all(JSON.stringify(player_ids)));
  }

  factsOfAll(): Map<string, MemberFacts> {
    return byPlayer(this.db.query<FactRow, []>(FACTS_OF_ALL).all());
  }

  /** A sale at the door is a tournament's action, which is undone there, so its action is left out. */
  saleOf({ player_id, id }: HeldTerm): TermSale {
    const sql = `SELECT receipt_number, (
        SELECT action_id FROM receipts JOIN journal USING (action_id)
        WHERE number = receipt_number AND tournament_id IS NULL) AS action_id
      FROM sold_terms WHERE player_id = ? AND posting_id = ?`;
    return (
      this.db.query<TermSale, [string, string]>(sql).get(player_id, id) ?? { receipt_number: null, action_id: null }
    );
  }

  mark(player_id: string, mark: Mark): void {
    this.db.query('INSERT OR IGNORE INTO player_marks VALUES (?, ?)').run(player_id, mark);
  }

  unmark(player_ids: readonly string[], mark: Mark): void {
    this.db
      .query(`DELETE FROM player_marks WHERE player_id IN ${GIVEN_IDS} AND mark = ?2`)
      .run(JSON.stringify(player_ids), mark);
  }

  enter(id: string, player_id: string, kind_id: string, last_day: string): void {
    this.db.query('INSERT INTO entered_terms VALUES (?, ?, ?, ?)').run(player_id, id, kind_id, last_day);
  }

  /** Says whether the terms that were entered under an id count or were removed, or gives null if there are none. */
  isEntryPresent(id: string): boolean | null {
    const sql = `SELECT ${presenceIs('present')} AS is_present FROM entered_terms WHERE id = ?`;
    const found = this.db.query<{ is_present: number }, [string]>(sql).get(id);
    return found && found.is_present === 1;
  }

  end(ending_id: string, terms: readonly HeldTerm[], ended_on: string): void {
    const insert = this.db.query('INSERT INTO ended_terms VALUES (?, ?, ?, ?)');
    for (const { player_id, id } of terms) insert.run(player_id, id, ending_id, ended_on);
  }

  /** Takes back the latest ending under any of these ids, and says whether there was one. */
  resume(player_ids: readonly string[]): boolean {
    const latest = `SELECT ending_id FROM ended_terms WHERE player_id IN ${GIVEN_IDS} ORDER BY rowid DESC LIMIT 1`;
    const sql = `DELETE FROM ended_terms WHERE player_id IN ${GIVEN_IDS} AND ending_id = (${latest})`;
    return this.db.query(sql).run(JSON.stringify(player_ids)).changes > 0;
  }
}
