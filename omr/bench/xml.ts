import fs from 'node:fs';
import { DOMParser, type Element } from '@xmldom/xmldom';
import { unzipSync } from 'fflate';

export interface XmlNode {
  name: string;
  attrs: Record<string, string | undefined>;
  children: XmlNode[];
  text: string;
}

/** The root element of a MusicXML or compressed .mxl file. Throws if the XML is malformed. */
export function readXml(file: string): XmlNode {
  const bytes = fs.readFileSync(file);
  const text = decode(bytes.toString('latin1', 0, 2) === 'PK' ? unzipScore(bytes) : bytes);
  const root = new DOMParser({ onError: () => {} }).parseFromString(text.trimStart(), 'text/xml').documentElement;
  if (!root) throw new Error('empty XML');
  return toNode(root);
}

export const all = (node: XmlNode, name: string): XmlNode[] => node.children.filter((child) => child.name === name);

export const first = (node: XmlNode, name: string): XmlNode | undefined => all(node, name)[0];

export const textOf = (node: XmlNode, name: string): string => first(node, name)?.text.trim() ?? '';

export const numberOf = (node: XmlNode, name: string, fallback: number): number =>
  textOf(node, name) ? Number(textOf(node, name)) : fallback;

function unzipScore(zip: Buffer): Buffer {
  const entries = new Map(Object.entries(unzipSync(zip)).map(([name, data]) => [name, Buffer.from(data)]));
  const declared = /full-path=["'](.*?)["']/.exec(entries.get('META-INF/container.xml')?.toString() ?? '')?.[1];
  const score = entries.get(declared ?? '') ?? [...entries].find(([name]) => /^(?!META-INF).*xml$/.test(name))?.[1];
  if (!score) throw new Error('no score inside the .mxl file');
  return score;
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(bytes).swap16().toString('utf16le');
  return bytes.toString(/encoding=["']ISO-8859-1/i.test(bytes.toString('latin1', 0, 100)) ? 'latin1' : 'utf8');
}

function toNode(element: Element): XmlNode {
  const children = [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
  return {
    name: element.tagName,
    attrs: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    children: children.map(toNode),
    text: children.length ? '' : (element.textContent ?? ''),
  };
}
