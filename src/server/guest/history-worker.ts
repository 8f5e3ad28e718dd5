// This is the history thread. It answers the guest port's long reads, by the same routes as the clocks' thread would, from
// a venue of its own that can only read.
import { present } from '../../rules/core/assert.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { withReadOnlyVenue } from '../../venue/read-only-venue.ts';
import type { Venue } from '../../venue/venue.ts';
import type { RouteCall } from '../routing/route.ts';
import type { FromHistoryThread, HistoryReply, ToHistoryThread } from './common/history-messages.ts';
import { lowerThreadPriority } from './common/thread-priority.ts';
import { GUEST_ENDPOINTS } from './guest-list.ts';

declare const self: Worker;

type Call = RouteCall<'anyone', unknown, Record<string, unknown>>;

function handle(venue: Venue, { route: key, params, query, public_url }: ToHistoryThread): unknown {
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

async function replyOf(outcome: unknown): Promise<HistoryReply> {
  if (outcome instanceof Refusal) return { refusal: outcome };
  if (outcome instanceof File) return { file: { text: await outcome.text(), name: outcome.name, type: outcome.type } };
  return { json: JSON.stringify(outcome) };
}

lowerThreadPriority();
self.onmessage = async ({ data }: MessageEvent<ToHistoryThread>): Promise<void> => {
  try {
    const outcome = withReadOnlyVenue(data.folder, data.now, (venue) => handle(venue, data));
    self.postMessage((await replyOf(outcome)) satisfies FromHistoryThread);
  } catch (error) {
    self.postMessage({ fault: (error as Error).message } satisfies FromHistoryThread);
  }
};
