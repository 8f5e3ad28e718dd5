import { z } from 'zod';
import type { Knockout } from '../../bounties/split-bounties.ts';
import { EXITS } from '../../entries/field.ts';

export const KnockoutView = z
  .object({
    action_id: z.string(),
    player_id: z.string(),
    exit: z.enum(EXITS),
    round_number: z.int(),
    head: z.int(),
    is_kept: z.boolean().describe('No hitman had bought a bounty, so the player keeps their own'),
    is_sealed: z.literal(true).optional().describe('It has earned a mystery envelope that is not open yet'),
    hitmen: z.array(z.object({ player_id: z.string(), cash: z.int(), onto_head: z.int() })),
  })
  .meta({ id: 'Knockout' });
export type KnockoutView = z.infer<typeof KnockoutView>;

export function knockoutView({
  bust: { action_id, exit, round_number },
  player_id,
  head,
  awards,
  is_kept,
  is_sealed,
}: Knockout): KnockoutView {
  return {
    action_id,
    player_id,
    exit,
    round_number,
    head,
    is_kept: is_kept ?? false,
    ...(is_sealed && { is_sealed }),
    hitmen: awards,
  };
}
