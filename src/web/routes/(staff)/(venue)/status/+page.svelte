<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import AddressCard from '#lib/box/AddressCard.svelte';
  import GuestPortCard from '#lib/box/GuestPortCard.svelte';
  import TroubleNotices from '#lib/box/TroubleNotices.svelte';
  import UnsentActions from '#lib/box/UnsentActions.svelte';
  import CertificateHelp from '#lib/https/CertificateHelp.svelte';
  import { repeat } from '#lib/repeat.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { downloadFile } from '#lib/api/download.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  type Status = ReplyTo<'GET /status'>;

  const session = useSession();
  const toasts = useToasts();
  const { format } = $derived(session);

  let status: Status | null = $state.raw(null);

  async function refresh(): Promise<void> {
    status = (await session.read('GET /status')) ?? status;
  }

  function describeSize(bytes: number): string {
    const inUnitsOf = (unit: number): string => format.number(Math.round((bytes / unit) * 10) / 10);
    return bytes >= 1e9
      ? t('status.gigabytes', { size: inUnitsOf(1e9) })
      : t('status.megabytes', { size: inUnitsOf(1e6) });
  }

  function dateAndTime(at_ms: number): string {
    return t('status.date_and_time', { date: format.date(at_ms), time: format.time(at_ms) });
  }

  function describeLastBackup({ last_at_ms, fault }: Status['backups']['own']): string {
    if (last_at_ms === null) return fault ? t('status.failing') : t('status.none_yet');
    return dateAndTime(last_at_ms);
  }

  function download(): void {
    downloadFile('/backup');
    toasts.show('info', t('status.making_backup'));
  }

  $effect(() => repeat(refresh, () => 2000));
</script>

<div class="narrow stack">
  <PageTitle title={t('status.title')} back={resolve('/(staff)/(venue)')} />
  <TroubleNotices in_full />
  {#if !status}
    <Skeleton heights={[200, 160, 160]} />
  {:else}
    {const { backups, disk, connections, date } = $derived(status)}
    {#if status.https_fallback}
      <!-- Ports are passed as text, since a number would be given a thousands separator. -->
      {const { port, wanted_port } = $derived(status.https_fallback)}
      {const ports = $derived({ port: String(port), wanted_port: String(wanted_port) })}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title={t('https.fallback', ports)}
        detail={t('https.fallback_detail', ports)}
      />
    {/if}
    {#if status.role === 'replaced'}
      <UnsentActions />
    {:else if status.link}
      {const { state, behind, behind_ms } = $derived(status.link)}
      <h2 class="eyebrow">{status.role === 'main' ? t('status.copying_to_standby') : t('status.copying_from_nats')}</h2>
      <div class="card">
        <FigureList
          lines={[
            [t('status.link'), t(`status.link_state.${state}`)],
            [t('status.actions_not_yet_copied'), behind === null ? t('status.not_known') : format.number(behind)],
            [
              state === 'cut_off' ? t('status.cut_off_for') : t('status.lag'),
              behind_ms < 60_000
                ? t('status.seconds', { seconds: format.number(Math.round(behind_ms / 100) / 10) })
                : format.hours(behind_ms),
            ],
            [t('status.venue_id'), status.venue_id],
          ]}
        />
      </div>
    {/if}

    <h2 class="eyebrow">{t('status.backups')}</h2>
    <div class="card stack">
      <FigureList
        lines={[
          [t('status.last_backup'), describeLastBackup(backups.own)],
          [t('status.second_folder'), backups.second ? describeLastBackup(backups.second) : t('status.not_set')],
          [t('status.backups_kept'), format.number(backups.own.count)],
        ]}
      />
      <p class="small muted wrap">
        {t('status.backup_schedule')}
        {#if backups.second}
          {t('status.copies_go_to', { folder: backups.second.folder })}
        {:else}
          {t('status.download_now_and_then')}
        {/if}
      </p>
      {#if session.is_admin}
        <Button kind="solid" icon={Download} onclick={download}>{t('status.download_a_backup')}</Button>
      {/if}
    </div>

    <h2 class="eyebrow">{t('status.addresses')}</h2>
    <AddressCard {status} />

    {#if status.guest_port}
      <h2 class="eyebrow">{t('status.from_home')}</h2>
      <GuestPortCard guest_port={status.guest_port} />
    {/if}

    {#if status.https}
      <h2 class="eyebrow">{t('https.heading')}</h2>
      <div class="card certificate"><CertificateHelp https={status.https} advice={t('https.compare_here')} /></div>
    {/if}

    <h2 class="eyebrow">{t('status.the_box')}</h2>
    <div class="card stack">
      <FigureList
        lines={[
          [t('status.date'), dateAndTime(date.at_ms)],
          [
            t('status.free_on_the_disk'),
            t('status.free_of_total', { free: describeSize(disk.free_bytes), total: describeSize(disk.total_bytes) }),
          ],
          [t('status.felts_data'), describeSize(disk.data_bytes)],
          [t('status.memory_in_use'), describeSize(status.memory_bytes)],
          [t('status.staff_in_a_tournament'), format.number(connections.staff)],
          [t('status.tvs_and_players_phones'), format.number(connections.public)],
          [t('status.running_for'), format.hours(status.up_ms)],
          [t('status.version'), status.version],
        ]}
      />
      <p class="small muted wrap">
        {t('status.data_folder', { folder: disk.folder })}
        {#if date.is_from_devices}{t('status.date_from_devices')}{/if}
      </p>
    </div>
  {/if}
</div>

<style>
  .certificate {
    padding-block: var(--space-1);
  }
</style>
