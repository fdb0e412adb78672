export type HeroSection = 'ear' | 'vocal' | 'practice' | 'theory' | 'progress' | 'pitch' | 'toolkit';
export type FeatureSection = HeroSection | 'understand' | 'strike';

/** The features that follow each kind of hero, the closest to it first. */
export const SECTION_ORDER: Record<HeroSection, FeatureSection[]> = {
  ear: ['pitch', 'vocal', 'toolkit', 'practice', 'theory', 'progress', 'understand', 'strike'],
  vocal: ['ear', 'pitch', 'toolkit', 'practice', 'theory', 'progress', 'understand', 'strike'],
  practice: ['progress', 'theory', 'toolkit', 'pitch', 'strike', 'understand', 'vocal', 'ear'],
  theory: ['ear', 'vocal', 'practice', 'toolkit', 'pitch', 'progress', 'understand', 'strike'],
  progress: ['pitch', 'toolkit', 'vocal', 'theory', 'practice', 'ear', 'understand', 'strike'],
  pitch: ['ear', 'toolkit', 'vocal', 'practice', 'theory', 'progress', 'understand', 'strike'],
  toolkit: ['ear', 'vocal', 'theory', 'practice', 'pitch', 'progress', 'understand', 'strike'],
};
