<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import FormulaPicker from '#lib/leagues/FormulaPicker.svelte';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import { scoreFormatter } from '#lib/leagues/score-formatter.ts';
  import { pageOfSeason, rowsAsShown } from '#lib/leagues/season.ts';
  import LackingFigures from '#lib/past-results/LackingFigures.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';

  const session = useSession();
  const toasts = useToasts();
  const id = page.params.id ?? '';

  const current = fetched(async () => {
    const season = await session.read('GET /seasons/{id}', { id });
    const latest = season?.tournaments.find(({ status, is_final }) => status === 'completed' && !is_final);
    const tournament = latest && (await session.read('GET /tournaments/{id}', { id: latest.id }));
    return (
      season && {
        rows: new Map(rowsAsShown(season.table).map((row) => [row.player_id, row])),
        formula: tournament?.config.points_formula ?? '',
      }
    );
  });
  let formula = $derived(current.value?.formula ?? '');
  let tried: (ReplyTo<'POST /seasons/{id}/rescore/preview'> & { formula: string }) | null = $state.raw(null);
  // A formula can be applied only once it has been previewed.
  const preview = $derived.by(() => (tried?.formula === formula ? tried : null));

  async function showPreview(): Promise<void> {
    const body = { formula };
    const reply = await session.ask('POST /seasons/{id}/rescore/preview', { id, body });
    tried = reply && { ...reply, ...body };
  }

  async function apply(): Promise<void> {
    const body = { formula };
    const nights = preview?.nights_changed ?? 0;
    let last: { action_id: string } | null = null;
    // The first step scores the tournaments, and each later step undoes the one before it.
    async function run(): Promise<unknown> {
      const done = await (last
        ? session.write('POST /seasons/{id}/rescore/undo', { id, body: { action_id: last.action_id } })
        : session.write('POST /seasons/{id}/rescore', { id, body }));
      last = done ?? last;
      return done;
    }
    const [score, restore] = [t('rescore.done', { nights }), t('rescore.undone')];
    if (await runWithUndo(toasts, { text: score, run: run }, { text: restore, run: run }))
      await goto(pageOfSeason(id), { replace: true });
  }
</script>

<div class="narrow stack rescore">
  <PageTitle title={t('rescore.title')} back={pageOfSeason(id)} />
  {#if !current.value}
    <Skeleton heights={[200]} />
  {:else}
    <Form
      action={preview ? t('rescore.apply', { nights: preview.nights_changed }) : t('rescore.preview')}
      disabled={preview?.nights_changed === 0}
      onsubmit={preview ? apply : showPreview}
    >
      <div class="card stack"><FormulaPicker bind:text={formula} /></div>
      {#if preview}
        {const formatBefore = $derived(scoreFormatter([...current.value.rows.values()], session.venue.locale))}
        {const rows = $derived(rowsAsShown(preview.table))}
        {const formatAfter = $derived(scoreFormatter(rows, session.venue.locale))}
        {#if preview.unscored > 0}
          <p class="toned" data-tone="warning">
            {t('rescore.unscored', { results: preview.unscored })}
          </p>
        {/if}
        <LackingFigures {preview} onchange={showPreview} />
        <p class="small muted">{t('rescore.what_stays')}</p>
        <div class="card">
          <table class="grid figures" aria-label={t('rescore.preview')}>
            <thead>
              <tr><th>{t('rescore.player')}</th><th>{t('rescore.now')}</th><th>{t('rescore.after')}</th></tr>
            </thead>
            <tbody>
              {#each rows as { player_id, name, rank, score } (player_id)}
                {const now = $derived(current.value.rows.get(player_id))}
                <tr>
                  <th class="wrap">
                    <span class="muted">{rank ?? '–'}</span>
                    {name}
                    <RankMovement movement={rank && now?.rank ? now.rank - rank : null} />
                  </th>
                  <td class="muted">{formatBefore(now?.score ?? 0)}</td>
                  <td><strong>{formatAfter(score)}</strong></td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {/if}
    </Form>
  {/if}
</div>

<style>
  /* The preview is as long as the league, and its button must stay in reach. */
  .rescore :global(.submit) {
    position: sticky;
    bottom: var(--bars-height);
    padding-block: var(--space-3);
    background: var(--ground);
  }
</style>
