import { SaxesParser } from 'saxes';
import { MusicXmlError } from './problems';

export interface XmlNode {
  /** Without any namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
  text: string;
}

const MAX_DEPTH = 50;
/** Slips that programs make when they paste a title or a lyric into XML. The rest of such a file is sound. */
const FORGIVEN = /undefined entity|malformed character entity|double hyphen|malformed comment/;
const BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?![#\w]{1,12};)/g;
// oxlint-disable-next-line no-control-regex -- XML forbids exactly these
const CONTROLS = /[\0-\x08\x0B\x0C\x0E-\x1F\uFEFF\uFFFE\uFFFF]/g;

/** The root element. Nothing is fetched, and no entity that the file declares is expanded. */
export function parseXml(source: string): XmlNode {
  const parser = new SaxesParser();
  parser.ENTITIES.nbsp = '\u00A0';
  const open: XmlNode[] = [{ name: '', attributes: {}, children: [], text: '' }];
  let current = open[0] as XmlNode;
  const addText = (text: string): void => {
    if (current.children.length === 0) current.text += text;
  };

  parser.on('opentag', ({ name, attributes }) => {
    const node: XmlNode = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' };
    current.children.push(node);
    if (open.push(node) > MAX_DEPTH) throw new MusicXmlError('Its elements are nested too deeply to be MusicXML.');
    current = node;
  });
  parser.on('closetag', () => {
    open.pop();
    current = open.at(-1) as XmlNode;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    if (FORGIVEN.test(message)) return;
    if (message.includes('unclosed tag')) throw new MusicXmlError('The file is cut short. Save or download it again.');
    throw new MusicXmlError(`The XML is broken at line ${parser.line}: ${message.replace(/^\d+:\d+: /, '')}`);
  });

  const cleaned = source.replace(CONTROLS, '').replace(BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
  // The declaration has done its work, and must otherwise be the very first thing.
  parser.write(cleaned.replace(/<\?xml\s[^>]{0,200}\?>/, '')).close();
  return current.children[0] as XmlNode;
}

export function child(node: XmlNode | undefined, name: string): XmlNode | undefined {
  return node?.children.find((each) => each.name === name);
}

export function children(node: XmlNode | undefined, name: string): XmlNode[] {
  return node?.children.filter((each) => each.name === name) ?? [];
}

/** The text of the child called `name`, or of the node itself, on one line. Undefined when there is none. */
export function textOf(node: XmlNode | undefined, name?: string): string | undefined {
  return (name ? child(node, name) : node)?.text.replace(/\s+/g, ' ').trim() || undefined;
}

export function numberOf(node: XmlNode | undefined, name?: string): number | undefined {
  return toFinite((name ? child(node, name) : node)?.text);
}

/** Some programs write a decimal comma where their user's language has one. */
export function toFinite(text: string | undefined): number | undefined {
  const value = text?.trim() ? Number(text.replace(',', '.')) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** The value if it is a whole number in the range. */
export function within(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && Number.isInteger(value) && value >= least && value <= most ? value : undefined;
}

export function isHidden(node: XmlNode): boolean {
  return node.attributes['print-object'] === 'no';
}
