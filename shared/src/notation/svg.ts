/** Adds an element to a drawing. Its text is never read as markup. */
export function addSvg<Name extends keyof SVGElementTagNameMap>(
  parent: Element | undefined | null,
  name: Name,
  attributes: Record<string, string | number>,
  text?: string,
): SVGElementTagNameMap[Name] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  setAttributes(element, attributes);
  if (text !== undefined) element.textContent = text;
  parent?.append(element);
  return element;
}

export function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}
