import { randomHex } from '#lib/api/random-hex.ts';
import { sendOnce, type ApiRequest } from '#lib/api/send.ts';
import { textOf } from '#lib/text/public.ts';
import { Refusal } from '#rules/core/refusal.ts';
import { readStored, removeStored, writeStored } from '../../../tv/device-storage.ts';
import { hasFailed, isSameTopic, lastNewsMsOf, type Said, type ShownReport } from './shown-report.ts';

export const RETRY_MS = 2000;
/** By then the floor has been told in some other way, and the report would only mislead. */
export const GIVE_UP_AFTER_MS = 10 * 60_000;

/** Its id is the request's idempotency key, so however often it is sent, it is reported once. */
interface KeptReport extends ShownReport {
  request: ApiRequest;
  /** The box knows the report by this id. */
  report_id?: string;
}

/** Keeps a page's reports on the device until the box has them, and sends them in the order that they were made. */
export class ReportSender {
  readonly #key: string;
  #kept: KeptReport[] = $state.raw([]);
  readonly #arrived_ids: string[] = [];
  #is_sending = false;
  #is_closed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `owner` names the link or the player whose reports these are. */
  constructor(owner: string) {
    this.#key = `felt.reports.${owner}`;
    this.#change((kept) => kept.filter(({ status }) => status !== 'sent'));
    void this.#sendAll();
  }

  /** Lists the device's reports, newest first, and then the box's by their latest news. */
  shownWith(known: readonly ShownReport[]): ShownReport[] {
    return [
      ...withoutArrived(this.#kept, known).reverse(),
      // A bust stands before the wish to rebuy that came with it.
      ...known.toSorted(
        (a, b) => lastNewsMsOf(b) - lastNewsMsOf(a) || Number(b.kind === 'bust') - Number(a.kind === 'bust'),
      ),
    ];
  }

  /** Forgets the reports that the page's view now has. */
  forgetArrived(known: readonly ShownReport[]): void {
    this.#change((kept) => withoutArrived(kept, known));
  }

  /** Gives the id that the report has on this device. It takes the place of a failed try at saying the same. */
  add(said: Said, request: ApiRequest): string {
    const id = randomHex(16);
    this.#change((kept) => [
      ...kept.filter((report) => !(hasFailed(report) && isSameTopic(report, said))),
      { ...said, id, at_ms: Date.now(), status: 'unsent', request },
    ]);
    void this.#sendAll();
    return id;
  }

  hasArrived(id: string): boolean {
    return this.#arrived_ids.includes(id);
  }

  /** Stops trying. If only the box's answer was lost, the report shows again once the page is back in touch. */
  remove(id: string): void {
    this.#change((kept) => kept.filter((report) => report.id !== id));
  }

  close(): void {
    this.#is_closed = true;
    clearTimeout(this.#timer);
  }

  async #sendAll(): Promise<void> {
    if (this.#is_sending || this.#is_closed) return;
    // Another tab may have taken a report back since the last try.
    this.#change((kept) => kept);
    const next = this.#kept.find(({ status }) => status === 'unsent');
    if (!next) return;
    clearTimeout(this.#timer);
    this.#is_sending = true;
    const outcome = await attempt(next);
    this.#is_sending = false;
    if (outcome?.status === 'sent') this.#arrived_ids.push(next.id);
    if (outcome) this.#change((kept) => kept.map((one) => (one.id === next.id ? { ...one, ...outcome } : one)));
    this.#timer = setTimeout(() => void this.#sendAll(), outcome ? 0 : RETRY_MS);
  }

  /** A code that is scanned twice opens two tabs, so each change starts from what is stored. */
  #change(change: (kept: KeptReport[]) => KeptReport[]): void {
    const kept = change(JSON.parse(readStored(this.#key) ?? '[]') as KeptReport[]);
    this.#kept = kept;
    if (kept.length > 0) writeStored(this.#key, JSON.stringify(kept));
    else removeStored(this.#key);
  }
}

/** The view shows a thing that was said twice only once, so a report has also arrived if a later one has. */
function withoutArrived(kept: KeptReport[], known: readonly ShownReport[]): KeptReport[] {
  const last = kept.findLastIndex(({ report_id }) => known.some(({ id }) => id === report_id));
  return kept.filter(({ status }, index) => status !== 'sent' || index > last);
}

/** Gives null if the report should be sent again. */
async function attempt({ id, at_ms, request }: KeptReport): Promise<Partial<KeptReport> | null> {
  const waited_ms = Math.max(0, Date.now() - at_ms);
  if (waited_ms > GIVE_UP_AFTER_MS) return { status: 'given_up' };
  const answer = await sendOnce({ ...request, waited_ms }, { 'idempotency-key': id });
  if (!(answer instanceof Refusal)) return answer && { status: 'sent', report_id: (answer as { id: string }).id };
  // `too_many_reports` is final: it lasts until the staff answer, and would hold up a call for the floor behind it.
  return answer.code === 'too_often' ? null : { status: 'refused', why: textOf(answer.message) };
}
