import { readStored, removeStored, writeStored } from '../../../tv/device-storage.ts';

// A game's link and a personal link must not give the club's key away, so only a phone that has it links back.
const STORED_AS = 'felt.club_key';

export function visitedClubKey(): string | null {
  return readStored(STORED_AS);
}

export function rememberClubKey(key: string): void {
  writeStored(STORED_AS, key);
}

export function forgetClubKey(key: string): void {
  if (visitedClubKey() === key) removeStored(STORED_AS);
}
