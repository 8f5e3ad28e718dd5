<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import { goto } from '$app/navigation';
  import { Speaker, WARNING_SOUNDS } from '#lib/clock/speaker.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import FullPageForm from '#lib/ui/forms/FullPageForm.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { isSame } from '#rules/core/equality.ts';
  import { MAX_LEVEL_SECONDS, MAX_NOTE_LENGTH, MAX_WARNINGS } from '#rules/core/limits.ts';

  const tournament = useTournament();
  const back = pageOf(tournament.feed, '/more');
  const speaker = new Speaker();
  const seen = { warnings: tournament.view.config.warnings };
  const warnings = $state(structuredClone(seen.warnings));

  function add(): void {
    const seconds = Math.max(0, ...warnings.map((warning) => warning.seconds)) + 60;
    warnings.push({ seconds, type: 'both', sound: 'chime' });
  }

  async function listen(sound: string): Promise<void> {
    await speaker.setOn(true);
    speaker.play(sound);
  }

  async function save(): Promise<boolean> {
    return (await tournament.save('clock/warnings', { seen, edited: { warnings } })) !== null;
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('clock.warnings')} {back} />
  <FullPageForm
    is_edited={!isSame($state.snapshot(warnings), seen.warnings)}
    readonly={!tournament.may_act}
    onsave={save}
    onsaved={() => goto(back)}
  >
    {#each warnings as warning, index (warning)}
      {const sounds = $derived(
        [...new Set([...WARNING_SOUNDS, warning.sound])].map(
          (sound) => [sound, WARNING_SOUNDS.includes(sound) ? t('clock.sound_name', { sound }) : sound] as const,
        ),
      )}
      <section class="card stack" aria-label={t('clock.warning_number', { number: index + 1 })}>
        <div class="row fields">
          <div class="seconds">
            <ParsedField
              label={t('clock.seconds_left')}
              parser={wholeNumber(1, MAX_LEVEL_SECONDS)}
              bind:value={warning.seconds}
            />
          </div>
          <div class="grow">
            <SelectField
              label={t('clock.warn_with')}
              options={[
                ['both', t('clock.warn_with_both')],
                ['audio', t('clock.warn_with_sound')],
                ['visual', t('clock.warn_with_screen')],
              ] as const}
              bind:value={warning.type}
            />
          </div>
          <Button icon={Trash} label={t('clock.remove_this_warning')} onclick={() => warnings.splice(index, 1)} />
        </div>
        {#if warning.type !== 'visual'}
          <div class="row fields">
            <div class="grow"><SelectField label={t('clock.sound')} options={sounds} bind:value={warning.sound} /></div>
            <Button icon={Volume2} label={t('clock.listen')} onclick={() => listen(warning.sound)} />
          </div>
        {/if}
        {#if warning.type !== 'audio'}
          <TextField
            label={t('clock.warning_message')}
            required={false}
            maxlength={MAX_NOTE_LENGTH}
            bind:value={warning.message}
          />
        {/if}
      </section>
    {:else}
      <p class="muted">{t('clock.no_warnings')}</p>
    {/each}
    <Button icon={Plus} disabled={warnings.length >= MAX_WARNINGS} onclick={add}>{t('clock.add_a_warning')}</Button>
  </FullPageForm>
</div>

<style>
  .fields {
    align-items: end;
  }
  .seconds {
    width: 5.25rem;
  }
</style>
