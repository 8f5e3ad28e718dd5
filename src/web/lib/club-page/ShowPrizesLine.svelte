<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';

  const session = useSession();
  const toasts = useToasts();
  const club_page = fetched(() => session.watch('GET /club-page'));

  function stepTo(shows_prizes: boolean): UndoableStep {
    return {
      text: t('club_link.prizes_changed', { shows_prizes }),
      run: () => session.write('PUT /club-page', { body: { shows_prizes } }),
    };
  }
</script>

<TickLine
  title={t('club_link.show_prizes')}
  detail={t('club_link.show_prizes_detail')}
  disabled={!club_page.value}
  bind:is_ticked={
    () => club_page.value?.shows_prizes ?? false,
    (shows: boolean) => void runWithUndo(toasts, stepTo(shows), stepTo(!shows))
  }
/>
