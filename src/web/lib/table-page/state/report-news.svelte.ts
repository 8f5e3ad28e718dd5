import { lastNewsMsOf, type ShownReport } from '#lib/report-sending/shown-report.ts';
import { latestOf, setbacksIn } from './latest-reports.ts';
import type { TableControls } from './table-controls.svelte.ts';

/** A dismissal that is undone and made again is news again. */
function keyOf(report: ShownReport): string {
  return `${report.id} ${lastNewsMsOf(report)}`;
}

/** Gives each of a table's reports its place on the page: above the seats, in the dock, or among the earlier ones. */
export class ReportNews {
  /** This is the first of the setbacks that have not been read. */
  readonly setback: ShownReport | undefined;
  readonly latest: ShownReport | undefined;
  readonly earlier: ShownReport[];
  /** Each setback keeps its key until it has been read. */
  readonly keys: string[];
  #read: string[] = $state.raw([]);

  constructor({ feed, reporter }: TableControls) {
    const { reports } = $derived(reporter);
    const now_ms = $derived(feed.clock.server_time_ms);
    const is_live = $derived(feed.view.ended === null);
    const setbacks = $derived(is_live ? setbacksIn(reports, now_ms) : []);
    const unread = $derived(setbacks.filter((report) => !this.#read.includes(keyOf(report))));
    const others = $derived(is_live ? reports.filter((report) => !setbacks.includes(report)) : []);
    this.setback = $derived(unread[0]);
    this.latest = $derived(latestOf(others, now_ms));
    this.earlier = $derived(reports.filter((report) => report !== this.setback && report !== this.latest));
    this.keys = $derived(unread.map(keyOf));
  }

  acknowledge(): void {
    if (this.setback) this.#read = [...this.#read, keyOf(this.setback)];
  }
}
