import { send } from '#lib/api/send.ts';
import { MAX_IMPORT_BYTES } from '#rules/core/limits.ts';
import { refuse, Refusal } from '#rules/core/refusal.ts';
import { withMeaning } from '#rules/import-preview/columns.ts';
import { NO_ROW_CHOICES, withChoice, type RowChoice, type RowChoices } from '#rules/import-preview/rows.ts';
import { SHARED_RESULT_COLUMNS, type ResultColumn } from '#rules/past-results/columns.ts';
import type { OptionName } from '#rules/past-results/options.ts';
import type { PreviewedName, ResultsPreview, ResultsReport } from '#rules/past-results/reports.ts';

type Options = Partial<Record<OptionName, string | number>>;

const TOO_LARGE = refuse('too_large.results_file', { megabytes: MAX_IMPORT_BYTES / 2 ** 20 });

/** A night is chosen by its number, which stays the same only while nothing but these options changes. */
const KEEP_NIGHTS: readonly string[] = ['season_id', 'league', 'season', 'formula', 'field'];

export function isSpreadsheet({ name }: File): boolean {
  return /\.(csv|tsv|txt|xls[xm]?|ods)$/i.test(name);
}

/** Holds a spreadsheet of past results while it is being imported: what Felt makes of it, and what the TD has said. */
export class ResultsDraft {
  options: Options = $state.raw({});
  row_choices: RowChoices = $state.raw(NO_ROW_CHOICES);
  night_choices: RowChoices = $state.raw(NO_ROW_CHOICES);
  /** This has a player's id, `new`, or the key of another name in the file, for the key of each name that the TD has settled. */
  players: Record<string, string> = $state.raw({});
  /** A refusal leaves the last preview in place, so that the choice that was refused can be changed. */
  preview: ResultsPreview | null = $state.raw(null);
  refusal: Refusal | null = $state.raw(null);
  /** The report is null until the file has been imported. */
  report: ResultsReport | null = $state.raw(null);
  is_reading: boolean = $state(false);
  #latest_request = 0;

  constructor(readonly file: File) {
    void this.read();
  }

  get parts(): { file: File; query: Options } {
    const { row_choices, night_choices } = this;
    const query = {
      ...this.options,
      skip_rows: row_choices.skip_rows.join(),
      force_rows: row_choices.force_rows.join(),
      skip_nights: night_choices.skip_rows.join(),
      force_nights: night_choices.force_rows.join(),
      players: Object.entries(this.players)
        .map((pair) => pair.join('='))
        .join(';'),
    };
    return { file: this.file, query };
  }

  set(changes: Options): Promise<void> {
    this.options = { ...this.options, ...changes };
    if (Object.keys(changes).some((option) => !KEEP_NIGHTS.includes(option))) this.night_choices = NO_ROW_CHOICES;
    return this.read();
  }

  setColumn(index: number, column: ResultColumn): Promise<void> {
    if (!this.preview) return this.read();
    const columns = withMeaning(this.preview.columns, index, column, SHARED_RESULT_COLUMNS);
    this.preview = { ...this.preview, columns };
    return this.set({ columns: columns.join(), header_row: this.preview.header_row });
  }

  setRow(row: number, choice: RowChoice | null): Promise<void> {
    this.row_choices = withChoice(this.row_choices, row, choice);
    this.night_choices = NO_ROW_CHOICES;
    return this.read();
  }

  setNight(row: number, choice: RowChoice | null): Promise<void> {
    this.night_choices = withChoice(this.night_choices, row, choice);
    return this.read();
  }

  /** Says whether a name would become a new player, although it may be someone else. */
  isInDoubt({ key, match, alternatives, alike_in_file }: PreviewedName): boolean {
    return !match && alternatives.length + alike_in_file.length > 0 && !(key in this.players);
  }

  setPlayer(key: string, who: string): Promise<void> {
    this.players = { ...this.players, [key]: who };
    return this.read();
  }

  /** Brings the preview back once the import has been undone. The players whom it added have gone with it. */
  reopen(): Promise<void> {
    this.report = null;
    return this.read();
  }

  async read(): Promise<void> {
    const request = ++this.#latest_request;
    this.is_reading = true;
    const reply =
      this.file.size > MAX_IMPORT_BYTES ? TOO_LARGE : await send('POST /imports/results/preview', this.parts);
    if (request !== this.#latest_request) return;
    this.is_reading = false;
    this.refusal = reply instanceof Refusal ? reply : null;
    if (!(reply instanceof Refusal)) this.preview = reply;
  }
}
