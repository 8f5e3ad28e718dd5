import { send, type ReplyTo } from '#lib/api/send.ts';
import { polled } from '#lib/public/polled.svelte.ts';
import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
import { t } from '#lib/text/public.ts';
import { ordinal } from '#rules/core/message.ts';
import { Refusal } from '#rules/core/refusal.ts';

export type Stakes = ReplyTo<'GET /public/{public_key}/stakes'>;

/** The season can change with no action in this tournament, as when a bonus is given or another night begins. */
const REFRESH_MS = 10_000;

/** Follows what a league night means for its season. The value is undefined on any other night, and until it has come. */
export function liveStakes(
  feed: () => PublicFeed | undefined,
  playerId: () => string | undefined = () => undefined,
): { readonly value: Stakes | undefined } {
  const public_key = $derived(feed()?.view.league.has_stakes ? feed()?.public_key : undefined);
  const latest = polled(async () => {
    // Reading the view makes this run again after each action.
    const [asked_key, view] = [public_key, feed()?.view];
    if (!asked_key || !view) return undefined;
    const stakes = await send('GET /public/{public_key}/stakes', {
      public_key: asked_key,
      query: { player_id: playerId() },
    });
    return stakes instanceof Refusal ? stakes : { public_key: asked_key, stakes };
  }, REFRESH_MS);
  return {
    get value() {
      const { value } = latest;
      return value instanceof Refusal || value?.public_key !== public_key ? undefined : value?.stakes;
    },
  };
}

/** Puts the statements into words, in their order. Those who are safely in the top share one line. */
export function describeStakes({ statements }: Stakes): string[] {
  const safe = statements.filter(({ top, place }) => top > 1 && place === null);
  return statements.flatMap(({ name, top, place }, index) => {
    if (place) return t('stakes.with_finish', { name, top, is_win: place === 1, place: ordinal(place) });
    if (top === 1) return t('stakes.leads', { name });
    return statements[index] === safe[0] ? t('stakes.safe', { top, names: safe.map((one) => one.name) }) : [];
  });
}
