// Writes the types of the messages' parameters from the English catalogues, so that the type check finds a wrong code
// or a missing parameter.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { englishEntries } from './messages/catalogues.ts';

const OUTPUT = 'src/messages/params.d.ts';

/** Adds the type of each parameter that the elements use. One that is counted or selected on has the narrower type. */
function noteParams(elements: MessageFormatElement[], types: Map<string, string>): Map<string, string> {
  for (const element of elements) {
    if (element.type === TYPE.argument && !types.has(element.value)) types.set(element.value, 'Param');
    if (element.type === TYPE.number || element.type === TYPE.plural || element.type === TYPE.time)
      types.set(element.value, 'number');
    if (element.type === TYPE.select) types.set(element.value, 'string | boolean');
    if (element.type === TYPE.tag) noteParams(element.children, types);
    if ('options' in element) for (const option of Object.values(element.options)) noteParams(option.value, types);
  }
  return types;
}

function declarationOf(code: string, wording: string): string {
  try {
    const fields = [...noteParams(parse(wording), new Map())].map(([name, type]) => `${name}: ${type}`);
    return `    '${code}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'Record<string, never>'};`;
  } catch (error) {
    throw new Error(`The message ${code} is not valid ICU MessageFormat.`, { cause: error });
  }
}

const declarations = (await englishEntries()).map(({ code, wording }) => declarationOf(code, wording));
await Bun.write(
  OUTPUT,
  `import type { Param } from '../rules/core/message.ts';

declare module '../rules/core/message.ts' {
  interface ParamsByCode {
${declarations.join('\n')}
  }
}
`,
);
