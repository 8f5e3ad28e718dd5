import type { Format } from '#lib/format.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { SettlementMethod } from '#rules/money/purchases.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import PreviewSheet from './PreviewSheet.svelte';
import { isSameOutcome, type PreviewQuestion } from './preview-question.ts';

/** Fetches a preview. Returns null after a refusal, which has been shown already. */
export type FetchPreview = () => Promise<PreviewQuestion['preview'] | null>;

/** Shows the TD what a command with far-reaching effects would do, and takes their answer. */
export class Previews {
  /** Previews open in `sheets`, above any other sheet, so that the task in hand is still there afterwards. */
  constructor(
    readonly sheets: Sheets,
    private readonly tournament: { readonly view: StaffView; readonly format: Format },
  ) {}

  /**
   * Shows a preview, and returns null if the TD backs out. Another device may act while the sheet is open, so a yes is
   * checked against a fresh preview.
   */
  async confirm(
    question: Omit<PreviewQuestion, 'status'>,
    fetchPreview: FetchPreview,
  ): Promise<{ method?: SettlementMethod } | null> {
    const { format, view } = this.tournament;
    const answer = await new Promise<{ method?: SettlementMethod } | null>((onanswer) =>
      this.sheets.open(PreviewSheet, { ...question, status: view.status, format, onanswer }),
    );
    const preview = answer && (await fetchPreview());
    if (!preview) return null;
    return isSameOutcome(preview, question.preview)
      ? answer
      : this.confirm({ ...question, preview, has_changed: true }, fetchPreview);
  }
}
