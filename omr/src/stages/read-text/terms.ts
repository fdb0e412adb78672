/** In lower case and without accents. */
export const fold = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');

export const wordsIn = (text: string): string[] => fold(text).match(/\p{L}+/gu) ?? [];

/** Quarter notes a minute, from the middle of the range that metronomes print for each word. */
const TEMPO_WORDS: Record<number, string> = {
  42: 'grave larghissimo',
  50: 'largo breit broadly',
  54: 'lento lent lentement',
  60: 'larghetto langsam slow slowly getragen',
  66: 'adagio adagietto ruhig feierlich ballad',
  80: 'andante gehend maestoso sarabande',
  88: 'andantino',
  100: 'moderato massig moderate moderately modere medium bewegt',
  108: 'allegretto munter',
  116: 'marcia march marche marsch minuetto menuetto minuet menuet gavotte',
  120: 'animato anime brightly lively',
  128: 'allegro lebhaft',
  140: 'schnell rasch geschwind fast quickly vite vif valse waltz walzer',
  152: 'vivace vivo',
  176: 'presto vivacissimo',
  200: 'prestissimo',
};
const BPM = new Map(
  Object.entries(TEMPO_WORDS).flatMap(([bpm, words]) => words.split(' ').map((word) => [word, Number(bpm)] as const)),
);
const MIDDLE_BPM = 100;

/** The speed that a heading such as "Allegro ma non troppo" asks for. A relative one, such as "più lento", gives none. */
export function bpmOf(text: string): number | undefined {
  const words = wordsIn(text);
  const speeds = words.flatMap((word) => BPM.get(word) ?? []);
  const has = (...some: string[]): boolean => some.some((word) => words.includes(word));
  if (speeds.length === 0 || has('piu', 'meno', 'plus', 'moins')) return undefined;
  const speed = speeds.reduce((sum, bpm) => sum + bpm) / speeds.length;
  if (has('nicht', 'not', 'pas') && !has('zu', 'too', 'trop'))
    return Math.round(MIDDLE_BPM * (speed / MIDDLE_BPM) ** -0.3);
  const stress = has('non', 'nicht', 'not', 'pas', 'poco', 'etwas', 'ziemlich', 'assez')
    ? 0.4
    : has('molto', 'assai', 'sehr', 'very', 'tres')
      ? 1.25
      : 1;
  return Math.round(MIDDLE_BPM * (speed / MIDDLE_BPM) ** stress);
}

/** Words that tell how to play, with their usual abbreviations and the pieces that a dashed line breaks them into. */
const EXPRESSIONS = new Set(
  `accel accelerando affettuoso agitato allarg allargando animando appassionato arco assai attacca brillante brio calando
  cantabile cantando chorus coda colla corda corde cre cres cresc crescendo scen cen decres decresc decrescendo delicato dim dimin
  diminuendo div divisi dolce dolcissimo energico espr espress espressivo fine forte fuoco giocoso grazioso legatissimo legato
  leggiero leggero lib libitum loco marc marcato meno mezza molto morendo mosso moto ossia ped perdendosi pesante piano piu
  pizz poco rall rallent rallentando refrain rinf risoluto rit ritard ritardando riten ritenuto rubato scherzando segue
  semplice sempre senza sim simile smorz smorzando solo soli sordino sost sostenuto sotto stacc staccato stretto string
  stringendo subito tacet tempo ten tenuto tranquillo trio tutti unis unison voce volta`.split(/\s+/),
);
/** They count only beside one of the above. */
const LINKS = new Set('a ad al ben con di do e ed il la ma non sul tre troppo un una i'.split(' '));

/** What publishers print at the foot of a page. */
export const IMPRINT = /©|\bcopyright|public domain|all rights|www\.|https?:|\bCC[0 -]|\b[12]\d{3}\b/i;

export const isDynamic = (word: string): boolean => /^(?:p+|m?[pf]|f+|[sr]?f+[zp]?|s|m)$/.test(word);

export const isExpression = (word: string): boolean => EXPRESSIONS.has(word) || BPM.has(word);

/** Whether the text is made of directions to the player, and so is not sung. */
export function isDirection(text: string): boolean {
  const words = wordsIn(text);
  const known = words.filter((word) => isExpression(word) || isDynamic(word) || word === 'tr').length;
  return known > 0 && known + words.filter((word) => LINKS.has(word)).length > 0.6 * words.length;
}

const TERMS = [...BPM.keys(), ...EXPRESSIONS];
/** Shorter words are too close to one another to be put right. */
const MIN_RESPELT_LETTERS = 6;

/** Puts right a term with one letter misread, and parts two that were read as one. */
export function respell(text: string): string {
  return text.replace(/\p{L}+(?:[-_]\p{L}+)?/gu, (word) => {
    const plain = fold(word);
    if (isExpression(plain) || plain.length < MIN_RESPELT_LETTERS - 1) return word;
    const cut = [...plain].findIndex((_, at) => {
      const [first, second] = [plain.slice(0, at), plain.slice(at)];
      return (isExpression(first) || /^(?:[pf]+|m[pf]|con|ben|a)$/.test(first)) && isExpression(second);
    });
    if (cut > 0) return `${word.slice(0, cut)} ${word.slice(cut)}`;
    const terms = TERMS.filter(
      (term) => term.length > MIN_RESPELT_LETTERS && isOneEditFrom(plain.replace(/[-_]/, ''), term),
    );
    if (terms.length !== 1 || word === word.toUpperCase()) return word;
    return /^\p{Lu}/u.test(word) ? terms[0]![0]!.toUpperCase() + terms[0]!.slice(1) : terms[0]!;
  });
}

function isOneEditFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  return restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}
