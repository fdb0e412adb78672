export interface TextRun {
  text: string;
  isLink: boolean;
}

/** A description in runs of plain text and web addresses. Scripts are left out, and other markup stays text. */
export function descriptionRuns(description: string): TextRun[] {
  const plain = description.replace(/<script\b[\s\S]*?(<\/script\s*>|$)/gi, '').trim();
  // Punctuation after an address belongs to the sentence.
  return plain
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/i)
    .map((text, index) => ({ text, isLink: index % 2 === 1 && URL.canParse(text) }))
    .filter(({ text }) => text !== '');
}
