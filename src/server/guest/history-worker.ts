// This is the history thread. It answers the guest port's long reads, by the same routes as the clocks' thread would, from
// a venue of its own that can only read.
import { present } from '../../rules/core/assert.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { Store } from '../../store/store.ts';
import { REAL_SYSTEM } from '../../venue/core/system-services.ts';
import { Venue } from '../../venue/venue.ts';
import type { RouteCall } from '../routing/route.ts';
import type { FromHistoryThread, HistoryReply, ToHistoryThread } from './common/history-messages.ts';
import { GUEST_ENDPOINTS } from './guest-list.ts';

declare const self: Worker;

type Call = RouteCall<'anyone', unknown, Record<string, unknown>>;

function handle(store: Store, { route: key, params, query, now, public_url }: ToHistoryThread): unknown {
  const venue = new Venue(store, {
    ...REAL_SYSTEM,
    time: { ...REAL_SYSTEM.time, now: () => now },
    report(_what, error) {
      throw error;
    },
  });
  // These are all that a route for the public uses to read. A test sends each of them here.
  const call: Pick<Call, 'venue' | 'listener' | 'disclosure' | 'public_url' | 'param' | 'query'> = {
    venue,
    listener: 'guest',
    disclosure: () => venue.club.disclosures.to('guest'),
    public_url,
    param: (name) => present(params[name], `the parameter ${name}`),
    query: { ...query },
  };
  const endpoint = GUEST_ENDPOINTS.find((one) => one.key === key);
  return present(endpoint, 'the route').route.handle(call as Call);
}

/** The file is closed after each read, since an open one would keep an erasure from emptying SQLite's log. */
function outcomeOf(read: ToHistoryThread): unknown {
  const store = new Store(read.folder, undefined, { is_read_only: true });
  try {
    return store.snapshot(() => handle(store, read));
  } finally {
    store.close();
  }
}

async function replyOf(outcome: unknown): Promise<HistoryReply> {
  if (outcome instanceof Refusal) return { refusal: outcome };
  if (outcome instanceof File) return { file: { text: await outcome.text(), name: outcome.name, type: outcome.type } };
  return { json: JSON.stringify(outcome) };
}

self.onmessage = async ({ data }: MessageEvent<ToHistoryThread>): Promise<void> => {
  try {
    self.postMessage((await replyOf(outcomeOf(data))) satisfies FromHistoryThread);
  } catch (error) {
    self.postMessage({ fault: (error as Error).message } satisfies FromHistoryThread);
  }
};
