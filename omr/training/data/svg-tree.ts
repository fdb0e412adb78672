import { DOMParser, type Element } from '@xmldom/xmldom';

/** The little that labelling needs of Verovio's SVG. Invisible elements are left out. */
export interface SvgNode {
  tag: string;
  /** The first class, which is the MEI element that was drawn. */
  role: string;
  children: SvgNode[];
  get(attribute: string): string | undefined;
  text(): string;
}

export interface Segment {
  x: number;
  y: number;
  toX: number;
  toY: number;
  width: number;
}

export function parseSvg(svg: string): SvgNode {
  const root = new DOMParser().parseFromString(svg, 'text/xml').documentElement;
  if (!root) throw new Error('Verovio returned no SVG');
  return wrap(root);
}

function wrap(element: Element): SvgNode {
  const children = Array.from(element.childNodes).filter(
    (child): child is Element => child.nodeType === child.ELEMENT_NODE,
  );
  return {
    tag: element.tagName,
    role: element.getAttribute('class')?.split(' ')[0] ?? '',
    children: children.filter((child) => child.getAttribute('visibility') !== 'hidden').map(wrap),
    get: (attribute) => element.getAttribute(attribute) ?? undefined,
    text: () => element.textContent?.trim() ?? '',
  };
}

/** The outermost descendants with one of these roles or tags, in drawing order. */
export function findAll(node: SvgNode, ...names: string[]): SvgNode[] {
  return node.children.flatMap((child) =>
    names.includes(child.role) || names.includes(child.tag) ? [child] : findAll(child, ...names),
  );
}

/** The straight lines drawn directly in a group. */
export function segmentsOf(node: SvgNode): Segment[] {
  return node.children.flatMap((child) => {
    const match = /^M(\S+) (\S+) L(\S+) (\S+)$/.exec(child.get('d') ?? '');
    if (!match) return [];
    const [x = 0, y = 0, toX = 0, toY = 0] = match.slice(1).map(Number);
    return [{ x, y, toX, toY, width: Number(child.get('stroke-width')) }];
  });
}
