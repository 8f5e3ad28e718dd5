import { createContext } from 'svelte';

export type LinkTarget = { href: string } | { onclick: () => void };

/** Says where a tap on these players' names leads. Gives null if it leads nowhere. */
export type TargetOfPlayers = (player_ids: readonly string[]) => LinkTarget | null;

/** A tournament's screens and the venue's pages each provide this. Players' own pages don't, so there a name is text. */
export const [usePlayerLinks, providePlayerLinks, hasPlayerLinks] = createContext<TargetOfPlayers>();
