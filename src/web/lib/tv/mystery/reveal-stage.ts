import { REVEAL_MS, SUSPENSE_MS } from '#rules/mystery/reveal-times.ts';
import type { PublicMystery } from '#rules/views/mystery/mystery-views.ts';

export type Reveal = PublicMystery['reveals'][number];

/** The envelope starts to open this long before the suspense ends, so the lists change just as the card comes out. */
const OPENING_MS = 1100;
const OPENS_AFTER_MS = SUSPENSE_MS - OPENING_MS;

interface Stage {
  reveal: Reveal | undefined;
  is_open: boolean;
  /** The stage next changes at this time, which is Infinity if no reveal is to come. */
  until_ms: number;
}

/** The beginning is shown as an envelope that is nobody's, and stays shut. A reveal takes the screen from it. */
export function stageWithBeginning(
  { reveals, begun_at_ms }: Pick<PublicMystery, 'reveals' | 'begun_at_ms'>,
  joined_ms: number,
  now_ms: number,
): Stage {
  const stage = revealStage(reveals, joined_ms, now_ms);
  if (stage.reveal || begun_at_ms === null) return stage;
  const beginning = revealStage([{ names: [], amount: 0, is_top: false, at_ms: begun_at_ms }], joined_ms, now_ms);
  return { reveal: beginning.reveal, is_open: false, until_ms: Math.min(stage.until_ms, beginning.until_ms) };
}

/** Says what a TV shows now. It leaves out the reveals that began before it joined, so that a reload replays nothing. */
export function revealStage(all: readonly Reveal[], joined_ms: number, now_ms: number): Stage {
  const reveals = all.filter(({ at_ms }) => at_ms >= joined_ms);
  const reveal = reveals.find(({ at_ms }) => at_ms <= now_ms && now_ms < at_ms + REVEAL_MS);
  const changes_ms = reveals.flatMap(({ at_ms }) => [at_ms, at_ms + OPENS_AFTER_MS, at_ms + REVEAL_MS]);
  return {
    reveal,
    is_open: reveal !== undefined && now_ms >= reveal.at_ms + OPENS_AFTER_MS,
    until_ms: Math.min(...changes_ms.filter((at_ms) => at_ms > now_ms)),
  };
}
