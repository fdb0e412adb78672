import { type Clef, sameClef, TREBLE_CLEF } from '../../theory';
import { metreLength } from '../duration';
import { findAccidentals } from '../engraving/accidentals';
import { beamGroups } from '../engraving/beams';
import { noteOf, type Piece } from '../engraving/pieces';
import { compare } from '../fraction';
import type { Bar } from '../model';
import { clefAt, type ResolvedBar, type ResolvedMeasure, type ResolvedScore, type ResolvedStaff } from '../resolve';
import { barLineText, barRemarks, openingSigns, withoutSigns } from './bar-lines';
import { printsMetre, scoreDirective, timingLines, titleLines } from './header';
import { type AbcMeasure, layOutMeasure } from './lay-out-measure';
import { lyricLines } from './lyric-lines';
import { pieceText } from './piece-text';
import { clefText, escapeQuoted, keyText, metreText, OTTAVA_NAMES, remark, tempoText } from './syntax';
import type { BarRange } from './write-abc';

/** A piece of the score and its place in the text. */
export interface AbcToken {
  piece: Piece;
  bar: number;
  /** The clef it is written under. */
  clef: Clef;
  start: number;
  end: number;
}

interface StaffState {
  source: ResolvedStaff;
  /** From the first bar of the range. */
  measures: AbcMeasure[];
  voices: { id: number; ottava: number; heldVerses: Set<number> }[];
  /** abcjs starts each line with the clef of the last V: field, whatever came since. */
  declaredClef: Clef;
}

/** The text of a range of bars, built up line by line. */
export class AbcBody {
  text = '';
  readonly tokens: AbcToken[] = [];
  private readonly resolved: ResolvedScore;
  private readonly range: BarRange;
  private readonly staves: StaffState[];
  private hasVoiceFields = false;

  constructor(resolved: ResolvedScore, range: BarRange) {
    this.resolved = resolved;
    this.range = range;
    let nextId = 1;
    this.staves = resolved.staves.map((source) => {
      const own = source.measures.slice(range.from, range.to);
      const count = own.reduce((most, { voices }) => Math.max(most, voices.findLastIndex((v) => v.length > 0) + 1), 1);
      const measures = own.map((measure, i) => layOutMeasure(measure, this.bar(range.from + i).length, count));
      const voices = Array.from({ length: count }, () => ({ id: nextId++, ottava: 0, heldVerses: new Set<number>() }));
      return { source, measures, voices, declaredClef: measures[0]?.clef ?? TREBLE_CLEF };
    });
  }

  writeHeader({ withTitle, withNames }: { withTitle: boolean; withNames: boolean }): void {
    const { score, bars } = this.resolved;
    const nameOf = ({ part, staff }: ResolvedStaff): string =>
      (withNames && staff === 0 && score.parts[part]?.name) || '';
    const [top] = this.staves;
    this.hasVoiceFields = this.staves.some(
      ({ source, voices }, i) => i > 0 || voices.length > 1 || nameOf(source) !== '',
    );
    this.text += `X:1\n${withTitle ? titleLines(score) : ''}${timingLines(bars[this.range.from])}`;
    if (this.hasVoiceFields) {
      const ids = score.parts.map((_, part) =>
        this.staves.filter(({ source }) => source.part === part).map(({ voices }) => voices.map(({ id }) => id)),
      );
      this.text += scoreDirective(ids.filter((staves) => staves.length > 0));
      for (const { source, voices, declaredClef } of this.staves) {
        voices.forEach(({ id }, index) => {
          const name = index === 0 && nameOf(source) ? ` name="${escapeQuoted(nameOf(source))}"` : '';
          this.text += `V:${id} ${clefText(declaredClef)}${name}\n`;
        });
      }
    }
    const clef =
      top && !this.hasVoiceFields && !sameClef(top.declaredClef, TREBLE_CLEF) ? ` ${clefText(top.declaredClef)}` : '';
    this.text += `K:${top ? this.keyAt(top, this.range.from) : 'C'}${clef}\n`;
  }

