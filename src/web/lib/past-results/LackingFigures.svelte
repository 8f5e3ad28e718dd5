<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
  import type { NightCorrection } from '#rules/past-results/correction.ts';

  interface Props {
    preview: ReplyTo<'POST /seasons/{id}/rescore/preview'>;
    onchange: () => Promise<unknown>;
  }

  let { preview, onchange }: Props = $props();

  const session = useSession();
  const toasts = useToasts();
  const { nights_kept, lacking_field } = $derived(preview);
  const complete = $derived(lacking_field.filter(({ listed }) => listed !== null));

  function step(text: string, nights: NightCorrection[]): UndoableStep {
    const run = async (): Promise<unknown> => {
      const done = await session.write('POST /imports/results/correct', { body: { nights } });
      await onchange();
      return done;
    };
    return { text, run };
  }

  function countListed(): Promise<boolean> {
    return runWithUndo(
      toasts,
      step(
        t('past_night.saved'),
        complete.map(({ id, listed }) => ({ id, field_size: listed })),
      ),
      step(
        t('past_night.put_back'),
        complete.map(({ id }) => ({ id, field_size: null })),
      ),
    );
  }
</script>

{#if lacking_field.length > 0}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('past_night.lack_field', { count: lacking_field.length })}
    detail={t('past_night.lack_field_detail')}
  >
    {#if complete.length > 0}<Button onclick={countListed}>{t('past_night.all_are_listed')}</Button>{/if}
  </Notice>
{/if}
{#if nights_kept > lacking_field.length}
  <p class="toned" data-tone="warning">
    {t('past_night.keep_their_points', { count: nights_kept - lacking_field.length })}
  </p>
{/if}
