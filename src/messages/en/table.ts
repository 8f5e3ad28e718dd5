import table_page from './table/table-page.json' with { type: 'json' };

/** This catalogue has what a table's own page says. No other page loads it. */
export const TABLE_MESSAGES = { ...table_page };
