import { insertNewline, standardKeymap } from '@codemirror/commands';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { findDifference } from '@stavelight/shared/abc-reader';
import type { AbcProblem } from '@stavelight/shared/contract';

export type Problem = AbcProblem & { severity: 'error' | 'warning' };

export interface FieldEvents {
  onType(text: string): void;
  /** The musician moved the caret, or typed. */
  onCaret(offset: number): void;
  /** Before the musician can change anything. */
  onEnter(): void;
  onUndo(): void;
  onRedo(): void;
  onSave(): void;
}

const fromOutside = Annotation.define<true>();
const setMark = StateEffect.define<DecorationSet>();

const mark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const colouring = new MatchDecorator({
  regexp: /(^w:.*)|(^[A-Za-z]:.*|\[[A-Za-z]:[^\]]*\])|(%.*)|:*\|+[\]:]*\d*/g,
  decoration: ([, words, field, comment]) =>
    Decoration.mark({ class: `abc-${words ? 'words' : field ? 'field' : comment ? 'comment' : 'bar'}` }),
});
const colours = ViewPlugin.define(
  (view) => ({
    marks: colouring.createDeco(view),
    update(update) {
      this.marks = colouring.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** A text field with line numbers and marked problems. It has no history of its own: undo belongs to the editor. */
export class AbcField {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, text: string, label: string, events: FieldEvents) {
    const handled = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    const [undo, redo] = [handled(() => events.onUndo()), handled(() => events.onRedo())];
    const extensions = [
      [lintGutter(), lineNumbers(), EditorView.lineWrapping, mark, colours],
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      keymap.of([
        { key: 'Mod-z', run: undo, shift: redo },
        { key: 'Mod-y', run: redo },
        { key: 'Mod-s', run: handled(() => events.onSave()) },
        { key: 'Enter', run: insertNewline },
        ...standardKeymap,
      ]),
      // From the browser's own menu, or from shaking a phone.
      EditorView.domEventHandlers({
        focus: () => events.onEnter(),
        drop: () => events.onEnter(),
        beforeinput: ({ inputType }) => (inputType === 'historyUndo' ? undo() : inputType === 'historyRedo' && redo()),
      }),
      EditorView.updateListener.of(({ transactions, docChanged, selectionSet, state }) => {
        if (transactions.some((transaction) => transaction.annotation(fromOutside))) return;
        if (docChanged) events.onType(state.doc.toString());
        if (docChanged || selectionSet) events.onCaret(state.selection.main.head);
      }),
    ];
    this.view = new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
  }

  hasFocus(): boolean {
    return this.view.hasFocus;
  }

  length(): number {
    return this.view.state.doc.length;
  }

  caret(): number {
    return this.view.state.selection.main.head;
  }

  /** Replaces only what differs, so the view stays where it is. The caret goes to the change. */
  setText(text: string): void {
    const shown = this.view.state.doc.toString();
    if (shown === text) return;
    const { from, kept } = findDifference(shown, text);
    this.view.dispatch({
      changes: { from, to: shown.length - kept, insert: text.slice(from, text.length - kept) },
      selection: { anchor: text.length - kept },
      scrollIntoView: this.view.hasFocus,
      annotations: fromOutside.of(true),
    });
  }

  /** Highlights the selected note, and brings it into view unless the musician is in the text. */
  setSelected(range: { start: number; end: number } | undefined): void {
    const isShown = range && range.start < range.end && range.end <= this.view.state.doc.length;
    const marks = isShown ? [Decoration.mark({ class: 'abc-selected' }).range(range.start, range.end)] : [];
    const reveal = isShown && !this.view.hasFocus ? [EditorView.scrollIntoView(range.start, { yMargin: 40 })] : [];
    this.view.dispatch({ effects: [setMark.of(Decoration.set(marks)), ...reveal] });
  }

  setProblems(problems: Problem[]): void {
    const diagnostics = problems.map((problem): Diagnostic => {
      const from = this.offsetOf(problem);
      return { ...problem, from, to: Math.min(from + 1, this.view.state.doc.lineAt(from).to) };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(problem: AbcProblem): void {
    this.view.dispatch({ selection: { anchor: this.offsetOf(problem) }, scrollIntoView: true });
    this.view.focus();
  }

  dispose(): void {
    this.view.destroy();
  }

  private offsetOf({ line = 1, column = 1 }: AbcProblem): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(to, from + Math.max(0, column - 1));
  }
}
