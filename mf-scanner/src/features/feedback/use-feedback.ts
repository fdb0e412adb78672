import type { FeedbackQuality, SheetSummary } from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';
import { useState } from 'react';

/** A row of the library has no `is_owner`: it is always the user's own. */
export type RatedSheet = SheetSummary & { is_owner?: boolean };

interface Answers {
  quality?: FeedbackQuality | undefined;
  text: string;
  discard: boolean;
}

export interface FeedbackForm extends Answers {
  mayDiscard: boolean;
  sending: boolean;
  change: (answers: Partial<Answers>) => void;
  /** Replaces the user's earlier feedback on this sheet. When it rejects, the answers are still there. */
  send: () => Promise<void>;
}

export function useFeedback(sheet: RatedSheet): FeedbackForm {
  const [answers, setAnswers] = useState<Answers>({ text: '', discard: false });
  const [sending, setSending] = useState(false);
  const { quality, text, discard } = answers;
  const mayDiscard = quality === 'terrible' && sheet.state === 'Completed' && sheet.is_owner !== false;

  async function send(): Promise<void> {
    setSending(true);
    try {
      await api.updateSheet(sheet.id, { quality, feedback: text, discard: mayDiscard && discard });
    } finally {
      setSending(false);
    }
  }

  return { ...answers, mayDiscard, sending, send, change: (changes) => setAnswers({ ...answers, ...changes }) };
}
