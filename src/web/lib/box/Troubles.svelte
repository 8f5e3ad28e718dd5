<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { repeat } from '#lib/repeat.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';

  /** `in_full` on the status page. Elsewhere a trouble takes one line, and leads there. */
  let { in_full = false }: { in_full?: boolean } = $props();

  const ASK_EVERY_MS = 5000;

  const session = useSession();

  let troubles: ReplyTo<'GET /troubles'>['items'] = $state.raw([]);

  async function refresh(): Promise<void> {
    troubles = (await session.read('GET /troubles'))?.items ?? troubles;
  }

  $effect(() => repeat(refresh, () => ASK_EVERY_MS));
</script>

{#each in_full ? troubles : troubles.slice(0, 1) as { title, detail } (detail)}
  <Notice tone="warning" icon={TriangleAlert} {title} detail={in_full ? detail : undefined}>
    {#if !in_full}<Button href={resolve('/(staff)/(venue)/status')}>Status</Button>{/if}
  </Notice>
{/each}
