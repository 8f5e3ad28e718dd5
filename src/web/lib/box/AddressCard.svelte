<script lang="ts">
  import type { ReplyTo } from '#lib/api/send.ts';
  import { t } from '#lib/text/staff.ts';
  import FigureList from '#lib/ui/FigureList.svelte';

  let { status }: { status: ReplyTo<'GET /status'> } = $props();

  const { address, likely_addresses, named_address } = $derived(status);

  /** A browser adds `http://` by itself, and the line must fit a phone. */
  function lineOf(label: string, origin: string): [string, string] {
    return [label, origin.replace('http://', '')];
  }
</script>

<div class="card stack">
  <FigureList
    lines={[
      lineOf(t('status.address'), address),
      ...likely_addresses.filter((other) => other !== address).map((other) => lineOf(t('status.other_address'), other)),
      named_address !== null && lineOf(t('status.by_name'), named_address),
    ]}
  />
  {#if likely_addresses.length === 0}
    <p class="small muted">{t('status.no_network')}</p>
  {:else if named_address !== null}
    <p class="small muted">{t('status.name_advice')}</p>
  {/if}
  {#if status.role === 'main' && !status.guest_port}<p class="small muted">{t('status.no_guest_port')}</p>{/if}
</div>
