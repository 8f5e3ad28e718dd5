import type { CommandName } from '../../rules/commands/commands.ts';
import { isSame } from '../../rules/core/equality.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Players } from '../players/players.ts';

/** Every field of a command that holds players' ids has a name that matches this pattern. */
export const PLAYER_FIELD = /(^|_)(player|hitman|owner|instead_of)_ids?$/;
/** These commands are about money that changed hands, which stays under its own id when an entry is refunded. */
const ABOUT_PAST_MONEY: readonly string[] = ['settle', 'undo'] satisfies CommandName[];

function hasReceipts({ receipts }: Tournament, id: string): boolean {
  return receipts.values().some(({ player_id }) => player_id === id);
}

/** Gives the id by which a tournament knows a player who may have been merged. A newcomer keeps the id that is given. */
function knownId(tournament: Tournament, players: Players, id: string): string {
  const { player_ids } = tournament.field;
  if (player_ids.has(id)) return id;
  const ids = players.idsOf(id);
  if (ids.length === 1) return id;
  return ids.find((one) => player_ids.has(one)) ?? [id, ...ids].find((one) => hasReceipts(tournament, one)) ?? id;
}

/** Works like `knownId`, but keeps an id that has receipts of its own, even if the player has since entered under another. */
export function knownAccountId(tournament: Tournament, players: Players, id: string): string {
  const known = knownId(tournament, players, id);
  return known !== id && hasReceipts(tournament, id) ? id : known;
}

/** Gives a command's input with each player under the id that the tournament knows, or null if no id changes. */
export function withKnownIds(tournament: Tournament, players: Players, command: string, input: unknown): unknown {
  const resolve = ABOUT_PAST_MONEY.includes(command) ? knownAccountId : knownId;
  const visit = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return PLAYER_FIELD.test(field) ? resolve(tournament, players, value) : value;
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, visit(part, name)]));
  };
  const resolved = visit(input, '');
  return isSame(resolved, input) ? null : resolved;
}
