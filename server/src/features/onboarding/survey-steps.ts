import type { SurveyOption, SurveyStep } from '@stavelight/shared/contract';

const question = { type: 'single', required: true, input_type: 'options' } as const;

/** Not required: someone who cannot listen just now may skip it. */
const earQuestion = { ...question, required: false, transposition: 0 } as const;

const tune = (notes: string): string => `X:1\nM:4/4\nL:1/4\nQ:1/4=100\nK:C\n${notes}|]\n`;

const withAnswer = (correct: string, options: SurveyOption[]): SurveyOption[] =>
  options.map((option) => ({ ...option, is_correct: option.value === correct }));

const WHITE_KEYS = { C4: 60, D4: 62, E4: 64, F4: 65, G4: 67, A4: 69, B4: 71, C5: 72 };

export const SURVEY_STEPS: SurveyStep[] = [
  {
    ...question,
    id: 'goals',
    type: 'multiple',
    text: 'What would you like to do?',
    description: 'Choose as many as you like.',
    options: [
      { value: 'learn_parts', badge: 'notes', label: 'Learn music from the page' },
      { value: 'sing_in_tune', badge: 'microphone', label: 'Sing in tune' },
      { value: 'improve_ear', badge: 'ear', label: 'Improve my ear' },
      { value: 'play_by_ear', badge: 'piano', label: 'Play by ear' },
      { value: 'daily_practice', badge: 'flame', label: 'Practise every day' },
      { value: 'teach', badge: 'group', label: 'Lead a choir or a class' },
    ],
  },
  {
    ...question,
    id: 'instrument',
    text: 'What do you mostly sing or play?',
    description: 'Warm-ups are written for its range and clef.',
    options: [
      { value: 'choir', label: 'I sing' },
      { value: 'piano', label: 'Piano' },
      { value: 'guitar', label: 'Guitar' },
      { value: 'violin', label: 'Violin' },
      { value: 'viola', label: 'Viola' },
      { value: 'cello', label: 'Cello' },
      { value: 'flute', label: 'Flute' },
      { value: 'clarinet', label: 'Clarinet' },
      { value: 'saxophone', label: 'Saxophone' },
      { value: 'trumpet', label: 'Trumpet' },
      { value: 'other', label: 'Other' },
      { value: 'none', label: 'Nothing yet' },
    ],
  },
  {
    ...question,
    id: 'vocal_range',
    text: 'Where does your voice lie?',
    description: 'Singing exercises stay inside this range.',
    options: [
      { value: 'unknown', label: 'I don’t know', description: 'Find it later by singing two notes' },
      { value: 'soprano', label: 'Soprano', tag: 'C4–G5' },
      { value: 'mezzo-soprano', label: 'Mezzo-soprano', tag: 'A3–E5' },
      { value: 'contralto', label: 'Alto (contralto)', tag: 'G3–C5' },
      { value: 'countertenor', label: 'Countertenor', tag: 'G3–C5' },
      { value: 'tenor', label: 'Tenor', tag: 'C3–F4' },
      { value: 'baritone', label: 'Baritone', tag: 'A2–D4' },
      { value: 'bass', label: 'Bass', tag: 'G2–C4' },
    ],
  },
  {
    ...question,
    id: 'experience',
    text: 'How long have you been making music?',
    options: [
      { value: 'beginner', label: 'I am just starting', description: 'Less than a year' },
      { value: 'some', label: 'A few years', description: 'I know my way round a piece' },
      { value: 'many', label: 'Many years', description: 'I read well and know some theory' },
      { value: 'professional', label: 'I study or teach it', description: 'Give me the hard questions' },
    ],
  },
  {
    ...question,
    id: 'ear_intro',
    required: false,
    text: 'Now let’s try your ear',
    description: 'Four short questions find the level you start at. Turn your sound on.',
    image: '/illustrations/ear.svg',
    image_description: 'Headphones around a few notes',
    options: [],
  },
  {
    ...earQuestion,
    id: 'ear_direction',
    text: 'Does the second note go up or down?',
    abc: tune('A2 F2'),
    options: withAnswer('down', [
      { value: 'up', label: 'Up' },
      { value: 'down', label: 'Down' },
      { value: 'same', label: 'It stays the same' },
    ]),
  },
  {
    ...earQuestion,
    id: 'ear_chord',
    text: 'Is this chord major or minor?',
    abc: tune('C _E G z | [C_EG]4'),
    transposition: 2,
    options: withAnswer('minor', [
      { value: 'major', label: 'Major', description: 'Bright and open' },
      { value: 'minor', label: 'Minor', description: 'Darker and softer' },
    ]),
  },
  {
    ...earQuestion,
    id: 'ear_interval',
    text: 'Which interval is this?',
    abc: tune('D2 A2'),
    options: withAnswer('P5', [
      { value: 'M3', label: 'Major third', description: 'As in “When the Saints”' },
      { value: 'P5', label: 'Perfect fifth', description: 'As in “Twinkle, Twinkle”' },
      { value: 'P8', label: 'Octave', description: 'The same note, higher' },
    ]),
  },
  {
    ...earQuestion,
    id: 'ear_piano',
    input_type: 'piano_keyboard',
    text: 'Find the second note',
    description: 'The first is the C on the left. Press the key that you hear after it.',
    abc: tune('C2 F2'),
    options: withAnswer(
      'F4',
      Object.entries(WHITE_KEYS).map(([value, midi]) => ({ value, label: value.charAt(0), midi_value: midi })),
    ),
  },
];
