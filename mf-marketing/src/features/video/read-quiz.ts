import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { gather, type Problem, type Reading, refuse } from './problem';
import { type Clip, readClip } from './read-clip';
import { LIMITS, type Settings } from './settings';

export interface Question {
  clip: Clip;
  /** The first is the right one. */
  options: string[];
  /** Takes the place of the usual question. */
  prompt?: string;
}

type QuizSettings = Pick<Settings, 'quiz' | 'header' | 'tempo'>;

const FIELDS = ['abc', 'options', 'question'];

export function readQuiz(settings: QuizSettings): Reading<Question[]> {
  const parsed = parseJson(settings.quiz);
  if (!parsed.ok) return parsed;
  const list = parsed.value;
  const items = list.children ?? [];
  if (list.type !== 'array' || items.length === 0) return refuse(problemAt(list, 'not-a-list'));
  const extra = items[LIMITS.questions];
  if (extra) return refuse(problemAt(extra, 'too-many-questions', { limit: LIMITS.questions }));

  return gather(
    items.map((item, index) => {
      const reading = readQuestion(item, settings);
      return reading.ok ? reading : refuse(...reading.problems.map((one) => ({ ...one, question: index + 1 })));
    }),
  );
}

function parseJson(text: string): Reading<Node> {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { disallowComments: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return root ? { ok: true, value: root } : refuse({ box: 'quiz', key: 'not-a-list' });
    // Later errors mostly follow from the first.
    const comma = /^[\]}]/.test(text.slice(first.offset)) ? text.slice(0, first.offset).search(/,\s*$/) : -1;
    if (comma >= 0) return refuse({ box: 'quiz', key: 'json.TrailingComma', offset: comma });
    return refuse({ box: 'quiz', key: `json.${printParseErrorCode(first.error)}`, offset: first.offset });
  } catch {
    // Thousands of opening brackets overflow the parser's stack.
    return refuse({ box: 'quiz', key: 'not-a-list' });
  }
}

function readQuestion(item: Node, settings: QuizSettings): Reading<Question> {
  if (item.type !== 'object') return refuse(problemAt(item, 'not-a-question'));
  const fields = new Map<string, Node>();
  for (const [name, value] of (item.children ?? []).map(({ children }) => children as [Node, Node])) {
    const field = String(name.value);
    if (!FIELDS.includes(field)) return refuse(problemAt(name, 'unknown-field', { field: field.slice(0, 40) }));
    if (fields.has(field)) return refuse(problemAt(name, 'repeated-field', { field }));
    fields.set(field, value);
  }

  const [abc, options, prompt] = FIELDS.map((field) => fields.get(field));
  if (abc?.type !== 'string') return refuse(problemAt(abc ?? item, 'no-abc'));
  const labels = readOptions(options ?? item);
  if (!labels.ok) return labels;
  const asked = prompt && readLabel(prompt, LIMITS.promptCharacters);
  if (asked && !asked.ok) return asked;

  const clip = readClip(String(abc.value), 'quiz', settings);
  if (clip.ok) return { ok: true, value: { clip: clip.value, options: labels.value, prompt: asked?.value } };
  return refuse(...clip.problems.map((one) => ({ ...one, offset: offsetInJson(settings.quiz, abc, one.offset) })));
}

function readOptions(node: Node): Reading<string[]> {
  const { min, max } = LIMITS.options;
  const items = node.type === 'array' ? (node.children ?? []) : [];
  if (items.length < min || items.length > max) return refuse(problemAt(node, 'no-options', { min, max }));
  const labels = gather(items.map((item) => readLabel(item, LIMITS.optionCharacters)));
  if (!labels.ok) return labels;
  const repeated = items.find((_, index) => labels.value.indexOf(labels.value[index] ?? '') < index);
  return repeated ? refuse(problemAt(repeated, 'repeated-option')) : labels;
}

function readLabel(node: Node, limit: number): Reading<string> {
  const label =
    node.type === 'string'
      ? String(node.value)
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim()
      : '';
  if (label === '') return refuse(problemAt(node, 'not-a-label'));
  return [...label].length > limit ? refuse(problemAt(node, 'label-too-long', { limit })) : { ok: true, value: label };
}

/** An escape such as `\n` is one character of the string, and several of the JSON. */
function offsetInJson(json: string, { offset, length }: Node, offsetInString = 0): number {
  const characters = json.slice(offset + 1, offset + length - 1).match(/\\u.{4}|\\.|./gs) ?? [];
  return offset + 1 + characters.slice(0, offsetInString).join('').length;
}

function problemAt({ offset }: Node, key: string, values?: Problem['values']): Problem {
  return { box: 'quiz', key, values, offset };
}
