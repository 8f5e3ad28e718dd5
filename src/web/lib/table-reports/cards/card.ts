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
  /** A line about money stands out, but not as a warning does. */
  kind?: 'money' | 'warning';
}

/** The Overview has a panel for each of these jobs too. */
export type Job = 'move' | 'break' | 'hands';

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
  job?: Job;
}

/** Cards are made from these things of the screen. */
export interface CardScreen {
  tournament: TournamentClient;
  now_ms: number;
  /** Puts cards away on this device only. */
  hide: (ids: string[]) => void;
  isHidden: (id: string) => boolean;
}

export function warning(text: string): CardLine {
  return { text, kind: 'warning' };
}

export function moneyLine(text: string): CardLine {
  return { text, kind: 'money' };
}
