export interface XmlElement {
  name: string;
  attributes: Attributes;
  content: XmlElement[] | string;
}

type Attributes = Record<string, string | number | undefined>;
/** Falsy children are skipped, so that `condition && element(...)` reads well. */
export type XmlChild = XmlElement | XmlChild[] | false | undefined;

export function element(name: string, attributes: Attributes = {}, ...children: XmlChild[]): XmlElement {
  return { name, attributes, content: flatten(children) };
}

export function textElement(name: string, text: string | number, attributes: Attributes = {}): XmlElement {
  return { name, attributes, content: String(text) };
}

/** An element that is left out when it would be empty. */
export function wrapper(name: string, ...children: XmlChild[]): XmlElement | undefined {
  const content = flatten(children);
  return content.length > 0 ? { name, attributes: {}, content } : undefined;
}

export function serialize({ name, attributes, content }: XmlElement, indent = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`,
  );
  const open = `${indent}<${name}${pairs.join('')}`;
  if (content.length === 0) return `${open}/>\n`;
  if (typeof content === 'string') return `${open}>${escapeXml(content)}</${name}>\n`;
  return `${open}>\n${content.map((child) => serialize(child, `${indent}  `)).join('')}${indent}</${name}>\n`;
}

function flatten(children: XmlChild[]): XmlElement[] {
  return children.flatMap((child) => (Array.isArray(child) ? flatten(child) : child ? [child] : []));
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to hold most control characters or half a surrogate pair, so they become spaces. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}
