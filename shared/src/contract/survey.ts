/** Answers by the id of their step: one option's value, or several. */
export type SurveyAnswers = Record<string, string | string[]>;

export interface SurveyOption {
  value: string;
  label: string;
  description?: string;
  /** Names the icon before the label. A client shows none for a name that it does not know. */
  badge?: string;
  /** A short note at the end of the row. */
  tag?: string;
  /** Set on every option of a question that has a right answer. */
  is_correct?: boolean;
  /** The key that gives this answer on the piano keyboard. */
  midi_value?: number;
}

export interface SurveyStep {
  id: string;
  text: string;
  description?: string;
  /** The first step with an image starts the second phase. */
  image?: string;
  image_description?: string;
  /** Empty for a step that only informs. */
  options: SurveyOption[];
  type: 'single' | 'multiple';
  required: boolean;
  /** Music to listen to, played `transposition` semitones higher. */
  abc?: string;
  transposition?: number;
  input_type: 'options' | 'piano_keyboard';
}

export interface OnboardingConfig {
  is_soft_paywall: boolean;
  is_enabled: boolean;
  is_music_enabled: boolean;
  steps: SurveyStep[];
}

export interface TutorialSlide {
  title: string;
  text: string;
  image: string;
  button_text: string;
}
