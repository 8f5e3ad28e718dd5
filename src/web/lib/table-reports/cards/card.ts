import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { Icon } from '#lib/ui/icon.ts';
import type { Tone } from '#lib/ui/tone.ts';

export interface CardAction {
  label: string;
  /** The action only opens a sheet, so the card still waits afterwards. */
  is_opening?: true;
  run: () => unknown;
}

export interface CardLine {
  text: string;
  is_warning?: true;
}

/** A card is one thing that waits for the TD's answer. Each of its three buttons has a place of its own. */
export interface Card {
  id: string;
  icon: Icon;
  tone: Tone;
  /** This says where the card comes from. */
  origin: string;
  at_ms: number | null;
  title: string;
  lines: CardLine[];
  /** The card's words lead to these players. */
  player_ids?: string[];
  dismiss: CardAction;
  change?: CardAction;
  accept?: CardAction;
  /** An urgent card is the next to be shown, and a minor one gives way to any other. */
  priority?: 'urgent' | 'minor';
}

/** Cards are made from these things of the screen. */
export interface CardScreen {
  tournament: TournamentClient;
  now_ms: number;
  /** Puts cards away on this device only. */
  hide: (ids: string[]) => void;
}

export function warning(text: string): CardLine {
  return { text, is_warning: true };
}
