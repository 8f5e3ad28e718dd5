<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { resolve } from '$app/paths';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Replaced from './Replaced.svelte';

  /** `in_full` on the status page. Elsewhere a trouble takes one line, and leads there. */
  let { in_full = false }: { in_full?: boolean } = $props();

  const session = useSession();
</script>

{#each in_full ? session.troubles : session.troubles.slice(0, 1) as { code, title, detail } (detail)}
  {#if code === 'replaced'}
    <Replaced {title} {detail} leads_to_status={!in_full} />
  {:else}
    <Notice tone="warning" icon={TriangleAlert} {title} detail={in_full ? detail : undefined}>
      {#if !in_full}<Button href={resolve('/(staff)/(venue)/status')}>Status</Button>{/if}
    </Notice>
  {/if}
{/each}
