<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import ConflictSheet from '#lib/stale-writes/ConflictSheet.svelte';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { stayLoaded } from '#lib/offline/stay-loaded.ts';
  import { repeat } from '#lib/repeat.ts';
  import { provideSession, StaffSession } from '#lib/staff/session.svelte.ts';
  import { provideReportAlerts, ReportAlerts } from '#lib/table-reports/report-alerts.ts';
  import { venue_locale } from '#lib/text/venue-locale.svelte.ts';
  import TillPromptSheet from '#lib/tills/TillPromptSheet.svelte';
  import SheetHost from '#lib/ui/sheets/SheetHost.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  let { children }: { children: Snippet } = $props();

  const RETRY_MS = 2000;
  const RENEW_MS = 15 * 60 * 1000;
  const TROUBLES_MS = 5000;
  const REVISION_MS = 2000;

  const session = provideSession(new StaffSession(useToasts()));
  const report_alerts = provideReportAlerts(new ReportAlerts(useDevice()));
  stayLoaded(useToasts());
  $effect(() => () => session.close());
  $effect.pre(() => {
    if (session.is_known) venue_locale.value = session.venue.locale;
  });

  $effect(() => {
    session.track('GET /tills');
    if (session.is_known) void session.till_prompt.refresh();
  });

  $effect(() =>
    repeat(
      () => session.refresh(),
      () => (session.is_known ? RENEW_MS : RETRY_MS),
    ),
  );
  $effect(() =>
    repeat(
      () => session.checkTroubles(),
      () => TROUBLES_MS,
    ),
  );
  $effect(() =>
    repeat(
      () => session.checkRevision(),
      () => REVISION_MS,
    ),
  );
</script>

<!-- A waiting PIN or file is not stored on the device, so leaving would lose it. -->
<svelte:window
  onbeforeunload={(event: Event) => session.is_known && session.outbox.has_unsaved && event.preventDefault()}
  onclick={() => report_alerts.prepare()}
  onstorage={() => session.onStorageChanged()}
/>

{#if session.is_known}
  {@render children()}
  <SheetHost layer={session.outbox_sheets} />
  {#if session.till_prompt.answer}<TillPromptSheet />{/if}
  {#if session.conflicts.current}<ConflictSheet conflict={session.conflicts.current} />{/if}
{:else}
  <main class="stack"><OfflineNotice /><Skeleton heights={[56, 240, 120]} /></main>
{/if}

<style>
  main {
    padding: var(--space-4);
  }
</style>
