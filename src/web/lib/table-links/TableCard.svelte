<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import QrCode from '#lib/ui/QrCode.svelte';

  interface Props {
    table: string;
    tournament: string;
    /** This names the venue and the date, since a card is for one tournament only. */
    occasion: string;
    address: string;
  }

  let { table, tournament, occasion, address }: Props = $props();

  /** A longer name is set smaller, so that it fits above the code. */
  const NAME_SIZES = [
    { most_letters: 10, em: 3.8 },
    { most_letters: 18, em: 2.4 },
    { most_letters: 44, em: 1.7 },
  ];
  const name_size_em = $derived(NAME_SIZES.find(({ most_letters }) => table.length <= most_letters)?.em ?? 1.2);
</script>

<article aria-label={t('table_links.card_of', { table })} data-link={address}>
  <header>
    <p class="tournament clip">{tournament}</p>
    <h2 class="wrap" style:font-size="{name_size_em}em">{table}</h2>
  </header>
  <QrCode --size="15.5em" ecc="M" text={address} label={t('table_links.code_of', { table })} />
  <ol>
    <li>{t('table_links.card.join')}</li>
    <li>{t('table_links.card.scan')}</li>
    <li>{t('table_links.card.report')}</li>
  </ol>
  <p class="occasion clip">{occasion}</p>
</article>

<style>
  /* The card is ink on paper in both themes. All of it is measured in its text's size, which at 10 pt makes it 85 by 116 mm. */
  article {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.55em;
    width: 24em;
    height: 33em;
    padding: 1.2em 1.2em 1em;
    border: 0.2em solid black;
    border-radius: 1.4em;
    background: white;
    color: black;
    line-height: 1.25;
    text-align: center;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.2em;
    width: 100%;
  }
  .tournament {
    font-size: 0.9em;
    font-weight: 650;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  h2 {
    font-weight: 750;
    letter-spacing: -0.02em;
    line-height: 1.05;
  }
  ol {
    display: grid;
    gap: 0.35em;
    margin: 0;
    padding: 0;
    font-weight: 550;
    list-style: none;
    text-align: left;
    counter-reset: step;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  li::before {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 0.12em solid;
    border-radius: 50%;
    font-size: 0.8em;
    font-weight: 750;
    content: counter(step);
    counter-increment: step;
  }
  .occasion {
    width: 100%;
    margin-top: 0.3em;
    color: #444;
    font-size: 0.8em;
  }
</style>
