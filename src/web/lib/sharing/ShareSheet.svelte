<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share2 from '@lucide/svelte/icons/share-2';
  import { isTemporary } from '#lib/api/connection.svelte.ts';
  import { send } from '#lib/api/send.ts';
  import ShowPrizesLine from '#lib/club-page/ShowPrizesLine.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import { postOf, type Post } from './post.ts';

  let { id }: { id: string } = $props();

  const session = useSession();
  const toasts = useToasts();

  const reply = fetched(async () => {
    session.track('GET /tournaments/{id}/results/share');
    const answer = await send('GET /tournaments/{id}/results/share', { id });
    return answer instanceof Refusal && isTemporary(answer) ? null : answer;
  });
  // Another device may undo the last bust while the sheet is open.
  const refusal = $derived(reply.value instanceof Refusal ? reply.value : null);
  const drawn = fetched(async () => (reply.value && !(reply.value instanceof Refusal) ? postOf(reply.value) : null));
  const post = $derived(refusal ? undefined : drawn.value);

  async function copy({ text }: Post, done: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toasts.show('success', done);
    } catch {
      toasts.show('warning', t('sharing.not_copied'));
    }
  }

  function saveAndCopy(ready: Post): Promise<void> {
    const copied = copy(ready, t('sharing.saved_and_copied'));
    Object.assign(document.createElement('a'), { href: ready.data_url, download: ready.file.name }).click();
    return copied;
  }

  async function share(ready: Post): Promise<void> {
    try {
      await navigator.share({ files: [ready.file], text: ready.text });
    } catch (error) {
      // The TD closing the phone's own sheet is reported as an abort.
      if ((error as Error).name !== 'AbortError') await saveAndCopy(ready);
    }
  }
</script>

<Sheet title={t('sharing.title')} tall is_edited={false}>
  {#if post}
    <img src={post.data_url} alt={post.alt} />
    {#if session.may('admin')}<ShowPrizesLine />{/if}
    <p class="text small wrap">{post.text}</p>
  {:else if refusal}
    <p class="muted">{textOf(refusal.message)}</p>
  {:else}
    <Skeleton heights={[400, 120]} />
  {/if}
  {#snippet footer()}
    {#if post}
      <Button icon={Copy} onclick={() => copy(post, t('sharing.copied'))}>{t('sharing.copy')}</Button>
      {#if navigator.canShare?.({ files: [post.file] })}
        <Button kind="solid" wide icon={Share2} onclick={() => share(post)}>{t('sharing.share')}</Button>
      {:else}
        <Button kind="solid" wide icon={Download} onclick={() => saveAndCopy(post)}>
          {t('sharing.save_and_copy')}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Sheet>

<style>
  img {
    justify-self: center;
    width: min(100%, 400px);
    border-radius: var(--radius);
  }
  .text {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--chrome);
    white-space: pre-line;
    user-select: text;
  }
</style>
