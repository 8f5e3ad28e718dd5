<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import Wallet from '@lucide/svelte/icons/wallet';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { switchWithUndo } from '#lib/membership/membership-steps.ts';
  import type { FieldAccount } from '#lib/money/field-accounts.ts';
  import TakeDebtsSheet from '#lib/money/TakeDebtsSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  let { player_id, name, account }: { player_id: string; name: string; account: FieldAccount } = $props();

  const session = useSession();
  const tournament = useTournament();
  const sheets = useSheets();
  const toasts = useToasts();
  const { money } = $derived(tournament.format);

  const profile = fetched(async () =>
    session.membership_kinds.length > 0 ? session.watch('GET /players/{id}', { id: player_id }) : null,
  );
</script>

<!-- These lines of a player's menu do what the door does, for someone who is past it. -->
{#if account.owed > account.owed_here}
  <MenuLine
    icon={Wallet}
    title={t('money.take_amount', { amount: money(account.owed) })}
    detail={t('door.all_they_owe', {
      earlier: money(account.owed - account.owed_here),
      is_all: account.owed_here === 0,
    })}
    onclick={() => sheets.open(TakeDebtsSheet, { debtor: { player_id, name, account }, owed_here: account.owed_here })}
  />
{/if}
{#if profile.value?.state === 'named' && profile.value.membership.last_day === null}
  {const { id, membership } = $derived(profile.value)}
  <MenuLine
    icon={UserRound}
    title={membership.is_guest ? t('membership.unmark_guest') : t('membership.mark_guest')}
    onclick={() => switchWithUndo(session, toasts, { id, name }, 'guest', !membership.is_guest)}
  />
{/if}
