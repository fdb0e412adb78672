import type { TutorialSlide } from '@stavelight/shared/contract';

export const TUTORIAL_SLIDES: TutorialSlide[] = [
  {
    title: 'Photograph a page and hear it',
    text: 'Lay the music flat, fill the frame, and Stavelight reads the notes in seconds.',
    image: '/illustrations/scan.svg',
    button_text: 'Next',
  },
  {
    title: 'Learn your part at your pace',
    text: 'Slow it down, loop the hard bars, and bring your own line forward.',
    image: '/illustrations/loop.svg',
    button_text: 'Next',
  },
  {
    title: 'Train your ear',
    text: 'Three minutes a day on pitches, intervals, scales and chords.',
    image: '/illustrations/ear.svg',
    button_text: 'Next',
  },
  {
    title: 'See when you are in tune',
    text: 'Sing into the microphone and watch your voice meet the note.',
    image: '/illustrations/sing.svg',
    button_text: 'Start making music',
  },
];
