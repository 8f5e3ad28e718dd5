import type { CommitHooks } from '../../store/commit-hooks.ts';
import type { NightResults } from '../../store/projections/night-results.ts';
import type { SoldTerms } from '../../store/projections/sold-terms.ts';
import type { RecordCopies } from '../../store/records/record-copies.ts';

/**
 * Play, sign-ups and players' phones write these kinds of record, and nothing that is worked out from results reads them. Any other kind
 * empties the cache, so a new kind of record can make it slower but never stale.
 */
const RECORDS_OF_PLAY = ['texts', 'typed_requests', 'transactions', 'papers', 'push_subscriptions'];

interface ResultsCacheDeps {
  night_results: NightResults;
  sold_terms: SoldTerms;
  record_copies: RecordCopies;
  commit_hooks: CommitHooks;
}

/** Keeps what was worked out from finished nights until one of them changes, or the venue's records do, or dues are paid. */
export class ResultsCache<Value> {
  readonly #values = new Map<string, Value>();
  #seen: { projections: number; records: number } | null = null;

  constructor(private readonly deps: ResultsCacheDeps) {}

  /** Gives the value that is kept under `key`, or else works it out. No key may come unchecked from a request. */
  get(key: string, workOut: () => Value): Value {
    this.#dropIfOutdated();
    // Within a transaction, the value may rest on a change that is then rolled back.
    this.deps.commit_hooks.onRollback(() => (this.#seen = null));
    if (!this.#values.has(key)) this.#values.set(key, workOut());
    return this.#values.get(key) as Value;
  }

  #dropIfOutdated(): void {
    const { night_results, sold_terms, record_copies } = this.deps;
    const projections = night_results.version + sold_terms.version;
    if (projections !== this.#seen?.projections || record_copies.hasChangedSince(this.#seen.records, RECORDS_OF_PLAY))
      this.#values.clear();
    this.#seen = { projections, records: record_copies.version };
  }
}

export type NewResultsCache = <Value>() => ResultsCache<Value>;
