import { strToU8, zipSync } from 'fflate';
import { readResultsFile } from '../../src/formats/spreadsheets/results-file.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { ResultsOptions } from '../../src/rules/past-results/options.ts';
import { requireImportable } from '../../src/rules/past-results/require-importable.ts';
import { detailOf, english } from './english.ts';

const VENUE = { currency: 'EUR', locale: 'en-IE', time_zone: 'Europe/Dublin', today: '2026-03-06' };

export const csv = (...lines) => strToU8(lines.join('\n'));

/** A cell is text, a number, or `{ xml }` for the attributes and contents of its tag. Style 1 is a date's. */
function cellXml(cell, address) {
  if (cell === '') return '';
  if (typeof cell === 'object') return `<c r="${address}" ${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export const dateCell = (serial) => ({ xml: `s="1"><v>${serial}</v>` });

/** Writes a workbook by hand, so that a test can hold what no writing library makes. `sheets` has rows by name. */
export function aWorkbook(sheets, properties = '') {
  const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const all = Object.entries(sheets).map(([name, rows], index) => ({ name, rows, id: index + 1 }));
  const rowXml = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;
  const listed = all.map(({ name, id }) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`);
  const related = all.map(
    ({ id }) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><workbookPr ${properties}/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.join('')}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const { id, rows } of all)
    parts[`xl/worksheets/sheet${id}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

export function readFile(bytes, options = {}, venue = {}) {
  return readResultsFile(bytes, { ...VENUE, ...venue }, ResultsOptions.parse(options));
}

/** Gives a line for each night, such as "2024-01-19: Ann place=1 prize=5000, Bob place=2", or else a refusal's or a doubt's text. */
export async function nightsIn(bytes, options, venue) {
  const reading = await readFile(bytes, options, venue);
  const refusal =
    reading instanceof Refusal ? reading : requireImportable(reading, (name, value) => `${name}=${value}`);
  if (refusal) return detailOf(refusal);
  const doubt = reading.nights.find((night) => night.doubt)?.doubt;
  if (doubt) return english(doubt);
  const describe = ({ player, ...figures }) =>
    [
      reading.names[player],
      ...Object.entries(figures).flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`)),
    ].join(' ');
  return reading.nights.map(({ day, name, field_size, results }) => {
    const title = [day, name, field_size && `of ${field_size}`].filter(Boolean).join(' ');
    return `${title}: ${results.map(describe).join(', ')}`;
  });
}
