import { z } from 'zod';

export const Seq = z.int().min(0).max(1_000_000_000);

/** A late tap is a command that had to wait on its device, or was made on a screen that was offline. */
export const LateTap = z.strictObject({
  at_ms: z.int().min(0).describe("When it was tapped, by the box's clock"),
  seq: Seq.describe("The tournament's `seq` as the screen showed it then"),
  sender: z.string().min(8).max(100).describe("How the action ids of that device's own commands begin"),
  accepted_seq: Seq.optional().describe('The sender has since seen, and accepts, the actions up to this one'),
});
export type LateTap = z.infer<typeof LateTap>;

export function isFromSameDevice({ sender }: LateTap, action_id: string): boolean {
  return action_id.startsWith(sender);
}

/** Lists the players whom a command's input is about. Hitmen are not among them, nor are those out earlier on a hand. */
export function playerIdsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, part]: [string, unknown]) => {
    if (/(^|_)player_ids?$/.test(field)) return [part].flat().filter((id) => typeof id === 'string');
    return field === 'earlier_stacks' ? [] : playerIdsIn(part);
  });
}
