import { message, type Message } from '../../core/message.ts';
import { choiceFor, SKIPPED, sourceOf, type RowChoices, type RowReport } from '../../import-preview/rows.ts';
import type { SheetRow } from '../layout/tables.ts';

export interface SheetRowReport extends RowReport {
  /** This names the row as the TD finds it in the file. */
  where: Message;
}

export function whereIs({ number, worksheet }: SheetRow): Message {
  return worksheet.name
    ? message('past_results.row_of_worksheet', { row: number, worksheet: worksheet.name })
    : message('past_results.row', { row: number });
}

/** Collects what is said of the rows that are not simply taken. A row keeps its first fault. */
export class RowNotes {
  readonly #reports = new Map<number, SheetRowReport>();

  constructor(private readonly choices: Partial<RowChoices>) {}

  get reports(): SheetRowReport[] {
    return [...this.#reports.values()].sort((a, b) => a.row - b.row);
  }

  /** Says whether the TD has skipped the row, and notes it if so. */
  isSkipped(row: SheetRow): boolean {
    const is_skipped = choiceFor(this.choices, row.id) === 'skip';
    if (is_skipped) this.#note(row, 'left_out', SKIPPED);
    return is_skipped;
  }

  /** Leaves a row out, unless the TD wants it. Says whether it is left out. */
  leaveOutUnlessForced(row: SheetRow, reason: Message): boolean {
    const is_forced = choiceFor(this.choices, row.id) === 'force';
    this.#note(row, is_forced ? 'taken' : 'left_out', is_forced ? message('past_results.row_used') : reason, true);
    return !is_forced;
  }

  leaveOut(row: SheetRow, reason: Message): void {
    this.#note(row, 'left_out', reason);
  }

  unreadable(row: SheetRow, reason: Message): void {
    this.#note(row, 'unreadable', reason);
  }

  /** Notes a cell that can't be read. Says whether the TD wants the row without it. */
  passOverCellIfForced(row: SheetRow, fault: Message): boolean {
    const is_forced = choiceFor(this.choices, row.id) === 'force';
    if (is_forced) this.#note(row, 'taken', message('past_results.cell_passed_over', { fault }), true);
    else this.#note(row, 'unreadable', fault, true);
    return is_forced;
  }

  #note(row: SheetRow, fate: RowReport['fate'], detail: Message, can_force = false): void {
    if (this.#reports.get(row.id)?.fate === 'unreadable') return;
    const source = sourceOf(row.cells);
    this.#reports.set(row.id, { row: row.id, where: whereIs(row), source, fate, detail, warnings: [], can_force });
  }
}