  writeLine({ from, to }: BarRange): void {
    for (const staff of this.staves) {
      staff.voices.forEach(({ id, heldVerses }, voice) => {
        const { clef } = this.measure(staff, from);
        if (this.hasVoiceFields)
          this.text += `V:${id}${sameClef(clef, staff.declaredClef) ? '' : ` ${clefText(clef)}`}\n`;
        staff.declaredClef = clef;
        const isTop = id === 1;
        const firstToken = this.tokens.length;
        const barAt = (index: number): Bar | undefined =>
          index < this.range.from ? undefined : this.resolved.bars[index]?.bar;

        if (from === this.range.from) this.text += this.openingFields(staff, voice);
        const opening = barLineText(undefined, barAt(from), barAt(from - 1));
        this.text += opening && `${opening} `;
        for (let bar = from; bar < to; bar++) {
          if (isTop) this.text += this.barFields(bar);
          this.writeMeasure(staff, voice, bar);
          const closed = isTop ? barAt(bar) : withoutSigns(barAt(bar));
          const staysOnLine = bar + 1 < to;
          // Changes follow the bar line even at the end of a line, where abcjs handles them best.
          const changes = bar + 1 < this.range.to ? this.changeFields(staff, voice, bar + 1) : '';
          this.text += ` ${barLineText(closed, staysOnLine ? barAt(bar + 1) : undefined, closed)}`;
          this.text += `${changes && ` ${changes}`}${staysOnLine ? ' ' : '\n'}`;
        }
        const pieces = this.tokens.slice(firstToken).map(({ piece }) => piece);
        this.text += lyricLines(pieces, heldVerses);
      });
    }
  }

  private writeMeasure(staff: StaffState, voice: number, bar: number): void {
    const measure = this.measure(staff, bar);
    const state = staff.voices[voice] as StaffState['voices'][number];
    const pieces = measure.voices[voice] ?? [];
    const resolved = this.bar(bar);
    const accidentals = findAccidentals(staff.source.measures[bar] as ResolvedMeasure, bar === this.range.from);
    const beamedToLast = new Set(beamGroups(pieces, resolved).flatMap((group) => group.slice(1)));
    pieces.forEach((piece, index) => {
      if (index > 0 && !beamedToLast.has(piece)) this.text += ' ';
      const clef = clefAt(measure, piece.onset);
      if (voice === 0 && measure.clefChanges.some(({ at }) => at === piece.onset)) this.text += `[K:${clefText(clef)}]`;
      const ottava = noteOf(piece) ? (noteOf(piece)?.ottava ?? 0) : state.ottava;
      if (ottava !== state.ottava) this.text += remark(OTTAVA_NAMES.get(ottava) ?? 'loco');
      state.ottava = ottava;

      const barSigns = state.id === 1 && index === 0 ? openingSigns(resolved.bar) : '';
      const text = pieceText(piece, { clef, accidentals, barSigns, fullBar: metreLength(resolved.metre) });
      this.tokens.push({ piece, bar, clef, start: this.text.length, end: this.text.length + text.length });
      this.text += text;
    });
  }

  private openingFields(staff: StaffState, voice: number): string {
    const key = this.keyAt(staff, this.range.from);
    const ownKey = key === this.keyAt(this.staves[0] ?? staff, this.range.from) ? '' : `[K:${key}]`;
    const { program } = this.resolved.score.parts[staff.source.part] ?? {};
    return (
      ownKey + (program !== undefined && staff.source.staff === 0 && voice === 0 ? remark(`program ${program}`) : '')
    );
  }

  /** What only the top voice states at the start of a bar. */
  private barFields(index: number): string {
    const resolved = this.bar(index);
    const { bar, metre, metreIsNew, newTempo } = resolved;
    const opens = index === this.range.from;
    return [
      newTempo && !opens ? `[Q:${tempoText(newTempo)}]` : '',
      (opens || metreIsNew) && !printsMetre(resolved) ? remark(`metre ${metre.beats}/${metre.beatType}`) : '',
      opens && !bar.partial && compare(resolved.length, metreLength(metre)) < 0 ? remark('no-pickup') : '',
      barRemarks(bar, opens ? undefined : this.resolved.bars[index - 1]?.bar),
    ].join('');
  }

  private changeFields(staff: StaffState, voice: number, bar: number): string {
    const before = this.measure(staff, bar - 1);
    const { clef } = this.measure(staff, bar);
    const clefIsNew = voice === 0 && !sameClef(clef, before.clefChanges.at(-1)?.clef ?? before.clef);
    return [
      clefIsNew ? `[K:${clefText(clef)}]` : '',
      staff.source.measures[bar]?.keyIsNew ? `[K:${this.keyAt(staff, bar)}]` : '',
      printsMetre(this.bar(bar)) ? `[M:${metreText(this.bar(bar).metre)}]` : '',
    ].join('');
  }

  private keyAt({ source }: StaffState, bar: number): string {
    return keyText(source.measures[bar]?.key ?? { fifths: 0 });
  }

  private measure(staff: StaffState, bar: number): AbcMeasure {
    return staff.measures[bar - this.range.from] as AbcMeasure;
  }

  private bar(index: number): ResolvedBar {
    return this.resolved.bars[index] as ResolvedBar;
  }
}
