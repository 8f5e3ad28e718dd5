import type { TableView } from '#rules/views/table-links/table-view.ts';
import { BustDraft } from './bust-draft.svelte.ts';
import type { TableFeed } from './table-feed.svelte.ts';
import { TableReporter } from './table-reporter.svelte.ts';
import { TypedChips } from './typed-chips.svelte.ts';

export type Seat = TableView['seats'][number];

/** A task is the kind of report that the page is asking about. */
export type Task = 'bust' | 'button' | 'rebuy' | 'floor';

/** Knows what the dealer is in the middle of, and so what a tap on a seat means. */
export class TableControls {
  readonly reporter: TableReporter;
  readonly draft: BustDraft;
  readonly #counts = new TypedChips();
  #sent_count_id = '';
  #chosen: Task | null = $state(null);

  constructor(readonly feed: TableFeed) {
    this.reporter = new TableReporter(feed);
    this.draft = new BustDraft(() => ({ seated: feed.players, hand: feed.view.hand }));
    // A draft that has been emptied by the floor must not come back if they undo that.
    const is_drafting = $derived(this.draft.current !== undefined && feed.can('bust'));
    $effect(() => {
      if (!is_drafting) this.draft.clear();
    });
  }

  /** A move is due, and can't be worked out until this table has said where its button is. */
  get is_button_asked(): boolean {
    const is_on_its_way = this.reporter.pending('button').some(({ status }) => status !== 'waiting');
    return this.feed.view.moves.due?.asks_button === true && !is_on_its_way;
  }

  get chosen(): Task | null {
    return this.#chosen && this.feed.can(this.#chosen) ? this.#chosen : null;
  }

  get task(): Task | null {
    if (this.draft.current) return 'bust';
    return this.chosen ?? (this.is_button_asked ? 'button' : this.feed.can('bust') ? 'bust' : null);
  }

  choose(task: Task | null): void {
    this.draft.clear();
    this.#chosen = task;
  }

  /** Makes a report, and goes back to waiting for the next. */
  send(report: (reporter: TableReporter) => void): void {
    report(this.reporter);
    this.choose(null);
  }

  /** Gives the fields for a count. They keep what was typed until the box has it. */
  beginCount(): TypedChips {
    if (this.reporter.sender.hasArrived(this.#sent_count_id)) this.#counts.clear();
    this.#sent_count_id = '';
    return this.#counts;
  }

  sendCount(): void {
    this.#sent_count_id = this.reporter.count(this.#counts);
  }

  tapOf({ seat, is_blocked, player }: Seat): (() => void) | undefined {
    const { task, draft, feed } = this;
    if (task === 'button' && !is_blocked) return () => this.send((reporter) => reporter.button(seat));
    if (!player) return undefined;
    if (task === 'rebuy') return () => this.send((reporter) => reporter.rebuy({ ...player, seat }));
    if (task !== 'bust') return undefined;
    return draft.current ? () => draft.tap(player.player_id) : () => draft.begin(player.player_id, feed.view.seq);
  }
}
