import type { SourceString, SyntaxNode } from '../source-strings.ts';

/** The text in these calls is for developers, for the log or for the browser, and no user reads it. */
const DEVELOPER_CALLS =
  /(^|\.)(describe|meta|assert|present|attempt|log|report|writeLog|split|\w*Error|RegExp|matchMedia|matches|closest|querySelector(All)?|supports)$/;
const DEVELOPER_FIELDS = /^(summary|description|class|style|rootMargin|easing|transform)$/;
const TEXT_ATTRIBUTES = /^(aria-(label|description|valuetext)|alt|title|label|placeholder|hint|detail)$/;
/** A constant with such a name lists words that Felt looks for in users' files. */
const MATCHED_WORDS = /(^|_)(WORDS|HEADINGS)$/;
const KEY_NAMES = /^(Enter|Escape|Tab|Backspace|Delete|Home|End)$/;
/** These strings look like English, but only programs read them. */
const PROTOCOL_STRINGS = new Set([
  // These are parts of HTTP headers, a missing file's reply and a line of the API's documentation.
  'Strict',
  'Bearer',
  'Renewed-Token',
  'Idempotency-Key',
  'Operator-Id',
  'Waited-Ms',
  'display: contents',
  '${} ws://${} wss://${}',
  'Not found',
  'This document',
  // These are a socket's topic and its reasons for closing.
  'all ${}',
  'The link has ended',
  'Connect again',
  'Too many messages',
  'Signed out',
  // These are the stored keys under which wrong PINs are counted.
  'name ${}',
  'device ${}',
  'formerly ${} ${}',
  // These name nodes in the syntax trees of formulas and save files.
  'Literal',
  'Identifier',
  'Property',
  'Compound',
  'Map',
  // This names a part of a save file.
  'Financials',
]);

const PHRASE = /(^|[\s“(])[A-Za-z][a-z]+[,:]? ([a-z]+|\$\{\})([\s.,:?!]|$)|\$\{\} [a-z]{2,}([\s.,:?!]|$)/;
const CAPITALISED_WORDS = /^[A-Z][a-z]+([ -][A-Za-z][a-z]+)*[.…!?]?$/;

function isForDevelopers(node: SyntaxNode, { sourceOf }: SourceString): boolean {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'TSLiteralType':
    case 'StyleDirective':
      return true;
    case 'CallExpression':
    case 'NewExpression':
      return DEVELOPER_CALLS.test(sourceOf(node.callee));
    case 'Property':
      return DEVELOPER_FIELDS.test(sourceOf(node.key));
    case 'Attribute':
      return DEVELOPER_FIELDS.test(node.name as string);
    case 'VariableDeclarator':
      return MATCHED_WORDS.test((node.id as { name?: string }).name ?? '');
    default:
      return false;
  }
}

/** A call's own arguments end where a function inside them begins, and a method's object is not among them. */
function ownAncestors({ ancestors }: SourceString): SyntaxNode[] {
  const end = ancestors.findIndex(
    ({ type }, index) => type.endsWith('FunctionExpression') || (type === 'MemberExpression' && index > 0),
  );
  return end < 0 ? ancestors : ancestors.slice(0, end);
}

/** Guesses whether a string is English that a user would read, which belongs in a catalogue. */
export function isBareText(found: SourceString): boolean {
  const { text, node, ancestors } = found;
  if (ownAncestors(found).some((ancestor) => isForDevelopers(ancestor, found))) return false;
  const [parent] = ancestors;
  const is_shown =
    node.type === 'Text' && (parent?.type !== 'Attribute' || TEXT_ATTRIBUTES.test(parent.name as string));
  if (is_shown) return /[A-Za-z]{2}/.test(text) && text.trim() !== 'Felt';
  if (PROTOCOL_STRINGS.has(text)) return false;
  return PHRASE.test(text) || (CAPITALISED_WORDS.test(text) && !KEY_NAMES.test(text) && text !== 'Felt');
}
