<script lang="ts">
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { FinalView } from '#rules/views/leagues/final-view.ts';
  import { describeChanges } from './final-text.ts';
  import InvitationsSheet from './InvitationsSheet.svelte';

  let { final, ondoor }: { final: FinalView; ondoor: () => void } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const { view } = $derived(tournament);
  const has_started = $derived(view.started_at_ms !== null);
  const season_id = $derived(view.config.season_id ?? '');
  const found = fetched(async () => (has_started ? null : session.watch('GET /seasons/{id}/final', { id: season_id })));
  const in_season = $derived(!has_started && found.value?.final?.tournament_id === view.id ? found.value.final : null);

  const invited = $derived(
    final.invitations.filter(({ status, is_checked_in }) => status === 'invited' || is_checked_in),
  );
  const to_come = $derived(invited.filter(({ is_checked_in }) => !is_checked_in));
  const tied_count = $derived(final.invitations.filter(({ status }) => status === 'tied').length);
  const stackless = $derived(to_come.filter(({ chips }) => chips === null).map(({ name }) => name));
  const trouble = $derived(
    (tied_count > 0 && t('final.tie_to_settle', { count: tied_count, places: final.open_places })) ||
      (stackless.length > 0 && t('final.needs_a_stack', { players: stackless })),
  );
  const progress = $derived(
    view.field_size > 0
      ? t('final.checked_in_count', { count: invited.length - to_come.length })
      : t('final.accepted_count', { count: invited.filter(({ answer }) => answer === 'accepted').length }),
  );
  const nights_to_play = $derived(in_season ? (found.value?.nights_to_play ?? 0) : 0);
</script>

{#if in_season?.changes}
  <Notice tone="warning" icon={RefreshCw} title={t('final.out_of_date')} detail={describeChanges(in_season.changes)}>
    {#if tournament.may_act}
      <Button kind="solid" onclick={() => tournament.sendWithUndo('final/refresh', {}).then(found.reload)}>
        {t('final.bring_up_to_date')}
      </Button>
    {/if}
  </Notice>
{/if}
{#if view.windows.buy_in === 'open'}
  <Notice
    tone={trouble ? 'warning' : 'accent'}
    icon={Trophy}
    title={t('final.invited_count', { count: invited.length })}
    detail={trouble ||
      [progress, nights_to_play > 0 && t('final.nights_to_play', { count: nights_to_play })].filter(Boolean).join(' ')}
  >
    <Button onclick={() => sheets.open(InvitationsSheet, {})}>{t('final.invitations')}</Button>
    {#if view.timing === 'now' && tournament.may_buy_in && to_come.length > 0}
      <Button kind="solid" onclick={ondoor}>{t('final.door_list')}</Button>
    {/if}
  </Notice>
{/if}
{#if in_season && in_season.reserve_left > 0 && tournament.may_act}
  <Notice
    tone="quiet"
    icon={PiggyBank}
    title={t('reserve.total', { amount: tournament.format.money(in_season.reserve_left) })}
  >
    <Button onclick={() => tournament.sendWithUndo('pay-reserve', {}).then(found.reload)}>
      {t('reserve.add_it_to_the_prize_pool')}
    </Button>
  </Notice>
{/if}
