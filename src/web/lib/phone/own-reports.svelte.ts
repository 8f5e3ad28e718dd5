import { isOnGuestPort } from '#lib/api/guest-port.ts';
import { latestAnswer, type Fetched } from '#lib/api/latest-answer.svelte.ts';
import { requestFor, send, type RequestParts } from '#lib/api/send.ts';
import type { Device } from '#lib/device.svelte.ts';
import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import { ReportSender } from '#lib/report-sending/report-sender.svelte.ts';
import { hasFailed, isPending, lastNewsMsOf, type ShownReport } from '#lib/report-sending/shown-report.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { OwnReportsView } from '#rules/views/table-links/own-reports-view.ts';

const ANSWER_SHOWN_MS = 5 * 60_000;

const BY_LINK = '/me/{key}/reports/{public_key}';
const BY_PHONE = '/public/{public_key}/players/{player_id}/reports';

/**
 * Sends a player's own bust, and follows what becomes of it. A phone asks the box only while it has a report to fill in
 * or to show, since a room full of them would ask after every action.
 */
export class OwnReports {
  /** The player is filling the report in. */
  is_open: boolean = $state(false);
  readonly sender: ReportSender;
  readonly #owner: string;
  readonly #answer: Fetched<OwnReportsView>;

  constructor(
    private readonly feed: PublicFeed,
    private readonly player_id: string,
    private readonly device: Device,
  ) {
    this.#owner = `${feed.clock.tournament_id} ${player_id}`;
    this.sender = new ReportSender(this.#owner);
    this.#answer = latestAnswer(() => this.#load());
    $effect(() => this.sender.forgetArrived(this.view?.reports ?? []));
    $effect(() => {
      if (this.view && this.latest.length === 0) device.last_reporter.value = '';
    });
    $effect(() => () => this.sender.close());
  }

  get view(): OwnReportsView | undefined {
    return this.#answer.value;
  }

  /** The guest port takes reports only by a personal link. */
  get is_reachable(): boolean {
    return !isOnGuestPort() || this.device.personal_key.value !== '';
  }

  /** Lists the last bust, and any wish to rebuy that came with it. An answer is shown for a few minutes. */
  get latest(): ShownReport[] {
    const all = this.sender.shownWith(this.view?.reports ?? []);
    const since_ms = this.feed.clock.server_time_ms - ANSWER_SHOWN_MS;
    return all.filter(
      (report) =>
        isPending(report) ||
        hasFailed(report) ||
        (report.at_ms === all[0]?.at_ms && (report.why || lastNewsMsOf(report) > since_ms)),
    );
  }

  report(body: RequestParts<`POST ${typeof BY_PHONE}`>['body']): void {
    const request = requestFor(`POST ${this.#path}`, { ...this.#parts, body: { ...body, seen_seq: this.view?.seq } });
    this.device.last_reporter.value = this.#owner;
    this.sender.add({ kind: 'bust' }, request);
  }

  withdraw(report_id: string): Promise<object> {
    return send(`DELETE ${this.#path}/{report_id}`, { ...this.#parts, report_id });
  }

  get #path(): typeof BY_LINK | typeof BY_PHONE {
    return this.device.personal_key.value ? BY_LINK : BY_PHONE;
  }

  get #parts(): { key: string; public_key: string; player_id: string } {
    return { key: this.device.personal_key.value, public_key: this.feed.public_key, player_id: this.player_id };
  }

  async #load(): Promise<OwnReportsView | null> {
    const is_wanted = this.is_open || this.device.last_reporter.value === this.#owner;
    if (!is_wanted || !this.is_reachable) return null;
    // Reading the view makes this run again after each action.
    void this.feed.view;
    const reply = await send(`GET ${this.#path}`, this.#parts);
    if (!(reply instanceof Refusal)) return reply;
    // With a personal link that has been replaced, the phone can still report in the room as any other does.
    if (reply.code === 'link_not_found') this.device.personal_key.value = '';
    return null;
  }
}
