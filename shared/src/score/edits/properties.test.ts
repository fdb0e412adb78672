import { expect, test } from 'vitest';
import { BASS_CLEF, diatonicIndex, pitchName, STEPS, staffPosition, TREBLE_CLEF } from '../../theory';
import { writeAbc } from '../abc/write-abc';
import { check } from '../check';
import { add, formatFraction, fraction, sum } from '../fraction';
import { writeMusicXml } from '../musicxml/write-musicxml';
import { clefAt, resolveScore } from '../resolve';
import { Dice } from '../testing/dice';
import { randomScore } from '../testing/random-score';
import { toTimeline } from '../timeline';
import * as edits from '.';

const seeds = Array.from({ length: Number(process.env.EDIT_SCORES ?? 16) }, (_, seed) => seed);
const CLEFS = [TREBLE_CLEF, BASS_CLEF, { ...TREBLE_CLEF, octave: -1 }, { sign: 'C', line: 3 }];
const SIDES = ['before', 'after'];

function freeze(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const allEvents = (score) =>
  resolveScore(score).staves.flatMap(({ measures }) => measures.flatMap(({ voices }) => voices.flat()));

function randomSpot(dice, score) {
  const { part, staff } = dice.pick(resolveScore(score).staves);
  const [bar, voice, event] = [dice.between(0, score.bars.length - 1), dice.between(0, 1), dice.between(0, 5)];
  return edits.nearestSpot(score, { address: { part, staff, bar, voice, event }, note: dice.between(0, 2) });
}

/** Runs `property` on a few spots of every seed's score, half of which have a recogniser's mistakes. */
function forSpots(property) {
  for (const seed of seeds) {
    const [dice, score] = [new Dice(seed), freeze(randomScore(seed, seed % 2 === 1))];
    for (let round = 0; round < 4; round++) property(score, randomSpot(dice, score), dice, `seed ${seed}`);
  }
}

/** Every head with its clef, in the order of the score. */
const heads = (score) =>
  resolveScore(score).staves.flatMap(({ measures }) =>
    measures.flatMap((measure) =>
      measure.voices.flat().flatMap((placed) =>
        (placed.event.notes ?? []).map(({ pitch }) => ({
          ...placed,
          pitch,
          clef: clefAt(measure, placed.onset),
          key: measure.key,
        })),
      ),
    ),
  );
const positions = (score) => heads(score).map(({ clef, pitch }) => staffPosition(clef, pitch));
const rhythm = (score) => allEvents(score).map(({ event, onset, duration }) => [event.kind, onset, duration]);
const reading = ({ pitch, duration, clef, key }) => [pitchName(pitch), duration, clef, key.fifths];
const tieCount = (score) => allEvents(score).reduce((count, { tiedTo }) => count + tiedTo.size, 0);

const NOTE_EDITS = [
  (score, spot, dice) => edits.stepPitch(score, spot, dice.pick([1, -1, 7, -7])),
  (score, spot, dice) => edits.setLetter(score, spot, dice.pick(STEPS)),
  (score, spot, dice) => edits.setAccidental(score, spot, dice.between(-2, 2)),
  (score, spot, dice) => edits.setLength(score, spot, fraction(1, 2 ** dice.between(0, 5))),
  (score, spot, dice) => edits.setDots(score, spot, dice.between(0, 2)),
  (score, spot, dice) => edits.insertEvent(score, spot, dice.pick(['note', 'rest']), dice.pick(SIDES)),
  (score, spot, dice) => edits.addChordNote(score, spot, dice.pick([1, -1])),
  (score, spot, dice) =>
    edits.setSyllable(score, spot, { verse: dice.between(1, 3), text: dice.pick(['', 'la', '<b>|']) }),
  (score, spot, dice) => edits.setChordSymbol(score, spot, dice.pick(['', 'G7', '"'])),
  ...[
    edits.toggleTie,
    edits.toggleTriplet,
    edits.toggleRest,
    edits.toggleFermata,
    edits.deleteNote,
    edits.addVoice,
  ].map((edit) => (score, spot) => edit(score, spot)),
];
const onsetOf = (score, { address }) => edits.placedAt(score, address)?.onset ?? fraction(0);
const BAR_EDITS = [
  (score, { address }, dice) => edits.insertBar(score, address.bar, dice.pick(SIDES)),
  (score, { address }) => edits.deleteBar(score, address.bar),
  (score, { address }) => edits.joinBars(score, address.bar),
  (score, spot) => edits.splitBar(score, spot.address.bar, onsetOf(score, spot)),
  (score, spot, dice) => edits.setClef(score, spot.address, dice.pick(CLEFS), onsetOf(score, spot)),
  (score, { address }, dice) => edits.setKey(score, address.bar, dice.between(-7, 7), dice.pick([address, undefined])),
  (score, { address }, dice) => edits.setMetre(score, address.bar, { beats: dice.between(2, 6), beatType: 4 }),
  (score, { address }, dice) => edits.setBarSigns(score, address.bar, { repeatEnd: dice.chance(0.5) }),
];

test('any run of edits leaves its input alone and gives plain JSON that can be drawn, played and exported', () => {
  for (const seed of seeds) {
    const dice = new Dice(seed);
    let score = freeze(randomScore(seed, seed % 2 === 1));
    for (let step = 0; step < 25; step++) {
      const spot = randomSpot(dice, score);
      if (dice.chance(0.3)) score = freeze(dice.pick(BAR_EDITS)(score, spot, dice));
      else {
        const edited = dice.pick(NOTE_EDITS)(score, spot, dice);
        score = freeze(edited.score);
        expect(edits.nearestSpot(score, edited.spot), `seed ${seed}, step ${step}`).toEqual(edited.spot);
      }
    }
    expect(JSON.parse(JSON.stringify(score)), `seed ${seed}`).toStrictEqual(score);
    expect(check(score).filter(({ code }) => ['measure-count', 'duplicate-bar-id'].includes(code))).toEqual([]);
    expect(writeAbc(score).text).toContain('K:');
    expect(writeMusicXml(score)).toContain('</score-partwise>');
    expect(toTimeline(score).durationSeconds).toBeGreaterThan(0);
  }
});

test('moving a head changes no rhythm and breaks no tie, and it lands where it was sent', () => {
  forSpots((score, spot, dice, seed) => {
    const before = edits.placedAt(score, spot.address)?.event.notes?.[spot.note];
    const direction = dice.pick([1, -1]);
    const moved = edits.stepPitch(score, spot, direction);
    if (!before) return expect(moved.score).toBe(score);
    const after = edits.placedAt(moved.score, spot.address).event.notes[moved.spot.note];
    expect(Math.sign(diatonicIndex(after.pitch) - diatonicIndex(before.pitch)), seed).toBe(direction);
    expect(rhythm(moved.score), seed).toEqual(rhythm(score));
    expect(tieCount(moved.score), seed).toBeGreaterThanOrEqual(tieCount(score));
  });
});

test('a change of rhythm keeps every pitch, and touches no other bar', () => {
  forSpots((score, spot, dice, seed) => {
    const { score: changed } = edits.setLength(score, spot, fraction(1, 2 ** dice.between(0, 5)));
    expect(
      heads(changed).map(({ pitch }) => pitch),
      seed,
    ).toEqual(heads(score).map(({ pitch }) => pitch));
    const others = ({ parts }) =>
      parts.flatMap(({ staves }) => staves.flatMap(({ measures }) => measures.toSpliced(spot.address.bar, 1)));
    expect(
      others(changed).every((measure, index) => measure === others(score)[index]),
      seed,
    ).toBe(true);
  });
});

test('deleting an added note gives back the same notes at the same times', () => {
  forSpots((score, spot, dice, seed) => {
    const added = edits.insertEvent(score, spot, 'note', dice.pick(SIDES));
    const notes = (some) => heads(some).map(({ pitch, onset, duration }) => [pitch, onset, duration]);
    expect(heads(added.score), seed).toHaveLength(heads(score).length + 1);
    expect(notes(edits.deleteNote(added.score, added.spot).score), seed).toEqual(notes(score));
  });
});

test('under a corrected clef or key every head stays on its line, and nothing before it changes', () => {
  forSpots((score, spot, dice, seed) => {
    const { address } = spot;
    const [clef, fifths] = [dice.pick(CLEFS), dice.between(-7, 7)];
    const changed = edits.setKey(edits.setClef(score, address, clef, onsetOf(score, spot)), address.bar, fifths);
    expect(edits.signaturesAt(changed, address), seed).toMatchObject({ clef, key: { fifths } });
    expect(positions(changed), seed).toEqual(positions(score));
    expect(rhythm(changed), seed).toEqual(rhythm(score));
    const earlier = (some) =>
      heads(some)
        .filter((head) => head.address.bar < address.bar)
        .map(reading);
    expect(earlier(changed), seed).toEqual(earlier(score));
  });
});

test('adding or deleting a bar leaves all others to be read as before', () => {
  forSpots((score, { address }, dice, seed) => {
    const longer = edits.insertBar(score, address.bar, dice.pick(SIDES));
    expect(heads(longer).map(reading), seed).toEqual(heads(score).map(reading));
    const shorter = edits.deleteBar(score, address.bar);
    const others = heads(score).filter((head) => head.address.bar !== address.bar);
    expect(heads(shorter).map(reading), seed).toEqual(others.map(reading));
    const metres = (some) => resolveScore(some).bars.map(({ metre }) => `${metre.beats}/${metre.beatType}`);
    expect(metres(shorter), seed).toEqual(metres(score).toSpliced(address.bar, 1));
  });
});

test('drawing or removing a bar line keeps every note under its clef, and a drawn one moves none in time', () => {
  let drawn = 0;
  forSpots((score, spot, _, seed) => {
    const sorted = (some, describe) =>
      heads(some)
        .map((head) => JSON.stringify(describe(head)))
        .sort();
    expect(sorted(edits.joinBars(score, spot.address.bar), reading), seed).toEqual(sorted(score, reading));
    const { bar } = spot.address;
    const split = edits.splitBar(score, bar, onsetOf(score, spot));
    if (split === score) return;
    drawn += 1;
    const timed = (some, isSecondHalf) => (head) => [
      ...reading(head),
      formatFraction(add(head.onset, sum(isSecondHalf(head.address.bar) ? [onsetOf(some, spot)] : []))),
    ];
    expect(
      sorted(
        split,
        timed(score, (index) => index === bar + 1),
      ),
      seed,
    ).toEqual(
      sorted(
        score,
        timed(score, () => false),
      ),
    );
  });
  expect(drawn).toBeGreaterThan(0);
});
