import type { InputOf } from '#lib/api/send.ts';
import { t } from '#lib/text/staff.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import type { Refusal } from '#rules/core/refusal.ts';
import type { TapOptions } from './command-sender.ts';

interface Sender {
  readonly sheets: Sheets;
  readonly may_act: boolean;
  readonly may_override: boolean;
  sendWithUndo<Name extends CommandName>(name: Name, input: InputOf<Name>, options?: TapOptions): Promise<unknown>;
}

/** Gives the button that lets in a player whom a sale was refused to, if this operator may do that. */
export function waysPastRefusal<Name extends CommandName>(
  sender: Sender,
  { code }: Refusal,
  name: Name,
  input: InputOf<Name>,
  options: TapOptions,
): ToastAction[] | null {
  // The sheet that made the sale is still open, and must not be left ready to make it again.
  const offer = (label: string, sell: () => Promise<unknown>): ToastAction[] => [
    { label, run: () => sender.sheets.closeAfter(sell()) },
  ];
  if (code === 'barred' && sender.may_override)
    return offer(t('membership.let_in'), () => sender.sendWithUndo(name, { ...input, override: true }, options));
  if (code !== 'not_invited' || name !== 'buy-in' || !sender.may_act) return null;
  const { player_id } = input as InputOf<'buy-in'>;
  // A new player has been added by the time that their buy-in is refused.
  const again = { ...options, newcomer: undefined };
  return offer(
    t('final.invite_and_buy_in'),
    async () => (await sender.sendWithUndo('final/invite', { player_id })) && sender.sendWithUndo(name, input, again),
  );
}
