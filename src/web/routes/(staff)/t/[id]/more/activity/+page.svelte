<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import AuditLog from '#lib/activity/AuditLog.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import { MAX_SEATS } from '#rules/core/limits.ts';
  import { AUDIT_KINDS } from '#rules/core/slice.ts';

  type Option = [value: string | undefined, text: string];

  const tournament = useTournament();
  const operators = fetched(() => tournament.read('GET /tournaments/{id}/operators'));

  let player_id: string | undefined = $state();
  let operator_id: string | undefined = $state();
  let kind: string | undefined = $state();

  const unused = $derived([
    tournament.view.penalties.length === 0 && 'penalties',
    !tournament.view.sign_ups && 'sign_ups',
    !tournament.view.table_reports.is_used && 'table_reports',
  ]);
  const kinds = $derived(AUDIT_KINDS.filter((key) => !unused.includes(key)));
  /** Players' own sign-ups and reports are shown only when asked for, since there may be a flood of them. */
  const without = $derived(kind === 'sign_ups' || kind === 'table_reports' || player_id ? undefined : 'players');

  /** So are chip counts, once there are more than one table's worth. */
  const counts = $derived(!kind && !player_id && tournament.view.players_counted > MAX_SEATS ? 'hide' : undefined);

  function withAll(options: Option[]): Option[] {
    return [[undefined, t('ui.all')], ...options.sort(([, a], [, b]) => a.localeCompare(b))];
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('activity.audit')} back={pageOf(tournament.view, '/more')} />
  <div class="columns" style:--column="96px">
    <SelectField
      label={t('activity.player')}
      options={withAll(tournament.view.players.map((row) => [row.player_id, row.name]))}
      bind:value={player_id}
    />
    <SelectField
      label={t('activity.operator')}
      options={withAll(operators.value?.items.map(({ id, name }) => [id, name]) ?? [])}
      bind:value={operator_id}
    />
    <SelectField
      label={t('activity.kind')}
      options={withAll(kinds.map((key) => [key, t(`activity.kind.${key}`)]))}
      bind:value={kind}
    />
  </div>
  {#if counts}<p class="small muted">{t('counts.not_in_audit')}</p>{/if}
  <div class="card"><AuditLog filter={{ player_id, operator_id, kind, without, counts }} /></div>
</div>
